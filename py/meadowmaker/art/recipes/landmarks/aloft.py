"""Things held by cables. What floats is the node `hover`, and its lines end inside their
anchors, which hide the bobbing."""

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
    loft,
    model,
    panel,
    plate,
    ribbon,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import barrel, window
from meadowmaker.art.recipes.landmarks.parts import (
    MASONRY,
    ROPE,
    TIMBER,
    facing,
    hoop,
    porthole,
)
from meadowmaker.art.vectors import Flat, Point, polar


def _gores(profile: list[Flat], paints: list[p.Paint], count: int) -> Shape:
    """An envelope about y, sewn from `count` curved panels that take `paints` in turn."""
    span = 360 / count

    def gore(section: list[Flat]) -> Shape:
        arcs = [
            ([polar(radius * size, turn) for turn, size in section], y) for radius, y in profile
        ]
        return ribbon([[(x, y, z) for z, x in arc] for arc, y in arcs], paints[0])

    puffed = gore([(0, 0.965), (span / 2, 1), (span, 0.965)]).far_as(gore([(0, 1), (span, 1)]))
    return group(
        puffed.painted(paints[index % len(paints)]).turned(y=span * index) for index in range(count)
    )


def _bollard() -> Shape:
    post = cylinder(0.11, 0.42, p.BARK, bevel=0.03, sides=6)
    return post + cylinder(0.135, 0.14, ROPE, sides=6).at(y=0.17).detail()


@model()
def balloon() -> Shapes:
    cloth = p.RED.as_role("body").band(0.1, 1.1)
    profile = [
        (0.3, 0),
        (0.72, 0.5),
        (1.08, 1.05),
        (1.15, 1.5),
        (0.98, 1.95),
        (0.6, 2.27),
        (0.2, 2.38),
    ]
    craft = _gores(profile, [cloth, p.CREAM], 12).at(y=2.05)
    craft += cylinder(0.3, 0.16, p.TEAL, top=0.37, sides=12).at(y=1.97)
    craft += dome(0.3, 0.1, p.TEAL, sides=12, rings=2).at(y=4.39)
    for index in range(12):
        bunting = facing([(-0.2, 0), (0, -0.3), (0.2, 0)], [p.YELLOW, p.TEAL][index % 2])
        craft += bunting.turned(x=10).at(0, 3.42, 1.165).turned(y=15 + 30 * index).detail()
    craft += hoop(1.19, 0.08, 0.05, p.GOLD, sides=12).turned(y=15).at(y=3.4).detail()

    craft += box(0.54, 0.44, 0.54, TIMBER, bevel=0.04, taper=1.2).at(y=0.75)
    craft += hoop(0.5, 0.13, 0.09, p.DARK_WOOD, sides=4).at(y=1.16)
    craft += panel(0.5, 0.5, p.DARK_WOOD.band(0)).centred().turned(x=-90).at(y=1.195).detail()
    craft += cable((0.31, 1.2, 0.31), (0.22, 2.05, 0.22), 0.022, p.DARK_WOOD).around(4)
    sandbag = lathe(
        [(0, 0), (0.09, 0.04), (0.09, 0.14), (0.02, 0.24), (0.02, 0.34)], p.CREAM, sides=5
    )
    burner = cylinder(0.1, 0.12, p.IRON, sides=6) + cone(0.08, 0.28, p.FLAME, sides=5).at(y=0.12)
    craft += (sandbag.at(0, 0.84, 0.39).around(4) + burner.at(y=1.58)).detail()
    craft += cable((0.3, 1.15, 0.3), (0.8, 0.24, 0.8), 0.024, ROPE, sag=0.12).around(4)
    yield craft.node("hover")
    yield _bollard().at(0.8, 0, 0.8).around(4)
    yield cylinder(0.72, 0.09, TIMBER, bevel=0.03, sides=10)
    yield hoop(0.52, 0.1, 0.01, p.CREAM).at(y=0.09).detail()


