"""Keeps one device's sources fed: a stream for each player, and a source for each cue."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from stampede.audio.conductor import Conductor
from stampede.audio.cues import Cue
from stampede.audio.library import Library, Sound, as_floats
from stampede.audio.openal import Device, Source
from stampede.audio.player import FADE_IN, JOIN, Player
from stampede.audio.tracks import LineTrack, Track, open_track
from stampede.audio.voices import Turn, Voice
from stampede.music.song import Song
from stampede.music.synth.shaping import RATE, TICK
from stampede.sim.scene.settings import Desk

WIDEST = math.radians(25)
"""Stereo speakers stand at 30°. Stopping short of them leaves every part in both ears."""
FAINTEST, LOUDEST = 0.65, 1.15
Ear = Callable[[float, float], tuple[float, float]]
"""The bearing and gain of a point on the desk."""

FADE_OUT = RATE // 10
MAX_CUES = 32
CUE_NOTICE = RATE // 3
RESERVE = RATE // 5
"""With less than this queued, the frame makes a missing tone itself rather than run dry."""


class Listener(NamedTuple):
    """The camera, in the simulation's metres."""

    x: float
    y: float
    height: float
    facing_x: float = 0.0
    """The direction on the desk that is up the screen, of any length."""
    facing_y: float = -1.0

    def hear(self, x: float, y: float, desk: Desk) -> tuple[float, float]:
        """The bearing of a point, in radians to the right, and its gain.

        Distance is measured against the desk's own, so that a band is as loud on a large desk
        as on a small one, and zooming out loses nobody.
        """
        dx, dy = x - self.x, y - self.y
        distance = max(math.hypot(dx, dy, self.height), 1e-3)
        facing = math.hypot(self.facing_x, self.facing_y) or 1.0
        rightwards = (dy * self.facing_x - dx * self.facing_y) / facing / distance
        usual = math.hypot(desk.width / 2 - self.x, desk.depth / 2 - self.y, self.height)
        gain = min(max(math.sqrt(usual / distance), FAINTEST), LOUDEST)
        return WIDEST * math.tanh(3 * rightwards), gain


@dataclass
class _Channel:
    source: Source
    player: Player
    track: Track
    first_step: int
    fed_until: int
    last_step: int
    """The latest that it has been given notes for."""
    bearing: float = 0.0
    gain: float = 0.0


