"""What each kind of object does. `sim/scene/behaviours.py` has the table of them."""
