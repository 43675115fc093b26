"""What the keys do, where they are on this keyboard, and what to call them."""
