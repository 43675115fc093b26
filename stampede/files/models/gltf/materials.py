"""How a glTF surface looks: its colour, transparency, gloss and glow, with their pictures."""

import io
import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats
from stampede.errors import quote
from stampede.files.models.gltf.accessors import Accessors
from stampede.files.models.gltf.container import Container, Entry, extension

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 8192 * 8192
"""Of one picture."""
MAX_PIXELS_IN_ALL = 16 * MAX_PIXELS
REPEAT, CLAMP, MIRROR = 10497, 33071, 33648

_NEAREST = 9728
_FARTHEST = 1e9
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "BMP", "GIF")
_LARGEST_SIDE, _PICTURES_AT_LARGEST = 2048, 16
_UNUSED_MAPS = {
    "normalTexture": "normal maps",
    "occlusionTexture": "occlusion maps",
    "metallicRoughnessTexture": "metal and roughness maps",
    "specularGlossinessTexture": "gloss maps",
}


class Texture(NamedTuple):
    picture: "Image"
    """RGBA, in sRGB."""
    coordinates: str
    """The attribute that places it."""
    transform: Floats
    """(2, 3), of those coordinates. They run rightwards and down."""
    wrap: tuple[int, int]
    is_smooth: bool

    def place(self, coordinates: Floats) -> Floats:
        placed = coordinates @ self.transform[:, :2].T + self.transform[:, 2]
        return np.asarray(placed.clip(-_FARTHEST, _FARTHEST))

    def at(self, placed: Floats) -> NDArray[np.uint8]:
        """The nearest pixel to each of some coordinates."""
        folds = {CLAMP: lambda t: t, MIRROR: lambda t: 1 - np.abs(t % 2 - 1)}
        x, y = (
            (side * folds.get(wrap, lambda t: t % 1)(t)).clip(0, side - 1).astype(int)
            for t, wrap, side in zip(placed.T, self.wrap, self.picture.size, strict=True)
        )
        return np.asarray(np.asarray(self.picture)[y, x])


class Material(NamedTuple):
    """Colours are linear."""

    colour: tuple[float, ...] = (1, 1, 1, 1)
    texture: Texture | None = None
    gloss: float = 0.3
    glow: tuple[float, ...] = (0, 0, 0)
    glow_texture: Texture | None = None
    cutoff: float = 0.0
    """What has less alpha than this is a hole."""
    blends: bool = False
    two_sided: bool = False


