"""The farmer, and the tools that swing with the farmer's right arm."""

from meadowmaker.art import Shape, Shapes, cable, model
from meadowmaker.art import palette as p
from meadowmaker.art.props import hammer, hoe, seed_bag, watering_can
from meadowmaker.art.recipes.wardrobe.figure import (
    RIGHT_SHOULDER,
    dungarees,
    on_head,
    short_hair,
    square_head,
    straw_hat,
)

RIGHT_HAND = (-0.285, 0.3, 0)
# The game holds the arm this many degrees forward.
CARRYING_ANGLE = 20


@model()
def farmer() -> Shapes:
    yield dungarees()
    yield on_head(square_head() + short_hair() + straw_hat())


def _held(tool: Shape) -> Shape:
    return tool.at(*RIGHT_HAND).node("arm-right", RIGHT_SHOULDER)


@model(airborne=True)
def held_hoe() -> Shapes:
    yield _held(hoe().at(y=-0.2).turned(x=50, y=-16))


@model(airborne=True)
def held_hammer() -> Shapes:
    yield _held(hammer().at(y=-0.1).turned(x=62, y=-12))


@model(airborne=True)
def held_seeds() -> Shapes:
    yield _held(seed_bag().scaled(0.72).at(-0.04, -0.24, 0.09))


@model(airborne=True)
def held_can() -> Shapes:
    yield _held(watering_can().at(-0.04, -0.22, 0.15))


@model(airborne=True)
def held_rod() -> Shapes:
    """Its line hangs straight down to the water, one tile ahead of the farmer."""
    grip, tip = (0.06, 0.19, 0.2), (0.285, 0.85, 0.92)
    rod = cable((-0.03, -0.09, -0.1), grip, 0.035, p.RED) + cable(grip, tip, 0.022, p.WOOD)
    line = cable(tip, (0.285, -0.38, 0.92), 0.009, p.WHITE, sides=3)
    yield _held((rod + line).turned(x=CARRYING_ANGLE))
