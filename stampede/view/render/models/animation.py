"""An own model's clips, made to loop on the spot and in time, and a toy that plays them."""

import functools
import math

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.files.models.gltf.clips import NO_CLIP, Channel, Clip, Purpose, choose_clip
from stampede.files.models.gltf.model import NODE_NUMBERS, SCALE, Pose
from stampede.sim.scene.scene import KindSpec
from stampede.view.frame import Frame
from stampede.view.render.geometry import Node
from stampede.view.render.models.own import OwnModel

_POSES_A_SECOND = 60
_MOST_NUMBERS = 2_000_000
_GLANCES = np.linspace(0, 1, 13)
_LEEWAY = 1.35
"""How many times its size at rest a model may grow, before it is shrunk to stay near its box."""


class Loop:
    """Its poses are worked out once. With no clip, it is the pose at rest."""

    def __init__(self, own: OwnModel, purpose: Purpose, named: str | None) -> None:
        self._model = model = own.model
        self.clip = clip = choose_clip(model.clips, purpose, named)
        self.seconds = clip.seconds if clip else 0.0
        count = min(self.seconds * _POSES_A_SECOND, _MOST_NUMBERS / len(model.rest))
        self._shares = np.linspace(0, 1, math.ceil(count) + 2)
        self._steps = np.zeros(len(model.rest), bool)
        self.swaps = self._steps.copy()
        """The scales that jump, by which a flip-book shows one mesh and hides the rest."""
        with np.errstate(all="ignore"):
            if clip and self.seconds:
                self._shares = self._with_keys(clip)
            self._poses = np.tile(model.rest, (2, 1))
            self._start, self._drift, self._scale = np.zeros(3), np.zeros(3), 1.0
            self._lows, self._usual = np.zeros(len(_GLANCES)), 0.0
            if clip:
                self._poses = clip.poses(model.rest, self._shares)
                self._keep_in_place(own)

    def pose(self, share: float) -> Pose:
        """So far through it, from 0 to 1."""
        shares = self._shares
        before = min(int(np.searchsorted(shares, share, "right")), len(shares) - 1) - 1
        part = (share - shares[before]) / (shares[before + 1] - shares[before])
        one, other = self._poses[before : before + 2]
        return np.where(self._steps, one, self._model.blend(one, other, part))

    def centring(self, share: float, may_leap: bool = True) -> Floats:
        """The shift, and then the scale, that keep that pose on the spot."""
        # It never sinks into the desk, and it stands on it at least half the time.
        floor = min(np.interp(share, _GLANCES, self._lows), self._usual if may_leap else math.inf)
        middle = self._start + share * self._drift
        return np.asarray(np.array([-middle[0], -middle[1], -floor, 1]) * self._scale)

    def beats(self, tempo: float) -> int:
        """The count of beats that changes its pace least, and keeps to the bars."""
        natural = max(self.seconds * tempo / 60, 1)
        return int(2 ** round(math.log2(natural)) if natural < 6 else 4 * round(natural / 4))

    def _with_keys(self, clip: Clip) -> Floats:
        """The shares at which poses are kept. Between them, a jump must not become a slide."""
        scales = range(SCALE.start, NODE_NUMBERS * len(self._model.nodes), NODE_NUMBERS)
        for channel in clip.channels:
            self._steps[channel.columns] = channel.interpolation == "STEP"
            if channel.columns.start in scales:
                self.swaps[channel.columns] = _jumps(channel)
        times = {id(channel.times): channel.times for channel in clip.channels}.values()
        keys = np.unique(np.concatenate(list(times))).astype(np.float64)
        if len(keys) * len(self._steps) > _MOST_NUMBERS:
            return self._shares
        # A hair late, or rounding might find the key before.
        return np.union1d(self._shares, ((keys - clip.start) / self.seconds + 1e-12).clip(0, 1))

    def _keep_in_place(self, own: OwnModel) -> None:
        """Clips walk off, stand elsewhere than the pose at rest, or are in other units."""
        low, high = np.array([own.bounds(self.pose(share)) for share in _GLANCES]).swapaxes(0, 1)
        if not (np.abs([low, high]) < 1e9).all():
            self.clip, self._poses[:] = None, self._model.rest
            return
        self._drift = (low[-1] + high[-1] - low[0] - high[0]) / 2 * (1, 1, 0)
        low, high = (corner - _GLANCES[:, None] * self._drift for corner in (low, high))
        self._start = np.mean(low + high, axis=0) / 2
        self._lows, self._usual = low[:, 2], float(np.median(low[:, 2]))
        usual, swept = np.median((high - low).max(axis=1)), (high.max(0) - low.min(0)).max()
        self._scale = float(1 / usual if 0 < usual < 1 / 3 else 1)
        self._scale /= max(usual * self._scale / _LEEWAY, swept * self._scale / 2 / _LEEWAY, 1)


def _jumps(scale: Channel) -> bool:
    """Whether it goes at once between a size and next to nothing."""
    sizes = np.abs(scale.values[:, 1]).max(axis=1)
    changes = np.diff(sizes < 0.05 * sizes.max())
    is_sudden = scale.interpolation == "STEP" or np.diff(scale.times) < 1e-3
    return bool((changes & is_sudden).any())


loop_of = functools.lru_cache(maxsize=64)(Loop)


def loops_of(own: OwnModel, kind: KindSpec) -> tuple[Loop, Loop]:
    return loop_of(own, "sleep", kind.sleep_clip), loop_of(own, "dance", kind.dance_clip)


class Puppet:
    def __init__(self, own: OwnModel, copy: Node, kind: KindSpec) -> None:
        self._own, self._body = own, copy.get_child(0)
        self._meshes = own.meshes_of(copy)
        self._sleep, self._dance = loops_of(own, kind)
        # With no clip for sleep it stands as its dance begins, since at rest its arms may be out.
        self._is_frozen = not self._sleep.clip and (kind.sleep_clip or "").lower() != NO_CLIP
        self._shown: tuple[float, ...] = ()

    @property
    def dances(self) -> bool:
        return self._dance.clip is not None

    def update(self, frame: Frame, seconds: float, awake: float) -> None:
        """`awake` runs from 0 to 1 as it wakes."""
        dance, sleep = self._dance, self._dance if self._is_frozen else self._sleep
        if not (dance.clip or sleep.clip):
            return
        danced = frame.beats / dance.beats(frame.world.song.timeline.tempo) % 1 if awake else 0.0
        slept = seconds / self._sleep.seconds % 1 if self._sleep.seconds and awake < 1 else 0.0
        if not dance.clip:  # Its gait does the dancing.
            dance, danced = sleep, slept
        if (moment := (danced, slept, awake)) == self._shown:
            return
        self._shown = moment
        poses = sleep.pose(slept), dance.pose(danced)
        blended = self._own.model.blend(*poses, awake)
        pose = np.where(sleep.swaps | dance.swaps, poses[round(awake)], blended)
        self._own.move(self._meshes, pose)
        asleep = sleep.centring(slept, may_leap=not self._is_frozen)
        *shift, scale = (1 - awake) * asleep + awake * dance.centring(danced)
        self._body.set_pos(*shift)
        self._body.set_scale(scale)
