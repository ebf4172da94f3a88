"""The floating island's cliffs and underside, in world coordinates."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from meadowmaker.art import (
    Shape,
    Shapes,
    box,
    cable,
    group,
    lathe,
    model,
    panel,
    pipe,
    ribbon,
    sheet,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import board
from meadowmaker.art.palette import Paint
from meadowmaker.art.vectors import Flat, Point, spun

HALF = 36
MIDDLE = -0.5
"""The island's centre on both axes, because tiles run from -36 to 35."""
CLIFF_FOOT = -4.5
ENGINE_REACH, ENGINE_HEIGHT = HALF + 5.5, -7.5
ENGINES = [(0, -21), (0, 21), (1, 0), (2, -21), (2, 21), (3, 0)]
"""Each engine's side, in quarter turns from the front, and its place along that side."""
# (half width, top, foot) of each step of rock
STEPS = [(35.5, -3.5, -9), (33.25, -7, -14.5), (30, -12, -20), (24.5, -18, -25.5)]


def _in_world(side: int, shape: Shape) -> Shape:
    """Moves a shape made for the front of an island centred on the origin."""
    return shape.turned(y=90 * side).at(MIDDLE, 0, MIDDLE)


def _engine_anchor(side: int, along: float) -> Point:
    z, x = spun(ENGINE_REACH, along, 90 * side)
    return (round(x + MIDDLE, 2), ENGINE_HEIGHT, round(z + MIDDLE, 2))


def _chooser(seed: int) -> Callable[..., float]:
    # A few fixed values, so that the file compresses; only `random()` is stable across Pythons.
    chance = Random(seed)
    return lambda *values: values[int(chance.random() * len(values))]


def _stretches(half: float, lengths: tuple[float, ...], seed: int) -> Iterator[Flat]:
    """Divides a side into pieces of mixed lengths."""
    choose, start = _chooser(seed), -half
    while start < half:
        end = min(start + choose(*lengths), half)
        yield start, end
        start = end


def _block(
    left: float, right: float, levels: list[tuple[float, float, float]], back: float, paint: Paint
) -> Shape:
    """A lump on a cliff, through levels of (height, how far out, how much narrower), going up."""
    rows = [
        [(left, y, back), (left + trim, y, out), (right - trim, y, out), (right, y, back)]
        for y, out, trim in levels
    ]
    return ribbon(rows, paint) + sheet(rows[-1], paint.band(1))


def _wall(half: float, top: float, foot: float, paint: Paint, piece: float = 3) -> Shape:
    """The plain face behind the lumps, in short pieces so that a renderer can bend it."""
    count = round(2 * half / piece)
    places = [half * (2 * index / count - 1) for index in range(count + 1)]
    return ribbon([[(x, y, half) for x in places] for y in (foot, top)], paint)


def _cliff(seed: int) -> Shapes:
    choose = _chooser(seed)
    crevices = _wall(HALF, 0, CLIFF_FOOT, p.SOIL.band(-0.2, 0.8))
    yield crevices.far_as(crevices.painted(p.EARTH))
    for left, right in _stretches(HALF, (2, 2.5, 3), seed + 10):
        out, drop = HALF + choose(0.5, 0.75, 1), choose(0.625, 0.875, 1.125)
        levels = [(-drop, out, 0.375), (-0.25, out, 0.25), (0, out - 0.25, 0.375)]
        yield _block(left, right, levels, HALF, p.GRASS.band(-0.1, 1)).detail()
    for left, right in _stretches(HALF, (2, 2.5, 3), seed + 20):
        out, shade = HALF + choose(0.25, 0.5, 0.75), choose(0.75, 1)
        levels = [(choose(-2.5, -3), out - 0.125, 0.5), (choose(-0.5, -1.25), out, 0.25)]
        yield _block(left, right, levels, HALF, p.EARTH.band(0, shade)).detail()
    for left, right in _stretches(HALF, (2.5, 3, 3), seed + 30):
        out, top = HALF + choose(0.5, 0.875, 1.25), choose(-2.25, -2.75, -3.25)
        levels = [(choose(-4.5, -5.25), HALF + 0.25, 0.5), (top, out, 0.375)]
        yield _block(left, right, levels, HALF, p.ROCK.band(0.25, choose(1, 1.25))).detail()


@model()
def island_rim() -> Shapes:
    for side in range(4):
        yield _in_world(side, group(_cliff(side)))


