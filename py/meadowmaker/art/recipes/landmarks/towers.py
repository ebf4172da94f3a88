"""The windmill, the stone tower and the square keep."""

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    box,
    cable,
    cylinder,
    group,
    lathe,
    model,
    panel,
    plate,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import arch
from meadowmaker.art.recipes.garden.lights import lantern
from meadowmaker.art.recipes.garden.ornaments import hanging
from meadowmaker.art.recipes.landmarks.parts import (
    LIMEWASH,
    MASONRY,
    TIMBER,
    arched_door,
    arched_window,
    block,
    facing,
    flagpole,
    hoop,
    porthole,
    shrub,
    spire,
)

HUB = (0, 3.3, 1.22)


def _gallery(radius: float, sides: int) -> Shape:
    """A timber walk around a tower, with its floor at y = 0."""
    floor = cylinder(radius, 0.09, TIMBER, sides=sides).at(y=-0.09)
    post = box(0.07, 0.36, 0.07, p.DARK_WOOD).at(z=radius - 0.06)
    bracket = cable((0, -0.42, radius - 0.38), (0, -0.06, radius - 0.08), 0.05, p.DARK_WOOD)
    rail = hoop(radius - 0.01, 0.08, 0.06, TIMBER, sides=sides).at(y=0.25)
    return floor + ((post + bracket).around(sides).turned(y=180 / sides) + rail).detail()


@model()
def windmill() -> Shapes:
    roof = p.TILE.as_role("body")
    tower = lathe([(1.22, 0), (1.22, 0.16), (1.14, 0.2), (1.04, 1.4)], MASONRY)
    tower += cylinder(0.98, 1.75, LIMEWASH, top=0.72).at(y=1.4) + _gallery(1.27, 8).at(y=1.48)
    tower += cylinder(0.8, 0.14, p.DARK_WOOD).at(y=2.98).detail()
    tower += spire([(0.92, 3.12), (0.8, 3.52), (0.5, 3.9), (0, 4.2)], roof, sides=8)
    tower += ball(0.1, p.GOLD).at(y=4.25).detail()
    tower += arched_door(0.56, 0.95, p.TEAL, p.DARK_WOOD).at(y=0.14, z=1.02)
    tower += slab(0.9, 0.14, 0.4, MASONRY, bevel=0.04).at(z=1.25).detail()
    tower += arched_window(0.26, 0.42, p.DARK_WOOD).turned(x=-8).at(0, 2.05, 0.8).around(4)
    stones = (
        block().at(-0.1, 0.4, 1.03)
        + block(0.24, 0.75).at(0.14, 0.62, 1.01)
        + block(0.26).at(-0.05, 0.95, 0.985)
    )
    tower += (
        stones.around(4).turned(y=45)
        + porthole(0.26, p.DARK_WOOD).at(0, 0.8, 0.99).turned(y=90).paired()
    )
    yield tower.at(z=-0.15)

    sack = lathe(
        [(0.14, 0), (0.19, 0.08), (0.17, 0.28), (0.06, 0.37), (0.1, 0.45)], p.CREAM, sides=6
    )
    yield (sack.at(0.85, 0, 1.05) + sack.scaled(0.85).turned(z=-12).at(1.17, 0.02, 0.88)).detail()
    yield shrub(0.22, p.YELLOW).at(-0.92, 0, 0.95)
    yield cable((0, HUB[1], 0.3), HUB, 0.12, p.DARK_WOOD, sides=6)
    sails = group(_sail(roof).turned(z=35 + 90 * quarter) for quarter in range(4))
    boss = cylinder(0.2, 0.2, roof, bevel=0.07).turned(x=90).at(z=-0.04)
    yield (sails + boss).at(*HUB).node("sails", HUB)


def _sail(stripe: p.Paint) -> Shape:
    stock = box(0.09, 1.8, 0.09, p.DARK_WOOD)
    canvas = box(0.58, 1.32, 0.025, p.WHITE.band(1)).at(0.3, 0.42, -0.02)
    band = box(0.58, 0.31, 0.035, stripe.band(0.7, 1)).at(0.3, 1.42, -0.02)
    battens = group(box(0.6, 0.03, 0.045, TIMBER).at(0.3, 0.4 + 0.33 * rung) for rung in range(5))
    return stock + canvas + (band + battens + box(0.04, 1.36, 0.06, TIMBER).at(0.6, 0.4)).detail()


