"""Who plays what, and how loudly."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from stampede.audio.library import Sound
from stampede.music.lines import CYMBAL
from stampede.music.song import PARTS, PERFORMANCE_BARS, Role, Song
from stampede.music.synth.stem import FOREVER
from stampede.playthrough import Playthrough
from stampede.sim.desk.thing import ThingView
from stampede.sim.events import Event
from stampede.sim.herd.thunder import thunder_of
from stampede.sim.world.view import HerdView, WorldView

MAX_PLAYERS = 32
DESK = ""
"""Who plays the desk's own loops. No object can have this name."""
SEATS = 2
"""In a show, so many toys play each part. Thirty lines at once would be mud."""
SOUREST = 0.2
"""As `music`: how a silent toy leaves the others of its part in a show."""
RING_OUT = 150
"""The ticks for which a voice is kept after its last bar."""
_DOUBLING = Role("melody", instrument="xylophone")


class Turn(NamedTuple):
    """One player's spell on one line or loop."""

    player: str
    sound: Sound | Role
    since: int = 0
    """Its first step."""


class Voice(NamedTuple):
    x: float
    y: float
    music: float
    gain: float
    until: int = FOREVER.stop
    """The step from which it begins no more notes."""


def anyone_awake(game: Playthrough) -> bool:
    return any(thing.moving or thing.playing for thing in game.world.things.values())


def repertoire(things: Iterable[ThingView], game: Playthrough) -> dict[Sound | Role, None]:
    """Everything that these objects would play together, the leading lines first."""
    present = _parts_present(game)
    return dict.fromkeys(
        _sound(thing, rank, game, present) for thing, rank in _ranked(things, game)
    )


