"""The two things that plug in: the lava lamp and the blob screen."""

import numpy as np

from modelling import palette as p
from modelling.parts import Part
from modelling.shapes import ball, block, curve, join, lathe, rounded, tube
from stampede.sim.kinds.lamp import GLASS, GLASS_FLOOR, GLASS_HEIGHT

_LAMP_HEIGHT = 310


def lamp() -> Part:
    """The game draws the wax. The glass is a little wider than the room that the wax has."""
    floor, height = GLASS_FLOOR * _LAMP_HEIGHT, GLASS_HEIGHT * _LAMP_HEIGHT
    top = floor + height
    wide, narrow = (radius * height + 1.2 for radius in GLASS[:2])
    glass = lathe([(0, floor - 1), (wide, floor - 1)], p.WHITE, 36)
    glass += lathe([(wide, floor - 1), (narrow, top + 1)], p.WHITE, 36)

    waist = curve([(48.5, 7), (38, 25), (28.5, 44), (33, 60), (wide + 1, floor - 3)], 11)
    foot = rounded([(0, 0), (50, 0), (50, 5), (48.5, 7)], 1.5)
    base = lathe([*foot[:-1], *waist], p.STEEL, 36)
    dome = [(narrow + 1, top + 2), (narrow - 7, _LAMP_HEIGHT), (0, _LAMP_HEIGHT)]
    cap = lathe(rounded(dome, 7), p.STEEL, 36)

    def band(radius: float, low: float, high: float):
        profile = [(radius, low), (radius + 2.3, low + 1), (radius + 2.3, high - 1), (radius, high)]
        return lathe(profile, p.SUN.glazed(), 36)

    metal = join([base, cap, band(wide, floor - 4, floor + 1), band(narrow, top - 1, top + 3.5)])
    return Part("lamp", metal, [Part("glass", glass, shaded=False)], shaded=False)


def monitor() -> Part:
    """A stout cathode-ray set. The game finds the part `screen` and draws on it."""

    def leaning(shape):
        return shape.turned(x=-9).at(0, -12, 30)

    def on_face(shape, x: float, z: float, depth: float = 0):
        return shape.turned(x=90).at(x, depth - 37, z)

    shell = block(240, 74, 176, 22, p.CREAM)
    hump = block(170, 60, 124, 24, p.TEAL).at(0, 16, 20)
    bezel = on_face(block(206, 134, 18, 9, p.NAVY), 0, 100, depth=14)
    paints = (p.CORAL, p.SUN)
    knobs = [on_face(ball(8, 8, 6, paint, 1.5), 86 - 23 * n, 21) for n, paint in enumerate(paints)]
    grille = [tube([(x, -36.5, 16), (x, -37, 25)], 1.7, p.COCOA, 6) for x in range(-90, -50, 11)]
    handle = tube([(-44, 0, 170), (-36, 0, 183), (36, 0, 183), (44, 0, 170)], 5, p.CORAL)
    handle = handle.bent(lambda x, y, z: (x, y, 176 + (z - 176) * 0.6))
    stand = block(136, 108, 12, 6, p.TEAL) + ball(44, 32, 22, p.NAVY).at(0, 0, 22)

    # A superellipse of 16 to 10, which bulges a little.
    picture = lathe([(1, 0), (0.8, 0.4), (0.45, 0.85), (0, 1)], p.INK, 64)

    def square_off(x, y, z):
        stretch = np.hypot(x, y) / np.maximum((x**10 + y**10) ** 0.1, 1e-9)
        return 96 * x * stretch, 60 * y * stretch, 3 * z

    screen = leaning(on_face(picture.bent(square_off), 0, 100, depth=-4.3))
    case = leaning(join([shell, hump, bezel, handle, *knobs, *grille])) + stand
    return Part("monitor", case, [Part("screen", screen, shaded=False)])


MODELS = {"lamp": lamp, "monitor": monitor}
