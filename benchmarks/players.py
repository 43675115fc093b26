"""Scripted players of a show. They use the public names alone, and act at a hand's speed."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence

from stampede import Game, StampedeError

Spot = tuple[float, float]
Plan = dict[str, list[str]]
GIFTS = ("beans", "sugar", "roast", "mug", "ramp", "catapult", "moths")
LONGEST = 35 * 60
"""In seconds. A show that lasts so long is stopped."""
DRAG_TICKS = 90
"""What one drag of a route takes."""
HAND_SPEED = 0.35
"""Of a cube, in metres a second. Beans keep up with that."""


class Idler:
    """It does nothing. Each `turn` yields the ticks that its actions take."""

    def __init__(self, game: Game) -> None:
        self.game, self.desk = game, game.world.desk

    def play(self, seconds: float = LONGEST) -> float:
        """To the end of the show, whose seconds it returns."""
        for ticks in itertools.chain.from_iterable(self.turn() for _ in itertools.count()):
            self.game.step(ticks)
            if self.game.show.over or self.game.show.seconds >= seconds:
                break
        return self.game.show.seconds

    def turn(self) -> Iterator[int]:
        yield 60

    def spots(self) -> dict[str, Spot]:
        """In metres. The mug is named ""."""
        places = {name: (it.x, it.y) for name, it in self.game.objects.items()}
        places[""] = self.game.show.mug
        return {name: (x * self.desk.width, y * self.desk.depth) for name, (x, y) in places.items()}

    def take_first_of(self, *gifts: str) -> None:
        if offer := self.game.show.offer:
            self.game.choose(next((gift for gift in gifts if gift in offer), offer[0]))

    def try_route(self, stops: Sequence[str], herd: str) -> bool:
        try:
            self.game.route(stops, herd=herd)
        except StampedeError:
            return False
        return True


class Carrier(Idler):
    """It leads the beans with the cube, from the mug to the neediest toy and back."""

    def turn(self) -> Iterator[int]:
        self.take_first_of("beans", "moths")
        game = self.game
        if game.boids.charged.sum() < 0.3 * len(game.boids):
            yield from self.carry_to("")
        objects = game.objects
        toy = min(game.show.band, key=lambda name: objects[name].energy + objects[name].music)
        yield from self.carry_to(toy)

    def carry_to(self, name: str) -> Iterator[int]:
        here, there = (self.spots()[each] for each in ("prey-1", name))
        steps = math.ceil(math.dist(here, there) / HAND_SPEED * 10) + 1
        for step in range(1, steps + 16):  # It waits there for a second and a half.
            x, y = (a + (b - a) * min(step / steps, 1) for a, b in zip(here, there, strict=True))
            self.game.move("prey-1", x / self.desk.width, y / self.desk.depth)
            yield 6


def length_of(stops: Sequence[str], spots: dict[str, Spot]) -> float:
    legs = itertools.pairwise(spots[name] for name in ("", *stops, ""))
    return sum(itertools.starmap(math.dist, legs)) + 0.2 * len(stops) + 0.6


def loop_through(toys: Sequence[str], spots: dict[str, Spot]) -> list[str]:
    """A short loop: each toy, the furthest first, goes in where it adds least."""
    loop = ["", ""]
    for toy in sorted(toys, key=lambda name: -math.dist(spots[name], spots[""])):
        detours = [
            math.dist(spots[a], spots[toy])
            + math.dist(spots[toy], spots[b])
            - math.dist(spots[a], spots[b])
            for a, b in itertools.pairwise(loop)
        ]
        loop.insert(1 + detours.index(min(detours)), toy)
    return loop[1:-1]


class Looper(Idler):
    """It keeps one loop through every toy, and takes sugar when that runs short."""

    def turn(self) -> Iterator[int]:
        show = self.game.show
        self.take_first_of(*(["sugar"] if show.sugar_left < 1 else []), "beans", "sugar", "moths")
        if set(self.game.settings.route) != set(show.band):
            self.try_route(loop_through(show.band, self.spots()), show.roasts[0])
        yield DRAG_TICKS


class Planner(Idler):
    """It gives each roast a sector, evens out their work, and takes the gift that helps most."""

    def __init__(self, game: Game, gifts: str = "need") -> None:
        """`gifts` is "need", "random", or the name of one to take whenever it is offered."""
        super().__init__(game)
        self._gifts, self._random = gifts, random.Random(game.seed)
        self._planned_for: object = None
        self._detours = 0.0
        """The metres by which its last plan was longer than it looked."""
        self.offers: list[tuple[tuple[str, ...], str]] = []
        """Each so far, with the gift that it took."""

    def turn(self) -> Iterator[int]:
        game = self.game
        if game.show.offer:
            gift, herd = self._pick()
            self.offers.append((game.show.offer, gift))
            game.choose(gift, herd=herd)
        situation = game.show.band, self._sugar(), len(game.objects), self._beans(), self._needs()
        if situation != self._planned_for:
            self._planned_for = situation
            yield from self._lay(self._affordable())
        yield 60

    def _affordable(self) -> Plan:
        """It judges lengths by eye, and then reads off what a plan would really take."""
        sugar = budget = self._sugar()
        for _ in range(6):
            plan = self._best(self._beans(), budget)[1]
            needed, spots = sum(map(self.game.sugar_for, plan.values())), self.spots()
            self._detours = needed - sum(length_of(it, spots) for it in plan.values() if it)
            if needed <= sugar:
                return plan
            budget -= min(needed - sugar, 2) + 0.3
        return {}

    def _beans(self) -> dict[str, int]:
        herds = {herd.name: herd.max_number for herd in self.game.layout().herds}
        return {roast: herds[roast] for roast in self.game.show.roasts}

    def _needs(self) -> dict[str, tuple[float, str | None]]:
        """Each toy's appetite, and the roast that it likes."""
        keys = {spec.name: spec.own for spec in self.game.layout().objects}
        band = self.game.show.band
        return {toy: (keys[toy].get("appetite", 1.0), keys[toy].get("likes")) for toy in band}

    def _sugar(self) -> float:
        return self.game.layout().sugar

    def _mugs(self) -> list[str]:
        return [name for name, thing in self.game.objects.items() if thing.kind == "mug"]

    def _best(self, beans: dict[str, int], sugar: float, mugs: int = 0) -> tuple[float, Plan]:
        """The sectors whose worst load is least, within the sugar. `mugs` are imagined ones."""
        spots, needs = self.spots(), self._needs()
        (mug_x, mug_y), mugs = spots[""], mugs + len(self._mugs())
        free = [toy for toy in needs if needs[toy][1] is None]
        free.sort(key=lambda toy: math.atan2(spots[toy][1] - mug_y, spots[toy][0] - mug_x))
        now = {herd.name: herd.route or () for herd in self.game.layout().herds}
        loops: dict[frozenset[str], tuple[list[str], float]] = {}

        def rated(roasts: list[str], cuts: list[int]) -> tuple[float, Plan]:
            plan, loads, length = {}, [], 0.0
            for roast, start, end in zip(roasts, cuts, [*cuts[1:], cuts[0] + len(free)]):  # noqa: B905
                toys = [free[index % len(free)] for index in range(start, end)]
                key = frozenset(toys + [toy for toy in needs if needs[toy][1] == roast])
                if key not in loops:
                    loop = loop_through(sorted(key), spots)
                    loops[key] = loop, length_of(loop, spots) * bool(loop)
                plan[roast], metres = loops[key]
                loads.append(sum(needs[toy][0] for toy in plan[roast]) * metres / beans[roast])
                length += metres
            loads.sort(reverse=True)
            worst = max(load * (0.6 if rank < mugs else 1) for rank, load in enumerate(loads))
            # Beans take a while to find a new route, so it is slow to change them.
            upset = sum(toy not in now.get(it, ()) for it in plan for toy in plan[it])
            rating = (worst + 0.05 * sum(loads)) * (1 + 0.01 * upset)
            return rating + 5 * max(length - sugar, 0), plan

        best = math.inf, Plan()
        for _ in range(8 if len(beans) > 1 else 1):
            roasts = self._random.sample(sorted(beans), len(beans))
            cuts = sorted(self._random.randrange(len(free) + 1) for _ in roasts)
            here = rated(roasts, cuts)
            for _ in range(50):
                moved = list(cuts)
                moved[self._random.randrange(len(cuts))] += self._random.choice((-2, -1, 1, 2))
                is_in_order = moved == sorted(moved) and moved[-1] - moved[0] <= len(free)
                if is_in_order and (there := rated(roasts, moved))[0] < here[0]:
                    here, cuts = there, moved
            best = min(best, here, key=lambda it: it[0])
        return best

    def _pick(self) -> tuple[str, str]:
        game, beans, sugar = self.game, self._beans(), self._sugar()
        offer, gifts = game.show.offer, game.layout().show.gifts
        if self._gifts == "random":
            return self._random.choice(offer), self._random.choice(sorted(beans))
        sugar -= 0.8 + min(max(self._detours, 0), 5)  # It looks ahead to the toys of the next set.
        rated = {
            ("beans", roast): self._best(beans | {roast: beans[roast] + gifts.beans}, sugar)[0]
            for roast in beans
        }
        first = game.show.roasts[0]
        rated["sugar", first] = self._best(beans, sugar + gifts.sugar)[0]
        rated["roast", first] = 0.85 * self._best(beans | {"new": gifts.roast or 1}, sugar)[0]
        # A mug is worth more with every toy that comes, and is seldom offered.
        rated["mug", first] = self._best(beans, sugar, mugs=1)[0] * (0.5 if len(beans) > 1 else 1)
        # Moths catch whatever a plan lets slip, which matters once the band is large.
        rated["moths", first] = self._best(beans, sugar)[0] * (
            0.6 if len(game.show.band) > 6 else 1
        )
        rated |= {(gift, first): math.inf for gift in ("catapult", "ramp")}
        if game.show.sugar_left < 1 or not all(
            herd.route for herd in game.layout().herds if not herd.flies
        ):
            rated["sugar", first] = 0.0
        wanted = [self._gifts] if self._gifts in offer else offer
        return min((choice for choice in rated if choice[0] in wanted), key=rated.__getitem__)

    def _lay(self, plan: Plan) -> Iterator[int]:
        """The routes that shrink go first, to free their sugar."""
        self._add_mugs(plan)
        self._share_refills(plan)
        spots = self.spots()
        now = {herd.name: list(herd.route or ()) for herd in self.game.layout().herds}
        growth = {it: length_of(plan[it], spots) - length_of(now[it], spots) for it in plan}
        for roast in sorted(plan, key=growth.__getitem__):
            if set(stops := plan[roast]) != set(now[roast]):
                toys = [it for it in stops if it in self.game.show.band]
                if not self.try_route(stops, roast) and not self.try_route(toys, roast):
                    self._planned_for = None
                yield DRAG_TICKS

    def _share_refills(self, plan: Plan) -> None:
        """Any other loop goes by a spare mug or a spill, if that pays for the detour."""
        spots, needs = self.spots(), self._needs()
        refills = [name for name, it in self.game.objects.items() if it.kind in ("mug", "coffee")]

        def load(loop: list[str]) -> float:
            runs = itertools.groupby(loop, needs.__contains__)
            appetites = (sum(needs[toy][0] for toy in run) for are_toys, run in runs if are_toys)
            return max(appetites, default=0) * length_of(loop, spots)

        for roast, loop in plan.items():
            new = (it for it in refills if it not in loop)
            options = [[*loop[:n], it, *loop[n:]] for it in new for n in range(1, len(loop))]
            if load(best := min(options, key=load, default=loop)) < 0.8 * load(loop):
                plan[roast] = best

    def _add_mugs(self, plan: Plan) -> None:
        """Each spare mug goes halfway round one of the hardest loops."""
        spots, needs, beans = self.spots(), self._needs(), self._beans()

        def load(roast: str) -> float:
            appetite = sum(needs[toy][0] for toy in plan[roast])
            return appetite * length_of(plan[roast], spots) / beans[roast]

        for mug, roast in zip(self._mugs(), sorted(plan, key=load, reverse=True), strict=False):
            if (half := len(loop := plan[roast]) // 2) < 1:
                continue
            (ax, ay), (bx, by) = spots[loop[half - 1]], spots[loop[half]]
            try:
                self.game.move(
                    mug, (ax + bx) / 2 / self.desk.width, (ay + by) / 2 / self.desk.depth
                )
            except StampedeError:
                continue
            plan[roast] = [*loop[:half], mug, *loop[half:]]


def player(name: str, game: Game) -> Idler:
    """By its name in the ladder."""
    plain = {"nothing": Idler, "cube": Carrier, "loop": Looper}
    return plain[name](game) if name in plain else Planner(game, name.removeprefix("always_"))
