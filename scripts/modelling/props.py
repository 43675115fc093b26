"""The things on the desk that do not wake: the mug, the two lures and the stationery."""

import numpy as np

from modelling import palette as p
from modelling.parts import Part
from modelling.shapes import (
    Shape,
    ball,
    block,
    circle,
    divisions,
    join,
    lathe,
    loft,
    rounded,
    spot,
    stroke,
    tube,
)


def _upright_mug() -> Shape:
    glaze = p.TEAL.glazed()
    outside = rounded([(0, 3), (36, 3), (38, 0), (48, 0), (50, 30), (50, 108)], 9)
    lip = rounded([(50, 108.3), (50.6, 120), (43.5, 120), (44, 90), (42, 10), (0, 10)], 5)
    cup = lathe(outside, glaze, 48) + lathe([(50, 108), *lip], p.CREAM.glazed(), 48)
    dots = [
        spot(cup, 0, height, 6, 6, p.CREAM.glazed()).turned(z=turn + 22.5 * row)
        for row, height in enumerate((32, 59, 86))
        for turn in range(0, 360, 45)
    ]
    arch = [(0, 47, 93), (0, 70, 93), (0, 78, 68), (0, 68, 40), (0, 47, 29)]
    handle = tube(arch, (8, 7, 7, 6.5, 7.5), glaze, 16).scaled(x=1.35)
    return join([cup, *dots, handle])


def full_mug() -> Part:
    coffee = lathe([(44, 104), (36, 104.5), (0, 104.5)], p.COFFEE, 48)
    crema = coffee.painted(p.CARAMEL, lambda x, y, z: np.hypot(x, y) > 40)
    return Part("full_mug", join([_upright_mug().turned(z=-90), crema]))


def mug() -> Part:
    lying = _upright_mug().turned(x=90).at(0, 60, 50.6)
    dregs = ball(21, 52, 3.5, p.COFFEE, 1.5).at(0, -4, 10)
    bean = ball(7.5, 10.5, 5.5, p.Paint("#5e3018", 0.6))
    bean += tube([(0, -7, 3.6), (0.8, 0, 5.2), (0, 7, 3.6)], 0.8, p.CARAMEL, 5)
    heap = [(-13, -22, 18, 30), (9, -12, 17, -40), (-5, 4, 19, 80), (17, 14, 20, 10)]
    beans = [bean.turned(x=20, z=turn).at(x, y, z) for x, y, z, turn in heap]
    return Part("mug", join([lying, dregs, *beans]))


def dribble() -> Part:
    """What has run out of the mug's mouth, which is at the origin."""

    def puddle(x: float, y: float, radius: float, wobble: float) -> Shape:
        rim = circle(divisions(14 + radius, 8))
        turn = np.arctan2(rim[:, 1], rim[:, 0])[:, None]
        rim *= 1 + wobble * (np.sin(3 * turn + 1) + 0.6 * np.sin(5 * turn))
        levels = ((radius, 0), (radius - 0.8, 1.1), (radius - 2.6, 1.6), (0, 1.6))
        rings = [np.column_stack([rim * r, np.full(len(rim), z)]) for r, z in levels]
        pool = loft(rings, p.Paint("#9a5c28", 1.0))
        return pool.painted(p.Paint("#46220e", 1.0), lambda x, y, z: z > 1.2).at(x, y)

    lip = tube([(0, 8, 9), (0, -1, 6), (0, -3, 1)], 2.6, p.COFFEE).scaled(x=3)
    drops = [puddle(0, -17, 24, 0.11), puddle(17, -52, 7, 0.04), puddle(-9, -55, 4, 0.03)]
    return Part("dribble", join([lip, *drops]), shaded=False)


def prey() -> Part:
    random = np.random.default_rng(3)
    cube = block(35, 35, 35, 4.5, p.WHITE).at(z=-17.5)
    grains = []
    for _ in range(divisions(9) ** 2):
        place = random.uniform(-14.5, 14.5, 3)
        place[random.integers(3)] = random.choice((-16.6, 16.6))
        corners = np.concatenate([np.eye(3), -np.eye(3)]) * random.uniform(1.2, 2)
        faces = [
            (0, 1, 2),
            (1, 3, 2),
            (3, 4, 2),
            (4, 0, 2),
            (1, 0, 5),
            (3, 1, 5),
            (4, 3, 5),
            (0, 4, 5),
        ]
        grain = Shape.smooth(corners, faces, p.WHITE.glazed())
        grains.append(grain.turned(*random.uniform(0, 90, 3)).at(*place))
    return Part("prey", join([cube, *grains]))


def predator() -> Part:
    """A wedge of pink rubber, with a scowl."""
    rubber = block(65, 40, 24, 4.5, p.PINK).bent(lambda x, y, z: (x + 0.45 * (z - 12), y, z))
    top = rubber.turned(x=90)
    face = []
    for side in (-1, 1):
        x = 5 + 11 * side
        face += [
            spot(top, x, 2, 7, 7.5, p.WHITE),
            spot(top, x - 1.5 * side, 1, 3.6, 4.2, p.INK, 1.8),
            stroke(top, [(x - 7 * side, 6), (x + 6.5 * side, 12)], 1.5, p.INK).at(y=0.6),
        ]
    face.append(stroke(top, [(-1, -11.5), (5, -9), (11, -11.5)], 1.1, p.INK))
    return Part("predator", rubber + join(face).turned(x=-90))


