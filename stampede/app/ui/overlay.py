"""Shows the board's pictures in a Panda3D window, pixel for pixel."""

from panda3d.core import CardMaker, SamplerState, Texture, TransparencyAttrib
from PIL import Image

from stampede.app.ui import theme
from stampede.app.ui.board import PlacedCard
from stampede.app.ui.interface import Interface
from stampede.view.render.display import clamped_texture
from stampede.view.render.geometry import Node

FADE_SECONDS = 0.14
DIMMING = 0.5


def _unit_quad(parent: Node, name: str) -> Node:
    """A quad that hangs from its top-left corner, for a picture whose first row is its top."""
    maker = CardMaker(name)
    maker.set_frame(0, 1, -1, 0)
    maker.set_uv_range((0, 1), (1, 0))
    return parent.attach_new_node(maker.generate())


class _Quad:
    def __init__(self, parent: Node, name: str) -> None:
        self.node = _unit_quad(parent, name)
        self._texture = clamped_texture(name, SamplerState.FT_nearest)
        self.node.set_texture(self._texture)
        self._image: Image.Image | None = None
        self._position: object = None
        self.opacity = 0.0

    def show(self, placed: PlacedCard, image: Image.Image, order: int, dt: float) -> None:
        if image is not self._image:
            if self._image is None or image.size != self._image.size:
                self._texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba)
            self._texture.set_ram_image(image.tobytes("raw", "BGRA"))
            self._image = image
        if (position := (placed.rect, image.size, order)) != self._position:
            self._position, margin = position, round((image.width - placed.rect.width) / 2)
            self.node.set_pos(placed.rect.x - margin, 0, margin - placed.rect.y)
            self.node.set_scale(image.width, 1, image.height)
            self.node.set_bin("fixed", order)
        if self.opacity < 1:
            self.opacity = min(self.opacity + dt / FADE_SECONDS, 1)
            self.node.set_alpha_scale(self.opacity)


class Overlay:
    def __init__(self, screen: Node) -> None:
        """`screen` spans the window from -1 to 1, as a ShowBase's `render2d` does."""
        self._root = screen.attach_new_node("interface")
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._root.set_pos(-1, 0, 1)
        self._quads: dict[str, _Quad] = {}
        self._veil = _unit_quad(self._root, "veil")

    @property
    def is_fading(self) -> bool:
        return any(quad.opacity < 1 for quad in self._quads.values())

    def draw(self, interface: Interface, size: tuple[int, int], dt: float) -> None:
        self._root.set_scale(2 / size[0], 1, 2 / size[1])
        board = interface.board.placed
        for key in self._quads.keys() - board.keys():
            self._quads.pop(key).node.remove_node()
        self._veil.hide()
        for index, (key, placed) in enumerate(board.items()):
            if key not in self._quads:
                self._quads[key] = _Quad(self._root, key)
            quad = self._quads[key]
            quad.show(placed, placed.picture(interface.highlight), 2 * index + 1, dt)
            if placed.card.modal and not placed.card.reserves:
                red, green, blue = (channel / 255 for channel in theme.INK)
                self._veil.set_color(red, green, blue, DIMMING * quad.opacity)
                self._veil.set_scale(size[0], 1, size[1])
                self._veil.set_bin("fixed", 2 * index)
                self._veil.show()