@model()
def stone_tower() -> Shapes:
    roof = p.PURPLE.as_role("body")
    yield lathe(
        [(0.95, 0), (0.93, 0.22), (0.8, 0.32), (0.68, 2.6)], MASONRY.band(0, 0.85), sides=10
    )
    yield _gallery(1, 10).at(y=2.62)
    yield cylinder(0.64, 1.2, LIMEWASH, sides=10).at(y=2.6)
    yield arched_window(0.22, 0.4, p.DARK_WOOD).at(0, 3.02, 0.59).around(5)
    yield spire([(0.92, 3.76), (0.62, 4.12), (0.38, 4.55), (0.18, 5), (0, 5.45)], roof)
    yield flagpole((0, 5.3, 0), 0.7, p.YELLOW)
    yield arched_door(0.46, 0.92, p.BARK, MASONRY.band(0.6, 1.2)).at(y=0.1, z=0.8)
    yield slab(0.7, 0.1, 0.3, MASONRY, bevel=0.03).at(z=0.85).detail()
    slit = arched_window(0.2, 0.36, MASONRY.band(0.7, 1.2))
    yield slit.at(0, 1.55, 0.67).around(2) + slit.at(0, 1.05, 0.7).turned(y=72).around(2)
    for index, turn in enumerate([36, -36, 108, 144, -72, 36, -144, -108, 72, -36, 144, 36, -108]):
        y = 0.42 + 0.135 * index
        yield block(0.27, 0.7 + 0.15 * (index % 3)).at(0, y, 0.765 - 0.05 * y).turned(y=turn)
    for y, turn, size in [(0, -48, 0.2), (0.4, -54, 0.15), (0.75, -46, 0.13), (1.05, -56, 0.1)]:
        yield shrub(size, p.ROSE).at(0, y, 0.88 - y * 0.14).turned(y=turn)


def _battlements(width: float, merlons: int) -> Shape:
    """A square parapet that stands on the origin, with a merlon on each corner."""
    size = width / (2 * merlons - 1) * 1.2
    edge = (width - size) / 2
    merlon = slab(size, 0.22, size, MASONRY.band(0.6, 1.15), bevel=0.035).at(y=0.2, z=edge)
    side = group(
        merlon.at(x=edge * (2 * index / (merlons - 1) - 1)) for index in range(merlons - 1)
    )
    floor = panel(width - size, width - size, MASONRY.band(0.1)).centred().turned(x=-90).at(y=0.225)
    return box(width, 0.22, width, MASONRY.band(0.4, 1)) + floor + side.around(4).detail()


@model()
def square_keep() -> Shapes:
    colours = p.BLUE.as_role("body")
    wall = MASONRY.band(-0.05, 0.75)
    yield box(2.3, 1.85, 2.3, wall)
    yield box(2.4, 0.2, 2.4, MASONRY.band(0.3, 0.9)).at(y=1.75)
    yield panel(2.1, 2.1, TIMBER.band(0.5)).centred().turned(x=-90).at(y=1.955)
    merlon = slab(0.28, 0.24, 0.18, MASONRY.band(0.6, 1.15), bevel=0.035).at(y=1.95, z=1.11)
    yield (merlon + merlon.at(x=0.45).paired()).around(4).detail()

    turret = slab(0.88, 0.3, 0.88, wall.band(0, 0.5), bevel=0.07).detail() + box(
        0.74, 2.3, 0.74, wall
    )
    turret += _battlements(0.88, 2).at(y=2.25)
    face = facing(arch(0.12, 0.36, 2), p.INK).at(0, 1.6, 0.004).detail()
    face += block().at(-0.12, 0.5) + block(0.26, 0.7).at(0.14, 1.05)
    turret += face.at(z=0.37) + face.at(z=0.37).turned(y=90)
    yield turret.at(1.04, 0, 1.04).around(4)

    yield box(1.2, 1.5, 1.2, wall.band(0.5, 1.3)).at(y=1.9)
    yield box(1.34, 0.12, 1.34, p.DARK_WOOD).at(y=3.3).detail()
    yield group(
        lathe([(radius, y), (radius, y + 0.07), (neck, y + 0.45)], colours, sides=4)
        for radius, neck, y in [(1.12, 0.66, 3.4), (0.78, 0.33, 3.76), (0.45, 0, 4.12)]
    )
    yield flagpole((0, 4.45, 0), 0.75, p.RED)
    yield arched_window(0.2, 0.42, MASONRY.band(1.2)).at(0.24, 2.62, 0.58).paired().around(4)
    yield _gate().at(z=1.15)
    cloth = hanging(0.5, 0.95, colours).at(0, 1.7, 1.17)
    yield group(cloth.turned(y=turn) for turn in (90, 180, 270))
    yield hanging(0.4, 0.62, colours).at(0, 1.92, 1.29)


def _gate() -> Shape:
    gate = plate(arch(1.14, 1.34), 0.24, MASONRY.band(0.5, 1.2)).detail()
    gate += facing(arch(0.82, 1.16), p.BARK).at(z=0.125)
    bars = group(
        panel(0.04, height, p.IRON).at(x=x)
        for x, height in [(-0.22, 1.08), (0, 1.15), (0.22, 1.08)]
    )
    bars += group(panel(0.82, 0.04, p.IRON).at(y=y) for y in (0.25, 0.5, 0.75))
    gate += (
        bars.at(z=0.132).detail() + slab(1.1, 0.08, 0.34, TIMBER, bevel=0.02).at(z=0.17).detail()
    )
    return gate + lantern(0.17).at(0.56, 1.1, 0.14).paired().detail()
