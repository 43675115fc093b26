"""The soft body: vertices that repel each other, and edges that seek their nominal lengths."""
