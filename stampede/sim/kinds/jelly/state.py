"""All that changes about a jelly."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Flags, Floats, Indices, squared_distances
from stampede.sim.saved import Saved

_NEAR, _FAR = 1e3, 2e4


@dataclass(frozen=True)
class JellyState:
    points: Annotated[Floats, Saved("points", -_NEAR, _NEAR)]
    """Of its cage's nodes."""
    velocities: Annotated[Floats, Saved("velocities")]
    facing: Annotated[Floats, Saved("facing", -2, 2)]
    """The cosine and sine of the way that it has come to face."""
    tone: Annotated[Floats, Saved("tone", 0, 1)]
    """How much of their stiffness its edges have: less after it has been folded."""
    home: Annotated[Floats, Saved("home", -_FAR, _FAR)]
    """The nodes as they were put down, which an anchored jelly swings back to."""
    outline: Annotated[Floats, Saved("outline")]
    """What the herd meets."""
    plump: Annotated[Flags, Saved("plump")]
    """Whether the herd steers round one box."""
    shunned: Annotated[Flags, Saved("shunned")]
    """If not, round which of its pieces."""
    shove: Annotated[Floats, Saved("shove")]
    """The force of the herds on each node, for the next tick."""
    hand: Annotated[Floats, Saved("hand", -_FAR, _FAR)]
    """Where the player's hand is."""
    hold: Annotated[Floats, Saved("hold", 0, 1)]
    """How the hand holds each node."""
    reach: Annotated[Floats, Saved("reach", -_FAR, _FAR)]
    """Each node from the hand."""
    calm: Annotated[Indices, Saved("calm", 0, 1e6)]
    """For how many ticks it has been still."""
    company: Annotated[Floats, Saved("company")]
    """A sum of what was pressing on it."""
    last_impact: Annotated[Indices, Saved("last_impact")]
    """The tick of its last impact."""

    def has_cage(self, home: Floats) -> bool:
        """Whether those nodes are its own at rest, wherever they were put."""
        if home.shape != self.home.shape:
            return False
        theirs, own = (squared_distances(nodes, nodes) for nodes in (home, self.home))
        return np.allclose(theirs, own, atol=1e-10)
