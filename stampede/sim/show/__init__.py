"""Encore: an endless show. `scene/show.py` has its keys, and `show.py` runs it."""
