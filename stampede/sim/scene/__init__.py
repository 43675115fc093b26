"""What a desk is: its keys, and what it must obey."""
