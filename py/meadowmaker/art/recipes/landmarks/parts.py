"""Pieces that several landmarks share. Those that go on a wall face the front."""

from itertools import pairwise

from meadowmaker.art import (
    Shape,
    ball,
    cone,
    cylinder,
    group,
    lathe,
    panel,
    plate,
    ribbon,
    sheet,
    spot,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import arch, board
from meadowmaker.art.vectors import Flat, Point, polar

# Wood, stone and plaster that keep their colour when the building is painted
TIMBER = p.WOOD.as_role("trim")
MASONRY = p.STONE.as_role("trim")
LIMEWASH = p.PLASTER.as_role("highlight")
ROPE = p.SAND.as_role("highlight").band(0.2, 0.9)


def facing(outline: list[Flat], paint: p.Paint) -> Shape:
    """A flat, anticlockwise outline."""
    return sheet([(x, y, 0) for x, y in outline], paint)


def arched_door(width: float, height: float, paint: p.Paint, surround: p.Paint) -> Shape:
    frame = plate(arch(width + 0.2, height + 0.1), 0.2, surround).detail()
    groove = panel(0.022, height - width * 0.12, paint.band(-0.4)).at(x=width / 6, z=0.004).paired()
    knob = ball(0.045, p.GOLD).at(width * 0.32, height * 0.42, 0.02)
    return frame + (facing(arch(width, height), paint) + (groove + knob).detail()).at(z=0.105)


def arched_window(width: float, height: float, surround: p.Paint) -> Shape:
    frame = plate(arch(width + 0.13, height + 0.13, 4), 0.14, surround).at(y=-0.065)
    bars = panel(0.03, height, surround) + panel(width, 0.03, surround).at(y=height * 0.48)
    return (frame + bars.at(z=0.081)).detail() + facing(arch(width, height, 4), p.WINDOW).at(
        z=0.075
    )


def porthole(size: float, surround: p.Paint) -> Shape:
    frame = cylinder(size * 0.7, 0.06, surround, bevel=0.025).turned(x=90)
    return (frame + spot(size, size, p.WINDOW).at(z=0.065)).detail()


def block(width: float = 0.3, shade: float = 0.95) -> Shape:
    """One stone that stands proud of a wall."""
    return board(width, 0.16, 0.045, MASONRY.band(shade - 0.3, shade), bevel=0.025).detail()


def beam(start: Flat, end: Flat, width: float, paint: p.Paint, *, depth: float = 0.08) -> Shape:
    """A timber between two points of a wall, with its ends cut upright."""
    (x0, y0), (x1, y1) = start, end
    half = width / 2
    outline = [(x0, y0 - half), (x1, y1 - half), (x1, y1 + half), (x0, y0 + half)]
    return plate(outline, depth, paint).detail()


def spire(profile: list[Flat], paint: p.Paint, *, sides: int = 10) -> Shape:
    """A round roof in overlapping courses, one between each pair of (radius, height) steps."""
    courses = Shape()
    for index, ((radius, foot), (neck, top)) in enumerate(pairwise(profile)):
        shade = index / len(profile)
        course = [(radius + 0.05, foot - 0.05), (radius + 0.05, foot + 0.02), (neck, top)]
        tier = lathe(course, paint.band(shade * 0.6 - 0.05, 0.7 + shade * 0.5), sides=sides)
        courses += tier.turned(y=180 / sides * index)
    (radius, foot), (_, top) = profile[0], profile[-1]
    return courses.far_as(cone(radius, top - foot, paint, sides=12).at(y=foot))


def flagpole(foot: Point, height: float, paint: p.Paint) -> Shape:
    """A pole and a pennant, which is the node `flag`."""
    pole = cylinder(0.03, height, p.DARK_WOOD, sides=4) + ball(0.065, p.GOLD).at(y=height).detail()
    waves = [(0.02, 0.0, 0.17), (0.24, 0.06, 0.14), (0.46, -0.04, 0.09), (0.72, 0.04, 0.0)]
    rows = [[(x, side * half, z) for x, z, half in waves] for side in (-1, 1)]
    pennant = ribbon(rows, paint).two_sided().at(y=height - 0.25).node("flag")
    return (pole + pennant).at(*foot)


def hoop(radius: float, width: float, depth: float, paint: p.Paint, *, sides: int = 10) -> Shape:
    """A level ring of square section, open in the middle."""
    section = [
        (radius, 0),
        (radius, depth),
        (radius - width, depth),
        (radius - width, 0),
        (radius, 0),
    ]
    turns = [360 * (index + 0.5) / sides for index in range(sides + 1)]
    rows = [[(x, y, z) for z, x in (polar(reach, turn) for turn in turns)] for reach, y in section]
    return ribbon(rows, paint)


def shrub(radius: float, blooms: p.Paint) -> Shape:
    spots = [(0.1, 1.55, 0.3), (-0.55, 1.1, 0.55), (0.6, 1, 0.6)]
    crown = ball(1, p.GREEN).at(y=0.65) + group(ball(0.26, blooms).at(*place) for place in spots)
    return crown.scaled(radius).detail()