@model()
def crane() -> Shapes:
    enamel = p.YELLOW.as_role("body").band(-0.1, 0.8)
    mast, tip = (-0.5, 2.7, 0), (0.75, 3.05, 0)
    shape = slab(1.15, 0.26, 1.15, MASONRY, bevel=0.06, radius=0.12, steps=1).at(x=-0.35)
    shape += cylinder(0.42, 0.2, p.IRON).at(-0.35, 0.26)
    shape += _crane_cab(enamel).at(-0.4, 0.44)
    shape += cable((-0.45, 1.3, 0.2), mast, 0.06, p.DARK_WOOD) + cable(
        (-0.45, 1.3, -0.2), mast, 0.06, p.DARK_WOOD
    )
    shape += _jib((0, 0.7, 0), tip, enamel)
    sheave = cylinder(0.16, 0.16, p.RED, bevel=0.03).centred().turned(x=90)
    shape += (sheave.at(*tip) + sheave.scaled(0.8).at(*mast)).detail()
    shape += cable((mast[0], mast[1] + 0.1, 0), (tip[0], tip[1] + 0.14, 0), 0.025, p.IRON, sag=0.05)
    shape += cable(mast, (-0.98, 1.05, 0), 0.025, p.IRON)
    yield shape.turned(y=-18).at(z=-0.12)

    hook = (tip[0] + 0.08, 1.85, 0)
    load = cable((hook[0], tip[1], 0), hook, 0.025, p.IRON) + ball(0.1, p.RED).at(*hook)
    sling = cable((0, 0.85, 0), (0.22, 0.42, 0.22), 0.018, ROPE).around(4).detail()
    load += (sling + _cargo(0.46)).at(hook[0], 0.98)
    yield load.turned(y=-18).at(z=-0.12).node("hover")
    yield (
        _cargo(0.4).turned(y=15).at(0.6, 0, 0.74) + _cargo(0.32).turned(y=-10).at(0.15, 0, 0.8)
    ).detail()


def _crane_cab(paint: p.Paint) -> Shape:
    cab = box(0.85, 0.85, 0.72, paint, bevel=0.06) + slab(0.98, 0.1, 0.86, p.RED, bevel=0.04).at(
        y=0.82
    )
    cab += window(0.3, 0.26, p.IRON).at(0.16, 0.42, 0.36) + window(0.3, 0.26, p.IRON).at(
        -0.16, 0.42, 0.36
    ).turned(y=180)
    cab += box(0.28, 0.5, 0.6, p.IRON, bevel=0.04).at(-0.5, 0.1)
    wheel = (
        hoop(0.24, 0.06, 0.06, p.RED, sides=8)
        + box(0.42, 0.05, 0.05, p.IRON)
        + box(0.05, 0.05, 0.42, p.IRON)
    )
    return cab + wheel.turned(x=90).at(-0.2, 0.26, 0.37).detail()


def _jib(foot: Point, tip: Point, paint: p.Paint) -> Shape:
    """A lattice boom: two chords that close toward the tip, laced with a zigzag."""

    def chord(share: float, side: int) -> Point:
        gap = side * 0.2 * (1 - 0.7 * share)
        return (
            foot[0] + (tip[0] - foot[0]) * share + gap,
            foot[1] + (tip[1] - foot[1]) * share,
            gap * -0.6,
        )

    boom = group(cable(chord(0, side), chord(1, side), 0.09, paint) for side in (-1, 1))
    lacing = (
        cable(chord(step / 8, (-1) ** step), chord((step + 1) / 8, -((-1) ** step)), 0.04, paint)
        for step in range(7)
    )
    return boom + group(lacing).detail()


def _cargo(size: float) -> Shape:
    brace = panel(0.76, 0.76, TIMBER.band(-0.2, 0.3)).centred()
    brace += panel(0.15, 0.95, TIMBER.band(0.8)).centred().turned(z=45).at(z=0.01)
    return (box(1, 1, 1, TIMBER, bevel=0.05) + brace.at(0, 0.5, 0.51).around(4).detail()).scaled(
        size
    )


