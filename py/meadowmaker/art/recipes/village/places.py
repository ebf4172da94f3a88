"""The eight spaces at the heart of the village."""

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    box,
    cable,
    cylinder,
    dome,
    group,
    lathe,
    model,
    pipe,
    plate,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import arch, barrel, leaf
from meadowmaker.art.palette import Paint, paint
from meadowmaker.art.props import coin
from meadowmaker.art.recipes.trees import tree_pine, trunk

from .parts import (
    basket,
    boulder,
    bush,
    cottage,
    door,
    flat,
    fruit,
    lantern,
    log_pile,
    on_clearing,
    porthole,
    pumpkin,
    stump,
    toadstool,
)

_AMBER = paint("#e0701c", "#ffd84d", "foliage")


@model()
def village_forage_grove() -> Shapes:
    crown = ball(0.72, p.LIME, fine=True)
    crown += fruit(
        0.72, 0.13, p.RED, [(-30, 15), (10, 40), (25, -5), (65, 20), (-45, 52), (75, 58)]
    )
    place = (trunk(0.15, 0.9) + crown.at(y=1.3)).at(-0.1, 0, -0.55)
    place += bush(0.45, p.PURPLE).at(-0.95, 0, 0.15) + bush(0.4, p.RED).at(0.8, 0, -0.7)
    place += basket(0.3, p.RED).at(0.05, 0, 0.45) + pumpkin(0.24).at(-0.45, 0, 0.85)
    yield on_clearing(place)


@model()
def village_timber_trail() -> Shapes:
    pine = group(tree_pine.recipe())
    place = pine.scaled(0.88).at(-0.35, 0, -0.8) + pine.scaled(0.64).at(0.62, 0, -0.95)
    place += log_pile(0.19, 1.05, 3).turned(y=12).at(-0.62, 0, 0.45)
    handle = box(0.06, 0.6, 0.06, p.PALE_WOOD)
    blade = plate([(-0.2, -0.13), (0.08, -0.07), (0.08, 0.07), (-0.2, 0.13)], 0.07, p.STEEL)
    axe = (handle + blade).turned(z=-55).at(0.06, 0.42)
    yield on_clearing(place + (stump(0.26, 0.3) + axe).at(0.42, 0, 0.1))


@model()
def village_stone_hollow() -> Shapes:
    place = boulder(0.9, 1.55).at(-0.2, 0, -0.55) + boulder(0.55, 1.0).at(0.72, 0, -0.65)
    place += boulder(0.45, 0.8).at(-1.0, 0, -0.05)
    place += dome(0.42, 0.13, p.GRASS, sides=6, rings=2).at(-0.2, 1.52, -0.55)
    mouth = plate(arch(0.6, 0.8), 0.5, p.INK).at(z=-0.2)
    timbers = box(0.13, 0.82, 0.14, p.WOOD).at(0.35, 0, 0.06).paired()
    timbers += box(1.0, 0.15, 0.2, p.WOOD, bevel=0.03).at(0, 0.78, 0.06)
    place += (mouth + timbers).turned(y=12).at(-0.05, 0, 0.28)
    block = box(0.36, 0.24, 0.3, p.STONE.band(0.4, 1.2), bevel=0.04)
    place += (
        (block.at(0.2).paired() + block.turned(y=20).at(y=0.24)).turned(y=15).at(-0.55, 0, 0.95)
    )
    place += boulder(0.17, 0.18).at(0.7, 0, 0.15) + lantern(0.5).at(-0.68, 0, 0.45)
    yield on_clearing(place)


def _herb(height: float, leaves: Paint) -> Shape:
    return leaf(height, height * 0.5, leaves).turned(x=35).around(4) + leaf(
        height * 1.2, height * 0.45, leaves
    )


def _lavender() -> Shape:
    spike = leaf(0.42, 0.17, p.PURPLE).at(y=0.25).turned(x=15).around(3)
    return cylinder(0.08, 0.32, p.SPROUT, top=0.17, sides=5) + spike


