"""Tiles that join their neighbours. The renderer shows each node by which neighbours match."""

from collections.abc import Sequence

from meadowmaker.art import Shape, Shapes, cone, cylinder, group, model, panel, ribbon, sheet, slab
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import leaf
from meadowmaker.art.palette import Paint
from meadowmaker.art.vectors import BACK, FRONT, Point, polar

WATER_LEVEL = -0.08
POND_BED = -0.3
# The grass has square holes. The beach laps over it, so that its own corners can be round.
BEACH_OVERLAP = 0.17
BEACH_LEVEL = 0.006
DRY_SAND = p.SAND.band(0.9)
# (distance in from the tile's edge, height), from the bed up to the grass
BANK = [(0.2, POND_BED), (0.04, -0.05), (0.0, BEACH_LEVEL), (-BEACH_OVERLAP, BEACH_LEVEL)]


def sides(kind: str, south: Shape) -> Shape:
    """Four nodes, from the shape of the one on the south side."""
    return group(
        south.turned(y=90 * turn).node(f"{kind}-{side}") for turn, side in enumerate("senw")
    )


def corners(kind: str, south_east: Shape) -> Shape:
    """Four nodes, from the shape of the one at the south-east corner."""
    names = enumerate(["se", "ne", "nw", "sw"])
    return group(south_east.turned(y=90 * turn).node(f"{kind}-{name}") for turn, name in names)


def inner(whole_tile: Shape) -> Shape:
    """Drawn in place of all else, and of the grass, where all eight neighbours match."""
    return Shape().far_as(whole_tile).node("inner")


def patch(west: float, north: float, east: float, south: float, y: float, paint: Paint) -> Shape:
    return sheet([(west, y, north), (west, y, south), (east, y, south), (east, y, north)], paint)


def bed(height: float, paint: Paint) -> Shapes:
    """A raised bed that slopes down to the grass wherever no neighbour continues it."""
    top, foot = 0.42, 0.5
    whole_tile = patch(-foot, -foot, foot, foot, height, paint)
    yield patch(-top, -top, top, top, height, paint).far_as(whole_tile)
    edge = ribbon([[(-top, y, z), (top, y, z)] for y, z in ((0, foot), (height, top))], paint)
    yield sides("edge", edge.detail())
    across = [(-foot, 0.0), (-top, height), (top, height), (foot, 0.0)]
    join = ribbon([[(x, y, z) for x, y in across] for z in (foot, top)], paint)
    yield sides("join", join.detail())
    arc = [(top + x, 0.0, top + z) for z, x in (polar(foot - top, turn) for turn in (0, 45, 90))]
    yield corners("corner", ribbon([arc, [(top, height, top)] * 3], paint).detail())
    yield corners("fill", patch(top, top, foot, foot, height, paint).detail())


@model()
def soil() -> Shapes:
    floor, crest = 0.025, 0.085
    furrow = p.SOIL.band(0, 0.15)
    yield from bed(floor, furrow)

    def section(foot: float, top: float) -> list[Point]:
        return [
            (foot, floor, -0.125),
            (top, crest, -0.06),
            (top, crest, 0.06),
            (foot, floor, 0.125),
        ]

    earth = p.SOIL.band(0.3, 1)
    west, east, next_tile = section(-0.42, -0.35), section(0.42, 0.35), section(0.58, 0.65)
    ridge = ribbon([west, east], earth) + sheet(west, earth).around(2).detail()

    def in_rows(shape: Shape) -> Shape:
        return group(shape.at(z=z) for z in (-0.31, 0, 0.31))

    yield in_rows(ridge.detail())
    yield in_rows(Shape().far_as(ridge)).node("edge-e")
    # One tile of each pair carries the ridges across the gap between them.
    through = ribbon([west, next_tile], earth)
    yield in_rows(ribbon([east, next_tile], earth).far_as(through)).node("join-e")
    # It laps over its neighbours, whose sides have more corners and would leave cracks.
    yield inner(patch(-0.506, -0.506, 0.506, 0.506, floor, furrow) + in_rows(through))


@model()
def path() -> Shapes:
    yield from bed(0.015, p.SAND.band(-0.1, 0.1))
    pavers = [
        (-0.19, -0.24, 0.54, 1),
        (0.3, -0.24, 0.34, 0.8),
        (-0.29, 0.24, 0.36, 0.7),
        (0.2, 0.24, 0.52, 0.95),
    ]
    for x, z, width, shade in pavers:
        paint = p.PAVER.band(shade - 0.5, shade)
        top = patch(-width / 2, -0.21, width / 2, 0.21, 0.03, paint)
        yield slab(width, 0.03, 0.43, paint, bevel=0.03).far_as(top).at(x, 0.015, z)


