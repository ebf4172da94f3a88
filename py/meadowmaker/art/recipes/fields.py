"""Wheat, corn, sunflowers and pumpkins. Only the ripe stage has the crop's full colour."""

from itertools import pairwise

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    cone,
    cylinder,
    ellipsoid,
    group,
    lathe,
    loft,
    model,
    pipe,
    ribbon,
    sheet,
)
from meadowmaker.art import palette as p
from meadowmaker.art.recipes.crops import RIDGE
from meadowmaker.art.recipes.garden.petals import flower, spike
from meadowmaker.art.vectors import polar

# (x, z, size) of each stalk of wheat, along the three ridges of a soil tile
STAND = [
    (-0.2, -0.28, 1.05),
    (0.16, -0.3, 1.1),
    (-0.3, 0, 0.95),
    (0, 0, 1.1),
    (0.3, 0, 1),
    (-0.14, 0.28, 0.85),
    (0.2, 0.3, 0.9),
]
# From the foot of a corn stalk up. None points forward, where the cobs are.
LEAF_TURNS = (70, 285, 170, 250, 105, 205, 130, 240)


def _sown(stalk: Shape) -> Shape:
    return group(stalk.scaled(size).turned(z=-x * 24).at(x * 0.9, RIDGE, z) for x, z, size in STAND)


def _blades(height: float, paint: p.Paint) -> Shape:
    blade = cone(0.045, height, paint, sides=3)
    return blade.turned(z=16) + blade.scaled(0.75).turned(z=-24).detail()


@model(sway=0.7)
def wheat_sprout() -> Shapes:
    yield _sown(_blades(0.19, p.SPROUT.band(0.4, 1.1)))


@model(sway=1)
def wheat_young() -> Shapes:
    ear = spike(0.2, 0.11, p.LIME.as_role("body").band(0.5, 1)).at(y=0.24).detail()
    yield _sown(_blades(0.32, p.SPROUT) + cone(0.03, 0.34, p.SPROUT, sides=3).detail() + ear)


@model(sway=1)
def wheat_ripe() -> Shapes:
    gold = p.Paint(p.YELLOW.foot, p.STRAW.at(1.1), "body")
    grain = spike(0.22, 0.14, gold).turned(z=-28).paired()
    ear = grain + grain.scaled(0.9).at(y=0.12) + spike(0.24, 0.11, gold).at(y=0.18)
    stem = cone(0.045, 0.55, p.STRAW.band(0, 0.6), sides=3)
    yield _sown(
        (stem + ear.scaled(1.15, x=1.15, z=1.35).at(y=0.24)).far_as(spike(0.75, 0.24, gold))
    )


def _strap_leaf(length: float) -> Shape:
    """A long leaf that rises toward the front and droops at its tip."""
    spine = [(0, 0, 0.03), (0.6, 0.36, 0.27), (0.72, 0.72, 0.22), (0.5, 1, 0)]
    rows = [[(-half, y, z), (half, y, z)] for y, z, half in spine]
    return ribbon(rows, p.SPROUT.band(0.1, 0.85)).two_sided().scaled(length)


def _corn_stalk(height: float, leaves: int) -> Shape:
    stalk = cylinder(0.07, height, p.SPROUT.band(0.1, 0.8), top=0.028, sides=5)
    for index in range(leaves):
        blade = _strap_leaf(0.5 - 0.02 * index).turned(y=LEAF_TURNS[index])
        blade = blade.at(y=height * (0.1 + 0.75 * index / leaves))
        stalk += blade if index % 3 != 2 else blade.detail()
    return stalk.at(y=RIDGE)


@model(sway=0.7)
def corn_sprout() -> Shapes:
    yield _corn_stalk(0.3, 3).scaled(0.6).at(y=RIDGE * 0.4)


@model(sway=0.7)
def corn_young() -> Shapes:
    yield _corn_stalk(0.55, 4)
    yield spike(0.28, 0.12, p.SPROUT.band(0.6, 1.1)).at(y=0.5)


def _cob() -> Shape:
    """Rows of kernels in an opened husk."""
    radii = [0.08, 0.1, 0.1, 0.085, 0.05]
    rows = group(
        cylinder(radius, 0.1, p.YELLOW, top=above, sides=6).at(y=0.08 + 0.1 * row)
        for row, (radius, above) in enumerate(pairwise(radii))
    )
    husk = spike(0.3, 0.15, p.SPROUT.band(0.2, 1.1)).turned(x=27).at(y=-0.06).around(3)
    return rows.far_as(spike(0.55, 0.26, p.YELLOW)) + husk.turned(y=60).detail()


@model(sway=0.5)
def corn_ripe() -> Shapes:
    yield _corn_stalk(1.1, 8)
    yield _cob().turned(z=-30, x=22).at(0.05, 0.36, 0.08)
    yield _cob().scaled(0.9).turned(z=30, x=20).at(-0.04, 0.6, 0.06)
    tassel = cone(0.035, 0.24, p.STRAW, sides=3)
    yield (tassel + tassel.scaled(0.8).turned(x=35).around(3)).at(y=1.12).detail()


