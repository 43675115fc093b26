"""What a game holds, as plain data. Each release's `contents.json` has this for its saves."""

import hashlib
import json
from collections import Counter

import numpy as np


def contents(game) -> dict:
    """All that a player would miss if a save opened without it, as JSON gives it back."""
    layout, recording = game.layout(), game.recording()
    specs = {spec.name: spec for spec in layout.objects}
    held = {
        "tick": game.tick,
        "seed": game.seed,
        "title": game.scene.title,
        "song": layout.song,
        "herds": [_herd(herd, game.rules(name)) for name, herd in game.herds.items()],
        "objects": [_object(each, specs[name]) for name, each in game.objects.items()],
        "trails": [{"herd": trail.herd, "points": trail.points} for trail in layout.trails],
        "commands": dict(sorted(Counter(type(it).__name__ for _, it in recording.log).items())),
        "assets": {name: _sha256(data) for name, data in sorted(game.assets.items())},
        "progress": game.progress and _progress(game.progress),
        "solution": len(game.scene.challenge.solution) if game.scene.challenge else 0,
        "script": len(recording.script),
    }
    return json.loads(json.dumps(held))


def _sha256(data):
    return hashlib.sha256(data).hexdigest()


def _hash_of(array, dtype):
    return _sha256(np.asarray(array, dtype).tobytes())


def _herd(herd, rules):
    settings = herd.settings.model_dump(mode="json", exclude_defaults=True, exclude={"name"})
    return {
        "name": herd.name,
        "count": len(herd),
        "fallen": herd.fallen,
        # A save keeps the approach that it was played with, whichever is the default.
        "settings": settings | {"approach": herd.settings.approach},
        "ids": _hash_of(herd.id, "<i4"),
        "positions": _hash_of(herd.position, "<f4"),
        "velocities": _hash_of(herd.velocity, "<f4"),
        "rules": rules,
        "kept": {name: _hash_of(rows, "<f8") for name, rows in herd.kept.items()},
    }


def _object(reading, spec):
    keys = "name", "kind", "x", "y", "z", "tilt", "upon", "energy", "music"
    return {key: getattr(reading, key) for key in keys} | {"angle": spec.angle}


def _progress(progress):
    return {
        "won": progress.won,
        "stars": progress.stars,
        "score": progress.score,
        "goals": [(line.text, _earned(line), line.done) for line in progress.goals],
    }


def _earned(line):
    """Until its toys have been in tune, a goal's bar shows their meters, which are listed above."""
    return 0.0 if "in tune" in line.figure else line.fraction
