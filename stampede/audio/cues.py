"""Answers the game's events with short sounds, on the beat and on the chord now playing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from stampede.audio.conductor import Conductor, Sixteenth
from stampede.audio.library import Sound
from stampede.audio.voices import anyone_awake
from stampede.music.song import Song
from stampede.music.synth.effects import EFFECT_NOTES
from stampede.playthrough import Playthrough
from stampede.sim.events import Event
from stampede.sim.kinds.meters import crowd_at
from stampede.sim.scene.show import Hazard


class Motif(NamedTuple):
    """A few notes that answer one kind of event."""

    effect: str
    lowest: int
    """The MIDI note from which the chord's notes are counted."""
    notes: tuple[int, ...]
    """Which of them to play, in turn."""
    gain: float
    rest: int
    """Steps before the motif may sound again."""
    grid: int = 1
    """It starts on a multiple of this many steps, and its notes are this far apart."""
    on_the_beat: bool = False
    """Whether it waits for the next beat to start."""


MOTIFS = {
    "touch": Motif("plink", 72, (0,), 0.3, rest=3),
    "wake": Motif("plink", 72, (0, 1, 3), 0.5, rest=4),
    "in_tune": Motif("chime", 76, (0, 1, 2, 3), 0.32, rest=8),
    "merge": Motif("chime", 72, (2, 0), 0.36, rest=32, grid=2),
    "split": Motif("chime", 76, (0, 2), 0.3, rest=32, grid=2),
    "poke": Motif("boing", 60, (0,), 0.55, rest=1),
    "impact": Motif("boing", 45, (0,), 1.1, rest=2, grid=2),
    "fall": Motif("drop", 79, (0,), 0.2, rest=12),
    "won": Motif("chime", 64, (0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7), 0.55, rest=16),
    "lost": Motif("boing", 48, (4, 3, 2, 0), 0.8, rest=16, grid=2),
}
REACTIONS = {
    ("knock", "slab"): Motif("clack", 81, (0,), 0.9, rest=1),
    ("knock", "loose"): Motif("thock", 62, (0,), 1.0, rest=1),
    ("knock", "ball"): Motif("bounce", 50, (0,), 1.0, rest=1),
    ("land", None): Motif("plop", 69, (0,), 0.35, rest=2),
    ("on", "scale"): Motif("ding", 79, (0, 2), 0.5, rest=4),
    ("off", "scale"): Motif("clack", 67, (2, 0), 0.6, rest=4),
    ("on", "door"): Motif("creak", 67, (0,), 0.6, rest=4),
    ("off", "door"): Motif("thock", 46, (0, 0), 0.9, rest=4),
    ("on", "fan"): Motif("spin_up", 57, (0,), 0.45, rest=4),
    ("off", "fan"): Motif("spin_down", 57, (0,), 0.45, rest=4),
    ("on", "cat"): Motif("meow", 71, (0,), 0.55, rest=8),
    ("off", "cat"): Motif("yawn", 65, (0,), 0.45, rest=8),
    ("warn", None): Motif("growl", 57, (0,), 0.8, rest=4),
    ("swat", None): Motif("slap", 50, (0,), 1.3, rest=1),
    ("throw", None): Motif("twang", 52, (0,), 1.0, rest=2),
    ("call", None): Motif("whistle", 81, (2, 0, 3), 0.5, rest=4),
    ("crouch", None): Motif("stretch", 60, (0,), 0.45, rest=1),
    ("caught", None): Motif("bounce", 79, (2, 0), 0.45, rest=3),
    ("charge", None): Motif("plink", 84, (0,), 0.13, rest=2, grid=2),
    ("hungrier", None): Motif("boing", 48, (2, 0, 2, 0), 0.7, rest=8),
    ("foretell", None): Motif("ding", 79, (0, 1, 2), 0.55, rest=8, grid=2),
    ("countdown", None): Motif("clack", 72, (0,), 1.3, rest=3),
    ("eaten", None): Motif("crunch", 65, (2, 1, 0), 0.9, rest=4),
}
"""By event, and by the sort of object if that matters. These sound on a desk that is asleep."""
WARNING = Motif("twang", 43, (1, 0, 1, 0), 1.1, rest=8, grid=2)
"""That what is foretold is a hazard."""
LAST_SECONDS = Motif("ding", 84, (2, 0, 2, 0), 0.9, rest=4)
URGENT, CALM = 5, 15
"""The seconds left at which a countdown rings, and from which it begins to climb."""
_APPLAUSE = Motif("applause", 67, (0,), 1.0, rest=8)
FANFARES = {
    "arrive": (
        Motif("thump", 45, (0,), 1.2, rest=4, on_the_beat=True),
        Motif("bar", 72, (0, 1, 2, 3), 0.75, rest=4, on_the_beat=True),
    ),
    "set": (Motif("chime", 67, (0, 1, 2, 3, 4, 5, 6, 7), 0.5, rest=16), _APPLAUSE),
    "over": (MOTIFS["lost"], _APPLAUSE._replace(gain=1.4)),
}
"""A show's great moments."""
STOMP = Motif("thump", 41, (0,), 2.0, rest=1)
EFFECTS = {effect: Sound(effect) for effect in EFFECT_NOTES}
MAX_CHIMES = 6
"""On one step. The hardest struck are heard."""
VERDICTS = ("won", "lost", "set", "over")
"""These sound even on a desk that is asleep or paused."""


