"""The shipped models and a scene's own, as Panda3D geometry."""
