"""Points the camera at what happens: for films, the title, and the sweep after a win."""