def _crag(radius: float, top: float, tip: float, paint: Paint) -> Shape:
    """The front half of a six-sided rock that hangs to a blunt point."""
    section = [(-1, -0.75), (-0.5, 0), (0.5, 0), (1, -0.75)]
    levels = [(tip, 0.5), (tip + 1.5, 0.875), (top, 1)]
    rows = [
        [(x * radius * size, y, (z + 0.75) * radius * size) for x, z in section]
        for y, size in levels
    ]
    return (ribbon(rows, paint) + sheet(rows[-1], paint)).at(z=-0.75 * radius)


def _rock_step(level: int, seed: int) -> Shapes:
    half, top, foot = STEPS[level]
    choose, rock = _chooser(seed), p.SANDSTONE if level % 2 else p.ROCK
    yield _wall(half - 2, top, foot + 2, rock.band(-0.2, 0.3), piece=6)
    corner = [(1.25, foot), (2.25, foot + 1.5), (2.5, top)]
    yield lathe(corner, rock, sides=6).at(half - 2.25, 0, half - 2.25).detail()
    count = round((half - 3) / 2.5)
    for index in range(count):
        x = round((half - 3) * ((2 * index + 1) / count - 1) * 4) / 4
        shade = choose(0.875, 1.125)
        crag = _crag(
            choose(2.5, 3, 3.5), top, foot + choose(-1, 0, 0.5), rock.band(shade - 1, shade)
        )
        yield crag.at(x, 0, half + choose(-0.25, 0.25)).detail()


def _outrigger() -> Shape:
    """The girders that hold an engine clear of the cliff."""
    wall, hub = HALF - 0.5, ENGINE_REACH - 1.25
    plate = board(4, 4.5, 1.25, p.IRON, bevel=0.25).at(0, -9.75, wall - 0.25)
    boom = box(1, 1, hub - wall, p.YELLOW).at(0, ENGINE_HEIGHT - 0.25, (wall + hub) / 2)
    strut = cable((1.4, -9, wall + 0.75), (0.4, ENGINE_HEIGHT - 0.5, hub), 0.3, p.STEEL)
    hose = cable((1.5, -6.5, wall + 0.75), (0.75, ENGINE_HEIGHT, hub + 0.5), 0.15, p.RED, sag=1.25)
    return plate + boom + (strut.paired() + hose).detail()


def _pipe_run(start: float, end: float, y: float, z: float, paint: Paint) -> Shape:
    """A pipe that leaves the rock, is clamped along it, and turns back in."""
    places = [start + (end - start) * index / 4 for index in range(5)]
    path = [(start - 1, y, z - 3), (start - 1, y, z - 0.75), *((x, y, z) for x in places)]
    path += [(end + 1, y, z - 0.75), (end + 1, y, z - 3)]
    clamp = board(0.6, 1.5, 2.25, p.IRON, bevel=0.15).at(0, y - 0.75, z - 1.5)
    clamps = group(clamp.at(x=(a + b) / 2) for a, b in pairwise(places))
    return pipe(path, [0.55] * len(path), paint) + clamps.detail()


def _junction_box(x: float, y: float, z: float) -> Shape:
    case = board(2.5, 2, 2, p.TEAL, bevel=0.25).at(z=-1)
    lamp = panel(0.5, 0.5, p.LAMP).at(0.5, 1, 1.02) + panel(1.5, 0.25, p.IRON).at(0, 0.4, 1.02)
    loop = cable((0.75, 0.25, 0.75), (7, 0.5, 0), 0.15, p.INK, sag=3, sides=3)
    drop = cable((-0.75, 0.25, 0.75), (-0.75, -3.5, 0.75), 0.15, p.INK, sides=3)
    plug = box(0.6, 0.9, 0.6, p.YELLOW).at(-0.75, -4.25, 0.75)
    return (case + lamp + loop + drop + plug).at(x, y, z).detail()


ANCHORS = {
    **{f"engine-{number}": _engine_anchor(*place) for number, place in enumerate(ENGINES, 1)},
    "waterfall": (6, -2.5, HALF + MIDDLE),
}


@model(anchors=ANCHORS)
def island_base() -> Shapes:
    for side in range(4):
        for level in range(len(STEPS)):
            yield _in_world(side, group(_rock_step(level, side * 10 + level)))
        start, end = (7, 25) if side % 2 else (-16, 0)
        works = _pipe_run(start, end, -6.75, HALF + 0.75, p.COPPER)
        works += _pipe_run(-end - 2, -start - 2, -11.25, HALF - 1.25, p.STEEL)
        yield _in_world(side, works + _junction_box(-start - 14 if side % 2 else -31, -8, HALF))
    for side, along in ENGINES:
        yield _in_world(side, _outrigger().at(x=along))
