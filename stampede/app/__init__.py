"""The window: the frame loop, the controls, the interface and export."""
