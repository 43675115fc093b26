"""What a scene file says, in either format, once it is read and checked."""

import itertools
import math
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_serializer, model_validator

from stampede.music.song import DEFAULT_SONG
from stampede.sim.scene.behaviours import BehaviourKeys
from stampede.sim.scene.challenge import Challenge
from stampede.sim.scene.keys import Declaration, Fraction, setting
from stampede.sim.scene.settings import BoidSettings, Desk, MugSite
from stampede.sim.scene.show import ShowSpec

Gait = Literal["twirl", "waddle", "trot", "hop"]
Length = Annotated[float, Field(gt=0, le=10)]

MAX_OBJECTS = 500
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
    energy: Fraction = setting(
        0.0, "Energy", "The energy that it starts with. A lamp with some is warm."
    )
    music: Fraction = setting(0.0, "Music", "The music that it starts with.")
    locked: bool = setting(False, "Locked", "Whether the player is kept from moving it.")
    upon: str | None = setting(None, "Upon", "The object that it stands on, such as books-1.")


class _WrittenObject(BehaviourKeys, _ObjectKeys):
    """One object on the desk."""


_OWN_DEFAULTS = {key: field.default for key, field in BehaviourKeys.model_fields.items()}


class _Reshaped(Declaration):
    """One that is written in another shape than it is held in."""

    @model_validator(mode="before")
    @classmethod
    def _reshape(cls, keys: Any) -> Any:
        return cls.held(cls.written().model_validate(keys)) if isinstance(keys, dict) else keys


class ObjectSpec(_Reshaped, _ObjectKeys):
    """One object on the desk."""

    model_config = ConfigDict(extra="allow")

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.id}"

    @property
    def own(self) -> dict[str, Any]:
        """The keys of its behaviour that it sets. A `Thing` has them all, as `keys`."""
        return self.__pydantic_extra__ or {}

    def posed(self, **pose: Any) -> Self:
        """Quicker than `revised`, for an `x` and a `y` with perhaps an `angle` or an `upon`."""
        checked = vars(_ObjectKeys.checked({"kind": self.kind, **pose}))
        return self.model_copy(update={key: checked[key] for key in pose})

    @classmethod
    def written(cls) -> type[Declaration]:
        return _WrittenObject

    @classmethod
    def held(cls, written: Any) -> dict[str, Any]:
        return {
            key: value
            for key, value in vars(written).items()
            if value != _OWN_DEFAULTS.get(key, ...)
        }


class TrailSpec(Declaration):
    """A line of sugar. Boids that meet it run along it, from its first point to its last."""

    points: tuple[tuple[Fraction, Fraction], ...] = Field(
        min_length=2, max_length=MAX_TRAIL_POINTS, description="In desk fractions."
    )
    herd: str | None = setting(None, "Herd", "The one herd that follows it. Left out, all walkers.")


def length_of(points: Sequence[Sequence[float]], width: float, depth: float) -> float:
    pairs = itertools.pairwise(points)
    return sum(math.hypot((b[0] - a[0]) * width, (b[1] - a[1]) * depth) for a, b in pairs)


class _SceneKeys(Declaration):
    title: str = setting("", "Title", "The desk's name on screen.")
    song: str = setting(
        DEFAULT_SONG, "Song", "A shipped song, or a score or a MIDI file, relative to the scene."
    )
    tracks: dict[str, str | tuple[str, ...]] = setting(
        {}, "Tracks", "For each part, its tracks of a MIDI song."
    )
    desk: Desk = Field(default_factory=Desk)
    kinds: dict[str, KindSpec] = setting({}, "Kinds", "The scene's own toys and props, by name.")
    objects: tuple[ObjectSpec, ...] = setting(
        (), "Objects", "What stands on the desk.", max_length=MAX_OBJECTS
    )
    trails: tuple[TrailSpec, ...] = setting((), "Trails", "Lines of sugar.", max_length=MAX_TRAILS)
    challenge: Challenge | None = setting(None, "Challenge", "Goals that make the desk a game.")
    show: ShowSpec | None = setting(None, "Show", "A band that grows, which makes the desk a game.")
    assets: dict[str, bytes] = Field(default_factory=dict, exclude=True, repr=False)
    """The contents of each file that the scene names, by that name, so that it stands alone."""


class _WrittenScene(_SceneKeys):
    """A desk, its herds and its objects."""

    boids: BoidSettings = Field(default_factory=BoidSettings)
    herds: tuple[BoidSettings, ...] = setting((), "Herds", "More herds, each with a name.")


class Scene(_Reshaped, _SceneKeys):
    """A desk, its herds and its objects. It is built and dumped with the keys of a scene file."""

    herds: tuple[BoidSettings, ...] = ()
    """All of them. A file calls the first `boids`, and lists only the rest."""

    @property
    def boids(self) -> BoidSettings:
        return self.herds[0]

    @property
    def sugar(self) -> float:
        """How many metres of trail may lie on the desk."""
        desk = self.desk
        usual = 0.0 if self.challenge else 4 * (desk.width + desk.depth)
        return usual if desk.sugar is None else desk.sugar

    def mug_sites(self) -> list[MugSite]:
        return [herd.mug for herd in self.herds if herd.has_mug(self.desk)]

    @classmethod
    def written(cls) -> type[Declaration]:
        return _WrittenScene

    @classmethod
    def held(cls, written: Any) -> dict[str, Any]:
        fields = dict(written)
        fields["herds"] = fields.pop("boids"), *written.herds
        return fields

    def revised(self, **changes: Any) -> Self:
        return self.checked(_as_written(dict(self) | changes))

    @model_serializer(mode="wrap")
    def _dump(self, fields_of: Any) -> Any:
        return _as_written(fields_of(self))


def _as_written(fields: dict[str, Any]) -> dict[str, Any]:
    """In the order of a file."""
    first, *others = fields["herds"]
    leading = {key: fields[key] for key in ("title", "song", "tracks", "desk") if key in fields}
    return leading | {"boids": first, "herds": others} | fields | {"herds": others}
