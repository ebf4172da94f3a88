"""Farm animals, with heads that dip to graze and legs that swing."""

from meadowmaker.art import (
    Shape,
    Shapes,
    box,
    cone,
    cylinder,
    ellipsoid,
    model,
    pipe,
    plate,
    ribbon,
    slab,
    spot,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import eye, leaf
from meadowmaker.art.palette import Paint
from meadowmaker.art.vectors import DOWN, UP


def four_legs(leg: Shape, x: float, hip: float, front: float, back: float) -> Shapes:
    for end, z in (("front", front), ("back", back)):
        for side, across in (("left", x), ("right", -x)):
            yield leg.at(across, 0, z).node(f"leg-{end}-{side}", (across, hip, z))


def _post(width: float, height: float, paint: Paint) -> Shape:
    return box(width, height, width, paint).without(UP, DOWN)


def _patch(outline: list[tuple[float, float, float, float]]) -> Shape:
    """A marking draped over the cow: (x, y, middle z, half width) from its flank up and over."""
    rows = [[(x, y, z + half), (x, y, z - half)] for x, y, z, half in outline]
    return ribbon(rows, p.INK)


@model()
def cow() -> Shapes:
    yield box(0.5, 0.42, 0.7, p.WHITE, bevel=0.08).at(0, 0.17, -0.13)
    flank, edge, top = 0.255, 0.172, 0.595
    saddle = [(flank, 0.3, -0.26, 0.05), (flank, 0.37, -0.25, 0.12), (flank, 0.512, -0.24, 0.15)]
    saddle += [(edge, top, -0.25, 0.14), (0.03, top, -0.26, 0.11), (-0.04, top, -0.27, 0.05)]
    yield _patch(saddle) + _patch(saddle).turned(y=180).at(z=-0.27)
    dapple = spot(0.16, 0.15, p.INK, sides=6).turned(y=90).at(flank, 0.35, 0.03)
    yield dapple + dapple.turned(y=180).at(z=-0.27)

    leg = _post(0.14, 0.25, p.WHITE.band(0, 0.4)) + _post(0.15, 0.07, p.INK).detail()
    yield from four_legs(leg, 0.145, 0.23, 0.09, -0.34)

    rump = (0, 0.5, -0.47)
    tail = pipe([rump, (0, 0.36, -0.54)], [0.025, 0.025], p.WHITE, sides=3)
    tail += leaf(0.15, 0.12, p.INK).turned(x=195).at(0, 0.41, -0.525)
    yield tail.detail().node("tail", rump)
    yield _cow_head().turned(x=-8).at(0, 0.38, 0.3).node("head", (0, 0.42, 0.12))


def _cow_head() -> Shape:
    skull = box(0.46, 0.42, 0.34, p.WHITE, bevel=0.07)
    muzzle = box(0.42, 0.19, 0.2, p.PINK, bevel=0.05).at(y=-0.02, z=0.14)
    nostril = spot(0.05, 0.06, p.ROSE.band(-0.3), sides=6).at(0.085, 0.08, 0.244)
    ear = leaf(0.21, 0.17, p.INK).turned(z=-95, x=-25).at(0.16, 0.31, 0.02)
    horn = cylinder(0.055, 0.13, p.STRAW, top=0.025, sides=5).turned(z=-18).at(0.12, 0.39)
    forelock = slab(0.15, 0.08, 0.2, p.INK, bevel=0.035).at(0, 0.36, 0.075)
    bell = cylinder(0.07, 0.11, p.GOLD, top=0.035, sides=5).at(y=-0.13, z=0.05)
    side = nostril + ear + horn + eye(0.085, 0.11).at(0.105, 0.255, 0.174)
    return skull + muzzle + (side.paired() + forelock + bell).detail()


@model()
def pig() -> Shapes:
    yield box(0.46, 0.37, 0.52, p.PINK, bevel=0.1).at(0, 0.1, -0.09)
    freckle = spot(0.14, 0.16, p.ROSE.band(0.9)).turned(x=-90)
    yield freckle.at(0.05, 0.474, -0.15) + freckle.scaled(0.55).at(-0.075, 0.474, -0.06)
    leg = _post(0.11, 0.18, p.PINK.band(0, 0.3)) + _post(0.12, 0.05, p.ROSE.band(-0.4)).detail()
    yield from four_legs(leg, 0.12, 0.16, 0.04, -0.23)

    rump = (0, 0.31, -0.33)
    curl = [rump, (0.04, 0.33, -0.4), (0.06, 0.39, -0.42), (0, 0.43, -0.43), (-0.05, 0.38, -0.44)]
    yield pipe(curl, [0.028] * 4 + [0.015], p.ROSE, sides=4).detail().node("tail", rump)

    skull = box(0.46, 0.39, 0.3, p.PINK.band(0.2, 1.1), bevel=0.08)
    snout = (
        cylinder(0.1, 0.09, p.ROSE, bevel=0.02).turned(x=90).scaled(x=1.1, y=0.8).at(0, 0.145, 0.14)
    )
    nostril = spot(0.035, 0.055, p.ROSE.band(-1.2), sides=6).at(0.04, 0.145, 0.234)
    ear = plate([(-0.085, 0), (0.085, 0), (0.06, 0.11), (0, 0.17), (-0.06, 0.11)], 0.05, p.ROSE)
    ear = ear.turned(z=-30, x=8).at(0.14, 0.33, 0.02)
    side = nostril + ear + eye(0.07, 0.09).at(0.112, 0.26, 0.154)
    head = skull + snout + side.paired().detail()
    yield head.turned(x=-10).at(0, 0.19, 0.22).node("head", (0, 0.26, 0.06))


@model()
def chick() -> Shapes:
    yield ellipsoid(0.34, 0.28, 0.38, p.YELLOW).at(0, 0.2, -0.03)
    rump = (0, 0.23, -0.16)
    feathers = leaf(0.14, 0.11, p.YELLOW).turned(z=18, x=-48).paired()
    yield feathers.at(*rump).detail().node("tail", rump)

    for side, across in (("left", 1), ("right", -1)):
        shoulder = (0.14 * across, 0.27, 0.03)
        wing = ellipsoid(0.07, 0.15, 0.21, p.YELLOW.band(-0.2, 0.5), sides=6, rings=3).turned(z=22)
        wing = wing.at(0.17, 0.21, -0.04).scaled(x=across)
        yield wing.detail().node(f"wing-{side}", shoulder)
        foot = plate([(0, -0.04), (0.055, 0.08), (-0.055, 0.08)], 0.025, p.ORANGE).turned(x=90)
        leg = _post(0.03, 0.11, p.ORANGE) + foot.at(y=0.0125).detail()
        yield leg.at(x=0.07 * across).node(f"leg-{side}", (0.07 * across, 0.1, 0))

    skull = box(0.29, 0.26, 0.26, p.YELLOW.band(0.4, 1.1), bevel=0.06)
    beak = cone(0.06, 0.1, p.ORANGE, sides=4).turned(y=45).turned(x=90).scaled(y=0.75)
    comb = leaf(0.12, 0.11, p.RED).turned(y=90)
    combs = (comb.turned(x=25) + comb.turned(x=-25)).at(y=0.22)
    eyes = eye(0.054, 0.072).at(0.062, 0.155, 0.134).paired()
    head = skull + beak.at(0, 0.095, 0.125) + (combs + eyes).detail()
    yield head.turned(x=-10).at(0, 0.26, 0.1).node("head", (0, 0.24, 0.02))
