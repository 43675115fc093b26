"""The window: the frame loop, the controls and the interface."""
