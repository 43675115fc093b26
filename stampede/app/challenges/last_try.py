"""The paths of one try at a challenge, which show as ghosts during the next."""

import math
from collections.abc import Iterator

from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell

Point = tuple[float, float, float]

_STEP, _LEAP = 0.015, 0.3
"""Metres between a path's points, and the gap that ends a boid's path, as on falling off."""
_MAX_POINTS, _MAX_PATHS, _LEAST_POINTS = 400, 12, 4
_BOIDS = 4
"""Of each herd, from all through its stream, so that a split in it shows."""


class LastTry(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seen = self.session
        self._paths: dict[object, list[Point]] = {}

    def update(self, seconds: float) -> None:
        session, before = self.session, self._seen
        if session is not before:
            if session.game.scene is not before.game.scene or session.watching:
                self.view.state.ghosts = ()
            elif ghosts := self._ghosts(before):  # A retry before anything has moved keeps them.
                self.view.state.ghosts = ghosts
            self._seen, self._paths = session, {}
        progress = session.game.progress
        # A run may be called lost while its ball is still rolling.
        if progress and progress.ticks and not progress.won:
            for key, point in _followed(session, progress.challenge.arrange):
                path = self._paths.setdefault(key, [point])
                gap = math.dist(path[-1], point)
                is_lost = gap > _LEAP and not isinstance(key, str)
                if gap > _STEP and len(path) < _MAX_POINTS and not is_lost:
                    path.append(point)

    def _ghosts(self, session: Session) -> list[list[Point]]:
        """What was arranged is still there on a retry, but trails drawn in play are not."""
        world, scene = session.game.world, session.game.scene
        paths = list(self._paths.values())
        if scene.challenge and not scene.challenge.arrange:
            drawn = (trail for trail in world.trails if trail not in scene.trails)
            paths += [list(map(tuple, world.laid(trail)[:, :3].tolist())) for trail in drawn]
        return [path for path in paths if len(path) >= _LEAST_POINTS][:_MAX_PATHS]


def _followed(session: Session, hands_off: bool) -> Iterator[tuple[object, Point]]:
    """Balls, and what the hand can move or else some boids."""
    world = session.game.world
    for thing in world.things.values():
        is_piece = not (thing.spec.locked or thing.traits.loose or thing.traits.living)
        if thing.z >= 0 and (thing.traits.is_round or (is_piece and not hands_off)):
            yield thing.name, (thing.x, thing.y, thing.z)
    for herd in world.herds if hands_off else ():
        step = max(math.ceil(herd.settings.max_number / _BOIDS), 1)
        for row in (herd.id % step == 0).nonzero()[0]:
            point = float(herd.x[row]), float(herd.y[row]), float(herd.z[row])
            yield (herd.name, int(herd.id[row])), point
