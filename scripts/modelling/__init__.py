"""The workshop for the game's models.

Work in millimetres, with Z up and the front towards -Y. A module that has a `MODELS` table, of
name to a function returning a `Part`, is picked up by scripts/make_models.py.
"""
