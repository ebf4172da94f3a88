"""Flower beds, bushes and rocks."""

from meadowmaker.art import Shape, Shapes, ball, cone, group, lathe, model, sheet
from meadowmaker.art import palette as p
from meadowmaker.art.recipes.garden.petals import flower, spike
from meadowmaker.art.recipes.ores import crag

GREENS = p.SPROUT.as_role("trim").band(-0.3, 0.6)
# (x, z, height) of each bloom in a bed
BLOOMS = [
    (-0.2, -0.2, 0.36),
    (0.17, -0.23, 0.4),
    (0, 0.02, 0.33),
    (-0.26, 0.2, 0.23),
    (0.25, 0.19, 0.26),
]


def _bed(bloom: Shape, far_colour: p.Paint) -> Shapes:
    leaves = spike(0.24, 0.14, GREENS).turned(x=58, y=30).around(3)
    yield Shape().far_as(cone(0.4, 0.25, GREENS, sides=12))
    for x, z, height in BLOOMS:
        yield (leaves + cone(0.03, height + 0.05, GREENS, sides=3)).at(x, 0, z).detail()
        head = bloom.far_as(cone(0.15, 0.12, far_colour, sides=12))
        yield head.turned(x=14).at(x, height, z)


@model(sway=0.7)
def flowers_blue() -> Shapes:
    petals = p.Paint(p.PURPLE.at(0.2), p.BLUE.at(1.25), "body")
    spire = [
        (0.03, -0.08),
        (0.105, 0),
        (0.06, 0.06),
        (0.085, 0.1),
        (0.04, 0.16),
        (0.055, 0.19),
        (0, 0.28),
    ]
    yield from _bed(lathe(spire, petals, sides=5).turned(x=-10), petals)


@model(sway=0.7)
def flowers_yellow() -> Shapes:
    petals = p.YELLOW.as_role("body")
    bloom = flower(0.17, petals, p.ORANGE).at(y=0.06)
    yield from _bed(bloom, petals)


@model(sway=0.7)
def flowers_pink() -> Shapes:
    petals = p.ROSE.as_role("body").band(-0.1, 1.2)
    cup = lathe([(0.03, -0.03), (0.11, 0.03), (0.12, 0.13)], petals.band(0, 0.7), sides=6)
    tip = sheet([(-0.06, 0.13, 0.104), (0.06, 0.13, 0.104), (0, 0.21, 0.085)], petals.band(0.7, 1))
    heart = cone(0.05, 0.05, p.YELLOW, sides=4).at(y=0.13)
    yield from _bed((cup + tip.two_sided().around(6) + heart).turned(x=-8), petals)


@model(sway=0.2)
def bush() -> Shapes:
    paint = p.LEAF.band(0.1, 1.1)
    crown = ball(0.42, paint, fine=True).at(y=0.33)
    lobe = ball(0.27, paint, fine=True).scaled(y=0.95).at(0.24, 0.19, 0.22)
    yield (crown + lobe.around(4).detail()).blended()
    berries = [
        (0.1, 0.66, 0.25),
        (-0.22, 0.56, 0.27),
        (0.33, 0.44, 0.33),
        (-0.1, 0.72, -0.13),
        (0.3, 0.57, -0.18),
        (-0.38, 0.43, -0.25),
    ]
    yield group(ball(0.05, p.RED).at(*place) for place in berries).detail()


@model()
def rock() -> Shapes:
    yield crag(0.34, 0.42, p.STONE).turned(y=30).scaled(x=1.1).at(-0.06, 0, -0.05)
    yield crag(0.17, 0.2, p.STONE).turned(y=160).at(0.27, 0, 0.22)
    blade = cone(0.04, 0.22, GREENS.band(0.4, 1.3), sides=3)
    yield (blade + blade.scaled(0.8).turned(z=30).paired()).at(-0.16, 0, 0.32).detail()
