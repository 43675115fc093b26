"""The text that a goal or a limit has until its maker writes another."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from stampede.files.spelling import counted
from stampede.sim.scene import challenge
from stampede.sim.scene.scene import KindSpec, Scene

_STATES = {"mill": "circle as a mill", "parallel": "run side by side", "swarm": "buzz as a swarm"}
_MOST_LISTED = 3


def usual_text(
    part: challenge.Goal | challenge.Limit, work: Scene, kinds: Mapping[str, KindSpec]
) -> str:
    titles = {spec.name: kinds[spec.kind].title.lower() for spec in work.objects}

    def the(*names: str) -> str:
        return _listed([titles.get(name, name) for name in dict.fromkeys(names)])

    them = the(*getattr(part, "objects", ()))
    herd = getattr(part, "herd", None) or work.boids.name
    if herd == "beans" == work.boids.name and work.boids.flies:
        herd = f"{work.boids.body}s"
    herd = herd.replace("_", " ")
    match part:
        case challenge.InTune():
            return f"Keep {them} in tune" if part.seconds else f"Bring {them} into tune"
        case challenge.Reach():
            return f"Get {the(part.object)} onto {the(part.place)}"
        case challenge.Gather():
            return f"Gather {part.number:,} {herd} at {the(part.place)}"
        case challenge.Form():
            return f"Make {part.number:,} {herd} {_STATES[part.state]}"
        case challenge.Topple() if part.number == len(part.objects):
            return f"Knock down {them}"
        case challenge.Topple() if part.objects:
            return f"Knock down {part.number:,} of {them}"
        case challenge.Topple():
            return f"Knock down {counted(part.number, 'thing')}"
        case challenge.Run():
            return f"Get {them} working"
        case challenge.Melody():
            return f"Play {them} in order"
        case challenge.Fallen():
            return f"Let at most {part.most:,} fall off" if part.most else "Let none fall off"
        case challenge.Asleep():
            return f"Do not wake {them}"
        case challenge.Standing():
            return f"Leave {them} standing"
        case challenge.KeepOut() if part.most:
            return f"Let at most {part.most:,} {herd} near {the(part.place)}"
        case challenge.KeepOut():
            return f"Keep the {herd} away from {the(part.place)}"
        case challenge.Swats():
            return f"Take at most {counted(part.most, 'swat')}" if part.most else "Never be swatted"
        case challenge.Sugar():
            return f"Use at most {part.metres:g} m of sugar"
        case challenge.Time():
            return f"Win within {part.seconds:g} s"
    return summary(type(part)).rstrip(".")


def summary(model: type) -> str:
    return (model.__doc__ or model.__name__).strip().splitlines()[0]


def _listed(titles: Sequence[str]) -> str:
    phrases = [
        f"the {title}" if count == 1 else f"the {count} {_plural(title)}"
        for title, count in Counter(titles).items()
    ]
    if len(phrases) > _MOST_LISTED:
        return f"all {len(titles)}"
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def _plural(title: str) -> str:
    if title.endswith("s"):
        return title
    stem = re.sub("(?<=[^aeiou])y$", "ie", title)
    return stem + ("es" if stem.endswith(("x", "ch", "sh", "domino")) else "s")
