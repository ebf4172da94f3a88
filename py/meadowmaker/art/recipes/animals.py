"""Farm animals, with heads that dip to graze and legs that swing."""

from meadowmaker.art import Shape, Shapes, box, cone, cylinder, ellipsoid, model, pipe, plate, slab, spot
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import board, eye, leaf


def four_legs(leg: Shape, x: float, hip: float, front: float, back: float) -> Shapes:
    for end, z in (("front", front), ("back", back)):
        for side, across in (("left", x), ("right", -x)):
            yield leg.at(across, 0, z).node(f"leg-{end}-{side}", (across, hip, z))


def _post(width: float, height: float, paint: p.Paint) -> Shape:
    return box(width, height, width, paint).without((0, 1, 0), (0, -1, 0))


@model()
def cow() -> Shapes:
    yield box(0.48, 0.42, 0.7, p.WHITE, bevel=0.08).at(0, 0.17, -0.13)
    yield slab(0.27, 0.25, 0.27, p.INK, bevel=0.075, radius=0.075, steps=1).at(0.112, 0.347, -0.25)
    yield slab(0.24, 0.28, 0.22, p.INK, bevel=0.075, radius=0.075, steps=1).at(-0.127, 0.317, -0.03).detail()
    flank = spot(0.16, 0.14, p.INK, sides=6)
    yield flank.turned(y=90).at(0.244, 0.34, 0.02) + flank.turned(y=-90).at(-0.244, 0.36, -0.3)

    leg = _post(0.13, 0.25, p.WHITE.band(0, 0.4)) + _post(0.14, 0.07, p.INK).detail()
    yield from four_legs(leg, 0.145, 0.23, 0.09, -0.34)

    rump = (0, 0.5, -0.47)
    tail = pipe([rump, (0, 0.36, -0.54)], [0.022, 0.022], p.WHITE, sides=3)
    tail += leaf(0.16, 0.11, p.INK).turned(x=195).at(0, 0.39, -0.53)
    yield tail.detail().node("tail", rump)
    yield _cow_head().at(0, 0.38, 0.29).node("head", (0, 0.42, 0.12))


def _cow_head() -> Shape:
    skull = box(0.46, 0.42, 0.34, p.WHITE, bevel=0.07)
    muzzle = box(0.42, 0.19, 0.2, p.PINK, bevel=0.05).at(y=-0.02, z=0.14)
    nostril = spot(0.05, 0.06, p.ROSE.band(-0.3), sides=6).at(0.085, 0.08, 0.244)
    ear = leaf(0.2, 0.15, p.INK).turned(z=-98).at(0.19, 0.31)
    horn = cone(0.05, 0.15, p.STRAW, sides=5).turned(z=-18).at(0.12, 0.39)
    forelock = slab(0.15, 0.08, 0.2, p.INK, bevel=0.035).at(0, 0.36, 0.075)
    bell = cylinder(0.07, 0.11, p.GOLD, top=0.035, sides=5).at(y=-0.13, z=0.05)
    side = nostril + ear + horn + eye(0.075, 0.1).at(0.105, 0.255, 0.174)
    return skull + muzzle + (side.paired() + forelock + bell).detail()


@model()
def pig() -> Shapes:
    yield box(0.44, 0.37, 0.5, p.PINK, bevel=0.1).at(0, 0.1, -0.1)
    leg = _post(0.11, 0.18, p.PINK.band(0, 0.3)) + _post(0.12, 0.05, p.ROSE.band(-0.4)).detail()
    yield from four_legs(leg, 0.12, 0.16, 0.04, -0.23)

    rump = (0, 0.36, -0.34)
    curl = [rump, (0, 0.38, -0.42), (0.03, 0.46, -0.44), (0.04, 0.49, -0.38), (0.05, 0.44, -0.36)]
    yield pipe(curl, [0.025] * 4 + [0.01], p.ROSE, sides=4).detail().node("tail", rump)

    skull = box(0.46, 0.39, 0.3, p.PINK.band(0.2, 1.1), bevel=0.08)
    snout = cylinder(0.1, 0.09, p.ROSE, bevel=0.02).turned(x=90).scaled(y=0.75).at(0, 0.125, 0.14)
    nostril = spot(0.035, 0.055, p.ROSE.band(-1.2), sides=6).at(0.036, 0.125, 0.234)
    ear = plate([(-0.085, 0), (0.085, 0), (0.06, 0.11), (0, 0.17), (-0.06, 0.11)], 0.05, p.ROSE)
    ear = ear.turned(z=-30, x=24).at(0.14, 0.33, 0.01)
    side = nostril + ear + eye(0.065, 0.085).at(0.11, 0.245, 0.154)
    head = skull + snout + side.paired().detail()
    yield head.at(0, 0.19, 0.2).node("head", (0, 0.26, 0.06))


@model()
def chick() -> Shapes:
    yield ellipsoid(0.34, 0.28, 0.38, p.YELLOW).at(0, 0.2, -0.03)
    rump = (0, 0.23, -0.16)
    feathers = leaf(0.17, 0.11, p.YELLOW).turned(z=18, x=-48).paired()
    yield feathers.at(*rump).detail().node("tail", rump)

    for side, across in (("left", 1), ("right", -1)):
        shoulder = (0.14 * across, 0.27, 0.03)
        wing = ellipsoid(0.07, 0.15, 0.21, p.GOLD, sides=6, rings=3).turned(z=22)
        wing = wing.at(0.17, 0.21, -0.04).scaled(x=across)
        yield wing.detail().node(f"wing-{side}", shoulder)
        foot = plate([(0, -0.04), (0.055, 0.08), (-0.055, 0.08)], 0.025, p.ORANGE).turned(x=90)
        leg = _post(0.03, 0.11, p.ORANGE) + foot.at(y=0.0125).detail()
        yield leg.at(x=0.07 * across).node(f"leg-{side}", (0.07 * across, 0.1, 0))

    skull = box(0.29, 0.26, 0.26, p.YELLOW.band(0.4, 1.1), bevel=0.06)
    beak = cone(0.06, 0.1, p.ORANGE, sides=4).turned(y=45).turned(x=90).scaled(y=0.75)
    comb = leaf(0.14, 0.1, p.RED).turned(y=90)
    combs = (comb.turned(x=25) + comb.turned(x=-25)).at(y=0.22)
    eyes = eye(0.048, 0.066).at(0.062, 0.155, 0.134).paired()
    head = skull + beak.at(0, 0.095, 0.125) + (combs + eyes).detail()
    yield head.at(0, 0.26, 0.08).node("head", (0, 0.24, 0.02))