class Cue(NamedTuple):
    sound: Sound
    start: int
    """On the device's clock."""
    note: int
    gain: float
    x: float
    y: float
    is_foreseen: bool = False
    """Whether it is for something that has yet to happen, and that a pause puts off."""

    @property
    def pitch(self) -> float:
        """How much faster than it was made the sound is played."""
        return float(2 ** ((self.note - EFFECT_NOTES[self.sound.name]) / 12))


class Prompter:
    """Turns events into cues, and drops those that come too thick to be music."""

    def __init__(self, song: Song) -> None:
        self._song = song
        self._struck: dict[int, set[int]] = {}
        """The pitches that chimes sound, by step."""
        self._free_from: dict[Motif, int] = {}

    def answer(
        self, events: Sequence[Event], game: Playthrough, conductor: Conductor, now: int
    ) -> Iterator[Cue]:
        timeline = self._song.timeline
        if conductor.plan:
            yield from self._chimes([e for e in events if e.kind == "chime"], conductor)
            yield from self._stomps(events, game, conductor)
        lively = bool(conductor.plan) and anyone_awake(game)
        for event in events:
            if not (conductor.plan or event.kind in VERDICTS):
                continue
            for motif in _motifs(event, game, lively or event.kind in VERDICTS):
                number = timeline.step_at(game.tick)
                beat = timeline.metre(timeline.locate(number)[0]).steps_per_beat
                step = conductor.next_step(now, beat if motif.on_the_beat else motif.grid)
                step = step or Sixteenth(number, now, conductor.written(number))
                if step.number < self._free_from.get(motif, 0):
                    continue
                if fitted := _fit(motif, event, game, self._song, step.number):
                    self._free_from[motif] = step.number + motif.rest
                    yield from _cues(fitted, event, game, self._song, step)

    def _chimes(self, events: list[Event], conductor: Conductor) -> Iterator[Cue]:
        """Each sounds on the step of its own tick, even on a desk that is asleep."""
        past = conductor.plan[0].number - 1
        self._struck = {step: notes for step, notes in self._struck.items() if step >= past}
        for event in sorted(events, key=lambda event: -event.strength):
            number = self._song.timeline.step_at(event.tick)
            note = self._song.chime_pitch(event.tick, event.note)
            struck = self._struck.setdefault(number, set())
            if note not in struck and len(struck) < MAX_CHIMES:
                struck.add(note)
                gain = (0.3 + 0.7 * min(event.strength, 1)) / len(struck) ** 0.75
                start = conductor.step(number).start
                yield Cue(EFFECTS["bar"], start, note, gain, event.x, event.y)

    def _stomps(
        self, events: Sequence[Event], game: Playthrough, conductor: Conductor
    ) -> Iterator[Cue]:
        """One is cued as the eraser crouches, or it would be late. A pause forgets that."""
        for event in events:
            if event.kind in ("crouch", "stomp") and (thing := game.world.things.get(event.name)):
                number = self._song.timeline.step_at(int(thing.state.tapped[0]))
                if number >= self._free_from.get(STOMP, 0):
                    self._free_from[STOMP] = number + STOMP.rest
                    for cue in _cues(STOMP, event, game, self._song, conductor.step(number)):
                        yield cue._replace(is_foreseen=True)


