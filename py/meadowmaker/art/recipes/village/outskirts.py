"""The smaller spaces that open with three and four players."""

from meadowmaker.art import (
    Shape,
    Shapes,
    box,
    cable,
    cylinder,
    dome,
    ellipsoid,
    group,
    lathe,
    model,
    plate,
    roof,
    spot,
)
from meadowmaker.art import palette as p
from meadowmaker.art.props import coin

from .parts import boulder, bush, flat, log, on_clearing, toadstool

_TURF = p.LIME.band(0.85).as_role("body")


def _reeds() -> Shape:
    reed = box(0.05, 0.75, 0.05, p.SPROUT) + cylinder(0.07, 0.28, p.BARK, sides=4).at(y=0.65)
    return reed.turned(x=12).at(z=0.08).around(3)


@model()
def village_berry_hedge() -> Shapes:
    place = bush(0.75, p.RED).at(-0.05, 0, -0.5) + bush(0.58, p.PURPLE).at(-0.8, 0, 0.35)
    yield on_clearing(place + bush(0.5, p.PURPLE).at(0.9, 0, -0.45), _TURF)


@model()
def village_mushroom_ring() -> Shapes:
    ring = [
        (0, -0.8, 1.35),
        (-0.9, -0.1, 0.9),
        (0.9, -0.45, 0.75),
        (-0.7, 0.8, 0.6),
        (0.1, 0.9, 0.45),
    ]
    paints = [p.RED, p.ORANGE, p.RED, p.RED, p.ORANGE]
    caps = (
        toadstool(size, cap).at(x, 0, z) for (x, z, size), cap in zip(ring, paints, strict=True)
    )
    yield on_clearing(group(caps), _TURF)


@model()
def village_fallen_log() -> Shapes:
    trunk = log(0.5, 2.1, sides=9) + spot(0.5, 0.5, p.DARK_WOOD).at(0, 0.45, 1.07)
    trunk += dome(0.3, 0.12, p.GRASS, sides=6, rings=2).scaled(z=1.7).at(0, 0.88, 0.1)
    trunk += cable((0, 0.7, -0.5), (-0.1, 1.3, -0.75), 0.11, p.BARK, sides=5)
    place = trunk.turned(y=-32).at(-0.05, 0, -0.2) + toadstool(0.45).at(0.35, 0, 0.4)
    yield on_clearing(place, _TURF)


@model()
def village_minnow_pond() -> Shapes:
    water = flat(2.5, 2.3, p.SAND, sides=12).at(y=0.02) + flat(
        2.2, 2.0, p.WATER.band(0.8), sides=12
    ).at(y=0.04)
    tail = plate([(0, 0), (-0.3, 0.2), (-0.3, -0.2)], 0.05, p.ORANGE).at(-0.28)
    fish = ellipsoid(0.75, 0.4, 0.26, p.ORANGE, sides=6, rings=4) + tail
    fish += spot(0.08, 0.08, p.INK, sides=5).at(0.18, 0.05, 0.12)
    place = (
        water
        + fish.turned(z=30).turned(y=20).at(-0.1, 0.65, 0)
        + flat(0.7, 0.6, p.FOAM).at(-0.3, 0.06, 0.15)
    )
    place += flat(0.45, 0.45, p.GREEN, sides=6).at(0.45, 0.06, -0.45)
    place += _reeds().at(-0.85, 0, -0.75) + _reeds().scaled(0.8).at(0.75, 0, -1.0)
    yield on_clearing(place, _TURF)


@model()
def village_pebble_brook() -> Shapes:
    place = group(
        flat(1.3, 1.1, p.WATER.band(0.8)).at(x, 0.03, z)
        for x, z in ((0.2, -0.85), (-0.05, -0.3), (0, 0.3), (-0.25, 0.85))
    )
    for x, z, radius in (
        (-0.85, -0.45, 0.55),
        (0.9, -0.5, 0.42),
        (-0.98, 0.45, 0.3),
        (0.05, 0.1, 0.26),
        (-0.25, 0.8, 0.18),
    ):
        place += boulder(radius, radius * 1.5).at(x, 0, z)
    yield on_clearing(place + boulder(0.3, 0.36).at(-0.85, 0.8, -0.45), _TURF)


@model()
def village_wishing_well() -> Shapes:
    wall = lathe(
        [(0.62, 0), (0.62, 0.45), (0.7, 0.47), (0.7, 0.6), (0.48, 0.6), (0.48, 0.5)],
        p.STONE,
        sides=9,
    )
    well = wall + flat(0.96, 0.96, p.WATER, sides=9).at(y=0.53)
    well += box(0.11, 1.0, 0.11, p.DARK_WOOD).at(0.58, 0.55).paired()
    well += roof(1.55, 0.48, 1.0, p.SLATE).at(y=1.5) + cable(
        (0, 1.5, 0), (0, 1.0, 0), 0.025, p.STRAW
    )
    well += cylinder(0.12, 0.2, p.WOOD, top=0.16, sides=6).at(y=0.82)
    yield on_clearing(well.at(-0.05, 0, -0.3) + coin(0.28).turned(x=-20).at(-0.7, 0.27, 0.7), _TURF)