@model()
def airship() -> Shapes:
    """Its bow points along +x."""
    cloth = p.TEAL.as_role("body").band(0, 1.1)
    ship = _envelope(cloth).at(0, 3.5, -0.25) + _gondola(cloth).at(0, 0.75, 0.1)
    for x in (-1, -0.3, 0.4, 1.05):
        ship += cable((x, 1.4, 0.52), (x, 3.3, 0.36), 0.022, p.DARK_WOOD)
        ship += cable((x, 1.4, -0.32), (x, 3.3, -0.8), 0.022, p.DARK_WOOD).detail()
    for x, z in [(2.15, 1.1), (-2.15, 1.1), (2.15, -1.1), (-2.15, -1.1)]:
        ship += cable((x * 0.5, 1.35, 0.1 + z * 0.35), (x, 0.24, z), 0.026, ROPE, sag=0.16, sides=3)
        yield _bollard().at(x, 0, z)
    ladder = cable((0.14, 1.4, 0.6), (0.14, 0.1, 1.05), 0.022, ROPE).paired()
    ladder += group(
        box(0.34, 0.04, 0.07, TIMBER).at(0, 0.3 + 0.24 * rung, 0.975 - 0.083 * rung)
        for rung in range(5)
    )
    yield (ship + ladder.at(x=0.1).detail()).node("hover")
    yield slab(1.5, 0.16, 0.7, TIMBER, bevel=0.03).at(0.3, 0, 1.1)
    yield (
        _cargo(0.36).turned(y=12).at(0.78, 0.16, 1.1) + _cargo(0.42).turned(y=-15).at(-0.85, 0, 1.1)
    ).detail()


def _envelope(cloth: p.Paint) -> Shape:
    profile = [
        (0.08, -2.3),
        (0.52, -1.75),
        (0.9, -0.8),
        (1, 0.2),
        (0.9, 1.2),
        (0.6, 1.9),
        (0.26, 2.2),
    ]
    bag = _gores(profile, [p.CREAM, cloth], 10)
    bag += (
        dome(0.3, 0.2, p.GOLD, sides=10, rings=2).at(y=2.16)
        + cone(0.05, 0.2, p.GOLD, sides=4).at(y=2.3).detail()
    )
    bag += group(
        hoop(0.97, 0.14, 0.09, p.COPPER, sides=10).turned(y=18).at(y=y) for y in (-0.84, 1.14)
    ).detail()
    fin = plate(
        [(0.5, -1.35), (0.15, -2.15), (0.95, -2.42), (1.05, -2.25), (0.98, -1.85)], 0.08, p.RED
    )
    return (bag + fin.around(4)).turned(z=-90)


def _gondola(stripe: p.Paint) -> Shape:
    deck = [(-1.3, 0.34), (-0.6, 0.5), (0.6, 0.5), (1.2, 0.3), (1.6, 0)]
    outline = [*deck, *((x, -z) for x, z in reversed(deck[:-1]))]

    def course(low: Flat, high: Flat, paint: p.Paint) -> Shape:
        return loft(
            [[(x * (0.5 + size / 2), y, z * size) for x, z in outline] for y, size in (low, high)],
            paint,
        )

    boat = course((0, 0.4), (0.25, 0.84), p.BARK) + course((0.25, 0.84), (0.58, 1), TIMBER)
    boat += course((0.58, 1.06), (0.68, 1.06), p.RED) + course(
        (0.68, 0.88), (0.69, 0.88), p.PALE_WOOD
    )
    holes = group(porthole(0.15, p.GOLD).turned(x=12).at(x, 0.41, 0.455) for x in (-0.35, 0.45))
    boat += holes.around(2) + cable((1.4, 0.62, 0), (2, 0.85, 0), 0.04, p.GOLD).detail()

    bridge = box(0.75, 0.55, 0.62, p.CREAM) + slab(0.9, 0.09, 0.76, stripe, bevel=0.04).at(y=0.55)
    bridge += (panel(0.26, 0.28, p.WINDOW).at(0.16, 0.2, 0.315).paired()).around(2)
    bridge += panel(0.48, 0.28, p.WINDOW).at(0, 0.2, 0.38).turned(y=90)
    boat += bridge.at(-0.65, 0.68) + barrel(0.13, 0.28).at(0.75, 0.68).detail()

    engine = lathe([(0.08, -0.3), (0.19, -0.18), (0.19, 0.15), (0.1, 0.28)], p.COPPER)
    engine += cylinder(0.205, 0.07, p.GOLD).detail()
    blade = plate([(0, 0), (0.1, 0.3), (0, 0.44), (-0.1, 0.3)], 0.03, p.PALE_WOOD).turned(x=90)
    engine += blade.around(3).at(y=-0.33).detail()
    engine = engine.turned(z=-90).at(-1.05, 0.45, 0.66)
    return boat + engine + engine.scaled(z=-1)
