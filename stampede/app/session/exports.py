"""Screenshots, and the song or film of the game just played."""

import io

from stampede.app import user_folders
from stampede.app.session.export_job import ExportJob, export_in_background
from stampede.app.session.shell import Part
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.figures import duration
from stampede.app.ui.widgets import Bar, Caption, Column, Label, Row
from stampede.export.formats import FORMATS
from stampede.export.render import Style, seconds_to_render
from stampede.files.atomic import write_atomically
from stampede.view.render.display import renderer_name
from stampede.view.render.quality import is_slow


class Exports(Part):
    job: ExportJob | None = None

    def screenshot(self) -> None:
        picture = self.window.screenshot()
        self.jobs.finish("screenshot")
        path = user_folders.dated_file(user_folders.pictures(), ".png")

        def write(_: object) -> None:
            data = io.BytesIO()
            picture.save(data, "PNG")
            write_atomically(path, data.getvalue())

        said = f"Saved {user_folders.short(path)}"
        self.jobs.start("screenshot", write, lambda _: self.notices.say(said, topic="screenshot"))

    def export(self, suffix: str, ticks: range | None = None, style: Style | None = None) -> None:
        """The whole game, or a clip of it."""
        folder = user_folders.films() if FORMATS[suffix].pictures else user_folders.songs()
        game, path = self.session.game, user_folders.dated_file(folder, suffix)
        self.job = export_in_background(game, path, ticks=ticks, **vars(style or Style()))

    def seconds_for(self, suffix: str, ticks: range, style: Style) -> float:
        """A guess at how long an export will take."""
        boids = sum(herd.settings.max_number for herd in self.session.game.world.herds)
        in_software = is_slow(renderer_name(self.window.base))
        return seconds_to_render(FORMATS[suffix], ticks, style, boids, in_software)

    def update(self, seconds: float) -> None:
        if self.job and self.job.done:
            job, self.job = self.job, None
            if job.error:
                self.notices.warn(job.error)
            elif job.notice:
                self.notices.warn(f"Saved {user_folders.short(job.path)}. {job.notice}")
            else:
                self.notices.say(f"Saved {user_folders.short(job.path)}", "note")

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def cards(self) -> list[Card]:
        if self.job is None:
            return []
        share = self.job.progress
        left = Caption(time_left(self.job.seconds_left))
        words = Row([Label(f"Exporting: {share:.0%}", theme.STRONG, grow=True), left])
        progress = Column([words, Bar(share)], 3, width=180)
        row = Row([progress, Button("cancel export", self.cancel, icon="close", tip="Cancel")], 10)
        return [Card("export", Face(row, (12, 8)), Dock.BOTTOM_RIGHT)]


def time_left(seconds: float | None) -> str:
    return "starting" if seconds is None else f"{duration(seconds)} left"
