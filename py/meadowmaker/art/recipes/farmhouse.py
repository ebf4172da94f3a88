"""The farmhouse: five tiles wide and three deep, with its door in the middle of the front."""

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    box,
    cone,
    cylinder,
    dome,
    group,
    model,
    panel,
    plate,
    roof,
    slab,
    spot,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import arch, barrel, board, shingled_roof, window
from meadowmaker.art.props import log

WIDTH, DEPTH = 4.2, 2.0
MIDDLE = -0.2
FRONT_WALL = MIDDLE + DEPTH / 2
PORCH_WIDTH, PORCH_WALL = 1.5, 1.12
PLINTH, EAVES, RIDGE = 0.3, 2.05, 3.15
CHIMNEY = (1.3, 3.7, -0.2)


@model(anchors={"smoke": CHIMNEY})
def farmhouse() -> Shapes:
    yield _hall().at(z=MIDDLE)
    yield _porch()
    yield _shuttered_window().at(1.4, 0.85, FRONT_WALL).paired()
    yield window(0.55, 0.6).at(1.1, 0.85, DEPTH / 2).paired().turned(y=180).at(z=MIDDLE)
    yield _bush().at(-2.1, 0, 1.1) + _bush().scaled(0.75).mirrored().at(1.15, 0, 1.2)
    yield _chimney().at(x=CHIMNEY[0], z=CHIMNEY[2])
    yield barrel(0.2, 0.5).at(2.2, 0, 1.1).detail()
    stack = [(-0.24, 0.12), (0, 0.12), (0.24, 0.12), (-0.12, 0.32), (0.12, 0.32)]
    logs = group(log(0.13, 0.38).at(x, y) for x, y in stack)
    yield logs.turned(y=90).at(2.3, 0, -0.7).detail()


def _bush() -> Shape:
    big = dome(0.32, 0.5, p.LEAF, sides=7)
    small = dome(0.23, 0.33, p.LEAF, sides=6).at(0.33, 0, 0.06)
    return (big + small).detail()


def _post(height: float) -> Shape:
    return slab(0.19, height - PLINTH, 0.19, p.DARK_WOOD, radius=0.04, steps=1).at(y=PLINTH)


def _gable(width: float, rise: float) -> Shape:
    """The pale boards that edge a roof, facing the front, with the eaves at y = 0."""
    outline = [
        (0, rise - 0.1),
        (width / 2 - 0.06, -0.08),
        (width / 2 + 0.06, 0.08),
        (0, rise + 0.22),
    ]
    return plate(outline, 0.15, p.CREAM).paired().detail()


def _round_window(size: float) -> Shape:
    frame = cylinder(size * 0.68, 0.06, p.DARK_WOOD, bevel=0.03, sides=10).turned(x=90)
    bar = panel(0.04, size, p.DARK_WOOD.band(0.7)).at(y=-size / 2, z=0.072)
    pane = spot(size, size, p.WINDOW, sides=10).at(z=0.066)
    return (frame + pane + bar + bar.turned(z=90)).detail()


def _hall() -> Shape:
    rise = RIDGE - EAVES
    shape = slab(WIDTH + 0.2, PLINTH, DEPTH + 0.2, p.STONE, bevel=0.06, radius=0.1, steps=1)
    walls = box(WIDTH, EAVES, DEPTH, p.PLASTER) + roof(WIDTH, rise - 0.12, DEPTH, p.PLASTER).at(
        y=EAVES
    )
    shape += walls.blended()
    shape += shingled_roof(WIDTH + 0.4, rise + 0.1, DEPTH + 0.3, p.TILE, rows=4, columns=10).at(
        y=EAVES - 0.1
    )

    post = _post(EAVES - 0.05).at(WIDTH / 2 - 0.05, 0, DEPTH / 2 - 0.05)
    shape += post.paired().around(2).detail()
    end = window(0.55, 0.55).at(y=0.85) + _round_window(0.34).at(y=2.35)
    end += board(DEPTH, 0.14, 0.05, p.DARK_WOOD).at(y=EAVES - 0.14).detail()
    end += _gable(DEPTH + 0.46, rise + 0.18).at(y=EAVES - 0.13, z=0.22)
    return shape + end.at(z=WIDTH / 2).turned(y=90).around(2)


