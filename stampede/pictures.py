"""How large a picture may be, whether it is a window or a file."""

SMALLEST_SIDE = 16
LARGEST_SIDE = 8192
