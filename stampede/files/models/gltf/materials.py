"""How a glTF surface looks: its colour, transparency, gloss and glow, with their pictures."""

import io
import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats
from stampede.errors import quote
from stampede.files.models.gltf.accessors import Accessors
from stampede.files.models.gltf.container import Container, Entry, extension
from stampede.files.text import cause_of

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 8192 * 8192
"""Of one picture."""
MAX_PIXELS_IN_ALL = 16 * MAX_PIXELS
REPEAT, CLAMP, MIRROR = 10497, 33071, 33648
MAPS = ("colour", "glow", "normal", "occlusion", "metal", "specular", "sheen", "transmission")
"""What a material's textures may be for, in the order of shaders/models/material.glsl."""
LEFT_OUT = "leftOut"
"""Our key of an image whose picture was not carried with its model. It holds the cause."""

_NEAREST = 9728
_FARTHEST = 1e9
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "BMP", "GIF")
_LARGEST_SIDE, _PICTURES_AT_LARGEST = 2048, 16


class Texture(NamedTuple):
    picture: "Image"
    """RGBA, as it is stored."""
    image: int
    """Which of the file's it is."""
    coordinates: str
    """The attribute that places it."""
    transform: Floats
    """(2, 3), of those coordinates. They run rightwards and down."""
    wrap: tuple[int, int]
    is_smooth: bool

    def at(self, coordinates: Floats) -> NDArray[np.uint8]:
        """The nearest pixel to each of some coordinates."""
        placed = coordinates @ self.transform[:, :2].T + self.transform[:, 2]
        folds = {CLAMP: lambda t: t, MIRROR: lambda t: 1 - np.abs(t % 2 - 1)}
        x, y = (
            (side * folds.get(wrap, lambda t: t % 1)(t)).clip(0, side - 1).astype(int)
            for t, wrap, side in zip(placed.T, self.wrap, self.picture.size, strict=True)
        )
        return np.asarray(np.asarray(self.picture)[y, x])


