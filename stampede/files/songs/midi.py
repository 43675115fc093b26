"""A MIDI file as a song."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath

from stampede.errors import StampedeError
from stampede.files.songs.dealing import deal, stand_ins
from stampede.files.songs.midi_channels import Timbre
from stampede.files.songs.midi_messages import Messages, read_messages
from stampede.files.songs.midi_notes import Press, Stream, read_streams
from stampede.files.songs.midi_time import Clock
from stampede.music.accompaniment import STOCK_PARTS
from stampede.music.analysis import find_chords, find_key
from stampede.music.general_midi import drum_of
from stampede.music.harmony import read_key
from stampede.music.lines import playable
from stampede.music.song import LONGEST_NOTE, SHORTEST_NOTE, SILENT, Note, Song
from stampede.music.timeline import TICKS_PER_SECOND, Timeline

MAX_MINUTES = 30
MAX_NOTES_A_SECOND = 1000
_LONGEST = LONGEST_NOTE * TICKS_PER_SECOND
_LATEST_RELEASE = 2 * _LONGEST
"""In ticks after the last note starts. One that comes later is a slip, and counts as missing."""


def read_midi(data: bytes, name: str, choices: Iterable[tuple[str, str]] = ()) -> Song:
    """Each of `choices` is a part, and a track that it is to play."""
    file = read_messages(data, name)
    try:
        return _song(file, PurePath(name).stem, choices)
    except ValueError as error:
        raise StampedeError(f"{name}: {error}") from None


def _song(file: Messages, title: str, choices: Iterable[tuple[str, str]]) -> Song:
    streams = read_streams(file)
    # The simulation reads the timeline, so it must not depend on who plays what.
    presses = [p for s in [s for s in streams if s.is_music] or streams for p in s.presses]
    if not presses:
        raise ValueError("has no notes in it")
    clock = Clock(file, min(press.start for press in presses))
    timeline = _timeline(presses, clock)
    dealt = deal({stream: _notes(stream, clock, timeline) for stream in streams}, choices, timeline)
    lines: dict[str, list[Note]] = {}
    tuned: list[Note] = []
    for stream, part, notes, _ in dealt.shares:
        if part == SILENT or not notes:
            continue
        if stream.timbre is Timbre.DRUMS or part == "drums":
            notes = [note._replace(pitch=drum_of(int(note.pitch))) for note in notes]
        else:
            tuned += notes
        lines.setdefault(part, []).extend(notes)
    signatures = (m.key for *_, m in file.messages if m.type == "key_signature")
    key = find_key(tuned, next(map(read_key, signatures), None))
    return Song(
        title,
        timeline,
        key,
        find_chords(tuned, timeline, key),
        STOCK_PARTS,
        notes={part: playable(line) for part, line in lines.items()},
        tracks=tuple((str(share), share.part) for share in dealt.shares),
        stand_ins=stand_ins(lines, dealt.chosen),
    )


def _timeline(presses: Sequence[Press], clock: Clock) -> Timeline:
    starts = sorted(press.start for press in presses)
    latest = clock.pulse(clock.tick(starts[-1]) + _LATEST_RELEASE)
    end: float = max(p.end if p.end and p.end <= latest else p.start for p in presses)
    end = min(end, clock.pulse(clock.tick(starts[-1]) + _LONGEST))
    if clock.tick(end) > MAX_MINUTES * 60 * TICKS_PER_SECOND:
        raise ValueError(f"is longer than the limit of {MAX_MINUTES} minutes")
    ticks = [clock.tick(start) for start in starts]
    for first, last in zip(ticks, ticks[MAX_NOTES_A_SECOND:], strict=False):
        if last - first < TICKS_PER_SECOND:
            where = f"at {first / TICKS_PER_SECOND:.0f} s"
            raise ValueError(
                f"has more than the limit of {MAX_NOTES_A_SECOND:,} notes a second, {where}"
            )
    return clock.timeline(starts[-1], end)


def _notes(stream: Stream, clock: Clock, timeline: Timeline) -> list[Note]:
    """One that is never released lasts until the song ends."""
    notes = []
    for press in stream.presses:
        if 0 <= (start := clock.tick(press.start)) < timeline.ticks:
            end = timeline.ticks if press.end is None else clock.tick(press.end)
            end = timeline.ticks if end > timeline.ticks + _LATEST_RELEASE else end
            duration = min(max(end - start, SHORTEST_NOTE), _LONGEST)
            step = timeline.steps_at(start)
            length = timeline.steps_at(start + duration) - step
            notes.append(Note(step, length, press.key, press.force, start, duration))
    return notes
