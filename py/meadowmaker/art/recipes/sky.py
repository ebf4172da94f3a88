"""What keeps the island up, what falls off it, and what flies over it."""

from itertools import pairwise

from meadowmaker.art import (
    Shape,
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
    plate,
    ribbon,
    slab,
    spot,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import arch
from meadowmaker.art.vectors import polar

ROTOR = (0, 2.5, 0)
ROTOR_RADIUS = 3.2
NOZZLE = (0, -2.4, 0)


@model(drawn_with=["rotor-blur"])
def lift_engine() -> Shapes:
    yield lathe([(1.1, -1.4), (1.6, -0.8), (1.6, 0.9), (1.25, 1.45), (0.7, 1.6)], p.RED, sides=10)
    yield lathe([(1.7, -0.25), (1.7, 0.3), (1.6, 0.4)], p.CREAM, sides=10).detail()
    yield lathe([(1.25, -2.5), (1.25, -2.2), (0.8, -1.3)], p.IRON, sides=10)
    yield cylinder(0.75, 0.35, p.IRON, bevel=0.12).at(y=1.55).detail()
    yield cylinder(0.28, 0.8, p.STEEL, sides=6).at(y=1.8)
    porthole = cylinder(0.5, 0.3, p.COPPER, bevel=0.08).turned(x=90)
    porthole += spot(0.6, 0.6, p.LAMP).at(z=0.31)
    yield porthole.at(0, 0.05, 1.5).around(2).turned(y=36).detail()

    outline = [
        (0.2, -0.18),
        (2.6, -0.45),
        (ROTOR_RADIUS, -0.2),
        (ROTOR_RADIUS, 0.2),
        (2.6, 0.45),
        (0.2, 0.18),
    ]
    blades = plate(outline, 0.14, p.PALE_WOOD).turned(x=-76).around(3)
    yield (blades + dome(0.55, 0.6, p.GOLD).at(y=-0.12)).at(*ROTOR).node("rotor", ROTOR)

    plume = lathe([(0, -3.6), (0.75, -1.9), (1.1, -0.7), (0.9, 0)], p.FLAME, sides=6)
    tongue = lathe([(0, -1.9), (0.42, -0.6), (0.3, 0)], p.FLAME.band(0.6, 1.3), sides=4)
    yield (plume + tongue.at(z=0.78).around(5).detail()).at(*NOZZLE).node("flame", NOZZLE)


@model(opacity=0.25, airborne=True)
def rotor_blur() -> Shapes:
    for inner, outer, paint in [(0.5, 2.6, p.PALE_WOOD), (2.6, ROTOR_RADIUS, p.WHITE)]:
        circles = [[polar(radius, turn) for turn in range(0, 361, 20)] for radius in (outer, inner)]
        yield ribbon([[(x, 0, z) for z, x in circle] for circle in circles], paint).at(*ROTOR)


@model()
def waterfall() -> Shapes:
    yield from _spring()
    for index, foot in enumerate([-19.5, -22, -20.5, -21.5, -19.25]):
        yield _strand(index, foot).at(x=0.6 * (index - 2))
    splashes = [(-1.5, 0, 1.9, 0.45), (1.5, -0.1, 2, 0.5)]
    mist = [(-1.2, -20.5, 4.2, 1), (0.2, -21.6, 4.3, 1.3), (1.5, -20.2, 4.2, 0.85)]
    for x, y, z, radius in splashes + mist:
        yield ball(radius, p.FOAM).at(x, y, z).detail()


def _spring() -> Shapes:
    """A dark mouth in a stone arch."""
    yield plate(arch(3.3, 1.75), 2.6, p.INK).at(y=-0.2)
    stone = box(0.7, 1, 1.7, p.STONE, bevel=0.15).at(y=-0.5)
    for turn in range(0, 181, 36):
        x, y = polar(1.8, turn)
        yield stone.turned(z=turn).at(x, y * 0.8, 0.8).detail()
    yield box(4.2, 0.7, 2.2, p.STONE, bevel=0.2).at(0, -0.9, 0.9)


def _strand(index: int, foot: float) -> Shape:
    """One of five ropes of water, streaked with foam."""
    # (height, how far out), from the foot up to the spring
    fall = [(-19, 4), (-15, 3.9), (-11, 3.8), (-7, 3.6), (-4, 3.3), (-1.6, 2.9)]
    lip = [(-0.3, 2.4), (0.15, 1.8), (0.25, 1)]
    bulge = 0.3 - 0.1 * abs(index - 2)
    section = [(-0.36, -0.25), (-0.2, bulge), (0.2, bulge), (0.36, -0.25)]
    rows = [[(x, y + out / 2, z + out) for x, out in section] for y, z in fall + lip]
    water = ribbon([[(0, foot, 4)] * 4, *rows], p.WATER.band(1.5, 0.5 if index % 2 else 1))
    for (low, out), (high, back) in list(pairwise(fall + lip[:1]))[index * 2 % 3 :: 3]:
        streak = cable((0, low + 0.5, out), (0, high - 1, back), 0.16, p.FOAM)
        water += streak.at(z=bulge).detail()
    return water


def _cloud(puffs: list[tuple[float, float, float]]) -> Shape:
    """Flat-bottomed puffs, each at (x, z) with a radius."""
    profile = [(0.7, 0), (1, 0.36), (0.92, 0.86), (0.52, 1.28), (0, 1.42)]
    puff = lathe(profile, p.CLOUD, sides=8)
    return group(puff.scaled(radius).turned(y=x * 50).at(x, 0, z) for x, z, radius in puffs)


@model(airborne=True)
def cloud_a() -> Shapes:
    yield _cloud([(0, 0, 1.9), (-2.2, 0.3, 1.3), (2.1, 0.1, 1.4), (0.6, 1.4, 1.1)])


@model(airborne=True)
def cloud_b() -> Shapes:
    yield _cloud([(-1, 0, 2.2), (1.7, 0.3, 1.7), (-3.4, 0.4, 1.3), (3.7, 0, 1.1)])


@model(airborne=True)
def cloud_c() -> Shapes:
    yield _cloud([(0.3, 0, 1.5), (-1.4, 0.2, 1.1), (1.8, 0.4, 0.85)])


@model(airborne=True)
def crop_duster() -> Shapes:
    hull = [(0.04, -0.62), (0.17, -0.05), (0.19, 0.3)]
    yield lathe(hull, p.RED).turned(x=90)
    yield cylinder(0.205, 0.17, p.CREAM, bevel=0.05).turned(x=90).at(z=0.28)
    yield slab(1.5, 0.05, 0.34, p.YELLOW, bevel=0.02, radius=0.13).at(0, 0.28, 0.2)
    yield slab(1.25, 0.05, 0.3, p.YELLOW, bevel=0.02, radius=0.12).at(0, -0.12, 0.12)
    yield slab(0.6, 0.035, 0.2, p.YELLOW, radius=0.08).at(0, 0.02, -0.53)
    fin = [(0.36, 0.05), (0.64, 0), (0.68, 0.24), (0.62, 0.31), (0.52, 0.29)]
    yield plate(fin, 0.04, p.RED).turned(y=90)

    stripe = box(0.11, 0.056, 0.345, p.RED).at(0.5, 0.278, 0.2)
    strut = cable((0.46, -0.1, 0.12), (0.48, 0.29, 0.2), 0.022, p.DARK_WOOD)
    leg = cable((0.1, -0.1, 0.2), (0.19, -0.3, 0.26), 0.022, p.IRON)
    wheel = cylinder(0.085, 0.07, p.INK).turned(z=-90).at(0.18, -0.3, 0.26)
    yield (stripe + strut + leg + wheel).paired().detail()
    pilot = ball(0.095, p.SKIN) + dome(0.105, 0.1, p.HAIR, sides=6, rings=2).at(y=0.02)
    yield pilot.at(0, 0.21, -0.13).detail()

    hub = (0, 0, 0.47)
    blade = plate([(0, 0), (0.05, 0.22), (0, 0.32), (-0.05, 0.22)], 0.02, p.DARK_WOOD)
    spinner = cone(0.07, 0.12, p.RED, sides=6).turned(x=90).at(z=-0.02)
    yield (blade + blade.turned(z=180) + spinner).at(*hub).node("propeller", hub)