def _broad_leaf(size: float) -> Shape:
    """A folded, heart-shaped leaf that reaches toward the front."""
    half = sheet([(0, 0, 0), (0, 0.1, 1), (0.36, 0.26, 0.6), (0.4, 0.24, 0.22)], p.SPROUT)
    return half.paired().scaled(size)


def _sunflower_stem(height: float, leaves: int) -> Shape:
    stem = cylinder(0.045, height, p.SPROUT.band(0, 0.6), top=0.032, sides=4)
    for index in range(leaves):
        blade = _broad_leaf(0.42).turned(x=-14, y=75 + 170 * index).two_sided()
        stem += blade.at(y=height * (0.25 + 0.5 * index / leaves))
    return stem.at(y=RIDGE)


@model(sway=0.7)
def sunflower_sprout() -> Shapes:
    yield _sunflower_stem(0.14, 0)
    yield _broad_leaf(0.22).turned(x=-15, y=100).around(2).at(y=0.19)
    yield spike(0.13, 0.09, p.STRAW).at(y=0.17)


@model(sway=0.7)
def sunflower_young() -> Shapes:
    yield _sunflower_stem(0.55, 3)
    sepals = spike(0.19, 0.13, p.SPROUT).turned(x=42).around(5).detail()
    yield (ball(0.09, p.LIME.as_role("body")).at(y=0.09) + sepals).turned(x=20).at(y=0.58)


@model(sway=0.5)
def sunflower_ripe() -> Shapes:
    yield _sunflower_stem(0.88, 3)
    outline = [(0, 0, 0.06), (-0.075, 0.02, 0.23), (0, 0.05, 0.36), (0.075, 0.02, 0.23)]
    petals = sheet(outline, p.YELLOW.band(0.3, 1)).around(9)
    petals += sheet(outline, p.GOLD.band(0.1, 0.6)).around(9).turned(y=20).at(y=-0.015)
    seeds = lathe([(0.17, 0), (0.15, 0.06), (0.07, 0.085)], p.DARK_WOOD, sides=9)
    back = lathe([(0.03, -0.1), (0.27, -0.02)], p.SPROUT.band(0.1, 0.5), sides=6)
    head = (petals + back).far_as(cone(0.29, 0.02, p.YELLOW.band(0.4), sides=16)) + seeds
    yield head.scaled(1.15).turned(x=46, y=12).at(0, 0.98, 0.07)


def _gourd(radius: float, paint: p.Paint) -> Shape:
    """A ribbed pumpkin with its stalk, standing on the origin."""
    rib = [(0, 0.85), (13, 1), (38, 1)]
    outline = [polar(size, 360 * lobe / 7 + turn) for lobe in range(7) for turn, size in rib]
    profile = [(0.62, 0), (1, 0.4), (0.98, 0.95), (0.62, 1.34), (0.1, 1.22)]
    rings = [[(x * size, y, z * size) for z, x in outline] for size, y in profile]
    flesh = loft(rings, paint).far_as(ellipsoid(2.1, 1.4, 2.1, paint, sides=10).at(y=0.68))
    stalk = pipe(
        [(0, 1.15, 0), (0.03, 1.55, 0), (0.24, 1.74, 0)],
        [0.2, 0.13, 0.12],
        p.GREEN.band(-0.3, 0.5),
        sides=4,
    )
    return (flesh + stalk.detail()).scaled(radius)


def _vine(size: float, turns: tuple[int, ...]) -> Shape:
    blade = _broad_leaf(size).turned(x=-8).at(y=RIDGE + 0.04, z=size * 0.55)
    return group(blade.turned(y=turn) for turn in turns)


@model(sway=0.4)
def pumpkin_sprout() -> Shapes:
    yield _broad_leaf(0.25).turned(x=-10).at(y=RIDGE + 0.04).around(3)
    yield pipe(
        [(0, 0.06, 0), (0, 0.22, 0), (0.07, 0.27, 0), (0.1, 0.21, 0)],
        [0.025, 0.02, 0.02, 0.01],
        p.SPROUT,
        sides=3,
    )


@model(sway=0.2)
def pumpkin_young() -> Shapes:
    yield _vine(0.28, (70, 140, 215, 290))
    yield ellipsoid(0.34, 0.26, 0.34, p.LIME.as_role("body"), rings=4).at(y=RIDGE + 0.11)
    yield cylinder(0.035, 0.08, p.GREEN, sides=4).turned(z=-15).at(y=RIDGE + 0.22).detail()
    yield flower(0.1, p.YELLOW, p.ORANGE).turned(x=25).at(-0.2, 0.17, 0.22).detail()


@model()
def pumpkin_ripe() -> Shapes:
    yield _vine(0.33, (50, 135, 225, 310))
    yield _gourd(0.37, p.ORANGE).at(y=RIDGE - 0.02)
    yield _broad_leaf(0.2).turned(x=-10, y=-70).at(y=0.55).detail()