@model()
def fence() -> Shapes:
    yield slab(0.19, 0.62, 0.19, p.WOOD.band(-0.25, 0.8), bevel=0.045, radius=0.035, steps=1)
    rail = slab(0.09, 0.125, 0.42, p.WOOD.band(0.5, 1.3)).without(FRONT, BACK).at(z=0.29)
    plank = panel(0.42, 0.15, p.WOOD.band(0.7, 1.3)).turned(y=90).at(z=0.29).two_sided()
    rails = rail.at(y=0.15) + rail.at(y=0.38)
    yield sides("join", rails.far_as(plank.at(y=0.13) + plank.at(y=0.38)))


def _bank(rows: Sequence[Sequence[Point]]) -> Shape:
    """Sand through one row of points for each step of `BANK`; the last may be left out."""
    shallows = ribbon(rows[:2], Paint(p.POND.top, p.SAND.at(0.3), "body"))
    shore = ribbon(rows[1:], p.SAND.band(0.3, 0.9))
    return (shallows + shore).far_as(shallows + ribbon([rows[1], rows[-1]], p.SAND))


@model(drawn_with=["water"])
def pond() -> Shapes:
    bottom = patch(-0.5, -0.5, 0.5, 0.5, POND_BED, p.POND)
    yield bottom + inner(bottom)
    bank = _bank([[(x, y, 0.5 - inset) for x in (0.5, -0.5)] for inset, y in BANK])
    # Buried in the game, but it closes the tile's side in a thumbnail.
    earth = panel(1, -POND_BED, p.EARTH).at(0, POND_BED, 0.5).detail()
    yield sides("edge", bank + earth)

    def arc(middle: float, radius: float, y: float, turns: Sequence[float]) -> list[Point]:
        return [(middle + x, y, middle + z) for x, z in (polar(radius, turn) for turn in turns)]

    spit = [arc(0.5, inset, y, (270, 225, 180)) for inset, y in BANK[:-1]]
    yield corners("notch", _bank(spit))
    quarter = (0, 30, 60, 90)
    cove = [arc(0.2, 0.3 - inset, y, quarter) for inset, y in BANK[:-1]]
    corner = (0.5, BEACH_LEVEL, 0.5)
    rim = arc(0.5, BEACH_OVERLAP, BEACH_LEVEL, quarter[::-1])
    beach = sheet([corner, *cove[-1]], DRY_SAND) + sheet([corner, *rim], DRY_SAND)
    # Lifted a hair, to cover the two straight banks that meet beneath it.
    yield corners("corner", (_bank(cove) + beach).at(y=0.002).detail())
    yield _reeds().at(-0.38, 0, -0.38).detail().node("corner-nw")
    stone = cylinder(0.1, 0.09, p.STONE, top=0.06, sides=5)
    stones = stone.at(0.39, 0, 0.38) + stone.scaled(0.6).turned(y=30).at(0.25, 0, 0.43)
    yield stones.detail().node("corner-se")


def _reeds() -> Shape:
    stem = cone(0.03, 0.42, p.GREEN, sides=3)
    head = cylinder(0.035, 0.12, p.BARK, sides=4).at(y=0.25)
    blade = cone(0.045, 0.26, p.GREEN, sides=3)
    return stem + head + blade.turned(z=20) + blade.turned(z=-30) + blade.turned(x=30)


@model(opacity=0.7)
def water() -> Shapes:
    yield patch(-0.5, -0.5, 0.5, 0.5, WATER_LEVEL, p.WATER)


@model()
def lily() -> Shapes:
    rim = [(x, 0.0, -z) for x, z in (polar(0.19, turn) for turn in range(20, 341, 40))]
    pad = sheet([(0, 0, 0), *rim], p.GREEN.as_role("body"))
    petal = leaf(0.13, 0.09, p.PINK.band(0.2, 1.3)).turned(x=52)
    petals = petal.around(5).far_as(cone(0.1, 0.08, p.PINK))
    heart = cone(0.035, 0.07, p.YELLOW, sides=4).detail()
    yield (pad + (petals + heart).at(x=-0.04)).at(y=WATER_LEVEL + 0.012)
    yield pad.scaled(0.55).turned(y=140).at(0.2, WATER_LEVEL + 0.012, 0.2)
