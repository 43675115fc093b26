"""The sound of the desk. Only `openal` touches a device; the rest works out what should sound."""