class Mixer:
    def __init__(self, device: Device, library: Library) -> None:
        self.device = device
        self.channels: dict[Turn, _Channel] = {}
        self.dropouts = 0
        """How often a player has run dry."""
        self._library = library
        self._leaving: list[tuple[_Channel, int]] = []
        self._waiting: list[Cue] = []
        self._ringing: dict[Source, Cue] = {}
        self._effects: dict[Sound, int] = {}

    def play(
        self, song: Song, voices: dict[Turn, Voice], conductor: Conductor, ear: Ear, now: int
    ) -> None:
        """Have exactly those with voices play, as far ahead as the conductor has planned."""
        for turn, channel in list(self.channels.items()):
            if not (voice := voices.get(turn)):
                self._dismiss(turn, now)
            elif channel.fed_until - JOIN < now or channel.source.finished:
                self.dropouts += 1
                self._dismiss(turn, now)
            elif channel.last_step >= voice.until and _is_over(voice, conductor, now):
                # It was told too late to stop at the bar line, so it fades just before.
                self._dismiss(turn, now)
        for index, (turn, voice) in enumerate(voices.items()):
            # Players work out their next step in different frames, so that no frame takes long.
            until = now + conductor.ahead - index % 6 * TICK
            if turn in self.channels:
                self._feed(self.channels[turn], voice, conductor, now, until)
            elif not _is_over(voice, conductor, now):
                self._enter(song, turn, voice, conductor, now, until)
            if playing := self.channels.get(turn):
                playing.bearing, playing.gain = ear(voice.x, voice.y)
                playing.source.pan(playing.bearing, playing.gain)
        self._fade_leavers(now)

    def cue(self, cues: Iterable[Cue], ear: Ear, now: int) -> None:
        """Take on more cues, and start those whose time is near."""
        for source in [source for source in self._ringing if source.finished]:
            del self._ringing[source]
            source.close()
        waiting, self._waiting = [*self._waiting, *cues], []
        for cue in waiting:
            if cue.start > now + CUE_NOTICE:
                self._waiting.append(cue)
            elif len(self._ringing) < MAX_CUES and cue.start > now - CUE_NOTICE:
                self._ring(cue, ear)

    def break_off(self, now: int) -> None:
        """Fade out all that was planned, and call off what was only foreseen."""
        self._waiting = [cue for cue in self._waiting if not cue.is_foreseen]
        for source, cue in list(self._ringing.items()):
            if cue.is_foreseen and cue.start > now:
                del self._ringing[source]
                source.close()
        for turn in list(self.channels):
            self._dismiss(turn, now)

    def _enter(
        self, song: Song, turn: Turn, voice: Voice, conductor: Conductor, now: int, until: int
    ) -> None:
        """Come in at once, partway through a step, if all that is planned is ready."""
        entry = now + self.device.notice
        steps = [s for s in conductor.plan if s.end > entry + 2 * JOIN and s.start < until]
        if not steps or not (track := open_track(self._library, song, turn.sound)):
            return
        player = Player(turn.player, song.timeline)
        if isinstance(track, LineTrack):
            track.steps = range(turn.since, voice.until)
            ready = [track.order(*player.window(step.number)) for step in steps]
            if not all(ready):
                return
        if not (source := self.device.make_source()):
            return
        last_step = min(steps[0].number, voice.until - 1)
        channel = _Channel(source, player, track, turn.since, steps[0].end, last_step)
        block = player.play(track, steps[0], voice.music, voice.gain)
        block = block[max(entry - steps[0].start + JOIN, 0) :]
        block[:JOIN] *= FADE_IN
        source.queue(block)
        self._feed(channel, voice, conductor, now, until)
        if source.start(steps[0].end - JOIN - len(block)):
            self.channels[turn] = channel
        else:
            source.close()

    def _feed(
        self, channel: _Channel, voice: Voice, conductor: Conductor, now: int, until: int
    ) -> None:
        track, player = channel.track, channel.player
        for step in conductor.plan if channel.fed_until < until else ():
            if step.end <= channel.fed_until or step.start >= until:
                continue
            if isinstance(track, LineTrack):
                track.steps = range(channel.first_step, voice.until)
                can_wait = channel.fed_until - now > max(RESERVE, conductor.ahead // 2)
                if not track.order(*player.window(step.number)) and can_wait:
                    return
                track.order_after(*player.window(step.number))
            channel.source.queue(player.play(track, step, voice.music, voice.gain))
            channel.fed_until = step.end
            if step.number < voice.until:
                channel.last_step = step.number

    def _dismiss(self, turn: Turn, now: int) -> None:
        self._leaving.append((self.channels.pop(turn), now))

    def _fade_leavers(self, now: int) -> None:
        leaving, self._leaving = self._leaving, []
        for channel, since in leaving:
            left = 1 - (now - since) / FADE_OUT
            if left > 0:
                channel.source.pan(channel.bearing, channel.gain * left**2)
                self._leaving.append((channel, since))
            else:
                channel.source.close()

    def _ring(self, cue: Cue, ear: Ear) -> None:
        if cue.sound not in self._effects:
            if (samples := self._library.get(cue.sound)) is None:
                return
            self._effects[cue.sound] = self.device.make_buffer(as_floats(samples))
        if source := self.device.make_source():
            bearing, gain = ear(cue.x, cue.y)
            source.queue_shared(self._effects[cue.sound])
            source.pan(bearing, gain * cue.gain)
            source.start(cue.start, cue.pitch)
            self._ringing[source] = cue


def _is_over(voice: Voice, conductor: Conductor, now: int) -> bool:
    """Whether its last bar has no more than a fade to go."""
    is_near = voice.until <= conductor.plan[-1].number + 1
    return is_near and conductor.step(voice.until).start - FADE_OUT <= now
