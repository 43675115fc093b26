"""A show as it runs: arrivals on the bar, sets and their gifts, the countdown and the score."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

import numpy as np

from stampede.errors import StampedeError, quote, suggestion
from stampede.sim.desk.boxes import Box
from stampede.sim.events import Event
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.context import Context
from stampede.sim.saved import Saved
from stampede.sim.scene.behaviours import MAX_APPETITE
from stampede.sim.scene.scene import ObjectSpec
from stampede.sim.scene.settings import BoidSettings
from stampede.sim.scene.show import Gift, Hazard, ShowSpec, ToyTwist
from stampede.sim.show.arrivals import (
    VISITOR,
    Pose,
    appetite_of,
    ensemble,
    is_fair,
    is_far_from_route,
    poses_on,
    stage_of,
)
from stampede.sim.show.gifts import MOTHS, Changes, changes_for, on_offer
from stampede.sim.units import TICKS_PER_SECOND

OFFERED = 3
_GIFTS: tuple[Gift, ...] = get_args(Gift)
_STAPLES = ("beans", "sugar", "roast")
_HUNGRIER_TOYS = 6
_FULL_HOUSE = 2.5
"""Appetite grows so much faster on a full desk, since its routes grow no longer."""
_MOTHS_BARS = 4
_VISIT = 2
"""The arrivals for which an eraser stays."""
_OPENERS = 2
"""So many of the cast keep their places the first time round, since a show begins with them."""
_PICKY_SUGAR = 3
"""A toy that one roast must reach brings so many times as much."""
LITTLE_SUGAR = 2.0


@dataclass
class Show:
    spec: ShowSpec
    silences: Annotated[list[int], Saved("silences", 0)]
    """For each toy of the band, the ticks for which it has been silent."""
    seed: Annotated[int, Saved("seed", 0)] = 0
    """Its own, so that what the player does has little effect on what comes."""
    ticks: Annotated[int, Saved("ticks", 0)] = 0
    """It stops at the end, though the desk plays on."""
    bars: Annotated[int, Saved("bars", 0)] = 0
    score: Annotated[int, Saved("score", 0)] = 0
    """Bars played in tune, summed over the band."""
    culprit: Annotated[str, Saved("culprit")] = ""
    """The toy whose silence ended it."""
    coming: Annotated[Literal["toy"] | ToyTwist | Hazard | None, Saved("coming")] = None
    pose: Annotated[list[float], Saved("pose", -1e3, 1e3)] = field(
        default_factory=lambda: [0.0] * 3
    )
    """Of what is coming."""
    chosen: Annotated[int, Saved("chosen", 0)] = 0
    """How many gifts have been taken."""
    offered: Annotated[list[int], Saved("offered", -1, len(_GIFTS) - 1)] = field(
        default_factory=lambda: [-1] * OFFERED
    )

    @property
    def over(self) -> bool:
        return bool(self.culprit)

    @property
    def arrivals(self) -> int:
        return self.spec.arrivals_by(self.bars)

    @property
    def sets(self) -> int:
        """How many have been played to their end."""
        return self.arrivals // self.spec.set

    @property
    def offer(self) -> tuple[Gift, ...]:
        return () if self.over else tuple(_GIFTS[index] for index in self.offered if index >= 0)

    def stage(self, context: Context) -> Box:
        return stage_of(self.spec, self.arrivals + bool(self.coming), context)

    def ghosts(self, context: Context) -> list[ObjectSpec]:
        """The objects that are about to arrive."""
        if not self.coming or self.over:
            return []
        return self._ensemble(self.coming, Pose(*self.pose), context)

    def _ensemble(self, twist: str, pose: Pose, context: Context) -> list[ObjectSpec]:
        """Each time round, the cast comes in another order."""
        cast, band = self.spec.cast, context.tabletop.living
        turn, place = divmod(len(band), len(cast))
        order = np.arange(len(cast))
        self._rng(0, turn).shuffle(order[_OPENERS * (not turn) :])
        performer = cast[order[place]]
        return ensemble(self.spec, self.arrivals + 1, performer, twist, context, pose)

    def _rng(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, *purpose])

    def advance(self, context: Context) -> Changes | None:
        """Take account of the tick that has just ended."""
        if self.over:
            return None
        self.ticks += 1
        self._count_down(context)
        if self.over or not context.beat.begins_bar or self.ticks == 1:
            return None
        spec, arriving = self.spec, self.ghosts(context)
        self.score += sum(toy.in_tune for toy in context.tabletop.living)
        number = self.arrivals + 1
        self.bars += 1
        changes = Changes(herds=self._send_moths(context))
        if (to_go := spec.bar_of(number) - self.bars) == spec.bars_of_notice(number):
            self._foretell(context)
        elif to_go == 0:
            self.coming, changes.objects = None, arriving or self._hungrier(context)
            if "eraser" in self._twists(number - _VISIT):
                changes.leaving = [f"predator-{VISITOR}"]
            if any(newcomer.energy for newcomer in arriving):
                is_picky = any(newcomer.own.get("likes") for newcomer in arriving)
                changes.sugar = spec.sugar_each * (_PICKY_SUGAR if is_picky else 1)
            if self.arrivals % spec.set == 0:
                context.announce("set")
                changes.song = spec.songs[(self.sets - 1) % len(spec.songs)] if spec.songs else None
        return changes

    def _count_down(self, context: Context) -> None:
        patience = round(self.spec.patience * TICKS_PER_SECOND)
        for index, toy in enumerate(context.tabletop.living):
            if toy.moving and not toy.playing:  # It has been fed, and is about to play.
                continue
            silence = self.silences[index] = 0 if toy.playing else self.silences[index] + 1
            if silence >= patience:
                self.culprit = toy.name
                context.emit("over", toy)
                return
            if silence % TICKS_PER_SECOND == 1:
                context.emit("countdown", toy, (patience - silence + 1) / TICKS_PER_SECOND)

    def _twists(self, arrival: int) -> list[str]:
        """Those that are due with it."""
        delays = self._rng(3).integers(self.spec.leeway + 1, size=len(self.spec.twists)).tolist()
        pairs = zip(self.spec.twists, delays, strict=True)
        return [each.twist for each, delay in pairs if each.comes_with(arrival - delay)]

    def _foretell(self, context: Context) -> None:
        """Choose the next arrival's spot. A twist that has no room gives way to a plain toy."""
        number = self.arrivals + 1
        for twist in (*self._twists(number)[:1], "toy"):
            poses = [*poses_on(stage_of(self.spec, number, context), context, self._rng(1, number))]
            if likes := self._ensemble(twist, poses[0], context)[-1].own.get("likes"):
                poses.sort(key=lambda pose: is_far_from_route(pose, likes, context))
            for pose in poses:
                if is_fair(self._ensemble(twist, pose, context), context):
                    self.coming, self.pose = twist, list(pose)  # type: ignore[assignment]
                    context.events.append(Event(context.tick, "foretell", twist, pose.x, pose.y))
                    return

    def _hungrier(self, context: Context) -> list[ObjectSpec]:
        """With no room for a new toy, the least hungry share its appetite."""
        more = _FULL_HOUSE * appetite_of(self.spec.hunger, self.arrivals) / _HUNGRIER_TOYS
        toys = sorted(context.tabletop.living, key=lambda toy: toy.keys.appetite)[:_HUNGRIER_TOYS]
        for toy in toys:
            context.emit("hungrier", toy)
        appetites = (min(round(toy.keys.appetite + more, 2), MAX_APPETITE) for toy in toys)
        return [toy.spec.revised(appetite=it) for toy, it in zip(toys, appetites, strict=True)]

    def _send_moths(self, context: Context) -> list[BoidSettings]:
        toys = [toy for toy in context.tabletop.living if not (toy.keys.likes or toy.spec.upon)]
        moths = [herd.settings for herd in context.herds if herd.name == MOTHS and herd.flies]
        if self.bars % _MOTHS_BARS or not toys:
            return []
        neediest = min(toys, key=lambda toy: toy.energy + toy.music)
        return [herd.revised(route=[neediest.name]) for herd in moths]

    def make_offer(self, context: Context, sugar_left: float) -> None:
        """If a gift is due. Two are staples, and sugar is one if that is short."""
        if self.chosen < self.sets and not self.offer and not self.over:
            gifts = on_offer(self.spec.gifts, context)
            gifts = [gifts[index] for index in self._rng(2, self.chosen).permutation(len(gifts))]
            gifts.sort(key=lambda gift: gift != "sugar" or sugar_left > LITTLE_SUGAR)
            staples = [gift for gift in gifts if gift in _STAPLES][: OFFERED - 1]
            offer = [*staples, *(gift for gift in gifts if gift not in staples)][:OFFERED]
            self.offered = sorted(map(_GIFTS.index, offer)) + [-1] * (OFFERED - len(offer))

    def choose(self, gift: str, herd: Herd, context: Context) -> Changes:
        if not self.offer:
            raise StampedeError("no gift is on offer now")
        if gift not in self.offer:
            raise StampedeError(f"{quote(gift)} is not on offer{suggestion(str(gift), self.offer)}")
        changes = changes_for(gift, self.spec.gifts, herd, self.stage(context), context)
        self.chosen, self.offered = self.chosen + 1, [-1] * OFFERED
        return changes