def books() -> Part:
    def book(width: float, depth: float, height: float, paint: p.Paint) -> Shape:
        cloth = paint._replace(gloss=0.3)
        board = block(width, depth - 4, 3.4, 1.6, cloth).at(y=2)
        spine = block(width, 14, height, 6, cloth).at(y=7 - depth / 2)
        pages = block(width - 8, depth - 12, height - 6, 1, p.CREAM.matt()).at(0, 2, 3)
        band = block(14, 14.8, height + 0.6, 6.2, p.SUN.glazed()).scaled(x=0.35)
        band = band.at(0.38 * width, 7 - depth / 2)
        title = block(0.36 * width, 2, 0.3 * height, 0.9, p.CREAM).at(
            0, 0.6 - depth / 2, 0.35 * height
        )
        return board + board.at(z=height - 3.4) + spine + pages + band.at(z=-0.3).paired() + title

    label = block(84, 46, 1.2, 0.55, p.CREAM.matt()).scaled(z=0.25)
    lines = [
        block(width, 4, 2, 0.7, p.NAVY).scaled(z=0.25).at(y=y) for width, y in ((58, 8), (38, -6))
    ]
    # The top one covers the whole box, since the herd stands on it right up to the edge.
    top = book(208, 148, 23, p.CORAL) + join([label, *lines]).at(0, 6, 22.9)
    stack = book(204, 144, 27, p.BLUE).at(x=-2) + book(190, 128, 24, p.TEAL).turned(z=5).at(z=27)
    return Part("books", stack + top.at(z=51))


def pencil() -> Part:
    corners = circle(6) * 7.6
    hexagon = np.concatenate([0.9 * corners + 0.1 * np.roll(corners, s, 0) for s in (1, -1)], 1)
    section = hexagon.reshape(-1, 2)
    barrel = loft([np.column_stack([section, np.full(12, z)]) for z in (27, 100, 172)], p.SUN)
    wood = lathe([(2.3, 8), (6.9, 26), (6.9, 27.5)], p.PINE, 18)
    lead = lathe([(0, 0), (0.6, 0.5), (2.3, 8)], p.NAVY, 18)
    ribs = [(7.1 - 0.5 * (step % 2), 171 + 2.5 * step) for step in range(7)]
    ferrule = lathe([(0, 171), *ribs, (0, 186)], p.STEEL, 18)
    rubber = lathe(rounded([(6.4, 186), (6.4, 200), (0, 200)], 4), p.PINK, 18)
    return Part("pencil", join([barrel, wood, lead, ferrule, rubber]).turned(z=30).turned(y=90))


def stapler() -> Part:
    shell = p.CORAL.glazed()
    base = block(140, 40, 10, 4.8, p.NAVY)
    anvil = block(26, 22, 3, 1.4, p.STEEL).at(-50, 0, 9)
    hinge = block(30, 34, 26, 7, p.NAVY).at(52, 0, 4)
    pin = tube([(54, -15.5, 21), (54, 15.5, 21)], 4, p.STEEL)
    magazine = block(112, 19, 11, 2, p.STEEL).at(-4, 0, -7)
    cover = ball(67, 19, 12, shell, 1.7).bent(
        lambda x, y, z: (x, y, z * (1 - x / 300) - x**2 / 900)
    )
    grip = ball(19, 10, 2.5, p.CREAM, 1.4).turned(y=-3).at(-32, 0, 20.2)
    jaw = (magazine + cover.at(z=10) + grip).turned(y=7).at(0, 0, 28)
    return Part("stapler", base + anvil + hinge + pin + jaw)


def coaster() -> Part:
    def ring(outer: float, inner: float, paint: p.Paint) -> Shape:
        return lathe([(outer, 2), (inner, 2)], paint, 64)

    edge = lathe([(85, 0), (84.5, 1.5), (83, 2)], p.COCOA, 64)
    radii = (83, 76, 69, 66, 63, 34, 30, 0)
    paints = (p.CORK, p.CORAL, p.CREAM, p.TEAL, p.CREAM, p.TEAL, p.CREAM)
    rings = map(ring, radii, radii[1:], paints)
    return Part("coaster", join([edge, *rings]), shaded=False)


def desk_leg() -> Part:
    profile = [(0, 0), (20, 0), (34, 560), (28, 575), (37, 595), (37, 680), (0, 680)]
    return Part("desk_leg", lathe(rounded(profile, 8), p.PINE, 36), shaded=False)


MODELS = {
    model.__name__: model
    for model in (mug, full_mug, dribble, prey, predator, books, pencil, stapler, coaster, desk_leg)
}
