"""What `stampede blob` reads, a YAML list of blobs, and the pictures and meshes that it writes."""

import io
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydantic import Field

from stampede import blobs
from stampede.blobs.fields.retro import PALETTE
from stampede.blobs.fields.soft import PEAK
from stampede.blobs.surfaces.raytrace import portrait
from stampede.errors import StampedeError
from stampede.files.atomic import write_atomically
from stampede.files.documents.document import Node
from stampede.files.documents.validation import build, tidy
from stampede.files.documents.yaml_reader import read_yaml
from stampede.pictures import LARGEST_SIDE
from stampede.sim.scene.keys import Declaration

MAX_BLOBS = 5000

Coordinate = Annotated[float, Field(ge=-1e9, le=1e9)]
Side = Annotated[int, Field(ge=1, le=LARGEST_SIDE)]

RETRO_SIZE, PORTRAIT_SIZE = (320, 200), (640, 480)

_log = logging.getLogger(__name__)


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
        root = Node.table({"blobs": root}, root.line)
    result = build(document, BlobFile, tidy(document, root, BlobFile))
    for index, blob in enumerate(result.blobs if result and result.is_3d else ()):
        if blob.z is None:
            document.complain(("blobs", index), "z is missing; give it for every blob, or for none")
    document.raise_mistakes()
    assert result is not None
    return result


def export_blobs(source: Path, output: Path) -> None:
    drawing = read_blobs(source)
    writers = _WRITERS_3D if drawing.is_3d else _WRITERS_2D
    if not drawing.blobs:
        writers = _WRITERS_3D | _WRITERS_2D
    writer = writers.get(output.suffix.lower())
    if writer is None:
        kind = "3D blobs, which have a z," if drawing.is_3d else "2D blobs, which have no z,"
        raise StampedeError(f"{output}: {kind} can be written as {', '.join(writers)}")
    try:
        data = writer(drawing)
    except StampedeError as error:
        raise StampedeError(f"{source}: {error}") from None
    write_atomically(output, data)


def _retro_png(drawing: BlobFile) -> bytes:
    size = drawing.size or RETRO_SIZE
    levels = blobs.raster(drawing.centres, drawing.radii, size, drawing.raster, drawing.strengths)
    if np.count_nonzero(levels) <= len(drawing.blobs):
        _log.warning("the picture is all but empty: 2D blobs are in pixels, within %dx%d", *size)
    image = Image.fromarray(levels)
    image.putpalette(PALETTE.tobytes())
    return _png(image)


def _svg(drawing: BlobFile) -> bytes:
    how = drawing.level, drawing.step, drawing.outline, drawing.strengths
    loops = blobs.outline(drawing.centres, drawing.radii, *how)
    low, high = np.zeros(2), np.array(drawing.size or RETRO_SIZE, float)
    if loops and not drawing.size:  # With no size given, nothing is cropped.
        points = np.concatenate(loops)
        margin = 0.04 * np.ptp(points, axis=0).max()
        low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
    if not loops:
        _log.warning("the outline is empty: the density nowhere reaches %g", drawing.level)
    width, height = high - low
    path = "\n".join("M" + " ".join(f"{x:.7g},{y:.7g}" for x, y in loop) + "Z" for loop in loops)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.7g}" height="{height:.7g}" '
        f'viewBox="{low[0]:.7g} {low[1]:.7g} {width:.7g} {height:.7g}">\n'
        f'<path fill="{drawing.colour}" fill-rule="evenodd" d="{path}"/>\n</svg>\n'
    ).encode()


def _traced_png(drawing: BlobFile) -> bytes:
    size, colour = drawing.size or PORTRAIT_SIZE, _colour(drawing)
    return _png(Image.fromarray(portrait(_volume(drawing), drawing.level * PEAK, size, colour)))


def _obj(drawing: BlobFile) -> bytes:
    mesh, text = _mesh(drawing), io.BytesIO()
    np.savetxt(text, mesh.vertices, "v %.9g %.9g %.9g")
    np.savetxt(text, mesh.normals, "vn %.5f %.5f %.5f")
    np.savetxt(text, np.repeat(mesh.faces + 1, 2, axis=1), "f %d//%d %d//%d %d//%d")
    return text.getvalue()


def _glb(drawing: BlobFile) -> bytes:
    import trimesh

    mesh = _mesh(drawing)
    if not len(mesh.faces):
        raise StampedeError("there is no surface, and a glTF file cannot hold an empty mesh")
    paint = trimesh.visual.material.PBRMaterial(
        baseColorFactor=[*_colour(drawing) ** 2.2, 1.0], metallicFactor=0.0, roughnessFactor=0.3
    )
    visual = trimesh.visual.TextureVisuals(material=paint)
    body = trimesh.Trimesh(
        mesh.vertices, mesh.faces, vertex_normals=mesh.normals, visual=visual, process=False
    )
    return bytes(trimesh.exchange.gltf.export_glb(trimesh.Scene(body), include_normals=True))


def _volume(drawing: BlobFile) -> NDArray[np.uint16]:
    volume = blobs.soft_field(drawing.centres, drawing.radii, drawing.resolution, drawing.strengths)
    if volume.max() <= drawing.level * PEAK:
        _log.warning("the surface is empty: 3D blobs lie in the unit cube, from 0 to 1")
    return volume


def _mesh(drawing: BlobFile) -> blobs.Mesh:
    return blobs.isosurface(_volume(drawing), drawing.level * PEAK)


def _colour(drawing: BlobFile) -> NDArray[np.float64]:
    return np.frombuffer(bytes.fromhex(drawing.colour[1:]), np.uint8) / 255


def _png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


_Writers = dict[str, Callable[[BlobFile], bytes]]
_WRITERS_2D: _Writers = {".png": _retro_png, ".svg": _svg}
_WRITERS_3D: _Writers = {".png": _traced_png, ".obj": _obj, ".glb": _glb}