@model()
def village_herb_garden() -> Shapes:
    bed = box(1.55, 0.2, 0.55, p.WOOD) + box(1.42, 0.22, 0.42, p.SOIL.band(0.3))
    rows = (-0.5, 0, 0.5)
    back = bed + group(_lavender().at(x, 0.2) for x in rows)
    front = bed + group(_herb(0.4, p.SPROUT).turned(y=x * 70).at(x, 0.2) for x in rows)
    place = back.at(-0.35, 0, -0.1) + front.at(-0.35, 0, 0.68)
    glasshouse = box(1.2, 0.75, 0.7, p.GLASS) + plate(
        [(-0.6, 0), (0.6, 0), (0, 0.55)], 0.7, p.GLASS
    ).at(y=0.75)
    for z in (-0.35, 0.35):
        glasshouse += pipe(
            [(0.6, 0, z), (0.6, 0.75, z), (0, 1.3, z)], [0.055] * 3, p.WHITE, sides=4
        ).paired()
        glasshouse += box(0.05, 1.1, 0.05, p.WHITE).at(0.2, 0, z).paired()
    glasshouse += box(1.25, 0.06, 0.78, p.WHITE).at(y=0.72) + box(0.1, 0.08, 0.85, p.TEAL).at(
        y=1.29
    )
    place += glasshouse.at(0.0, 0, -0.92)
    pot = cylinder(0.15, 0.27, p.COPPER, top=0.21, sides=6) + _herb(0.36, p.LIME).at(y=0.25)
    yield on_clearing(place + pot.at(0.98, 0, -0.45))