class Material(NamedTuple):
    """Colours are linear."""

    colour: tuple[float, ...] = (1, 1, 1, 1)
    textures: Mapping[str, Texture] = {}
    """By their names in `MAPS`. Each multiplies its factor here."""
    gloss: float = 0.3
    metal: float = 0.0
    glow: tuple[float, ...] = (0, 0, 0)
    specular: tuple[float, ...] = (0, 0, 0)
    """Of a specular-gloss material, whose metal has its colour here and a black `colour`."""
    sheen: tuple[float, ...] = (0, 0, 0)
    bumpiness: float = 0.0
    occlusion: float = 0.0
    transmission: float = 0.0
    cutoff: float = 0.0
    """What has less alpha than this is a hole."""
    blends: bool = False
    two_sided: bool = False
    unlit: bool = False

    @property
    def is_see_through(self) -> bool:
        return self.blends or self.transmission > 0

    @property
    def coordinates(self) -> list[str]:
        """The attributes that place its textures: two at most."""
        return _coordinates(self.textures)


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
        paint = entry.get("pbrMetallicRoughness") or {}
        gloss, metal = 1 - paint.get("roughnessFactor", 1), paint.get("metallicFactor", 1)
        specular = (0, 0, 0)
        if older := extension(entry, "KHR_materials_pbrSpecularGlossiness"):
            paint, gloss, metal = older, older.get("glossinessFactor", 1), 0
            specular = older.get("specularFactor", (1, 1, 1))
        dulled = extension(entry, "KHR_materials_specular")
        shine = np.mean(dulled.get("specularColorFactor", 1)) * dulled.get("specularFactor", 1)
        cloth, glass = (extension(entry, f"KHR_materials_{it}") for it in ("sheen", "transmission"))
        bumps, hollows = entry.get("normalTexture") or {}, entry.get("occlusionTexture") or {}
        strength = extension(entry, "KHR_materials_emissive_strength").get("emissiveStrength", 1)
        glow = _fractions(entry.get("emissiveFactor") or (0, 0, 0), 3)
        colour = paint.get("diffuseFactor") or paint.get("baseColorFactor")
        mode = entry.get("alphaMode")
        material = Material(
            colour=_fractions(colour or (1, 1, 1, 1), 4),
            gloss=_fraction(gloss) * _fraction(max(shine, metal)),
            metal=_fraction(metal),
            glow=tuple(4 * level for level in _fractions(np.multiply(glow, strength / 4), 3)),
            specular=_fractions(specular, 3),
            sheen=_fractions(cloth.get("sheenColorFactor", (0, 0, 0)), 3),
            bumpiness=float(np.asarray_chkfinite(bumps.get("scale", 1), float).clip(-8, 8)),
            occlusion=_fraction(hollows.get("strength", 1)),
            transmission=_fraction(glass.get("transmissionFactor", 0)),
            cutoff=_fraction(entry.get("alphaCutoff", 0.5)) if mode == "MASK" else 0.0,
            blends=mode == "BLEND",
            two_sided=bool(entry.get("doubleSided")),
            unlit="KHR_materials_unlit" in (entry.get("extensions") or {}),
        )
        uses = {"colour": paint.get("diffuseTexture") or paint.get("baseColorTexture")}
        if not material.unlit:
            uses |= {
                "glow": any(material.glow) and entry.get("emissiveTexture"),
                "specular": paint.get("specularGlossinessTexture"),
                "transmission": material.transmission and glass.get("transmissionTexture"),
                "sheen": any(material.sheen) and cloth.get("sheenColorTexture"),
                "normal": material.bumpiness and bumps,
                "metal": paint.get("metallicRoughnessTexture"),
                "occlusion": material.occlusion and hollows,
            }
        textures: dict[str, Texture] = {}
        for name, use in uses.items():
            with self._file.optional(f"the {name} map of a material"):
                if use and (texture := self._texture(use)):
                    if len(_coordinates(textures | {name: texture})) > 2:
                        raise ValueError("its material has two other sets of coordinates")
                    textures[name] = texture
        return material._replace(textures=textures)

    def _texture(self, use: Entry) -> Texture | None:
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
            source,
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
            try:
                self._pictures[index] = self._decode(self._bytes(entry, index))
            except Exception as error:
                self._file.bad_pictures[index] = cause = cause_of(error, self._file.name)
                self._file.left_out.append(f"the texture {label} ({cause})")
        return self._pictures[index]

    def _bytes(self, image: Entry, index: int) -> bytes:
        if LEFT_OUT in image:
            raise ValueError(image[LEFT_OUT])
        if "uri" in image:
            return self._file.contents("images", index)
        return bytes(self._accessors.view(image["bufferView"]))

    def _decode(self, data: bytes) -> "Image":
        from PIL import Image, UnidentifiedImageError

        # The more pictures there are, the smaller each is kept.
        crowding = max(len(self._file.all("images")) / _PICTURES_AT_LARGEST, 1)
        side = math.ceil(_LARGEST_SIDE / math.sqrt(crowding))
        try:
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        except UnidentifiedImageError:
            raise ValueError("it is not PNG, JPEG, WebP or AVIF") from None
        image.draft("RGB", (side, side))
        self._pixels += image.width * image.height
        if image.width * image.height > MAX_PIXELS or self._pixels > MAX_PIXELS_IN_ALL:
            raise ValueError("it passes the limit on pixels")
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip.
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        whole = image.convert("RGBA")
        if max(whole.size) <= side:
            return whole
        # Band by band, since an opaque material shows the colour under an alpha of 0 too.
        size = min(whole.width, side), min(whole.height, side)
        bands = [band.resize(size, Image.Resampling.BOX) for band in whole.split()]
        return Image.merge("RGBA", bands)


def _coordinates(textures: Mapping[str, Texture]) -> list[str]:
    return list(dict.fromkeys(texture.coordinates for texture in textures.values()))


def _fraction(value: Any) -> float:
    return _fractions(value, 1)[0]


def _fractions(values: Any, count: int) -> tuple[float, ...]:
    return tuple(np.asarray_chkfinite(values, np.float64).reshape(count).clip(0, 1).tolist())
