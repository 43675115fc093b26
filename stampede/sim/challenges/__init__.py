"""How a challenge is judged, solved and made. `scene/challenge.py` has its keys."""