def awning(width: float, reach: float, stripe: Paint, stripes: int = 5) -> Shape:
    """Striped cloth that slopes down to the front from the origin."""
    band = width / stripes
    cloth = Shape()
    for index in range(stripes):
        colour = p.CREAM if index % 2 else stripe
        top = box(band, 0.05, reach, colour.band(0.6, 1)).at(z=reach / 2)
        scallop = plate(arch(band, band * 0.6, 4), 0.03, colour).turned(z=180).turned(x=-20)
        cloth += (top + scallop.at(0, 0.04, reach)).turned(x=20).at(band * (index - stripes // 2))
    return cloth


@model()
def village_market_stall() -> Shapes:
    stall = box(1.5, 0.45, 0.7, p.WOOD).at(z=0.3) + slab(
        1.66, 0.08, 0.85, p.PALE_WOOD, bevel=0.02
    ).at(0, 0.45, 0.3)
    stall += (
        box(0.1, 1.56, 0.1, p.DARK_WOOD).at(0.74, 0, -0.5)
        + box(0.08, 1.3, 0.08, p.DARK_WOOD).at(0.74, 0, 0.2)
    ).paired()
    stall += awning(1.8, 0.9, p.RED).at(0, 1.62, -0.6) + coin(0.25).turned(x=-15).at(0, 1.78, -0.4)
    for x, wares in ((-0.5, p.RED), (0, p.GOLD), (0.5, p.LIME)):
        stall += basket(0.19, wares).at(x, 0.52, 0.5)
    place = stall.at(-0.1, 0, -0.35) + barrel(0.24, 0.52).at(-1.12, 0, 0.4)
    yield on_clearing(place + pumpkin(0.22).at(-0.6, 0, 0.85))


@model()
def village_builders_yard() -> Shapes:
    site = slab(1.4, 0.14, 1.15, p.STONE, bevel=0.03) + box(1.15, 0.5, 0.1, p.PLASTER).at(
        0, 0.14, -0.45
    )
    site += box(0.1, 0.75, 0.9, p.PLASTER).at(-0.55, 0.14)
    for z in (-0.45, 0.45):
        site += box(0.12, 0.85, 0.12, p.WOOD).at(0.56, 0.14, z).paired()
        site += cable((0.72, 0.85, z), (0, 1.5, z), 0.08, p.WOOD).paired()
        site += box(1.2, 0.1, 0.1, p.WOOD).at(0, 0.9, z)
    site += box(0.12, 0.12, 1.3, p.DARK_WOOD).at(y=1.46)
    site += box(0.4, 0.07, 1.2, p.SLATE, bevel=0.02).turned(z=-42).at(0.56, 1.07)
    crane = box(0.13, 1.85, 0.13, p.DARK_WOOD) + box(0.95, 0.11, 0.11, p.YELLOW).at(0.22, 1.75)
    crane += cable((0, 1.3, 0), (0.42, 1.76, 0), 0.045, p.DARK_WOOD) + cable(
        (0.6, 1.75, 0), (0.6, 1.2, 0), 0.02, p.INK
    )
    crane += box(0.3, 0.22, 0.26, p.STONE, bevel=0.03).at(0.6, 1.0)
    planks = group(
        box(0.95, 0.08, 0.3, p.PALE_WOOD).turned(y=turn).at(y=0.085 * layer)
        for layer, turn in enumerate((0, 9, -6))
    )
    bricks = box(0.3, 0.15, 0.2, p.TILE)
    place = site.at(0.2, 0, -0.5) + crane.turned(y=200).at(-0.72, 0, 0.1) + planks.at(-0.4, 0, 0.95)
    yield on_clearing(place + (bricks.at(0.16).paired() + bricks.at(y=0.15)).at(0.3, 0, 0.45))


def _campfire() -> Shape:
    stones = boulder(0.1, 0.12, p.ROCK).at(z=0.3).around(6)
    flame = lathe([(0.12, 0), (0.2, 0.15), (0, 0.58)], p.FLAME, sides=5)
    return stones + flame + flame.scaled(0.6).turned(z=-18).at(0.12, 0, 0.08)


@model()
def village_hearth_hall() -> Shapes:
    hall = cottage(1.55, 1.3, p.PLASTER, p.TILE, height=0.85) + slab(1.68, 0.16, 1.42, p.STONE)
    front = door(0.46, 0.72, p.LAMP).at(y=0.1) + porthole(0.24).at(y=1.17)
    front += (
        porthole(0.2).at(0.52, 0.55) + box(0.11, 0.85, 0.11, p.DARK_WOOD).at(0.76, 0, -0.03)
    ).paired()
    hall += front.at(z=0.65) + (porthole(0.22).at(0.3, 0.45, 0.78).paired()).turned(y=90)
    hall += (box(0.3, 0.8, 0.3, p.STONE) + box(0.38, 0.1, 0.38, p.ROCK).at(y=0.8)).at(
        0.42, 1.0, -0.25
    )
    hall += ball(0.12, p.WHITE).at(0.46, 2.02, -0.25) + ball(0.16, p.WHITE).at(0.66, 2.16, -0.3)
    yield on_clearing(hall.at(0.05, 0, -0.45) + _campfire().at(-0.62, 0, 0.85))


@model()
def village_elder_tree() -> Shapes:
    tree = lathe([(0.7, 0), (0.5, 0.22), (0.42, 0.8), (0.55, 1.4)], p.BARK.band(0.2, 1.3))
    tree += (
        pipe([(0, 0.3, 0.35), (0, 0.1, 0.7), (0, 0, 1.0)], [0.2, 0.14, 0.04], p.BARK, sides=5)
        .around(4)
        .turned(y=65)
    )
    tree += door(0.34, 0.55, p.TEAL).turned(x=-12).at(0, 0, 0.63).turned(y=20)
    crown = ball(0.78, _AMBER, fine=True).at(0, 1.85, -0.2)
    for x, y, z, radius in ((-0.75, 1.5, 0.1, 0.56), (0.78, 1.52, -0.25, 0.58)):
        crown += ball(radius, _AMBER, fine=True).turned(y=x * 50).at(x, y, z)
    tree += crown.scaled(y=0.85).at(y=0.22).blended()
    for x, z in ((-0.9, 0.42), (0.85, 0.1)):
        tree += cable((x, 1.3, z), (x, 0.88, z), 0.015, p.INK) + ball(0.11, p.LAMP).at(x, 0.8, z)
    place = (
        tree.at(0, 0, -0.35) + toadstool(0.42).at(-0.8, 0, 0.6) + toadstool(0.28).at(-0.45, 0, 0.85)
    )
    yield on_clearing(place + flat(0.36, 0.28, p.STONE.band(0.9), sides=6).at(0.3, 0.02, 0.6))
