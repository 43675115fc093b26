"""The four toys of the band, at rest. stampede/view/looks/toy.py moves their parts."""

from collections.abc import Callable

import numpy as np

from modelling import palette as p
from modelling.parts import Part
from modelling.shapes import (
    Shape,
    ball,
    block,
    curve,
    join,
    lathe,
    on_front,
    rounded,
    spot,
    stroke,
    tube,
)


def eyes(face: Shape, x: float, z: float, size: float) -> tuple[Shape, Shape]:
    """A pair of eyes on the front of a shape: open, and shut."""
    opened, shut = [], []
    for side in (-x, x):
        (place,), _ = on_front(face, (side, z))
        eye = ball(size, 0.62 * size, 1.25 * size, p.INK).at(*place)
        glint = spot(eye, side - 0.28 * size, z + 0.45 * size, 0.34 * size, 0.34 * size, p.WHITE)
        opened += [eye, glint]
        lid = np.array([(-1.15, 0.3), (0, -0.5), (1.15, 0.3)]) * size + (side, z)
        shut.append(stroke(face, lid, 0.28 * size, p.INK))
    return join(opened), join(shut)


def eye_parts(
    pair: tuple[Shape, Shape], place: Callable[[Shape], Shape] = lambda shape: shape
) -> list[Part]:
    return [Part(n, place(s), shaded=False) for n, s in zip(("awake", "asleep"), pair, strict=True)]


def both(limb: str, shape: Shape, x: float, y: float, z: float) -> list[Part]:
    """A limb on the right as seen from the front, and its mirror image."""
    return [
        Part(f"right_{limb}", shape, pivot=(x, y, z)),
        Part(f"left_{limb}", shape.scaled(x=-1), pivot=(-x, y, z)),
    ]


def flower() -> Part:
    outside = [(0, 0), (30, 0), (38, 44), (43, 44), (44, 60), (37, 60), (36, 52), (0, 52)]
    pot = lathe(rounded(outside, 3.5), p.TERRACOTTA)
    pot = pot.painted(p.Paint("#e8845a", 0.35), lambda x, y, z: z > 44.5)
    dots = join([spot(pot, 0, 25, 4, 4, p.CREAM).turned(z=turn) for turn in range(0, 360, 36)])
    soil = ball(36.5, 36.5, 6, p.COCOA.matt()).at(z=53)
    stem = tube([(0, 0, 52), (-3, 2, 82), (2, 6, 112), (0, 9, 140)], 4.6, p.LEAF)
    blade = ball(24, 14, 2.8, p.LEAF).bent(
        lambda x, y, z: (x + 24, y * (1 - x / 55), z + y**2 / 50 - x**2 / 90)
    )
    blade = blade.painted(p.Paint("#9bd65a"), lambda x, y, z: 1 - abs(y) / 5)
    leaf = blade.turned(x=32, y=-20).at(0, 0, 80)

    def tilted(shape: Shape) -> Shape:
        return shape.turned(x=-27).at(0, 0, 150)

    face = ball(29, 15, 28, p.SUN).at(y=-4)
    petal = ball(13.5, 4.5, 19, p.CORAL).bent(lambda x, y, z: (x * (1 + z / 70), y - z**2 / 90, z))
    petal = petal.painted(p.Paint("#ffb3b8"), lambda x, y, z: (z + 6) / 30).at(z=38)
    petals = join([petal.turned(z=9).turned(y=turn) for turn in np.arange(10) * 36 + 18])
    smile = stroke(face, [(-6, -8), (0, -12), (6, -8)], 1.3, p.COCOA)
    cheeks = spot(face, 18, -6, 5.2, 4, p.CORAL).paired()
    back = ball(20, 9, 20, p.LEAF).at(y=6)
    head = tilted(face + petals + smile + cheeks + back)
    return Part(
        "flower",
        pot + dots + soil + stem,
        [
            Part("head", head, eye_parts(eyes(face, 10.5, 3, 4.4), tilted), (0, 8, 140)),
            *both("arm", leaf, 0, 2, 78),
        ],
    )


