"""Reading and writing: scenes, meshes and saves. Bad input raises `StampedeError`."""
