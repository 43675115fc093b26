"""One object on the desk as it now is, a read-only view of it, and what it is made from."""

import dataclasses
import math
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated, Any, Generic, cast

from numpy.typing import NDArray
from typing_extensions import TypeVar

from stampede.blobs.mesh import Mesh
from stampede.music.song import Song
from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.saved import Saved
from stampede.sim.scene.behaviours import BEHAVIOURS, Traits
from stampede.sim.scene.scene import KindSpec, ObjectSpec
from stampede.sim.scene.settings import Desk


@dataclass(frozen=True)
class Assets:
    kinds: dict[str, KindSpec]
    """The catalogue and the scene's own kinds, each with its `box` filled in."""
    song: Song
    meshes: dict[str, Mesh] = field(default_factory=dict)
    """Each object's `mesh`, by the name that the scene gives it, in the file's own axes."""


IN_TUNE = 0.9
"""The level of `music` from which a part counts as in tune."""

State = TypeVar("State", default=Any)
"""A behaviour's own frozen dataclass of `Saved` arrays, or None."""
Keys = TypeVar("Keys", default=Any)
"""Its behaviour's declaration of the keys that it takes."""

_FAR = 1e4


@dataclass(eq=False, slots=True)
class Thing(Generic[State, Keys]):
    spec: ObjectSpec
    """What it is, and where it was last put. Commands replace this."""
    kind: KindSpec
    traits: Traits
    size: Annotated[tuple[float, float, float], Saved("size", 0, _FAR)]
    """Width, depth and height. A behaviour whose shape changes keeps this up to date."""
    x: Annotated[float, Saved("x", -_FAR, _FAR)]
    """Of the middle of its box, in metres."""
    y: Annotated[float, Saved("y", -_FAR, _FAR)]
    angle: Annotated[float, Saved("angle", -1e9, 1e9)]
    """Radians, clockwise from above. At 0 it faces +y, the front of the desk."""
    energy: Annotated[float, Saved("energy", 0, 1)] = 0.0
    music: Annotated[float, Saved("music", 0, 1)] = 0.0
    moving: Annotated[bool, Saved("moving", 0, 1)] = False
    """Whether a living object is awake, or a machine at work."""
    playing: Annotated[bool, Saved("playing", 0, 1)] = False
    touches: Annotated[int, Saved("touches", 0)] = 0
    """How many boids touch it in this tick."""
    fed: Annotated[float, Saved("fed", 0)] = 0.0
    """Energy a second that a neighbour, such as a warm lamp, gives it in the next tick."""
    state: State = None  # type: ignore[assignment]
    z: float = 0.0
    """The height of its base. It follows from what it stands on, so it is not saved."""
    parts: tuple[Solid, ...] = ()
    """Its shape in its own axes, if that is not one plain box."""
    name: str = field(init=False)
    _view: "ThingView[State, Keys] | None" = None
    _keyed: tuple[ObjectSpec | None, Any] = (None, None)
    _boxed: tuple[object, Box] = ((), Box(0, 0, 0, 0))
    _shaped: tuple[Box | None, float, tuple[Solid, ...]] = (None, 0.0, ())

    def __post_init__(self) -> None:
        self.name = self.spec.name

    @property
    def keys(self) -> Keys:
        """Its behaviour's own, as its `spec` sets them or else by default."""
        if self._keyed[0] is not self.spec:
            self._keyed = self.spec, self.traits.keys.model_construct(**self.spec.own)
        return cast(Keys, self._keyed[1])

    @property
    def box(self) -> Box:
        # It is asked for many times a tick, and most objects stand still.
        if (place := (self.x, self.y, self.angle, self.size)) != self._boxed[0]:
            self._boxed = place, Box(self.x, self.y, self.size[0] / 2, self.size[1] / 2, self.angle)
        return self._boxed[1]

    def stand_at(self, box: Box) -> None:
        """The box is of its own size."""
        self.x, self.y, _, _, self.angle = box
        self._boxed = (self.x, self.y, self.angle, self.size), box

    def adopt(self, state: State) -> None:
        """Keep its state in other arrays from now on."""
        self.state = state
        if self._view:
            self._view.__init__(self)  # type: ignore[misc]

    @property
    def top(self) -> float:
        return self.z + self.size[2]

    @property
    def left(self) -> float:
        """The share of it that has not been eaten."""
        return float(self.state.left[0]) if hasattr(self.state, "left") else 1.0

    @property
    def solids(self) -> tuple[Solid, ...]:
        """Its shape on the desk."""
        box, z = self.box, self.z
        if box is not self._shaped[0] or z != self._shaped[1]:
            if self.parts:
                solids = tuple(_placed(part, box, z) for part in self.parts)
            else:
                solids = (Solid(box, z, z + self.size[2], 0.0, self.kind.platform),)
            self._shaped = box, z, solids
        return self._shaped[2]

    @property
    def in_tune(self) -> bool:
        return self.playing and self.music >= IN_TUNE

    @property
    def view(self) -> "ThingView[State, Keys]":
        self._view = self._view or ThingView(self)
        return self._view


def _placed(part: Solid, on: Box, z: float) -> Solid:
    box = part.box.at(*on.to_desk(part.box.x, part.box.y))._replace(angle=on.angle)
    return part._replace(box=box, base=z + part.base, top=z + part.top)


def new_thing(spec: ObjectSpec, kind: KindSpec, desk: Desk) -> Thing:
    """Just where its spec says, and with no state yet."""
    pose = spec.x * desk.width, spec.y * desk.depth, math.radians(spec.angle)
    return Thing(spec, kind, BEHAVIOURS[kind.behaviour], size_of(spec, kind), *pose)


def size_of(spec: ObjectSpec, kind: KindSpec) -> tuple[float, float, float]:
    """Width, depth and height, as an object starts."""
    assert kind.box is not None
    scale = spec.size / max(kind.box) if spec.size else 1.0
    width, depth, height = (side * scale for side in kind.box)
    return spec.own.get("width", width), depth, spec.own.get("rise", height)


def reads(attribute: str) -> Any:
    """For a read-only view, a property that follows its `_source`."""
    return property(attrgetter(f"_source.{attribute}"))


class ThingView(Generic[State, Keys]):
    """It follows its object, and lasts as long."""

    __slots__ = ("_source", "_state")

    spec: ObjectSpec = reads("spec")
    kind: KindSpec = reads("kind")
    traits: Traits = reads("traits")
    name: str = reads("name")
    size: tuple[float, float, float] = reads("size")
    x: float = reads("x")
    y: float = reads("y")
    z: float = reads("z")
    left: float = reads("left")
    top: float = reads("top")
    solids: tuple[Solid, ...] = reads("solids")
    angle: float = reads("angle")
    box: Box = reads("box")
    energy: float = reads("energy")
    music: float = reads("music")
    moving: bool = reads("moving")
    playing: bool = reads("playing")
    in_tune: bool = reads("in_tune")
    touches: int = reads("touches")

    def __init__(self, thing: Thing[State, Keys]) -> None:
        self._source = thing
        state: Any = thing.state
        arrays = {name: read_only(array) for name, array in vars(state).items()} if state else {}
        self._state: State = state and dataclasses.replace(state, **arrays)

    @property
    def keys(self) -> Keys:
        return self._source.keys

    @property
    def state(self) -> State:
        return self._state


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """A view that follows an array, and cannot change it."""
    view = array.view()
    view.flags.writeable = False
    return view
