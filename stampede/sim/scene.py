"""What a scene file says, in either format, once it is read and checked."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from stampede.music.song import DEFAULT_SONG
from stampede.sim.challenge import Challenge
from stampede.sim.declarations.behaviours import BehaviourKeys
from stampede.sim.settings import (
    FIRST_HERD,
    BoidSettings,
    Declaration,
    Desk,
    Fraction,
    HerdSpec,
    MugSite,
    setting,
)

Gait = Literal["twirl", "waddle", "trot", "hop"]
Length = Annotated[float, Field(gt=0, le=10)]

MAX_OBJECTS = MOST_OBJECTS = 500  # The second name is released.
MAX_TRAILS, MAX_TRAIL_POINTS = 64, 2000
LONGEST_ID = 100


class KindSpec(Declaration):
    """A kind of object: a row of the catalogue, or a scene's own toy or prop."""

    title: str = setting("", "Title", "Its name on screen.")
    behaviour: str = setting("toy", "Behaviour", "A toy wakes and plays; a prop stands still.")
    model: str | None = setting(None, "Model", "A glTF file, relative to the scene.")
    sound: str | None = setting(
        None, "Sound", "A loop (WAV, MP3, Opus, FLAC and more), relative to the scene."
    )
    part: str | None = setting(None, "Part", "A shipped part to play, in place of a sound file.")
    gait: Gait = setting("hop", "Gait", "How it moves once awake.")
    sleep_clip: str | None = setting(
        None, "Sleep clip", "The model's animation while it sleeps, or none."
    )
    dance_clip: str | None = setting(
        None, "Dance clip", "The model's animation once it is awake, or none."
    )
    size: float | None = setting(None, "Size", "The model's longest side.", "m", ge=0.01, le=2)
    box: tuple[Length, Length, Length] | None = setting(
        None, "Box", "Width, depth and height. Left out, it comes from the model.", "m"
    )
    platform: bool = setting(False, "Platform", "Whether boids and objects can stand on its top.")


class _ObjectKeys(Declaration):
    """The keys that every object takes."""

    kind: str = Field(description="What it is, such as flower or books.")
    id: str = setting("1", "Id", "A number or a word, unique within its kind.", min_length=1)
    x: Fraction = Field(description="From 0 at the desk's left to 1 at its right.")
    y: Fraction = Field(description="From 0 at the desk's back to 1 at its front.")
    angle: float = setting(
        0.0, "Angle", "Clockwise from above; 0 faces the front.", "°", ge=-1e6, le=1e6
    )
    size: float | None = setting(None, "Size", "Its longest side.", "m", ge=0.01, le=2)
    energy: Fraction = setting(0.0, "Energy", "Its first meter. A lamp with energy starts warm.")
    music: Fraction = setting(0.0, "Music", "Its second meter.")
    locked: bool = setting(False, "Locked", "Whether the player is kept from moving it.")
    upon: str | None = setting(None, "Upon", "The object that it stands on, such as books-1.")


class ObjectSpec(BehaviourKeys, _ObjectKeys):
    """One object on the desk."""

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.id}"

    def options(self) -> set[str]:
        """The keys that it sets and that only some kinds take."""
        fields = BehaviourKeys.model_fields
        return {key for key in fields if getattr(self, key) != fields[key].default}


class TrailSpec(Declaration):
    """A line of sugar. Boids that meet it run along it, from its first point to its last."""

    points: tuple[tuple[Fraction, Fraction], ...] = Field(
        min_length=2, max_length=MAX_TRAIL_POINTS, description="In desk fractions."
    )
    herd: str | None = setting(None, "Herd", "The one herd that follows it. Left out, all walkers.")


class Scene(Declaration):
    """A desk, its herd and its objects. `stampede.load_scene` reads one from a file."""

    title: str = setting("", "Title", "The desk's name on screen.")
    song: str = setting(
        DEFAULT_SONG, "Song", "A shipped song, or a score or a MIDI file, relative to the scene."
    )
    tracks: dict[str, str | tuple[str, ...]] = setting(
        {}, "Tracks", "For each part, its tracks of a MIDI song."
    )
    desk: Desk = Field(default_factory=Desk)
    boids: BoidSettings = Field(default_factory=BoidSettings)
    herds: tuple[HerdSpec, ...] = setting((), "Herds", "More herds, each with its own settings.")
    kinds: dict[str, KindSpec] = setting({}, "Kinds", "The scene's own toys and props, by name.")
    objects: tuple[ObjectSpec, ...] = setting(
        (), "Objects", "What stands on the desk.", max_length=MAX_OBJECTS
    )
    trails: tuple[TrailSpec, ...] = setting((), "Trails", "Lines of sugar.", max_length=MAX_TRAILS)
    challenge: Challenge | None = setting(None, "Challenge", "Goals that make the desk a game.")
    assets: dict[str, bytes] = Field(default_factory=dict, exclude=True, repr=False)
    """The contents of each file that the scene names, by that name, so that it stands alone."""

    @property
    def sugar(self) -> float:
        """How many metres of trail may lie on the desk."""
        return sugar_for(self.desk.sugar, self.desk.width, self.desk.depth, bool(self.challenge))

    def all_herds(self) -> dict[str, BoidSettings]:
        """The settings of every herd by name, with `boids` first."""
        return {FIRST_HERD: self.boids} | {spec.name: spec.settings() for spec in self.herds}

    def mug_sites(self) -> list[MugSite]:
        return [herd.mug for herd in (self.boids, *self.herds) if herd.has_mug(self.desk)]

    def with_herds(self, herds: Mapping[str, BoidSettings]) -> "Scene":
        """A copy with these in place of `all_herds()`."""
        (_, first), *others = herds.items()
        specs = tuple(HerdSpec.model_construct(name=name, **vars(each)) for name, each in others)
        return self.model_copy(update={"boids": first, "herds": specs})


def sugar_for(stated: float | None, width: float, depth: float, is_challenge: bool) -> float:
    return stated if stated is not None else 0.0 if is_challenge else 4 * (width + depth)
