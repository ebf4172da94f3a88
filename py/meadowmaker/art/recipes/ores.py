"""Boulders with metal in them, and the bars that the metal makes."""

from meadowmaker.art import Shape, Shapes, box, group, loft, model
from meadowmaker.art import palette as p
from meadowmaker.art.vectors import polar

COPPER = p.Paint(p.ORANGE.at(-0.3), p.COPPER.top, "accent")
IRON = p.IRON.band(-0.1, 1).as_role("accent")
SILVER = p.Paint(p.GLASS.at(0.4), p.WHITE.top, "accent")
HOST_ROCK = p.ROCK.band(0.15, 1.15)


def crag(radius: float, height: float, paint: p.Paint) -> Shape:
    """An uneven stone with a sloping top, standing on the origin."""
    outline = [(1, 0), (0.9, 62), (1.04, 115), (0.92, 178), (1, 236), (0.88, 300)]
    rings = []
    for size, level in [(0.88, 0), (1, 0.3), (0.84, 0.8), (0.52, 1)]:
        corners = (polar(radius * size * reach, turn) for reach, turn in outline)
        rings.append([(x, level * (height - 0.22 * x - 0.15 * z), z) for z, x in corners])
    return loft(rings, paint)


def _boulder() -> Shape:
    shape = crag(0.37, 0.6, HOST_ROCK).at(-0.05, 0, -0.06)
    shape += crag(0.21, 0.3, HOST_ROCK).turned(y=80).at(0.25, 0, 0.19)
    return shape + crag(0.13, 0.15, HOST_ROCK).turned(y=200).at(-0.26, 0, 0.32).detail()


def _veined(metal: p.Paint) -> Shape:
    # (x, y, z, size): spread so that metal shows from every side
    seams = [
        (-0.08, 0.6, -0.06, 0.23),
        (-0.14, 0.32, 0.22, 0.2),
        (0.25, 0.31, 0.19, 0.17),
        (0.1, 0.36, -0.3, 0.19),
    ]
    return _boulder() + group(
        box(size, size, size, metal, bevel=size * 0.14)
        .centred()
        .turned(z=14, x=12, y=x * 200)
        .at(x, y, z)
        for x, y, z, size in seams
    )


@model()
def boulder() -> Shapes:
    yield _boulder()


@model()
def boulder_copper() -> Shapes:
    yield _veined(COPPER)


@model()
def boulder_iron() -> Shapes:
    yield _veined(IRON)


@model()
def boulder_silver() -> Shapes:
    yield _veined(SILVER)


@model()
def boulder_gold() -> Shapes:
    yield _veined(p.GOLD)


def _bars(metal: p.Paint) -> Shape:
    bar = box(0.2, 0.13, 0.4, metal, bevel=0.02, taper=0.76)
    return (bar.at(x=0.11).paired() + bar.turned(y=70).at(y=0.13)).centred()


@model(airborne=True)
def item_copper() -> Shapes:
    yield _bars(COPPER)


@model(airborne=True)
def item_iron() -> Shapes:
    yield _bars(IRON.band(0.2, 1.5))


@model(airborne=True)
def item_silver() -> Shapes:
    yield _bars(SILVER)


@model(airborne=True)
def item_gold() -> Shapes:
    yield _bars(p.GOLD)
