"""Make the models and textures in models/: all of them, or those named.

uv run python scripts/make_models.py [NAME ...]
"""

import argparse
import importlib
import pkgutil
from collections.abc import Callable

import modelling
import numpy as np
import yaml
from modelling import paintings, rooms
from modelling.parts import Part, to_glb, with_shade
from modelling.shapes import detail

from stampede.resources import MODELS
from stampede.sim.desk.mug import MUG_SIZE
from stampede.view.render.models.shipped import FAR

PAINTINGS = paintings.PAINTINGS | rooms.PAINTINGS
FOLDERS = {MODELS: 1.0, MODELS / "coarse": 0.45, MODELS / "far": 0.18}
"""Where each version of a model goes, and its detail."""


def all_models() -> dict[str, Callable[[], Part]]:
    models = {}
    for module in pkgutil.iter_modules(modelling.__path__, "modelling."):
        models |= getattr(importlib.import_module(module.name), "MODELS", {})
    return models


def make_model(name: str, build: Callable[[], Part]) -> None:
    catalogue = yaml.safe_load((MODELS / "catalogue.yaml").read_text("utf-8"))
    box = ({kind: row["box"] for kind, row in catalogue.items()} | {"mug": MUG_SIZE}).get(name)
    for folder, share in FOLDERS.items():
        if folder.name == "far" and name not in FAR:
            continue
        with detail(share):
            model = build()
        low, high = model.bounds()
        if box:
            model = model.fitted(1000 * np.array(box))
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / f"{name}.glb").write_bytes(to_glb(with_shade(model)))
        triangles = sum(len(part.shape.faces) for part in model.walk())
        print(f"{name}: {triangles} triangles, modelled at {np.round(high - low)} mm for box {box}")


def main() -> None:
    models = all_models()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    known = [*models, *PAINTINGS]
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"no model is named {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names:
        if name in models:
            make_model(name, models[name])
        else:
            (MODELS / "textures").mkdir(exist_ok=True)
            PAINTINGS[name]().save(MODELS / "textures" / f"{name}.jpg", quality=92, subsampling=0)


if __name__ == "__main__":
    main()