class MaterialReader:
    def __init__(self, file: Container, accessors: Accessors) -> None:
        self._file, self._accessors = file, accessors
        self._pictures: dict[int, Image | None] = {}
        self._pixels = 0

    def read(self, indices: set[int | None]) -> dict[int | None, Material]:
        """One that is damaged is plain white."""
        materials = dict.fromkeys(indices, Material())
        for index in sorted(index for index in indices if index is not None):
            with self._file.optional(f"materials[{index}]"):
                materials[index] = self._material(self._file.entry("materials", index))
        return materials

    def _material(self, entry: Entry) -> Material:
        if paint := extension(entry, "KHR_materials_pbrSpecularGlossiness"):
            colour, texture = paint.get("diffuseFactor"), paint.get("diffuseTexture")
            # Without its map, a factor is only the most gloss that any spot may have.
            gloss = paint.get("glossinessFactor", 1) * ("specularGlossinessTexture" not in paint)
        else:
            paint = entry.get("pbrMetallicRoughness") or {}
            colour, texture = paint.get("baseColorFactor"), paint.get("baseColorTexture")
            gloss = 1 - paint.get("roughnessFactor", 1)
        self._file.left_out += [what for key, what in _UNUSED_MAPS.items() if key in entry | paint]
        strength = extension(entry, "KHR_materials_emissive_strength").get("emissiveStrength", 1)
        glow = _fractions(entry.get("emissiveFactor") or (0, 0, 0), 3)
        mode = entry.get("alphaMode")
        return Material(
            colour=_fractions(colour or (1, 1, 1, 1), 4),
            texture=self._texture(texture),
            gloss=_fractions([gloss], 1)[0],
            glow=tuple(4 * level for level in _fractions(np.multiply(glow, strength / 4), 3)),
            glow_texture=self._texture(entry.get("emissiveTexture")) if any(glow) else None,
            cutoff=_fractions([entry.get("alphaCutoff", 0.5)], 1)[0] if mode == "MASK" else 0.0,
            blends=mode == "BLEND",
            two_sided=bool(entry.get("doubleSided")),
        )

    def _texture(self, use: Entry | None) -> Texture | None:
        if not use:
            return None
        entry = self._file.entry("textures", use["index"])
        # An extension's picture stands in for the plain one, which may be absent or a stub.
        newer = extension(entry, "EXT_texture_webp", "EXT_texture_avif")
        source = (extension(entry, "KHR_texture_basisu") | entry | newer)["source"]
        if (picture := self._picture(source)) is None:
            return None
        sampler = self._file.entry("samplers", entry["sampler"]) if "sampler" in entry else {}
        moved = use | extension(use, "KHR_texture_transform")
        (x, y), (wide, tall) = moved.get("offset", (0, 0)), moved.get("scale", (1, 1))
        cos, sin = math.cos(moved.get("rotation", 0)), math.sin(moved.get("rotation", 0))
        transform = [[wide * cos, tall * sin, x], [-wide * sin, tall * cos, y]]
        return Texture(
            picture,
            f"TEXCOORD_{int(moved.get('texCoord', 0))}",
            np.asarray_chkfinite(transform, np.float64).clip(-_FARTHEST, _FARTHEST),
            (int(sampler.get("wrapS", REPEAT)), int(sampler.get("wrapT", REPEAT))),
            sampler.get("magFilter") != _NEAREST,
        )

    def _picture(self, index: int) -> "Image | None":
        entry = self._file.entry("images", index)
        if index not in self._pictures:
            self._pictures[index] = None
            name = entry.get("name") or entry.get("uri", "data:")
            label = f"images[{index}]" if str(name).startswith("data:") else quote(name)
            with self._file.optional(f"the texture {label}"):
                is_linked = "uri" in entry
                data = self._file.embedded(entry) if is_linked else self._view(entry)
                self._pictures[index] = self._decode(data)
        return self._pictures[index]

    def _view(self, image: Entry) -> bytes:
        return bytes(self._accessors.view(image["bufferView"]))

    def _decode(self, data: bytes) -> "Image":
        from PIL import Image, UnidentifiedImageError

        # The more pictures there are, the smaller each is kept.
        crowding = max(len(self._file.all("images")) / _PICTURES_AT_LARGEST, 1)
        side = math.ceil(_LARGEST_SIDE / math.sqrt(crowding))
        try:
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        except UnidentifiedImageError:
            raise ValueError("it is not PNG, JPEG, WebP or AVIF") from None
        image.draft("RGB", (side, side))
        self._pixels += image.width * image.height
        if image.width * image.height > MAX_PIXELS or self._pixels > MAX_PIXELS_IN_ALL:
            raise ValueError("it passes the limit on pixels")
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip.
            return _fitted(Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)), side)
        return _fitted(image, side)


def _fitted(image: "Image", side: int) -> "Image":
    from PIL import Image

    whole = image.convert("RGBA")
    if max(whole.size) <= side:
        return whole
    # Band by band, since an opaque material shows the colour under an alpha of 0 too.
    size = min(whole.width, side), min(whole.height, side)
    return Image.merge("RGBA", [band.resize(size, Image.Resampling.BOX) for band in whole.split()])


def _fractions(values: Any, count: int) -> tuple[float, ...]:
    return tuple(np.asarray_chkfinite(values, np.float64).reshape(count).clip(0, 1).tolist())