def penguin() -> Part:
    profile = curve([(0, 3), (30, 8), (45, 36), (42, 66), (29, 92), (0, 102)], 20)
    body = lathe(profile, p.NAVY, 36).scaled(y=0.9)
    belly = spot(body, 0, 45, 32, 33, p.WHITE)
    tail = ball(14, 16, 6, p.NAVY).turned(x=-18).at(0, 35, 12)
    turns = np.radians(np.linspace(-90, 270, 9))
    loop = np.column_stack([33 * np.cos(turns), 30 * np.sin(turns), 84 + 3 * np.sin(turns)])
    scarf = tube(loop, 7, p.CORAL.matt())
    scarf += ball(8.5, 4, 18, p.CORAL.matt(), 1.6).turned(x=-18, y=-14, z=25).at(21, -35, 66)

    def tilted(shape: Shape) -> Shape:
        return shape.turned(x=-16).at(0, 0, 110)

    skull = ball(37, 34, 32, p.NAVY)
    mask = spot(skull, 12.5, 0, 17, 19, p.WHITE).paired() + spot(
        skull, 0, -11, 21, 13, p.WHITE, 1.4
    )
    cheeks = spot(skull, 21, -8, 5.5, 4, p.BLUSH, 2.8).paired()
    beak = ball(9, 11, 5.2, p.ORANGE.glazed()).bent(lambda x, y, z: (x * (1 + y / 20), y, z))
    tuft = tube([(0, 0, 29), (1, 1, 35), (6, 3, 38)], (3.4, 2.8, 1.6), p.NAVY, 8)
    head = tilted(skull + mask + cheeks + beak.at(0, -35, -5) + tuft)
    flipper = ball(6.5, 15, 29, p.NAVY).turned(y=-22).at(45, 0, 51)
    foot = ball(14, 19, 6, p.ORANGE).bent(lambda x, y, z: (x * (1 - y / 55), y, z))
    return Part(
        "penguin",
        body + belly + tail + scarf,
        [
            Part("head", head, eye_parts(eyes(skull, 13.5, 4, 4.8), tilted), (0, 0, 100)),
            *both("arm", flipper, 35, 0, 75),
            *both("foot", foot.turned(z=18).at(19, -27, 6), 17, -12, 6),
        ],
    )


def dog() -> Part:
    body = ball(29, 47, 27, p.CARAMEL, 1.15).at(0, 14, 48)
    body = body.painted(p.CREAM, lambda x, y, z: (-16 - y) / 8 - abs(x) / 14)
    saddle = spot(body.turned(x=90), 6, 28, 17, 16, p.COCOA).turned(x=-90)
    collar = lathe(rounded([(21, -4), (26, -4), (26, 4), (21, 4)], 2.5), p.TEAL, 24)
    tag = ball(6, 2.5, 6, p.SUN.glazed()).at(0, -42, 48)
    leg = tube([(0, 0, 40), (0, 0, 11)], (11.5, 9.5), p.CARAMEL, 14)
    leg += ball(12, 14.5, 8.5, p.CREAM).at(0, -3, 8.5)
    tail = tube([(0, 52, 56), (0, 68, 64), (0, 76, 82)], (7, 6.5, 4.5), p.CARAMEL)
    tail = tail.painted(p.CREAM, lambda x, y, z: (z - 70) / 4)

    def tilted(shape: Shape) -> Shape:
        return shape.turned(x=-15).at(0, -30, 95)

    skull = ball(35, 31, 31, p.CARAMEL, 1.1)
    blaze = spot(skull, 0, 7, 6, 20, p.CREAM) + spot(skull, 15, 6, 11, 12, p.Paint("#b5692e", 0.4))
    muzzle = ball(19, 18, 13, p.CREAM).at(0, -27, -11)
    nose = ball(7.5, 5.5, 5.2, p.INK).at(0, -43, -4)
    mouth = stroke(muzzle, [(0, -10), (4.5, -15), (10, -12.5)], 1.0, p.COCOA).paired()
    tongue = ball(5.2, 3, 7, p.PINK).turned(x=-25).at(0, -40, -21)
    ear = ball(7, 15, 25, p.COCOA).bent(lambda x, y, z: (x - z**2 / 90, y * (1 - z / 70), z))
    ears = both("arm", tilted(ear.turned(y=-17).at(38, 2, 1)), 27, -23, 117)
    head = tilted(skull + blaze + muzzle + nose + mouth + tongue)
    return Part(
        "dog",
        body + saddle + collar.turned(x=32).at(0, -19, 68) + tag,
        [
            Part("head", head, [*eye_parts(eyes(skull, 15, 6, 4.8), tilted), *ears], (0, -28, 88)),
            Part("tail", tail, pivot=(0, 52, 56)),
            *both("foot", leg.at(18, -14), 18, -14, 40),
            *both("hind", leg.at(19, 41), 19, 41, 40),
        ],
    )


def notes() -> Part:
    """Two quavers, joined by their beam."""
    body, faces = [], []
    for x, top, paint in ((-33, 110, p.VIOLET.glazed()), (32, 122, p.BLUE.glazed())):
        head = ball(28, 25, 23, paint).turned(y=-16)
        smile = stroke(head, [(-5, -3), (0, -6.5), (5, -3)], 1.2, p.INK)
        whites = spot(head, 9.5, 5, 7.5, 8.5, p.WHITE) + spot(head, -9.5, 5, 7.5, 8.5, p.WHITE)

        def placed(shape: Shape, x: float = x) -> Shape:
            return shape.turned(x=-22).at(x, 0, 23.5)

        body += [placed(head + smile + whites), tube([(x + 21, 0, 30), (x + 21, 0, top)], 6, paint)]
        faces.append([placed(each) for each in eyes(head, 9.5, 5, 3.9)])
    beam = block(80, 16, 22, 6.5, p.VIOLET.glazed()).bent(lambda x, y, z: (x, y, z + 0.185 * x))
    beam = beam.painted(p.BLUE.glazed(), lambda x, y, z: x / 66 + 0.5)
    opened, shut = map(join, zip(*faces, strict=True))
    return Part("notes", join(body) + beam.at(20.5, 0, 102), eye_parts((opened, shut)))


MODELS = {"flower": flower, "penguin": penguin, "dog": dog, "notes": notes}
