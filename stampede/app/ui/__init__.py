"""A small widget toolkit.

Many times a second the app describes its cards, as trees of plain values. A card is painted again
only when its tree differs from the last, and is drawn as one textured quad. Only `overlay` knows
of Panda3D. Lengths are in points, which are pixels in a window of 1280 by 720.
"""
