"""The ten buildings, as their cards show them. Each fits a two-unit cube."""

from meadowmaker.art import (
    Shapes,
    ball,
    box,
    cable,
    cone,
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
from meadowmaker.art.vectors import polar

from .parts import basket, cottage, door, lantern, log_pile, porthole, pumpkin, toadstool
from .places import awning


@model()
def village_wood_hut() -> Shapes:
    yield cottage(1.25, 1.15, p.WOOD, p.STRAW)
    yield (door(0.4, 0.62, p.RED) + porthole(0.17).at(y=0.98)).at(z=0.58).detail()
    yield log_pile(0.11, 0.45, 2).turned(y=90).at(0.8, 0, 0.2).detail()


@model()
def village_stone_oven() -> Shapes:
    yield slab(1.6, 0.35, 1.45, p.ROCK, bevel=0.05, radius=0.25)
    yield dome(0.7, 0.9, p.STONE).at(y=0.35)
    yield plate(arch(0.78, 0.64), 0.4, p.TILE).at(0, 0.35, 0.5)
    yield plate(arch(0.5, 0.48), 0.04, p.FLAME).at(0, 0.35, 0.7)
    yield (cylinder(0.17, 0.6, p.TILE, sides=6) + ball(0.16, p.WHITE).at(0.08, 0.82)).at(
        0, 1.0, -0.2
    )


@model()
def village_herb_shop() -> Shapes:
    yield cottage(1.25, 1.1, p.PLASTER, p.GREEN, height=0.85)
    front = door(0.36, 0.58, p.PURPLE).at(-0.26) + porthole(0.22).at(0.3, 0.45)
    front += leaf(0.42, 0.3, p.SPROUT).turned(z=-25).at(-0.08, 0.8, 0.04)
    yield front.at(z=0.55).detail()
    pot = cylinder(0.13, 0.22, p.COPPER, top=0.17, sides=6) + ball(0.19, p.LIME).at(y=0.33)
    yield (pot.at(0.45, 0, 0.8) + pot.at(0.85, 0, 0.3)).detail()


@model()
def village_watch_tower() -> Shapes:
    yield lathe([(0.56, 0), (0.45, 0.95), (0.62, 1.08), (0.62, 1.3)], p.STONE)
    yield cone(0.74, 0.72, p.SLATE).at(y=1.3)
    yield (
        door(0.3, 0.45, p.WOOD).turned(x=-7).at(z=0.53) + porthole(0.16).at(0, 0.75, 0.46)
    ).detail()
    yield box(0.04, 0.3, 0.04, p.IRON).at(y=1.95)
    yield plate([(0, 0), (0.42, 0.1), (0, 0.22)], 0.03, p.RED).at(y=2.03)


@model()
def village_root_cellar() -> Shapes:
    yield dome(0.95, 1.05, p.GRASS, sides=10)
    yield plate(arch(0.95, 0.86), 0.55, p.STONE).at(z=0.62)
    yield door(0.52, 0.62, p.WOOD).at(z=0.9)
    yield (toadstool(0.36).at(0.2, 0.98, -0.1) + pumpkin(0.22).at(0.78, 0, 0.75)).detail()
    yield barrel(0.18, 0.4).at(-0.72, 0, 0.8).detail()


@model()
def village_market_cart() -> Shapes:
    yield box(1.3, 0.38, 0.8, p.WOOD, bevel=0.03).at(y=0.35)
    wheel = cylinder(0.36, 0.09, p.DARK_WOOD, sides=10) + cylinder(
        0.25, 0.11, p.PALE_WOOD, sides=10
    )
    yield (wheel + cylinder(0.07, 0.16, p.IRON, sides=5)).turned(x=90).at(0, 0.36, 0.4).around(2)
    yield box(0.07, 1.0, 0.07, p.DARK_WOOD).at(0.58, 0.7, -0.33).paired()
    yield awning(1.5, 0.75, p.BLUE).at(0, 1.75, -0.45).detail()
    yield group(cable((0.6, 0.5, z), (1.05, 0.62, z), 0.045, p.DARK_WOOD) for z in (-0.3, 0.3))
    yield (pumpkin(0.24).at(-0.3, 0.72, 0.1) + basket(0.24, p.RED).at(0.3, 0.68, 0.1)).detail()


@model()
def village_tea_house() -> Shapes:
    yield lathe([(0.55, 0), (0.78, 0.35), (0.76, 0.8), (0.48, 1.15)], p.CREAM, sides=10)
    yield lathe([(0.58, 1.12), (0.42, 1.36), (0, 1.48)], p.TEAL, sides=10)
    yield ball(0.13, p.GOLD).at(y=1.56)
    yield pipe([(-0.65, 0.45, 0), (-0.95, 0.7, 0), (-1.05, 1.15, 0)], [0.2, 0.14, 0.09], p.CREAM)
    handle = [(0.6, 1.0, 0.0), (1.0, 1.02, 0.0), (1.08, 0.65, 0.0), (0.7, 0.3, 0.0)]
    yield pipe(handle, [0.08] * 4, p.TEAL, sides=5)
    yield (
        plate(arch(0.5, 0.7), 0.3, p.DARK_WOOD).at(z=0.62) + door(0.38, 0.6, p.ROSE).at(z=0.76)
    ).detail()


@model()
def village_moon_shrine() -> Shapes:
    yield cylinder(0.9, 0.16, p.ROCK, bevel=0.03)
    yield cylinder(0.66, 0.16, p.STONE, bevel=0.03).at(y=0.16)
    yield cylinder(0.26, 0.42, p.PURPLE, top=0.17, sides=6).at(y=0.32)
    steps = range(-4, 5)
    horn = [(*polar(0.45, 205 + 31 * step), 0.0) for step in steps]
    thickness = [0.2 - 0.012 * step * step for step in steps]
    yield pipe(horn, thickness, p.LAMP).turned(y=20).at(0.1, 1.3)
    yield lantern(0.45).at(0.68, 0.16, 0.1).paired().detail()


@model()
def village_tool_shed() -> Shapes:
    yield box(1.35, 1.1, 0.95, p.TILE)
    yield box(1.65, 0.12, 1.3, p.IRON.band(0.8, 1.8), bevel=0.03).turned(x=-10).at(y=1.14)
    braces = cable((-0.27, 0.08, 0.04), (0.27, 0.82, 0.04), 0.045, p.CREAM).paired()
    yield (box(0.68, 0.9, 0.06, p.DARK_WOOD.band(0.6, 1.2)) + braces).at(-0.18, 0, 0.48).detail()
    spade = box(0.06, 0.7, 0.05, p.PALE_WOOD).at(y=0.3) + plate(
        arch(0.28, 0.36), 0.04, p.STEEL
    ).turned(z=180).at(y=0.36)
    yield spade.turned(x=-12).at(0.44, 0, 0.72).detail()
    yield barrel(0.2, 0.45).at(0.9, 0, 0.15).detail()


@model()
def village_feast_table() -> Shapes:
    yield box(0.14, 0.5, 0.6, p.DARK_WOOD).at(0.6).paired()
    yield slab(1.7, 0.12, 0.9, p.WOOD, bevel=0.03).at(y=0.5)
    yield box(1.72, 0.14, 0.45, p.CREAM).at(y=0.49)
    yield (
        box(1.5, 0.09, 0.26, p.WOOD).at(y=0.24) + box(0.1, 0.24, 0.2, p.DARK_WOOD).at(0.55).paired()
    ).at(z=0.68)
    pie = cylinder(0.2, 0.1, p.WOOD, top=0.26) + dome(0.22, 0.1, p.RED, rings=2).at(y=0.1)
    yield (pumpkin(0.22).at(-0.52) + pie + basket(0.19, p.PURPLE).at(0.54)).at(y=0.63).detail()
    yield box(0.07, 1.6, 0.07, p.DARK_WOOD).at(0.88, 0, -0.45).paired()
    yield cable((-0.88, 1.56, -0.45), (0.88, 1.56, -0.45), 0.02, p.INK, sag=0.14)
    for index, colour in enumerate((p.RED, p.YELLOW, p.TEAL, p.ORANGE)):
        x = index * 0.4 - 0.6
        flag = plate([(-0.16, 0), (0, -0.32), (0.16, 0)], 0.02, colour)
        yield flag.at(x, 1.42 + 0.18 * x * x, -0.45)