def _motifs(event: Event, game: Playthrough, lively: bool) -> Sequence[Motif]:
    if event.kind in FANFARES:
        return FANFARES[event.kind]
    if event.kind == "foretell" and event.name in get_args(Hazard):
        return [WARNING]
    if event.kind == "countdown" and (show := game.world.show):
        if event.strength > min(show.countdowns.values(), default=0) + 0.5:
            return []  # Only the nearest to its end is heard.
        if event.strength <= URGENT:
            return [LAST_SECONDS]
    motif = MOTIFS.get(event.kind) if lively else None
    return [motif] if (motif := motif or _reaction(event, game)) else []


def _reaction(event: Event, game: Playthrough) -> Motif | None:
    sort: str | None = None
    if thing := game.world.things.get(event.name):
        is_thin = min(thing.size) < max(thing.size) / 3
        sort = "slab" if thing.kind.behaviour == "loose" and is_thin else thing.kind.behaviour
    return REACTIONS.get((event.kind, sort)) or REACTIONS.get((event.kind, None))


def _fit(motif: Motif, event: Event, game: Playthrough, song: Song, number: int) -> Motif | None:
    """The motif as this event plays it, if it does."""
    if event.kind == "impact":
        harder_is_lower = (round(2 * (1 - event.strength)),)
        gain = motif.gain * (0.35 + 0.65 * event.strength)
        return motif._replace(notes=harder_is_lower, gain=gain)
    if event.kind == "knock":  # A row that topples runs up the chord.
        climb = number % 4 if motif.effect == "clack" else 0
        return motif._replace(notes=(climb,), gain=motif.gain * (0.35 + 0.65 * event.strength))
    if event.kind == "land":
        return motif._replace(notes=(number % 3,), gain=motif.gain * min(event.strength, 4) ** 0.5)
    if event.kind == "charge":
        return motif._replace(notes=(number // 2 % 3,))
    if event.kind == "countdown":  # It climbs, swells and quickens.
        urgency = 1 - min(event.strength / CALM, 1)
        notes = (round(4 * urgency),) * (1 + (urgency > 0.3))
        notes = motif.notes if motif == LAST_SECONDS else notes
        return motif._replace(notes=notes, gain=motif.gain * (0.7 + 0.7 * urgency))
    if event.kind == "touch":
        thing = game.world.things.get(event.name)
        bar, step = song.timeline.locate(number)
        metre = song.timeline.metre(bar)
        phrase_ends = bar % 2 and step >= metre.steps - metre.steps_per_beat
        # A toy in tune has the floor, and is only plinked at as a phrase ends.
        # In a show it is the charges that are heard.
        if thing is None or game.world.scene.show or (thing.in_tune and not phrase_ends):
            return None
        climb = round(2 * (thing.energy + thing.music))
        # A trickle gets one note, and a crowd a run that fills the rest until the next.
        crowd, first = 0 if thing.in_tune else crowd_at(thing), climb + number % 2
        run = tuple(range(first, first + 1 + round(crowd * (motif.rest - 1))))
        return motif._replace(notes=run, gain=motif.gain * (1 + 0.3 * crowd))
    return motif


def _cues(
    motif: Motif, event: Event, game: Playthrough, song: Song, first: Sixteenth
) -> Iterator[Cue]:
    desk = game.world.desk
    x, y = (desk.width / 2, desk.depth / 2) if event.kind in VERDICTS else (event.x, event.y)
    for index, which in enumerate(motif.notes):
        steps = index * motif.grid
        note = song.chord_of_step(first.number + steps).note(which, motif.lowest)
        start = first.start + steps * first.length
        yield Cue(EFFECTS[motif.effect], start, note, motif.gain, x, y)
