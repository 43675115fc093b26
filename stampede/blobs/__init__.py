"""Metaballs in two and three dimensions, and a soft body. Nothing here knows of the desk."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stampede.blobs.fields.density import density
    from stampede.blobs.fields.retro import raster
    from stampede.blobs.fields.soft import soft_field
    from stampede.blobs.jelly.body import Jelly
    from stampede.blobs.mesh import Mesh
    from stampede.blobs.outlines import outline
    from stampede.blobs.surfaces.marching_cubes import isosurface

__all__ = ["Jelly", "Mesh", "density", "isosurface", "outline", "raster", "soft_field"]

# Each is loaded on first use, so that reading a mesh does not wait for numba.
_HOMES = {
    "Jelly": "jelly.body",
    "Mesh": "mesh",
    "density": "fields.density",
    "isosurface": "surfaces.marching_cubes",
    "outline": "outlines",
    "raster": "fields.retro",
    "soft_field": "fields.soft",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
