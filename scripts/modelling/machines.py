"""The machines and the chime, at rest. stampede/view/looks/machines.py moves their parts."""

import numpy as np

from modelling import palette as p
from modelling.parts import Part
from modelling.props import stapler
from modelling.shapes import Shape, ball, block, circle, join, lathe, rounded, spot, stroke, tube
from modelling.toys import eye_parts, eyes

_GINGER = p.Paint("#f59a3c", 0.15)
_TABBY = p.Paint("#c4601c", 0.15)


def _slab(x: float, y: float, z: float, corner: float, paint: p.Paint) -> Shape:
    """Thin, yet with wide round corners."""
    return block(x, y, 2.2 * corner, corner, paint).scaled(z=z / (2.2 * corner))


def _hoop(radius: float, thickness: float, paint: p.Paint) -> Shape:
    """Round the Y axis."""
    section = circle(8) * thickness + (radius, 0)
    return lathe([*section, section[0]], paint, 40).turned(x=90)


def catapult() -> Part:
    """A tray between two staplers, hinged at the front."""
    spring = stapler().shape.scaled(160 / 140, 0.5, 50 / 55).turned(z=-90).at(x=45).paired()
    arm = [(0, -14, 3.2), (24, 6, 3.2), (24, 20, 3.2), (0, 0, 3.2)]
    chevron = Shape.smooth(arm, [(0, 1, 2), (0, 2, 3)], p.CORAL.matt()).paired()
    tray = _slab(70, 152, 2, 6, p.SUN).at(z=1) + join([chevron.at(y=y) for y in (-44, -2, 40)])
    base = _slab(100, 158, 1, 6, p.NAVY) + tube([(-42, -74, 3), (42, -74, 3)], 3, p.STEEL)
    return Part("catapult", spring + base, [Part("tray", tray, (), (0, -74, 2), shaded=False)])


def fan() -> Part:
    shell = p.TEAL.glazed()
    foot = lathe(rounded([(0, 0), (35, 0), (35, 9), (10, 18), (0, 18)], 5), shell).scaled(x=1.35)
    neck = tube([(0, 10, 12), (0, 18, 60), (0, 16, 104)], 7, p.CREAM)
    motor = ball(19, 21, 19, shell, 1.3).at(0, 13, 110)
    rib = tube([(0, 6, 16), (0, 3, 44), (0, -10, 57)], 1.2, p.STEEL, 5)
    guard = _hoop(57, 3, shell).at(y=-12) + _hoop(55, 1.5, p.STEEL).at(y=-27)
    guard += join([rib.turned(y=turn) for turn in range(0, 360, 45)])
    paints = (p.CORAL, p.SUN, p.CORAL, p.SUN)
    blade = [
        ball(14, 2, 23, paint).bent(lambda x, y, z: (x * (1 + z / 45), y, z)) for paint in paints
    ]
    blades = [each.turned(z=22).at(z=28).turned(y=90 * n) for n, each in enumerate(blade)]
    rotor = join([*blades, ball(11, 11, 11, p.CREAM.glazed())]).at(0, -19, 110)
    return Part(
        "fan",
        foot + neck + motor + guard.at(z=110),
        [Part("blades", rotor, (), (0, -19, 110), shaded=False)],
    )


def scale() -> Part:
    """The game writes on its readout, which leans back from the pan's far edge."""
    tray = _slab(170, 170, 1.5, 14, p.BLUE)
    pan = lathe([(70, 1.5), (69, 2.6), (62, 2.6)], p.STEEL, 48)
    pan += lathe([(62, 2.6), (0, 2.6)], p.CREAM, 48)
    board = block(132, 5, 46, 2.4, p.BLUE) + block(122, 1.2, 37, 0.5, p.INK.matt()).at(0, -2.4, 4.5)
    posts = tube([(58, 78, 3), (58, 72, 38)], 3, p.STEEL).paired()
    readout = board.turned(x=-40).at(0, 53.5, 23.5)
    return Part("scale", tray + posts + readout, [Part("paint", pan.at(y=-8), shaded=False)])


def door() -> Part:
    """Its stripes run over its top, so that it is not taken for a domino when seen from its end."""
    slats = [
        block(24, 15, 79, 3, p.CREAM if n % 2 else p.CORAL).at(24 * n - 84, 0, 1) for n in range(8)
    ]
    rail = block(196, 18, 9, 4, p.NAVY).at(z=58)
    sill = _slab(200, 20, 1.2, 4, p.NAVY)
    return Part("door", sill, [Part("leaf", join([*slats, rail]))], shaded=False)


def cat() -> Part:
    """Its `foreleg` is 50 mm long, and stretches from the shoulder to wherever its `paw` goes."""
    body = ball(68, 76, 52, _GINGER, 1.15).at(0, 20, 52)
    body = body.painted(_TABBY, lambda x, y, z: (2 * np.sin(y / 6.5) - 0.3) * (z > 50))
    body = body.painted(p.CREAM.matt(), lambda x, y, z: (-y - 30) / 10)
    haunches = ball(24, 38, 30, _GINGER).at(54, 38, 30).paired()
    skull = ball(52, 41, 41, _GINGER, 1.15).at(0, -42, 102)
    ear = lathe([(19, 0), (11, 20), (2.5, 34), (0, 35)], _GINGER, 16).scaled(y=0.55)
    ear += spot(ear, 0, 16, 6, 10, p.PINK)
    face = [
        ear.turned(y=20).at(28, -42, 127).paired(),
        spot(skull, 0, 86, 20, 13, p.CREAM.matt()),
        spot(skull, 0, 95, 5.5, 4, p.PINK, 3),
        stroke(skull, [(0, 91), (5, 85), (11, 88)], 1.1, p.COCOA).at(y=-1).paired(),
        *(stroke(skull, [(x, 124), (x, 131), (x, 137)], 2.2, _TABBY) for x in (-12, 0, 12)),
        *(tube([(24, -80, 91), (62, -80, z)], 0.9, p.WHITE, 5).paired() for z in (84, 96)),
    ]
    path = [(20, 86, 14), (62, 80, 12), (75, 40, 11), (74, -10, 11), (70, -38, 11)]
    tail = tube(path, 11, _GINGER).painted(_TABBY, lambda x, y, z: 3 * np.sin(y / 7))

    def foreleg(x: float) -> Shape:
        return lathe([(13, 0), (13, 50)], _GINGER, 16).turned(x=90).at(x, -30, 14)

    def paw(x: float) -> Shape:
        toes = [ball(7, 8, 8, p.CREAM.matt()).at(across, -12, -4) for across in (-11, 0, 11)]
        return join([ball(19, 18, 14, p.CREAM.matt()), *toes]).at(x, -80, 14)

    return Part(
        "cat",
        body + haunches + foreleg(30) + paw(30),
        [
            Part("head", join([skull, *face]), eye_parts(eyes(skull, 22, 107, 7.5)), (0, -25, 80)),
            Part("tail", tail, (), (20, 86, 14)),
            Part("foreleg", foreleg(-30), (), (-30, -30, 14), shaded=False),
            Part("paw", paw(-30), (), (-30, -80, 14), shaded=False),
        ],
    )


def chime() -> Part:
    """The game tints the part named `paint`."""
    nail = ball(4.5, 4.5, 1, p.STEEL).at(z=3)
    bar = Part("paint", _slab(40, 150, 3.2, 7, p.WHITE), shaded=False)
    return Part("chime", nail.at(y=-58) + nail.at(y=58), [bar], shaded=False)


MODELS = {model.__name__: model for model in (catapult, fan, scale, door, cat, chime)}
