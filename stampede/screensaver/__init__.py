"""`stampede lamp`: the inside of a lava lamp, as wide as the screen."""
