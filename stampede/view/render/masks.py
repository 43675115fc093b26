"""Camera masks. `node.hide(SUN)` stops a node from casting a shadow."""

from panda3d.core import BitMask32

EYE, SUN, ROOM, DESK_TOP = (BitMask32.bit(number) for number in range(1, 5))