def _porch() -> Shape:
    eaves, rise, reach = 2.15, 0.8, 1.35
    middle = PORCH_WALL - reach / 2
    walls = box(PORCH_WIDTH, eaves, reach, p.PLASTER)
    walls += roof(reach, rise - 0.1, PORCH_WIDTH, p.PLASTER).turned(y=90).at(y=eaves)
    shape = walls.blended().at(z=middle)
    tiles = shingled_roof(reach + 0.15, rise + 0.15, PORCH_WIDTH + 0.4, p.TILE, rows=3, columns=3)
    shape += tiles.turned(y=90).at(0, eaves - 0.15, middle + 0.07)
    shape += slab(PORCH_WIDTH + 0.2, PLINTH, 0.6, p.STONE, bevel=0.06, radius=0.1, steps=1).at(
        z=PORCH_WALL - 0.2
    )

    post = _post(eaves - 0.05).at(PORCH_WIDTH / 2 - 0.05, 0, -0.05)
    front = post.paired() + _gable(PORCH_WIDTH + 0.5, rise + 0.2).at(y=eaves - 0.18, z=0.16)
    front += board(PORCH_WIDTH, 0.12, 0.05, p.DARK_WOOD).at(y=1.74)
    front += _round_window(0.38).at(y=2.22) + _lantern().at(0.7, 1.2, 0.13).paired()
    front += slab(1.1, 0.26, 0.24, p.STONE, bevel=0.04).at(z=0.14)
    front += slab(1.24, 0.13, 0.38, p.STONE, bevel=0.04, radius=0.08, steps=1).at(z=0.19)
    return shape + (front.detail() + _door().at(y=0.26)).at(z=PORCH_WALL)


def _door() -> Shape:
    frame = plate(arch(0.94, 1.36), 0.22, p.CREAM).detail()
    door = plate(arch(0.74, 1.26), 0.24, p.TEAL)
    groove = panel(0.02, 0.7, p.TEAL.band(-0.3, 0.2)).at(0.115, 0, 0.124).paired()
    pane = spot(0.28, 0.28, p.CREAM) + spot(0.2, 0.2, p.WINDOW).at(z=0.005)
    knob = ball(0.055, p.GOLD).at(0.24, 0.52, 0.15)
    return frame + door + (groove + pane.at(y=0.88, z=0.124) + knob).detail()


def _lantern() -> Shape:
    light = box(0.1, 0.17, 0.1, p.LAMP, taper=1.35)
    return light + cone(0.13, 0.1, p.IRON, sides=4).at(y=0.17)


def _shuttered_window() -> Shape:
    shutter = board(0.2, 0.66, 0.06, p.TEAL, bevel=0.025).at(0.42, -0.04)
    trough = box(0.74, 0.19, 0.2, p.WOOD, taper=1.12).at(y=-0.27, z=0.1)
    greens = slab(0.76, 0.09, 0.19, p.GREEN, bevel=0.05).at(y=-0.08, z=0.11)
    colours = [p.RED, p.YELLOW, p.ROSE, p.WHITE]
    blooms = group(
        ball(0.08, paint).at(0.18 * index - 0.27, 0.02, 0.16) for index, paint in enumerate(colours)
    )
    return window(0.5, 0.58) + (shutter.paired() + trough + greens + blooms).detail()


def _chimney() -> Shape:
    top = CHIMNEY[1]
    stack = box(0.56, 1.05, 0.56, p.STONE.band(-0.3, 0.7), taper=0.88).at(y=top - 1.2)
    cap = box(0.66, 0.18, 0.66, p.STONE.band(0.5, 1.1), bevel=0.04).at(y=top - 0.18)
    flue = panel(0.34, 0.34, p.INK).turned(x=-90).at(0, top + 0.005, 0.17)
    stones = board(0.22, 0.12, 0.03, p.STONE.band(0.8, 1.1)).at(-0.08, top - 0.42, 0.25)
    return stack + (cap + flue + stones.around(4)).detail()
