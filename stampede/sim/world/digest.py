"""The hash of a game's state. A released game keeps its digest for good.

So a key that came after format 1 counts only where it is set, and later state is hashed only when
a scene asks for its feature.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from stampede.sim.scene import Scene

_FORMAT_1_KEYS = {
    model: frozenset(keys.split())
    for model, keys in {
        "Scene": "desk boids kinds objects challenge",
        "Desk": "width depth",
        "BoidSettings": "max_number mug rate mode follow velocity distance predator_range vision "
        "field_of_view stride avoid_weight seek_weight distance_weight match_weight flee_weight "
        "wander_weight",
        "KindSpec": "title behaviour part gait size box",
        "ObjectSpec": "kind id x y angle size energy music locked patrol patrol_speed colour "
        "stiffness anchors",
        "Challenge": "brief order seconds arrange settings goals limits stars solution",
        "InTune": "goal text seconds objects",
        "Reach": "goal text seconds object place",
        "Gather": "goal text seconds place number within",
        "Form": "goal text seconds state number",
        "Fallen": "limit text most",
        "Asleep": "limit text objects",
        "Step": "at move to speed set",
    }.items()
}
# Files are left out by name, so that moving a scene does not change its digest.
_LEFT_OUT = {"title", "assets", "mesh", "model", "sound"}
_LEFT_OUT |= {"clip", "sleep_clip", "dance_clip", "model_angle"}  # These are only for show.


def digest(layout: Scene, values: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> str:
    hashed = hashlib.sha256(json.dumps([layout, values], sort_keys=True, default=_keys).encode())
    for name in sorted(arrays):
        hashed.update(np.ascontiguousarray(arrays[name]).data)
    return hashed.hexdigest()[:32]


def _keys(part: BaseModel) -> dict[str, Any]:
    model = type(part)
    always = next(filter(None, (_FORMAT_1_KEYS.get(each.__name__) for each in model.__mro__)), ())
    if isinstance(part, Scene) and part.song in part.assets:
        part = part.model_copy(update={"song": hashlib.sha256(part.assets[part.song]).hexdigest()})
    return {
        key: value
        for key, value in vars(part).items()
        if key in always or (key not in _LEFT_OUT and value != model.model_fields[key].default)
    }
