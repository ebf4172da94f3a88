"""Tools and produce that appear in several models. Each stands on the origin."""

from meadowmaker.art import palette as p
from meadowmaker.art.fittings import leaf
from meadowmaker.art.primitives import box, cable, cylinder, lathe, pipe, plate, spot
from meadowmaker.art.shapes import Shape, group


def hoe() -> Shape:
    blade = plate(
        [(-0.12, -0.24), (0.12, -0.24), (0.11, -0.08), (0.04, 0), (-0.04, 0), (-0.11, -0.08)],
        0.035,
        p.STEEL,
    )
    collar = cylinder(0.05, 0.1, p.IRON, sides=6).at(y=0.7).detail()
    return cylinder(0.032, 0.76, p.WOOD, sides=6) + collar + blade.turned(x=-80).at(y=0.77)


def hammer() -> Shape:
    head = box(0.15, 0.15, 0.28, p.STEEL, bevel=0.03).at(y=0.36)
    grip = cylinder(0.042, 0.2, p.RED, sides=6).detail()
    return cylinder(0.032, 0.4, p.WOOD, sides=6).at(y=0.01) + grip + head


def seed_bag() -> Shape:
    profile = [(0.12, 0), (0.18, 0.06), (0.18, 0.19), (0.075, 0.3), (0.125, 0.39)]
    cord = cylinder(0.098, 0.04, p.RED, sides=8).at(y=0.28).detail()
    seeds = spot(0.18, 0.18, p.DARK_WOOD).turned(x=-90).at(y=0.394)
    sprig = spot(0.06, 0.13, p.GREEN.band(0.2), sides=6).at(y=0.06).turned(z=-32)
    label = sprig.paired().at(y=0.07, z=0.172)
    return lathe(profile, p.PALE_WOOD) + cord + seeds + label


def watering_can() -> Shape:
    can = cylinder(0.125, 0.21, p.TEAL, top=0.11, bevel=0.02)
    opening = spot(0.13, 0.13, p.BLUE).turned(x=-90).at(y=0.214)
    path = [(0, 0.05, 0.08), (0, 0.19, 0.23), (0, 0.235, 0.28)]
    spout = pipe(path, [0.035, 0.025, 0.065], p.STEEL)
    grip = [(0, 0.05, -0.1), (0, 0.15, -0.19), (0, 0.28, -0.14), (0, 0.2, -0.04)]
    return can + opening + spout + pipe(grip, [0.022] * 4, p.TEAL, sides=4).detail()


def carrot() -> Shape:
    """A pulled carrot, on its tip."""
    root = lathe([(0, 0), (0.075, 0.2), (0.085, 0.29), (0.05, 0.33)], p.ORANGE, sides=6)
    tops = group(leaf(0.22, 0.11, p.SPROUT).turned(z=lean) for lean in (-30, 0, 30))
    return root + tops.at(y=0.31)


def coin(radius: float) -> Shape:
    """A coin that faces the front, centred on the origin."""
    half = [(1, 0.09), (0.9, 0.17), (0.74, 0.17), (0.68, 0.1)]
    profile = [(across, -up) for across, up in reversed(half)] + half
    disc = lathe(profile, p.GOLD, sides=10).turned(x=90)
    mark = box(0.24, 0.74, 0.32, p.YELLOW).at(y=-0.37).detail()
    return (disc + mark).scaled(radius)


def log(radius: float, length: float) -> Shape:
    """A log that lies along z, centred on the origin."""
    bark = cable((0, 0, -length / 2), (0, 0, length / 2), radius, p.BARK, sides=6)
    end = spot(radius * 1.5, radius * 1.5, p.PALE_WOOD, sides=6).at(z=length / 2 + 0.004)
    return bark + end.around(2)
