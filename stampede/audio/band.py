"""The game's sound: call `Band.update` some twenty times a second, or more."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from stampede.audio.conductor import Conductor
from stampede.audio.cues import EFFECTS, Prompter
from stampede.audio.library import Library
from stampede.audio.mixer import Ear, Listener, Mixer
from stampede.audio.openal import Device
from stampede.audio.speakers import Speakers
from stampede.audio.tracks import LineTrack, open_track
from stampede.audio.voices import Lineup, repertoire
from stampede.errors import StampedeError
from stampede.music.song import Song
from stampede.music.synth.shaping import RATE, TICK
from stampede.playthrough import Playthrough
from stampede.sim.events import Event

FULL_GAIN = 1.5
GAIN_CHANGE = 0.2
"""The most that the gain moves in a frame, as a share of the full gain, so that it never clicks."""
REHEARSAL = 30
"""Every so many ticks, tones are ordered for the toys that are awake but not yet playing."""

_log = logging.getLogger(__name__)
_FULL_SCALE = 32_000
"""The device's limiter holds peaks to 1. This leaves them just clear of the largest sample."""


class _Piece:
    """One song, as one game plays it."""

    def __init__(self, game: Playthrough, song: Song, follows_on: bool) -> None:
        self.game, self.song = game, song
        self.conductor = Conductor(song.timeline)
        self.prompter = Prompter(song)
        self.lineup = Lineup(song, follows_on)
        self.rehearsed = -1


class Band:
    """Plays a game on a device. It reads the game and never changes it."""

    def __init__(self, open_device: Callable[[], Device] | None, *, patient: bool = False) -> None:
        """With no `open_device` it is silent. If `patient`, it waits for sounds to be read."""
        self.volume = 1.0
        """From 0 to 1."""
        self.muted = False
        self._speakers = Speakers(open_device) if open_device else None
        self._library = Library(patient=patient)
        self._mixer: Mixer | None = None
        self._piece: _Piece | None = None
        self._gain: float | None = None
        self._missed: list[Event] = []
        """The events of frames in which the device was not to be had."""
        self._mixer_for(self._speakers.device if self._speakers else None)

    @classmethod
    def open(cls, volume: float = 1.0, muted: bool = False) -> "Band":
        """A band on the speakers. With no library it warns, and stays silent."""
        try:
            band = cls(Device)
        except StampedeError as error:
            _log.warning("playing without sound: %s", error)
            band = cls(None)
        band.volume, band.muted = volume, muted
        return band

    @property
    def audible(self) -> bool:
        """Whether it has a device to play on."""
        return self._mixer is not None

    @property
    def players(self) -> int:
        """How many lines and loops are sounding."""
        return len(self._mixer.channels) if self._mixer else 0

    @property
    def dropouts(self) -> int:
        """How often one of them has run dry on this device."""
        return self._mixer.dropouts if self._mixer else 0

    def update(
        self, game: Playthrough, events: Sequence[Event], listener: Listener, paused: bool = False
    ) -> None:
        """Follow the game, given the events since the last call. Call it while paused too."""
        if not (speakers := self._speakers):
            return
        if speakers.busy:
            self._missed += events if self._mixer else ()
            return
        same_game = self._piece and self._piece.game is game
        events, self._missed = [*self._missed, *events] if same_game else events, []
        if mixer := self._mixer_for(speakers.device):
            ear = partial(listener.hear, desk=game.world.desk)
            self._play(mixer, self._piece_for(game), events, ear, paused)
        speakers.look_if_due(wait=self._library.patient)

    def perform(self, ticks: range) -> None:
        """In place of the performance that a "band" event began. With no ticks, that fades out."""
        if self._piece:
            self._piece.lineup.performance = ticks

    def close(self) -> None:
        if self._speakers:
            self._speakers.close()
        self._mixer = self._speakers = self._piece = None
        self._library.close()

    def _piece_for(self, game: Playthrough) -> _Piece:
        song, piece = game.world.song, self._piece
        if not (piece and piece.game is game and piece.song is song):
            self._library.keep_only(song, game.world.scene.assets.values())
            piece = self._piece = _Piece(game, song, bool(piece and piece.game is game))
        return piece

    def _play(
        self, mixer: Mixer, piece: _Piece, events: Sequence[Event], ear: Ear, paused: bool
    ) -> None:
        game, song, conductor, now = piece.game, piece.song, piece.conductor, mixer.device.clock
        if paused:
            conductor.stop()
        if paused or not conductor.follow(game.tick, now):
            mixer.break_off(now)
            piece.prompter = Prompter(song)
        self._ease_gain(mixer.device)
        voices = piece.lineup.voices(game, events)
        mixer.play(song, voices if conductor.plan else {}, conductor, ear, now)
        if len(mixer.channels) >= len(voices) or paused:
            self._rehearse(piece)
        soonest = now + mixer.device.notice // 2
        cues = piece.prompter.answer(events, game, conductor, soonest) if events else ()
        mixer.cue(cues, ear, now)

    def _rehearse(self, piece: _Piece) -> None:
        """Get ready for the toys that may come in next, and then for events."""
        game = piece.game
        if self._library.patient or piece.rehearsed == game.tick // REHEARSAL:
            return
        piece.rehearsed = game.tick // REHEARSAL
        for wanted in repertoire(game.world.things.values(), game):
            open_track(self._library, piece.song, wanted)
        waking = [t for t in game.world.things.values() if t.moving and not t.playing]
        for wanted in repertoire(waking, game):
            if isinstance(track := open_track(self._library, piece.song, wanted), LineTrack):
                track.order(game.tick * TICK, RATE)
        for sound in EFFECTS.values():
            self._library.fetch(sound)

    def _ease_gain(self, device: Device) -> None:
        # Squared, so that the slider's travel sounds even.
        wanted = 0.0 if self.muted else min(max(self.volume, 0.0), 1.0) ** 2
        if wanted != self._gain:
            gain = wanted if self._gain is None else self._gain
            self._gain = min(max(wanted, gain - GAIN_CHANGE), gain + GAIN_CHANGE)
            device.set_gain(FULL_GAIN * self._gain)

    def _mixer_for(self, device: Device | None) -> Mixer | None:
        """On a new device the music takes up from the game's tick, as it does after a pause."""
        if device is None or not device.connected:
            self._mixer = None
            return None
        device.select()
        if self._mixer is None or self._mixer.device is not device:
            self._mixer, self._gain = Mixer(device, self._library), None
            if self._piece:
                self._piece.conductor.stop()
        return self._mixer


class Recorder:
    """The band on OpenAL's loopback device, for sound that goes to a file.

    It needs no sound card, and raises StampedeError if there is no OpenAL.
    """

    def __init__(self) -> None:
        self._device = Device(loopback=True)
        self.band = Band(lambda: self._device, patient=True)

    def record(
        self,
        game: Playthrough,
        events: Sequence[Event],
        listener: Listener,
        *,
        paused: bool = False,
        samples: int = TICK,
    ) -> NDArray[np.int16]:
        """The stereo sound from this tick until the next, shaped (samples, 2)."""
        self.band.update(game, events, listener, paused)
        frames = np.clip(self._device.render(samples), -1, 1)
        return (frames * _FULL_SCALE).round().astype(np.int16)

    def close(self) -> None:
        self.band.close()
