"""The picture: draws the world with Panda3D, and never changes it."""
