"""Grounds, fences and walkways that continue from tile to tile."""

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    box,
    cone,
    cylinder,
    group,
    model,
    pipe,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.recipes.garden.petals import spike
from meadowmaker.art.recipes.tiles import POND_BED, bed, patch, sides
from meadowmaker.art.vectors import BACK, FRONT

BRIDGE_DECK = 0.16
DOCK_DECK = 0.08


@model()
def sand() -> Shapes:
    yield from bed(0.03, p.SAND.band(0.35, 0.8))
    for x, z, radius in [(-0.22, -0.15, 0.07), (0.2, 0.24, 0.05), (0.26, -0.28, 0.035)]:
        yield cone(radius, 0.012, p.SAND.band(0.4), sides=5).at(x, 0.03, z).detail()


@model()
def stone() -> Shapes:
    yield from bed(0.015, p.STONE.band(0.05, 0.2))
    flags = [
        (-0.17, -0.17, 0.58, 0.58, 0.95),
        (0.31, -0.17, 0.3, 0.58, 0.75),
        (-0.27, 0.31, 0.38, 0.3, 0.7),
        (0.21, 0.31, 0.5, 0.3, 0.88),
    ]
    for x, z, width, depth, shade in flags:
        paint = p.STONE.band(shade - 0.4, shade)
        top = patch(-width / 2, -depth / 2, width / 2, depth / 2, 0.025, paint)
        yield slab(width, 0.025, depth, paint, bevel=0.025).far_as(top).at(x, 0.015, z)


@model()
def garden_fence() -> Shapes:
    timber = p.DARK_WOOD.as_role("body").band(0.3, 1.4)
    greens = p.SPROUT.as_role("accent")
    yield box(0.15, 0.68, 0.15, timber) + cone(0.15, 0.11, timber, sides=4).at(y=0.68)
    yield spike(0.17, 0.15, greens).turned(x=70, y=40).at(y=0.48).around(2).detail()

    rail = box(0.06, 0.08, 0.43, timber).without(FRONT, BACK).at(z=0.285)
    frame = rail.at(y=0.12) + rail.at(y=0.35)
    course = [(0, 0.44, 0.05), (0, 0.52, 0.28), (0, 0.46, 0.5)]
    vine = pipe(course, [0.05] * 3, greens.band(-0.3, 0.2), sides=3)
    vine += spike(0.18, 0.16, greens).turned(x=60, y=65).at(0, 0.49, 0.2)
    vine += spike(0.18, 0.16, greens).turned(x=60, y=-100).at(0, 0.48, 0.4)
    fruit = ball(0.06, p.ORANGE).at(0.07, 0.38, 0.4) + ball(0.06, p.RED).at(-0.07, 0.4, 0.2)
    yield sides(
        "join",
        frame + (vine + fruit).far_as(box(0.1, 0.1, 0.43, greens.band(0, 0.4)).at(0, 0.43, 0.285)),
    )


def _planks(width: float, top: float, paint: p.Paint) -> Shape:
    """Four boards across a tile, whose gaps stay even from one tile to the next."""
    boards = group(
        slab(width - trim, 0.06, 0.232, paint.band(shade - 0.5, shade), bevel=0.018).at(z=z)
        for z, shade, trim in [
            (-0.375, 0.9, 0),
            (-0.125, 0.7, 0.04),
            (0.125, 1, 0),
            (0.375, 0.78, 0.03),
        ]
    )
    return boards.far_as(box(width, 0.06, 1, paint.band(0.8))).at(y=top - 0.06)


@model()
def bridge() -> Shapes:
    lacquer = p.RED.as_role("body")
    yield _planks(0.92, BRIDGE_DECK, p.WOOD.as_role("highlight"))
    beam = box(0.1, 0.13, 1, p.DARK_WOOD).at(y=0.01)
    pier = box(0.15, -POND_BED + 0.04, 0.3, p.STONE.as_role("trim")).at(y=POND_BED).detail()
    post = (
        slab(0.12, 0.56, 0.12, lacquer, bevel=0.02).at(y=0.04)
        + ball(0.065, p.GOLD).at(y=0.64).detail()
    )
    handrail = box(0.08, 0.07, 1, lacquer.band(0.5, 1)).at(y=0.45)
    baluster = box(0.05, 0.32, 0.06, lacquer).at(y=0.14, z=0.33).around(2).detail()
    yield (beam + pier + post + handrail + baluster).at(x=0.42).paired()


@model()
def dock() -> Shapes:
    yield _planks(0.9, DOCK_DECK, p.WOOD)
    yield box(0.08, 0.07, 1, p.DARK_WOOD).at(0.33, -0.05).paired().detail()
    pile = cylinder(0.075, 0.58, p.BARK, sides=6).at(y=POND_BED)
    pile += cylinder(0.075, 0.03, p.PALE_WOOD, bevel=0.02, sides=6).at(y=0.28).detail()
    pile += cylinder(0.09, 0.06, p.CREAM, sides=6).at(y=0.14).detail()
    yield pile.at(0.41, 0, 0.25).paired()
