"""The soft body: vertices that repel each other, and edges that seek their nominal lengths."""

from stampede.blobs.jelly.body import Jelly

__all__ = ["Jelly"]
