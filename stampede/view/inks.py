"""The colours of lines that explain the desk. The dimension view's legend names its own."""

from stampede.view.render.marks.lines import Colour

SOLID: Colour = (0.05, 0.27, 0.75, 1.0)
"""For what collides."""
RESTING: Colour = (0.42, 0.5, 0.66, 1.0)
"""For a loose thing that the physics has put to sleep."""
TOUCH: Colour = (0.0, 0.55, 0.42, 1.0)
"""For what touches or attracts."""
DANGER: Colour = (0.86, 0.13, 0.3, 1.0)
"""For what repels."""
WHEEL: Colour = (0.5, 0.15, 0.8, 1.0)
"""For the room that a flock takes."""
BITE: Colour = (0.1, 0.08, 0.1, 1.0)
"""For a hunter's reach."""
AIM: Colour = (0.93, 0.3, 0.25, 1.0)
"""For where something will throw, blow or roll."""
WARM: Colour = (1.0, 0.45, 0.12, 1.0)
SQUEEZED: Colour = (0.0, 0.6, 0.9, 1.0)
STRETCHED: Colour = (1.0, 0.42, 0.0, 1.0)
HIDDEN: Colour = (0.5, 0.15, 0.8, 1.0)
EDGES = {"fall": DANGER, "wall": SOLID, "wrap": TOUCH}
