"""Keeps a device open on the system's default output, whichever that is and whenever there is one.

OpenAL Soft before 1.24 has no events for this, so it is asked every second. Asking and opening can
be slow, and block every other call meanwhile. So a thread does both, between the frames' turns.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from stampede.audio.openal import Device, NoDeviceError
from stampede.errors import StampedeError

LOOK_SECONDS = 1.0
_CLOSING_SECONDS = 3.0


class Speakers:
    def __init__(self, open_device: Callable[[], Device]) -> None:
        self._open_device = open_device
        self.device: Device | None = None
        """Not to be used, nor any other, while `busy`."""
        try:
            self.device = open_device()
        except NoDeviceError as error:
            logging.getLogger(__name__).warning("playing without sound: %s", error)
        self._looking: threading.Thread | None = None
        self._due = time.monotonic() + LOOK_SECONDS

    @property
    def busy(self) -> bool:
        return self._looking is not None and self._looking.is_alive()

    def look_if_due(self, *, wait: bool) -> None:
        """Call it when a frame has done with the device, so that looking overlaps the drawing."""
        lost = self.device is not None and not self.device.connected
        needless = self.device is not None and self.device.loopback
        if lost or (time.monotonic() >= self._due and not needless):
            self._looking = threading.Thread(target=self._look, name="speakers", daemon=True)
            self._looking.start()
            if wait:
                self._looking.join()

    def close(self) -> None:
        """A driver that hangs is left to the end of the process."""
        if self._looking:
            self._looking.join(_CLOSING_SECONDS)
        if self.device and not self.busy:
            self.device.close()
        self.device = None

    def _look(self) -> None:
        old = self.device
        if old and not old.connected:
            # Opening waits its turn, or one that fails as it starts would be tried every frame.
            self.device = None
            old.close()
        else:
            with suppress(StampedeError):  # The old one, if any, plays on.
                if old is None or not old.is_default:
                    self.device = self._open_device()
                    if old:
                        old.close()
            self._due = time.monotonic() + LOOK_SECONDS
