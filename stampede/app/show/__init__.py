"""Encore from the player's side: its cards, its gifts, its end and its places."""
