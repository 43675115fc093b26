"""The world as the picture, the sound and the interface see it: live, and read-only."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

from stampede.music.song import Song
from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.routes import Route
from stampede.sim.desk.tabletop import Trait
from stampede.sim.desk.thing import Assets, ThingView, reads
from stampede.sim.desk.trails import laid
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.own.kept import Kept
from stampede.sim.herd.own.rule import Rule
from stampede.sim.herd.rings import Ring, rings_round_prey
from stampede.sim.kinds.behaviour import behaviour_of
from stampede.sim.scene.scene import Scene, TrailSpec
from stampede.sim.scene.settings import BoidSettings, Desk, MugSite
from stampede.sim.world.readings import ShowReading
from stampede.sim.world.world import World

Column = NDArray[Any]


class HerdView:
    """Its columns are in storage order, and good until the next tick or command."""

    __slots__ = ("_source",)

    name: str = reads("name")
    flies: bool = reads("flies")
    has_height: bool = reads("storage.has_height")
    """If not, every z is 0."""
    settings: BoidSettings = reads("settings")
    count: int = reads("count")
    id: Column = reads("id")
    x: Column = reads("x")
    y: Column = reads("y")
    z: Column = reads("z")
    vx: Column = reads("vx")
    vy: Column = reads("vy")
    vz: Column = reads("vz")
    hx: Column = reads("hx")
    hy: Column = reads("hy")
    hz: Column = reads("hz")
    ax: Column = reads("ax")
    ay: Column = reads("ay")
    az: Column = reads("az")
    crowd: Column = reads("crowd")
    fright: Column = reads("fright")
    spent: Column = reads("spent")

    def __init__(self, herd: Herd) -> None:
        self._source = herd


class _Things(Mapping[str, ThingView]):
    def __init__(self, world: World) -> None:
        self._world = world

    def __getitem__(self, name: str) -> ThingView:
        return self._world.things[name].view

    def __iter__(self) -> Iterator[str]:
        return iter(self._world.things)

    def __len__(self) -> int:
        return len(self._world.things)

    def values(self) -> list[ThingView]:  # type: ignore[override]
        return [thing.view for thing in self._world.things.values()]


class WorldView:
    __slots__ = ("_source",)

    tick: int = reads("tick")
    scene: Scene = reads("scene")
    assets: Assets = reads("assets")
    song: Song = reads("assets.song")
    desk: Desk = reads("tabletop.desk")
    trails: tuple[TrailSpec, ...] = reads("tabletop.trails")
    sugar_left: float = reads("sugar_left")
    taps_left: int | None = reads("taps_left")
    can_draw: bool = reads("can_draw")
    can_edit: bool = reads("can_edit")
    can_move: Callable[[str], bool] = reads("can_move")
    can_set: Callable[[str], bool] = reads("can_set")
    free_id: Callable[[str], int] = reads("tabletop.free_id")
    floor_at: Callable[[float, float], float] = reads("tabletop.floor_at")
    solids: Callable[[], list[Solid]] = reads("tabletop.solids")
    refills: Callable[[], list[Solid]] = reads("tabletop.refills")
    rules: Sequence[Rule] = reads("rules")
    """The user's own, of every herd."""

    def __init__(self, world: World) -> None:
        self._source = world

    @property
    def things(self) -> Mapping[str, ThingView]:
        return _Things(self._source)

    @property
    def herds(self) -> Sequence[HerdView]:
        return [HerdView(herd) for herd in self._source.herds]

    @property
    def herd(self) -> HerdView:
        """The first."""
        return HerdView(self._source.herds[0])

    @property
    def mug(self) -> Mug:
        """The first herd's, or where that would lie if it has none."""
        return self._source.tabletop.mug_of(self.herd.settings)

    @property
    def routes(self) -> Mapping[str, Route]:
        """By herd."""
        return dict(self._source.tabletop.routes)

    def route_past(self, stops: Sequence[str], herd: HerdView) -> Route:
        """The route that it would have, whether or not there is the sugar for it."""
        tabletop = self._source.tabletop
        names = [tabletop.find(stop).name for stop in stops]
        return tabletop.router().route(tabletop.mug_of(herd.settings), names, herd.flies)

    @property
    def show_is_over(self) -> bool:
        return bool(self._source.show and self._source.show.over)

    @property
    def show(self) -> ShowReading | None:
        return ShowReading.of(self._source)

    @property
    def mugs(self) -> Mapping[MugSite, Mug]:
        """Herds that name one site share a mug."""
        return dict(self._source.tabletop.mugs)

    def near(self, trait: Trait, x: float, y: float, reach: float) -> list[ThingView]:
        """At least all with a trait that come so near."""
        return [thing.view for thing in self._source.tabletop.near(trait, x, y, reach)]

    def find_herd(self, name: str | None) -> HerdView:
        return HerdView(self._source.find_herd(name))

    def kept(self, herd: str) -> Mapping[str, Kept]:
        book = self._source.rulebooks.get(herd)
        return dict(book.kept) if book else {}

    def rings(self, herd: HerdView) -> list[Ring]:
        return rings_round_prey(self._source.tabletop, herd._source, self.tick)[0]

    def laid(self, trail: TrailSpec) -> NDArray[Any]:
        """Rows of x, y and z along a trail, as walkers follow it."""
        return laid(trail.points, self.desk, self._source.tabletop.floors)

    def boxes(self, name: str) -> Sequence[Box]:
        """What the herd steers round, of one object."""
        thing = self._source.things[name]
        return behaviour_of(thing).boxes(thing)

    def obstacles(self, name: str) -> Sequence[Solid]:
        """What boids and loose objects meet just now, of one solid object."""
        thing = self._source.things[name]
        return behaviour_of(thing).obstacles(thing)

    def weight_on(self, scale: str) -> float:
        """Of the objects on a scale, in beans."""
        from stampede.sim.kinds.machines.switches import dead_weight  # Few desks have machines.

        return dead_weight(self._source.things[scale], self._source.context())
