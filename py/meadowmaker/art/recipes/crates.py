"""The plain crate, and the market stall at which produce is sold."""

from meadowmaker.art import (
    Shape,
    Shapes,
    box,
    cylinder,
    ellipsoid,
    group,
    model,
    panel,
    plate,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import arch, board
from meadowmaker.art.props import carrot, coin
from meadowmaker.art.vectors import DOWN, UP


@model()
def crate() -> Shapes:
    size, batten = 0.66, 0.11
    half, inner = size / 2, size / 2 - 0.035
    yield box(2 * inner, size - 0.035, 2 * inner, p.WOOD.band(-0.15, 0.55)).far_as(
        box(size, size, size, p.WOOD)
    )
    post = slab(batten, size + 0.01, batten, p.WOOD.band(0.2, 1), bevel=0.02)
    side = post.at(half - 0.045, 0, half - 0.045)
    rail = box(size - batten, batten, batten * 0.9, p.WOOD.band(0.5, 1.1)).at(z=half - 0.05)
    side += rail + rail.at(y=size - batten)
    brace = board(0.1, 0.7, 0.025, p.PALE_WOOD).at(y=-0.35).without(UP, DOWN)
    side += brace.turned(z=-45).at(y=half, z=inner)
    yield side.around(4).detail()
    seam = panel(0.02, 0.5, p.DARK_WOOD).turned(x=-90).at(0.075, size - 0.03, 0.25)
    yield seam.paired().detail()


@model()
def sell_crate() -> Shapes:
    yield box(0.84, 0.4, 0.68, p.DARK_WOOD).at(z=0.08).far_as(box(0.88, 0.42, 0.72, p.WOOD))
    for y in (0.04, 0.24):
        plank = board(0.8, 0.17, 0.03, p.WOOD, bevel=0.015).at(y=y, z=0.34)
        end = board(0.64, 0.17, 0.03, p.WOOD, bevel=0.015).at(y=y, z=0.42).turned(y=90)
        yield (plank + end).around(2).at(z=0.08).detail()
    yield slab(0.11, 0.47, 0.11, p.PALE_WOOD, bevel=0.025).at(0.41, 0, 0.41).paired().detail()
    yield box(0.09, 1.2, 0.09, p.WOOD).at(0.41, 0, -0.28).paired()
    yield _produce().at(y=0.4).detail()
    yield _awning().at(0, 1.22, -0.4)
    yield coin(0.26).turned(x=-20).at(0, 1.46, -0.3)


def _produce() -> Shape:
    lying = carrot().scaled(1.15).turned(x=-68).at(y=0.04, z=0.47)
    shape = group(lying.turned(y=turn).at(x=x) for x, turn in ((-0.29, 3), (-0.1, -4)))
    egg = ellipsoid(0.16, 0.21, 0.16, p.CREAM, sides=6, rings=4)
    shape += egg.at(0.1, 0.06, 0.3) + egg.at(0.26, 0.06, 0.27)
    return shape + _pumpkin().at(0.21, 0, -0.02)


def _pumpkin() -> Shape:
    flesh = ellipsoid(0.38, 0.28, 0.38, p.GOLD.band(-0.3, 0.5), rings=4).at(y=0.11)
    return flesh + cylinder(0.04, 0.08, p.GREEN, sides=4).at(y=0.23)


def _awning() -> Shape:
    stripes, width, reach = 5, 0.2, 0.5
    cloth = Shape()
    for index in range(stripes):
        paint = p.CREAM if index % 2 else p.RED
        top = box(width, 0.05, reach, paint.band(0.6, 1)).at(z=reach / 2).turned(x=18)
        scallop = plate(arch(width, 0.15, 4), 0.03, paint).turned(z=180).at(0, -0.11, 0.485)
        cloth += (top + scallop.detail()).at(x=width * (index - stripes // 2))
    return cloth