class Lineup:
    """Follows who plays what in one song, and holds each change back until the next bar."""

    def __init__(self, song: Song, follows_on: bool = False) -> None:
        """In a show, a song that `follows_on` from another waits for its own next bar."""
        self.performance = range(0)
        """The ticks of the latest."""
        self._song = song
        self._turns: dict[str, Turn] = {}
        """The latest of each object that is playing, in the order in which they began."""
        self._ending: dict[Turn, int] = {}
        self._tick = 0
        self._follows_on, self._first_step = follows_on, 0
        self._curtain = FOREVER.stop
        """The step at which the band stops, once a show is over."""

    def voices(self, game: Playthrough, events: Iterable[Event]) -> dict[Turn, Voice]:
        """The first on a pattern plays it as written, the second the harmony, and so by turns."""
        things, timeline = game.world.things, self._song.timeline
        if game.tick < self._tick:
            self._turns, self._ending, self.performance = {}, {}, range(0)
            self._first_step = 0
        for event in events:
            if event.kind == "band":
                self.performance = self._song.performance(event.tick)
        is_show = game.world.scene.show is not None
        if is_show:
            self._follow_show(game)
        names = dict.fromkeys(things if is_show else [*self._turns, *things])
        playing = [things[name] for name in names if name in things and things[name].playing]
        chosen, present = _ranked(playing, game), _parts_present(game)
        turns = {t.name: self._turn(t.name, _sound(t, rank, game, present)) for t, rank in chosen}
        self._turns = {name: turns[name] for name in names if name in turns}
        self._tick = game.tick
        silent = timeline.step_at(game.tick - RING_OUT)
        self._ending = {
            turn: until
            for turn, until in self._ending.items()
            if turn.player in turns and until > max(silent, turn.since)
        }
        performance = self.performance
        performing = game.tick < performance.stop
        doubled = Counter(turn.sound for turn in turns.values())
        # A soloist plays up and a full band holds back. Players in unison add up in step.
        share = max(len(doubled), len(PARTS) if performing else 2) ** -0.22
        voices, neediest = {}, _neediest(things.values()) if is_show else {}
        for turn, until in (dict.fromkeys(turns.values(), FOREVER.stop) | self._ending).items():
            thing = things[turn.player]
            music = 1.0 if performing else thing.music
            if isinstance(turn.sound, Role) and turn.sound.part in neediest:
                thing = neediest[turn.sound.part]
                music = min(music, max(thing.music, SOUREST))
            gain = _effort(music) * share / max(doubled[turn.sound], 1)
            if silent < self._curtain:
                voices[turn] = Voice(thing.x, thing.y, music, gain, min(until, self._curtain))
        if performance and game.tick < performance.stop + RING_OUT:
            voices |= self._guests(game, performance, doubled)
        loops = ambience(game.world) if anyone_awake(game) else ()
        for loop, x, y, gain in (*loops, *_squeaks(game.world)):
            voices[Turn(DESK, Sound(loop))] = Voice(x, y, 1.0, gain)
        return voices

    def _follow_show(self, game: Playthrough) -> None:
        timeline = self._song.timeline
        next_bar = timeline.step_at(timeline.next_bar(game.tick + 1))
        if self._follows_on:  # Applause fills the gap, in which its first tones are made.
            self._follows_on, self._first_step = False, next_bar
        self._curtain = min(self._curtain, next_bar) if game.world.show_is_over else FOREVER.stop

    def _turn(self, name: str, sound: Sound | Role) -> Turn:
        last = self._turns.get(name)
        if last and last.sound == sound:
            return last
        if not (last and isinstance(last.sound, Role) and isinstance(sound, Role)):
            return Turn(name, sound, self._first_step * isinstance(sound, Role))
        # The choice was made on the tick last seen, however many have run since.
        timeline = self._song.timeline
        step = self._ending[last] = timeline.step_at(timeline.next_bar(self._tick + 1))
        self._ending.pop(Turn(name, sound, step), None)
        return Turn(name, sound, step)

    def _guests(
        self, game: Playthrough, ticks: range, played: Iterable[Sound | Role]
    ) -> dict[Turn, Voice]:
        """For a performance: every line that no toy plays, the tune doubled, and cymbals."""
        timeline, desk = self._song.timeline, game.world.desk
        first = timeline.bar_at(ticks.start)
        taken = {seat for r in played if isinstance(r, Role) for seat in (r.seat, *r.covers)}
        roles = [Role(part, harmony=harmony) for harmony in (False, True) for part in PARTS]
        spells = [(r, 0, PERFORMANCE_BARS, 1.0) for r in roles if r.seat not in taken]
        spells.append((_DOUBLING, 0, PERFORMANCE_BARS, 0.4))
        spells += [(CYMBAL, bar, 1, 1.0) for bar in range(0, PERFORMANCE_BARS + 1, 4)]
        voices = {}
        for role, bar, bars, gain in spells:
            across = (roles.index(role) * 3 % 7 + 1) / 8 if role in roles else 0.5
            since, until = (timeline.first_step(first + bar + n) for n in (0, bars))
            voices[Turn(f"guest {role.seat}", role, since)] = Voice(
                across * desk.width, desk.depth / 2, 1.0, gain * len(PARTS) ** -0.22, until
            )
        return voices


def _role(thing: ThingView) -> Role | None:
    """The part, pattern and instrument last chosen."""
    part = thing.traits.living and (thing.keys.part or thing.kind.part)
    return Role(part, thing.keys.pattern - 1, thing.keys.instrument) if part else None


def _parts_present(game: Playthrough) -> set[str]:
    """Those that have a toy on the desk, awake or not. Only a MIDI file needs to know."""
    things = game.world.things.values() if game.world.song.stand_ins else ()
    return {role.part for thing in things if (role := _role(thing)) and not _own_sound(thing)}


def _own_sound(thing: ThingView) -> str | None:
    """Its kind's sound file, unless it has been given a part instead."""
    return None if "part" in thing.spec.own else thing.kind.sound


