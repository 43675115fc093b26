"""The YAML file that `stampede blob` reads: a list of blobs, and how to draw them."""

import os
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from stampede.files.document import Document, Node, Pairs
from stampede.files.validation import build, tidy
from stampede.files.yaml_reader import read_yaml
from stampede.pictures import LARGEST_SIDE
from stampede.sim.scene.keys import Declaration

MAX_BLOBS = 5000

Coordinate = Annotated[float, Field(ge=-1e9, le=1e9)]
Side = Annotated[int, Field(ge=1, le=LARGEST_SIDE)]


class BlobSpec(Declaration):
    x: Coordinate
    y: Coordinate
    z: Coordinate | None = None
    radius: float = Field(ge=1e-6, le=1e9)
    strength: float = Field(1.0, ge=1e-6, le=1e6)


class BlobFile(Declaration):
    """Blobs with a `z` are soft objects in the unit cube. Those without are in pixels."""

    blobs: tuple[BlobSpec, ...] = Field(max_length=MAX_BLOBS)
    size: tuple[Side, Side] | None = None
    level: float = Field(0.5, ge=1e-6, le=1)
    colour: str = Field("#8f3fd1", pattern="^#[0-9a-fA-F]{6}$")
    raster: Literal["exact", "table"] = "exact"
    outline: Literal["patrol", "squares"] = "patrol"
    step: float = Field(2.0, ge=1e-6, le=1e6)
    resolution: int = Field(40, ge=2, le=512)

    @property
    def is_3d(self) -> bool:
        return any(blob.z is not None for blob in self.blobs)

    @property
    def centres(self) -> NDArray[np.float64]:
        return np.array([(b.x, b.y) if b.z is None else (b.x, b.y, b.z) for b in self.blobs])

    @property
    def radii(self) -> list[float]:
        return [blob.radius for blob in self.blobs]

    @property
    def strengths(self) -> list[float]:
        return [blob.strength for blob in self.blobs]


def read_blobs(path: str | os.PathLike[str]) -> BlobFile:
    document = read_yaml(path)
    root = document.root
    if isinstance(root.value, list):  # A bare list stands for `blobs:` and nothing else.
        root = Node(Pairs([(Node("blobs", root.line), root)], []), root.line)
    result = build(document, BlobFile, tidy(document, root, BlobFile))
    if result and result.is_3d:
        _require_z(document, result)
    document.raise_mistakes()
    assert result is not None
    return result


def _require_z(document: Document, drawing: BlobFile) -> None:
    for index, blob in enumerate(drawing.blobs):
        if blob.z is None:
            document.complain(("blobs", index), "z is missing; give it for every blob, or for none")
