"""What a show adds to the picture."""
