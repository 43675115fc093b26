"""What each card of the interface holds."""