def _neediest(things: Iterable[ThingView]) -> dict[str, ThingView]:
    """For each part of a show's band that is in trouble, the toy whose music is lowest."""
    troubled = [it for it in things if it.traits.living and not it.in_tune]
    troubled.sort(key=lambda toy: -toy.music)
    return {role.part: toy for toy in troubled if (role := _role(toy))}


def _ranked(things: Iterable[ThingView], game: Playthrough) -> list[tuple[ThingView, int]]:
    """Each thing that plays something, and how many before it play the same.

    In a show the newest on a part plays its pattern, and the one before it the harmony.
    """
    is_show = game.world.scene.show is not None
    counts: Counter[object] = Counter()
    ranked = []
    for thing in reversed(list(things)) if is_show else things:
        role = _role(thing)
        if line := _own_sound(thing) or (role and (role.part, is_show or role.pattern)):
            ranked += [(thing, counts[line])] * (not is_show or counts[line] < SEATS)
            counts[line] += 1
    # In a crowd, every part is heard once before any is heard twice.
    return sorted(ranked, key=lambda pair: pair[1])[:MAX_PLAYERS]


def _sound(thing: ThingView, rank: int, game: Playthrough, present: set[str]) -> Sound | Role:
    if file := _own_sound(thing):
        return Sound(file, game.world.scene.assets[file])
    role = _role(thing)
    assert role
    if rank % 2:
        return role._replace(pattern=0, harmony=True)
    return (
        role if role.pattern else role._replace(covers=game.world.song.covers(role.part, present))
    )


def _effort(music: float) -> float:
    """Quieter as `music` falls, and dying away at the very end."""
    return (0.7 + 0.3 * music) * min(music / 0.1, 1.0)


def ambience(world: WorldView) -> Iterator[tuple[str, float, float, float]]:
    """Each loop that sounds, with its x, y and gain. All that make one sound share one loop."""
    for loop, flies in (("patter", False), ("wings", True)):
        if herds := [herd for herd in world.herds if herd.count and herd.flies == flies]:
            x, y, gain = _crowd(herds)
            yield loop, x, y, gain
            if thunder := max(thunder_of(herd) for herd in herds):
                yield "rumble", x, y, gain * thunder
    things = world.things.values()
    resting = [it for it in things if it.kind.behaviour == "cat" and not it.moving]
    makers = {
        "hum": [it for it in things if it.kind.behaviour == "fan" and it.moving],
        "purr": resting if resting and any(it.in_tune for it in things) else [],
    }
    for loop, some in makers.items():
        if some:
            x, y = np.mean([(it.x, it.y) for it in some], axis=0).tolist()
            yield loop, x, y, min(math.sqrt(len(some)), 1.5)


def _squeaks(world: WorldView) -> Iterator[tuple[str, float, float, float]]:
    """From the middle of the frightened, and louder for more. They answer the player's hand, so
    they sound on a sleeping desk too."""
    total = np.zeros(3)
    for herd in world.herds:
        some = slice(None, None, every := herd.count // 1024 + 1)
        fright = herd.fright[some]
        total += every * np.array([fright @ herd.x[some], fright @ herd.y[some], fright.sum()])
    x, y, count = total.tolist()
    if count > 0.1:
        yield "squeaks", x / count, y / count, min(math.sqrt(count / 60), 1.3)


def _crowd(herds: Sequence[HerdView]) -> tuple[float, float, float]:
    """From their middle, louder for more boids and for faster ones."""
    counts, means = [herd.count for herd in herds], []
    for herd in herds:
        some = slice(None, None, herd.count // 64 + 1)
        speeds = np.hypot(herd.vx[some], herd.vy[some])
        means.append((herd.x[some].mean(), herd.y[some].mean(), speeds.mean()))
    x, y, speed = (np.dot(counts, means) / sum(counts)).tolist()
    return x, y, min(math.log1p(sum(counts) / 20) / 3, 1.3) * min(math.sqrt(speed / 0.3), 1.3)
