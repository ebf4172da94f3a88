"""The greenhouse: a frame on a brick wall, with plants inside. Its glass is a model of its own."""

from itertools import pairwise

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    box,
    cable,
    cone,
    cylinder,
    group,
    model,
    panel,
    plate,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.props import watering_can
from meadowmaker.art.recipes.garden.petals import spike
from meadowmaker.art.recipes.landmarks.parts import MASONRY, shrub
from meadowmaker.art.recipes.tiles import patch
from meadowmaker.art.vectors import Flat

FRAME = p.WHITE.as_role("body").band(0.4, 1)
PANE = p.GLASS.band(-0.3, 0.6)
LENGTH, SILL = 3.6, 0.42
MIDDLE = -0.2
# Half of each cross-section, as (distance from the middle, height), from the sill to the ridge
HALL = [(1.1, SILL), (1.1, 1.35), (0.72, 1.98), (0, 2.35)]
PORCH = [(0.55, 0.1), (0.55, 1.35), (0, 1.85)]
PORCH_FRONT = 1.3


def _whole(half: list[Flat]) -> list[Flat]:
    return [*half, *((-x, y) for x, y in reversed(half[:-1]))]


def _rib(half: list[Flat], radius: float) -> Shape:
    bars = (cable((*a, 0), (*b, 0), radius, FRAME) for a, b in pairwise(half))
    return group(bars).paired()


@model(drawn_with=["greenhouse-glass"])
def greenhouse() -> Shapes:
    yield (_walls() + _frame() + _planting()).at(z=MIDDLE)
    yield _porch()
    yield _potted(shrub(0.18, p.ROSE)).at(0.9, 0, 1.22) + _potted(shrub(0.18, p.YELLOW)).at(
        -0.9, 0, 1.22
    )
    yield watering_can().turned(y=70).at(1.45, 0, 1.22).detail()


@model(opacity=0.4)
def greenhouse_glass() -> Shapes:
    yield plate(_whole(HALL), LENGTH, PANE).turned(y=90).at(z=MIDDLE)
    yield plate(_whole(PORCH), 0.8, PANE).at(z=PORCH_FRONT - 0.4)


def _walls() -> Shape:
    brick = p.COPPER.band(-0.1, 0.7)
    long_wall = (
        box(LENGTH + 0.16, SILL, 0.16, brick)
        + slab(LENGTH + 0.24, 0.07, 0.24, MASONRY, bevel=0.02).at(y=SILL).detail()
    )
    end_wall = (
        box(0.16, SILL, 2.04, brick)
        + slab(0.24, 0.07, 1.96, MASONRY, bevel=0.02).at(y=SILL).detail()
    )
    walls = (long_wall.at(z=1.1) + end_wall.at(x=LENGTH / 2)).around(2)
    return walls + patch(-LENGTH / 2, -1.1, LENGTH / 2, 1.1, 0.3, p.SOIL.as_role("trim"))


def _frame() -> Shape:
    half = LENGTH / 2
    ribs = group(_rib(HALL, 0.035).turned(y=90).at(x=x) for x in (-1.2, -0.6, 0, 0.6, 1.2)).detail()
    end = _rib(HALL, 0.065) + cable((-1.1, 1.35, 0), (1.1, 1.35, 0), 0.04, FRAME).detail()
    end += cable((0.37, SILL, 0), (0.37, 2.15, 0), 0.035, FRAME).paired().detail()
    purlins = group(cable((-half, y, z), (half, y, z), 0.05, FRAME) for z, y in _whole(HALL)[1:-1])
    crest = group(spike(0.3, 0.16, FRAME).at(0.6 * step, 2.34) for step in range(-2, 3))
    finial = ball(0.09, p.GOLD).at(half, 2.48) + cone(0.04, 0.25, p.GOLD, sides=4).at(half, 2.52)
    return (
        ribs + end.at(z=half).turned(y=90).around(2) + purlins + (crest + finial.paired()).detail()
    )


def _porch() -> Shape:
    shape = _rib(PORCH, 0.065).at(z=PORCH_FRONT)
    for x, y in _whole(PORCH)[1:-1]:
        shape += cable((x, y, 0.55), (x, y, PORCH_FRONT), 0.05, FRAME).detail()
    door = box(0.7, 1.2, 0.06, p.TEAL).at(y=0.1)
    panes = panel(0.22, 0.55, p.WINDOW).at(0.14, 0.65, 0.035).paired()
    lintel = cable((-0.55, 1.35, 0), (0.55, 1.35, 0), 0.05, FRAME)
    shape += (door + (panes + lintel + ball(0.045, p.GOLD).at(0.25, 0.55, 0.05)).detail()).at(
        z=PORCH_FRONT
    )
    return shape + slab(1.3, 0.1, 0.6, MASONRY, bevel=0.03).at(z=1.19)


def _potted(plant: Shape) -> Shape:
    return (cylinder(0.11, 0.22, p.COPPER, top=0.16, sides=6) + plant.at(y=0.2)).detail()


def _planting() -> Shape:
    oranges = group(
        ball(0.08, p.ORANGE).at(*place)
        for place in [(0.2, 1.2, 0.36), (-0.22, 0.95, 0.34), (-0.1, 1.4, 0.16), (0.38, 0.95, 0)]
    )
    tree = cylinder(0.06, 0.7, p.BARK, sides=4) + ball(0.46, p.GREEN).at(y=1.02) + oranges.detail()
    fronds = spike(0.75, 0.3, p.GREEN.band(0.2, 1.2)).turned(x=62).around(6).at(y=1.15)
    palm = cylinder(0.09, 1.2, p.BARK, top=0.06, sides=5) + fronds
    plants = tree.at(1.1, 0, -0.25) + tree.at(-1.1, 0, -0.25) + palm.at(z=-0.2)
    for x, blooms in [(-1.4, p.RED), (-0.9, p.PURPLE), (0.9, p.ROSE), (1.4, p.YELLOW)]:
        plants += shrub(0.25, blooms).at(x, 0.1, 0.65)
    return plants.at(y=0.3)
