"""What is known when one picture is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from stampede.sim.desk.routes import Route
from stampede.sim.events import Event
from stampede.sim.scene.settings import MugSite
from stampede.sim.units import DT
from stampede.sim.world.view import HerdView, WorldView

Colouring = Literal["roast", "heading", "speed", "crowding"]
Hat = Literal["party", "chef", "top", "crown"]

Meters = dict[str, tuple[float, tuple[float, float, float, float]]]
"""Each one's level and colour, by its object's name."""


class RouteSketch(NamedTuple):
    """A route that is being dragged. It is drawn in place of its herd's own."""

    herd: str
    route: Route
    pointer: tuple[float, float] | None
    """In metres. A rubber band runs to it from both ends of the leg that is held."""
    from_leg: int
    """That leg. Leg 0 runs from the mug to the first stop."""
    affordable: bool


@dataclass(slots=True)
class ViewState:
    """All that a picture shows besides the game and the camera. It outlasts a change of quality."""

    dimension_view: bool = False
    hovered: str | None = None
    hovered_mug: MugSite | None = None
    lifted: str | None = None
    chosen_herd: str | None = None
    """The herd to ride with, whose route stands out, and whose range the predator shows.

    Left as None, it is the largest, and no route stands out.
    """
    herd_colouring: Colouring = "roast"
    hat: Hat | None = None
    """What the beans wear."""
    herd_faded: bool = False
    """Whether the beans stand back, so that lines drawn among them can be read."""
    performance: range | None = None
    """The ticks of the band's performance, set by a "band" event. Set it to None to skip."""
    curtain_call: bool = False
    """Whether the band bows, again and again."""
    sweeping: bool = False
    """Whether the camera sweeps along the band during a performance."""
    calm: bool = False
    """Whether to do without blur, glow, camera sweeps and all that flashes."""
    sketch: Sequence[tuple[float, float]] = ()
    """A trail that is being drawn, in metres."""
    sketch_herd: str | None = None
    route_sketch: RouteSketch | None = None
    marks: bool = True
    """Without them only the world shows, with its trails and routes: no rings, pins or meters."""
    meters: bool = False
    """Whether living objects show how near they are to being in tune."""
    held_meters: Meters | None = None
    """What the meters read in place of the present, such as how they stood at a challenge's end."""
    ghosts: Sequence[Sequence[tuple[float, ...]]] = ()
    """Paths to draw faintly, such as the last try's. Points are x, y and perhaps z, in metres."""

    @property
    def has_lines(self) -> bool:
        """Whether there are lines to read among the beans."""
        return self.dimension_view or self.herd_faded


def chosen_herd(world: WorldView, name: str | None) -> HerdView:
    """The herd with this name or, failing that, the largest."""
    return max(world.herds, key=lambda herd: (herd.name == name, herd.settings.max_number))


@dataclass(frozen=True)
class Frame:
    world: WorldView
    alpha: float
    """How far the picture is from the tick before (0) to the world's own (1)."""
    dt: float
    """Seconds since the last picture: the clock's, even when paused, or the game's if more."""
    events: Sequence[Event]
    """Those since the last picture."""
    chosen: str | None = None
    show: float = 0.0
    """1 during the band's performance, and 0 outside it."""
    marks: bool = True
    is_scenic: bool = False
    """Whether it is only to be watched: a close-up, a performance, or a picture without marks."""
    is_carrying: bool = False
    """Whether the player has an object in hand."""

    @property
    def herd(self) -> HerdView:
        """The one that the player is attending to."""
        return chosen_herd(self.world, self.chosen)

    @property
    def ticks(self) -> float:
        return self.world.tick - 1 + self.alpha

    @property
    def seconds(self) -> float:
        return self.ticks * DT

    @cached_property
    def beats(self) -> float:
        return self.world.song.timeline.beats_at(self.ticks)

    def until_beat_after(self, event: Event) -> float:
        """The seconds to the beat on which an arrival lands and is announced."""
        return (self.world.song.timeline.next_beat(event.tick + 4) - self.ticks) * DT

    def age(self, event: Event) -> float:
        """Seconds since an event, which matters when one picture follows many ticks."""
        return max(self.ticks - event.tick, 0.0) * DT
