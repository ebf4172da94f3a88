"""Sheep, and the creatures that visit ponds and flowers."""

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    box,
    ellipsoid,
    group,
    model,
    pipe,
    sheet,
    slab,
    spot,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import eye, leaf
from meadowmaker.art.recipes.animals import four_legs

FLEECE = p.CREAM.band(0.1, 1.1)
FACE = p.Paint(p.INK.top, p.ROCK.at(0.15), "trim")


@model()
def sheep() -> Shapes:
    core = box(0.44, 0.38, 0.56, FLEECE, bevel=0.1).at(0, 0.15, -0.1)
    curls = [(0.14, 0.35, 0.08), (0.14, 0.35, -0.29), (0.16, 0.42, -0.1)]
    curl = ellipsoid(0.32, 0.28, 0.32, FLEECE, rings=4)
    fleece = group(curl.at(*place) for place in curls).paired()
    fleece += curl.at(0, 0.49, 0.02) + curl.at(0, 0.49, -0.23)
    yield (core + fleece.detail()).blended()
    yield from four_legs(box(0.09, 0.22, 0.09, FACE), 0.12, 0.2, 0.04, -0.25)
    rump = (0, 0.42, -0.4)
    yield ball(0.085, FLEECE).at(0, 0.42, -0.48).detail().node("tail", rump)
    yield _sheep_head().at(0, 0.29, 0.26).node("head", (0, 0.36, 0.1))


def _sheep_head() -> Shape:
    skull = box(0.33, 0.32, 0.27, FACE, bevel=0.065)
    white = spot(0.105, 0.12, p.WHITE.band(1)) + eye(0.06, 0.08).at(x=-0.008, z=0.004)
    ear = leaf(0.2, 0.13, FACE).turned(z=-108).at(0.13, 0.24)
    nose = spot(0.08, 0.045, p.PINK, sides=6).at(0, 0.085, 0.139)
    tuft = ellipsoid(0.19, 0.16, 0.22, FLEECE.band(0.5, 1), sides=6, rings=4)
    cap = tuft.at(0.09, 0.32, 0).paired() + tuft.at(0, 0.35, 0.06)
    return (
        skull.far_as(box(0.27, 0.27, 0.24, FACE))
        + ((white.at(0.068, 0.18, 0.139) + ear).paired() + nose + cap).detail()
    )


@model()
def duck() -> Shapes:
    """Afloat: the origin is on the waterline."""
    yield ellipsoid(0.34, 0.26, 0.44, p.WHITE).at(y=0.05)
    rump = (0, 0.08, -0.14)
    yield leaf(0.15, 0.14, p.WHITE).turned(x=-58).at(*rump).node("tail", rump)
    wing = ellipsoid(0.09, 0.15, 0.28, p.WHITE.band(-0.3, 0.8), sides=6, rings=3)
    yield wing.turned(z=20, x=14).at(0.15, 0.1, -0.03).paired().detail()

    skull = box(0.22, 0.23, 0.21, p.WHITE.band(0.5, 1), bevel=0.05)
    bill = slab(0.15, 0.05, 0.14, p.ORANGE, bevel=0.015, radius=0.035, steps=1).at(0, 0.045, 0.14)
    eyes = eye(0.04, 0.055).at(0.05, 0.14, 0.109).paired()
    yield (skull + bill + eyes).at(0, 0.15, 0.15).node("head", (0, 0.12, 0.1))


@model(airborne=True)
def butterfly() -> Shapes:
    yield pipe([(0, 0, -0.08), (0, 0, 0.05), (0, 0, 0.09)], [0.01, 0.024, 0.015], p.INK, sides=4)
    fore = [
        (0, 0, 0),
        (0.01, 0, 0.05),
        (0.1, 0, 0.15),
        (0.18, 0, 0.14),
        (0.18, 0, 0.06),
        (0.12, 0, 0),
    ]
    hind = [(0, 0, 0), (0.12, 0, 0), (0.14, 0, -0.07), (0.09, 0, -0.12), (0.03, 0, -0.09)]
    wing = (sheet(fore, p.ORANGE.as_role("body")) + sheet(hind, p.YELLOW)).two_sided()
    wing += spot(0.055, 0.055, p.WHITE, sides=5).turned(x=-90).at(0.125, 0.003, 0.09)
    yield wing.node("wing-left")
    yield wing.mirrored().node("wing-right")
