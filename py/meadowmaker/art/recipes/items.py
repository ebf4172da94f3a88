"""Small things for effects and icons, centred on the origin."""

from meadowmaker.art import Shapes, ball, cable, cylinder, group, lathe, model, plate, props, spot
from meadowmaker.art import palette as p
from meadowmaker.art.vectors import polar


@model(airborne=True)
def coin() -> Shapes:
    yield props.coin(0.2)


@model(airborne=True)
def heart() -> Shapes:
    half = [(0.17, -0.03), (0.21, 0.06), (0.19, 0.14), (0.12, 0.18), (0.05, 0.16)]
    outline = [(0, -0.18), *half, (0, 0.1), *((-x, y) for x, y in reversed(half))]
    yield plate(outline, 0.14, p.RED.band(0.3, 1.2), face=0.65)


@model(airborne=True)
def star() -> Shapes:
    outline = [polar(0.125 if index % 2 else 0.23, 90 + 36 * index) for index in range(10)]
    yield plate(outline, 0.13, p.GOLD.band(0.3, 1.1), face=0.5).centred()


@model(airborne=True)
def puff() -> Shapes:
    yield ball(0.2, p.WHITE.band(0.5, 1).as_role("body"))


@model(airborne=True)
def item_carrot() -> Shapes:
    yield props.carrot().turned(z=-38).centred()


@model(airborne=True)
def item_milk() -> Shapes:
    bottle = lathe([(0.1, 0), (0.12, 0.02), (0.12, 0.23), (0.065, 0.32), (0.065, 0.37)], p.WHITE)
    label = cylinder(0.125, 0.11, p.BLUE.band(0.5, 1.1)).at(y=0.07)
    cap = cylinder(0.082, 0.055, p.BLUE, bevel=0.015).at(y=0.36)
    yield (bottle + label + cap + spot(0.065, 0.075, p.WHITE).at(0, 0.125, 0.12)).centred()


@model(airborne=True)
def item_egg() -> Shapes:
    profile = [
        (0, 0),
        (0.09, 0.025),
        (0.145, 0.1),
        (0.15, 0.19),
        (0.115, 0.3),
        (0.06, 0.365),
        (0, 0.385),
    ]
    yield lathe(profile, p.PLASTER.band(-0.4, 1), sides=10).centred()


@model(airborne=True)
def item_seeds() -> Shapes:
    yield props.seed_bag().centred()


@model(airborne=True)
def item_wood() -> Shapes:
    stack = [(-0.1, 0), (0.1, 0), (0, 0.165)]
    yield group(props.log(0.105, 0.38).at(x, y) for x, y in stack).centred()


@model(airborne=True)
def icon_hoe() -> Shapes:
    hoe = props.hoe().scaled(0.6, x=1.15, z=1.1)
    yield hoe.turned(y=80).turned(z=-28, x=5).centred()


@model(airborne=True)
def icon_remove() -> Shapes:
    outline = [
        (0, 0),
        (0.085, 0.05),
        (0.11, 0.12),
        (0.11, 0.22),
        (-0.11, 0.22),
        (-0.11, 0.12),
        (-0.085, 0.05),
    ]
    shovel = plate(outline, 0.04, p.STEEL, face=0.8)
    shovel += cylinder(0.028, 0.3, p.WOOD, sides=6).at(y=0.18)
    shovel += cylinder(0.036, 0.1, p.IRON, sides=6).at(y=0.16)
    shovel += cable((-0.075, 0.49, 0), (0.075, 0.49, 0), 0.034, p.RED, sides=6)
    yield shovel.turned(z=-38).centred()
