"""Which chapters are open, what comes next, and what the next star asks."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, get_args

from stampede.app.preferences import Preferences
from stampede.files.scenes import shipped
from stampede.files.scenes.shipped import Chapter
from stampede.sim.scene.challenge import Challenge
from stampede.sim.scene.settings import Place

if TYPE_CHECKING:  # The map is on screen before this has loaded numba.
    from stampede.view.frame import Hat

WINS_TO_OPEN = 4
PLACE_STARS: dict[Place, int] = dict(zip(get_args(Place), (0, 8, 20, 35, 50), strict=True))
HAT_STARS: dict[Hat, int] = {"party": 6, "chef": 25, "top": 55, "crown": 90}
HAT_NAMES: dict[Hat, str] = {
    "party": "Party hat",
    "chef": "Chef's hat",
    "top": "Top hat",
    "crown": "Crown",
}


class Campaign:
    def __init__(self, preferences: Preferences, chapters: Sequence[Chapter] | None = None) -> None:
        self._preferences, self._chapters = preferences, chapters

    @functools.cached_property
    def chapters(self) -> Sequence[Chapter]:
        return self._chapters or shipped.chapters()

    @functools.cached_property
    def practice(self) -> list[str]:
        return shipped.practice()

    @property
    def names(self) -> list[str]:
        return [name for chapter in self.chapters for name in chapter.challenges]

    @property
    def total(self) -> int:
        """Of the stars won in the campaign."""
        return self.stars(*self.names)

    def stars(self, *keys: str) -> int:
        best = self._preferences.best
        return sum(best[key].stars for key in keys if key in best)

    def wins(self, *keys: str) -> int:
        return sum(key in self._preferences.best for key in keys)

    def best_time(self, key: str) -> float | None:
        """In seconds. A result may have none."""
        return self._preferences.times.get(key)

    def open_hats(self) -> list[Hat]:
        return [hat for hat, stars in HAT_STARS.items() if self.total >= stars]

    @property
    def hat(self) -> Hat | None:
        """The one that the beans wear."""
        chosen = self._preferences.hat
        return next((hat for hat in self.open_hats() if hat == chosen), None) if chosen else None

    def wear(self, hat: Hat | None) -> None:
        self._preferences.hat = hat or ""

    def wins_wanted(self, chapter: int) -> int:
        """How many more wins in the chapter before would open this one."""
        if chapter == 0 or self._preferences.all_chapters:
            return 0
        before = self.chapters[chapter - 1].main
        return max(min(WINS_TO_OPEN, len(before)) - self.wins(*before), 0)

    def stars_wanted(self, name: str) -> int:
        """How many more of its chapter's stars would open a B-side."""
        if (number := self.chapter_of(name)) is None or self._preferences.all_chapters:
            return 0
        chapter = self.chapters[number]
        return max(chapter.b_sides.get(name, 0) - self.stars(*chapter.challenges), 0)

    def chapter_of(self, name: str) -> int | None:
        return next((n for n, it in enumerate(self.chapters) if name in it.challenges), None)

    def is_open(self, name: str) -> bool:
        """One that was started by name, and won, stays open."""
        locked = self.wins_wanted(self.chapter_of(name) or 0) or self.stars_wanted(name)
        return name in self._preferences.best or not locked

    def open_chapters(self) -> list[Chapter]:
        return [it for number, it in enumerate(self.chapters) if not self.wins_wanted(number)]

    def open_places(self) -> list[Place]:
        """The places that stars have opened for Encore, in order. The first is always open."""
        everything = self._preferences.all_chapters
        return [it for it, stars in PLACE_STARS.items() if everything or self.total >= stars]

    def up_next(self) -> str | None:
        """The first still to win in the furthest open chapter that has one, or else a B-side."""
        chapters = self.open_chapters()
        names = [name for it in reversed(chapters) for name in it.main]
        names += [name for it in chapters for name in it.b_sides if self.is_open(name)]
        return next((name for name in names if name not in self._preferences.best), None)

    def after(self, name: str) -> str | None:
        """The one that follows or, if that is locked, one that would help to open it."""
        main = [each for chapter in self.chapters for each in chapter.main]
        for order in (self.practice, main, *(list(it.b_sides) for it in self.chapters)):
            if name in order[:-1] and self.is_open(following := order[order.index(name) + 1]):
                return following
        ends = name not in self.names or self.is_finale(name)
        return None if ends else self.up_next()

    def ends_a_chapter(self, name: str) -> bool:
        return any(chapter.main[-1:] == [name] for chapter in self.chapters)

    def is_finale(self, name: str) -> bool:
        return self.chapters[-1].main[-1:] == [name]

    def next_star(self, key: str, challenge: Challenge) -> str:
        """Empty once all three are earned."""
        best = self._preferences.best.get(key)
        if best is None:
            return next(goal.text for goal in challenge.goals if not goal.bonus)
        if best.stars == 3:
            return ""
        if not challenge.bonuses:
            return f"Score {challenge.stars[best.stars - 1]:,}. Your best is {best.score:,}"
        return next((it.text for it in challenge.bonuses if it.text not in best.bonuses), "")


def short_title(chapter: Chapter) -> str:
    """Without its time of day."""
    return chapter.title.partition(",")[0]
