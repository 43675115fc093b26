"""Which chapters are open, what comes next, and what the next star asks."""

import functools
from collections.abc import Sequence

from stampede.app.preferences import Preferences
from stampede.files.scenes import shipped
from stampede.files.scenes.shipped import Chapter
from stampede.sim.scene.challenge import Challenge

WINS_TO_OPEN = 4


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
    def begun(self) -> bool:
        return self.stars(*self.names) > 0

    def stars(self, *keys: str) -> int:
        best = self._preferences.best
        return sum(best[key].stars for key in keys if key in best)

    def wins_wanted(self, chapter: int) -> int:
        """How many more wins in the chapter before would open this one."""
        if chapter == 0 or self._preferences.all_chapters:
            return 0
        before = self.chapters[chapter - 1].challenges
        wins = sum(name in self._preferences.best for name in before)
        return max(min(WINS_TO_OPEN, len(before)) - wins, 0)

    def chapter_of(self, name: str) -> int | None:
        return next((n for n, it in enumerate(self.chapters) if name in it.challenges), None)

    def is_open(self, name: str) -> bool:
        """One that was started by name, and won, stays open."""
        return name in self._preferences.best or not self.wins_wanted(self.chapter_of(name) or 0)

    def open_chapters(self) -> list[Chapter]:
        return [it for number, it in enumerate(self.chapters) if not self.wins_wanted(number)]

    def up_next(self) -> str | None:
        """The first challenge still to win, in the furthest open chapter that has one."""
        names = (name for it in reversed(self.open_chapters()) for name in it.challenges)
        return next((name for name in names if name not in self._preferences.best), None)

    def after(self, name: str) -> str | None:
        """The one that follows or, if that is locked, one that would help to open it."""
        order = self.practice if name in self.practice else self.names
        if name not in order[:-1]:
            return None
        following = order[order.index(name) + 1]
        return following if self.is_open(following) else self.up_next()

    def is_finale(self, name: str) -> bool:
        return self.chapters[-1].challenges[-1:] == [name]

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
