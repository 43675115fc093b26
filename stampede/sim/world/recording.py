"""A game so far: enough to carry on from its end, or to play it again from its start."""

import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from stampede.sim import RULES_VERSION
from stampede.sim.commands import Command, UseRules
from stampede.sim.herd.own.rule import Rule, RuleName
from stampede.sim.scene.scene import KindSpec, Scene
from stampede.sim.world.snapshot import Snapshot
from stampede.sim.world.world import World

DIGEST_TICKS = 600
"""How often the whole state is hashed."""


@dataclass(frozen=True)
class Recording:
    scene: Scene
    seed: int
    state: Snapshot
    """At its end, after all its commands."""
    log: Sequence[tuple[int, Command]]
    checksums: Sequence[int]
    """Entry i was taken as tick i + 1 was reached, before the commands given then."""
    digests: dict[int, str]
    """By tick, taken at the same moment as that tick's checksum."""
    version: int = RULES_VERSION
    """Of the rules that it began under."""
    platform: str | None = None
    """Where it was made, if it was read from a file."""
    catalogue: Mapping[str, KindSpec] = field(default_factory=dict)
    """The shipped kinds as they were then, so that remodelling one changes no old game."""
    script: Sequence[tuple[int, Command]] = ()
    """The commands that it was still to follow."""
    library: Sequence[Rule] = ()
    """The user's own rules that its game was given. No file holds these."""

    def rules_used(self) -> list[RuleName]:
        """Each version of each of the user's own rules that a replay calls for."""
        commands = (command for _, command in (*self.log, *self.script))
        named = (name for each in commands if isinstance(each, UseRules) for name in each.rules)
        return list(dict.fromkeys(named))


def checksum(world: World) -> int:
    """32 bits of where everything is: cheap enough for every tick, to find where replays part."""
    meters = [n for t in world.tabletop.standing for n in (t.x, t.y, t.angle, t.energy, t.music)]
    return zlib.crc32(
        struct.pack(f"<{len(meters)}d", *meters),
        sum((herd.storage.checksum() for herd in world.herds), world.bodies.checksum())
        & 0xFFFFFFFF,
    )
