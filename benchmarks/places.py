"""What each place's room and decor add to a frame."""

from typing import get_args

from benchmarks.frames import frame_times
from benchmarks.timing import table
from stampede.files.scenes.loading import load_scene
from stampede.sim.scene.settings import Place


def run(quick: bool) -> None:
    scene = load_scene()
    desks = {place: scene.desk.model_copy(update={"place": place}) for place in get_args(Place)}
    scenes = {place: scene.model_copy(update={"desk": desk}) for place, desk in desks.items()}
    ms = frame_times(scenes, "low", rounds=5 if quick else 60)
    rows = [(place, each, f"{each / ms['study'] - 1:+.0%}") for place, each in ms.items()]
    table("The default desk at low quality", ("Place", "Frame, ms", "Added"), rows)
