"""Pieces that the village's places and buildings share."""

from meadowmaker.art import Shape, ball, box, cone, cylinder, group, lathe, plate, roof, spot
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import arch
from meadowmaker.art.palette import Paint
from meadowmaker.art.vectors import Flat, polar

CLEARING_RADIUS = 1.55
CLEARING_HEIGHT = 0.1
_TRODDEN = p.SAND.band(0.75)


def on_clearing(shapes: Shape, ground: Paint = _TRODDEN) -> Shape:
    """Stands a place on its round of trodden earth."""
    radius = CLEARING_RADIUS
    rim = lathe([(radius + 0.07, 0), (radius, CLEARING_HEIGHT)], p.EARTH.band(0.6, 1), sides=18)
    floor = flat(radius * 2, radius * 2, ground, sides=18).at(y=CLEARING_HEIGHT)
    return rim.without((0, 1, 0)) + floor + shapes.at(y=CLEARING_HEIGHT).detail()


def flat(width: float, depth: float, paint: Paint, *, sides: int = 10) -> Shape:
    """An oval that lies on the ground."""
    disc = cylinder(0.5, 0.01, paint, sides=sides).at(y=-0.01)
    return disc.scaled(x=width, z=depth)


def log(radius: float, length: float, sides: int = 7) -> Shape:
    """Lies on the ground along z, with its cut end to the front."""
    bark = cylinder(radius, length, p.BARK, sides=sides).turned(x=90).at(z=-length / 2)
    cut = spot(radius * 1.65, radius * 1.65, p.PALE_WOOD.band(0.9), sides=sides)
    return (bark.painted(p.BARK.band(0.3, 1.2)) + cut.at(z=length / 2 + 0.008)).at(y=radius * 0.9)


def log_pile(radius: float, length: float, rows: int) -> Shape:
    return group(
        log(radius, length).at((2 * index - (rows - row - 1)) * radius, row * radius * 1.65)
        for row in range(rows)
        for index in range(rows - row)
    )


def stump(radius: float, height: float) -> Shape:
    trunk = lathe([(radius * 1.3, 0), (radius, height * 0.45), (radius, height)], p.BARK)
    return trunk + flat(radius * 1.7, radius * 1.7, p.PALE_WOOD.band(0.9), sides=8).at(
        y=height + 0.01
    )


def boulder(radius: float, height: float, paint: Paint = p.STONE) -> Shape:
    profile = [(radius * 0.9, 0), (radius, height * 0.35), (radius * 0.75, height * 0.8)]
    return lathe([*profile, (radius * 0.4, height)], paint, sides=6).turned(y=radius * 300)


def fruit(radius: float, size: float, paint: Paint, spots: list[Flat]) -> Shape:
    """Fruit on a ball of leaves, at (degrees round from the front, degrees up)."""
    berry = lathe(
        [(0, -size), (size * 0.9, -size * 0.4), (size * 0.9, size * 0.4), (0, size)], paint, sides=5
    )
    places = (berry.at(*_on_sphere(radius, turn, up)) for turn, up in spots)
    return group(places)


def _on_sphere(radius: float, turn: float, up: float) -> tuple[float, float, float]:
    out, y = polar(radius, up)
    z, x = polar(out, turn)
    return (x, y, z)


def bush(radius: float, berries: Paint) -> Shape:
    spots: list[Flat] = [(-25, 20), (25, 42), (70, 15), (22, 0), (-50, 58)]
    shape = ball(radius, p.LEAF.band(0, 0.8), fine=True) + fruit(
        radius, radius * 0.19, berries, spots
    )
    return shape.at(y=radius * 0.55).warped(lambda point: (point[0], max(point[1], 0), point[2]))


def toadstool(size: float, paint: Paint = p.RED) -> Shape:
    stalk = cylinder(0.26, 0.6, p.CREAM, top=0.18, sides=5)
    cap = lathe([(0.6, 0.5), (0.46, 0.82), (0, 1)], paint)
    dot = cone(0.12, 0.05, p.CREAM.band(1), sides=5)
    low = dot.turned(x=66).at(0, 0.66, 0.485).around(4)
    high = dot.turned(x=22).at(0, 0.9, 0.24).around(2)
    return (stalk + cap + low + high).scaled(size)


def basket(radius: float, contents: Paint) -> Shape:
    heap = ball(radius * 0.42, contents).at(radius * 0.45, radius * 1.05).around(3)
    return cylinder(radius * 0.75, radius * 0.9, p.WOOD, top=radius, sides=7) + heap


def pumpkin(radius: float) -> Shape:
    profile = [(0.6, 0), (1, 0.4), (0.95, 0.95), (0.5, 1.3), (0, 1.2)]
    stalk = cylinder(0.14, 0.45, p.GREEN, sides=4).at(y=1.15)
    return (lathe(profile, p.ORANGE) + stalk).scaled(radius)


def door(width: float, height: float, paint: Paint, frame: Paint = p.DARK_WOOD) -> Shape:
    surround = plate(arch(width * 1.28, height * 1.12), 0.06, frame)
    knob = spot(width * 0.13, width * 0.13, p.GOLD.band(1), sides=5).at(
        width * 0.28, height * 0.4, 0.052
    )
    return surround + plate(arch(width, height), 0.09, paint) + knob


def porthole(size: float) -> Shape:
    """A round, lamplit window."""
    return spot(size * 1.35, size * 1.35, p.DARK_WOOD).at(z=0.01) + spot(size, size, p.LAMP).at(
        z=0.02
    )


def cottage(
    width: float, depth: float, walls: Paint, tiles: Paint, *, height: float = 0.75
) -> Shape:
    """Walls under a roof of three courses, with a gable to the front."""
    rise = width * 0.48
    shape = box(width, height, depth, walls)
    shape += roof(depth, rise, width, walls.band(1)).turned(y=90).at(y=height)
    slope = Shape()
    run = width * 0.82
    for row in range(3):
        shade = tiles.band(0.75 - row * 0.22, 1.05 - row * 0.22)
        course = box(run / 3 + 0.05, 0.09, depth + 0.3 - row * 0.02, shade, bevel=0.025)
        slope += course.turned(z=7).at(run * (row + 0.5) / 3 - 0.02)
    shape += slope.turned(z=-44).at(y=height + rise).paired()
    return shape + box(0.16, 0.13, depth + 0.36, tiles.band(0.2, 0.7)).at(y=height + rise)


def lantern(height: float) -> Shape:
    post = box(0.07, height, 0.07, p.DARK_WOOD)
    light = box(0.15, 0.2, 0.15, p.LAMP, taper=1.25).at(y=height)
    return post + light + box(0.27, 0.12, 0.27, p.IRON, taper=0.2).at(y=height + 0.2)
