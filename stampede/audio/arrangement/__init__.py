"""What should sound, when, and from where. Nothing here needs a device."""
