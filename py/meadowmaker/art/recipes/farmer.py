"""The farmer, and the tools that swing with the farmer's right arm."""

from meadowmaker.art import Shape, Shapes, box, cylinder, lathe, model, plate, slab, spot
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import board, eye, smile
from meadowmaker.art.props import hammer, hoe, seed_bag, watering_can

NECK = (0, 0.58, 0)
LEFT_HIP = (0.095, 0.27, 0)
LEFT_SHOULDER = (0.22, 0.53, 0)
RIGHT_SHOULDER = (-0.22, 0.53, 0)
RIGHT_HAND = (-0.285, 0.3, 0)


@model()
def farmer() -> Shapes:
    yield _torso()
    yield (_head() + _hat()).at(*NECK).node("head", NECK)

    sleeve = slab(0.135, 0.17, 0.15, p.RED, bevel=0.04).at(y=-0.12)
    hand = box(0.125, 0.17, 0.13, p.SKIN, bevel=0.035).at(y=-0.28).detail()
    arm = (sleeve + hand).turned(z=16).at(*LEFT_SHOULDER).node("arm-left", LEFT_SHOULDER)
    yield arm
    yield arm.mirrored().node("arm-right", RIGHT_SHOULDER)

    boot = slab(0.165, 0.1, 0.24, p.DARK_WOOD, bevel=0.03, radius=0.04, steps=1).at(z=0.03)
    leg = (boot + box(0.15, 0.21, 0.17, p.BLUE.band(0, 0.3)).at(y=0.08)).at(x=LEFT_HIP[0])
    yield leg.node("leg-left", LEFT_HIP)
    yield leg.mirrored().node("leg-right", (-LEFT_HIP[0], *LEFT_HIP[1:]))


def _torso() -> Shape:
    shirt = slab(0.37, 0.2, 0.27, p.RED, bevel=0.04).at(y=0.39)
    trousers = box(0.4, 0.22, 0.31, p.BLUE.band(0.2, 0.9), bevel=0.04).at(y=0.2)
    bib = board(0.23, 0.12, 0.02, p.BLUE.band(0.8, 1)).at(y=0.39, z=0.135)
    strap = box(0.055, 0.12, 0.3, p.BLUE.band(0.8, 1)).at(x=0.088, y=0.475)
    button = spot(0.055, 0.055, p.YELLOW, sides=6).at(0.085, 0.475, 0.16)
    return shirt + trousers + (bib.around(2) + (strap + button).paired()).detail()


def _head() -> Shape:
    skull = box(0.52, 0.44, 0.44, p.SKIN, bevel=0.08).at(y=-0.01)
    hair = box(0.55, 0.35, 0.27, p.HAIR, bevel=0.06).at(y=0.05, z=-0.115)
    locks = [
        (-0.23, 0.42),
        (-0.25, 0.29),
        (-0.12, 0.35),
        (-0.06, 0.31),
        (0.12, 0.36),
        (0.25, 0.29),
        (0.23, 0.42),
    ]
    fringe = plate(locks, 0.1, p.HAIR).at(z=0.185)
    ear = slab(0.06, 0.11, 0.08, p.SKIN, bevel=0.02).at(0.28, 0.13, 0.04)
    sideburn = box(0.03, 0.13, 0.15, p.HAIR).at(0.26, 0.26, 0.075)
    nose = board(0.07, 0.05, 0.035, p.SKIN.band(-0.4, 0.4), bevel=0.015).at(y=0.14)
    cheek = spot(0.085, 0.055, p.ROSE.band(0.9), sides=6).at(0.14, 0.115)
    features = (eye(0.08, 0.12).at(0.11, 0.21) + cheek).paired() + nose + smile(0.11).at(y=0.12)
    return skull + (hair + fringe + (ear + sideburn).paired() + features.at(z=0.224)).detail()


def _hat() -> Shape:
    brim = lathe([(0.2, 0), (0.385, 0.01), (0.395, 0.05), (0.25, 0.065)], p.STRAW, sides=10)
    crown = cylinder(0.255, 0.2, p.STRAW, top=0.22, bevel=0.05, sides=10).at(y=0.04)
    band = cylinder(0.268, 0.075, p.RED, top=0.255, sides=10).at(y=0.05).detail()
    # Pushed back, so that the camera above can see the face.
    return (brim + crown + band).turned(x=-12).at(y=0.405, z=-0.025)


def _held(tool: Shape) -> Shape:
    return tool.at(*RIGHT_HAND).node("arm-right", RIGHT_SHOULDER)


@model(airborne=True)
def held_hoe() -> Shapes:
    yield _held(hoe().at(y=-0.2).turned(x=50, y=-16))


@model(airborne=True)
def held_hammer() -> Shapes:
    yield _held(hammer().at(y=-0.1).turned(x=62, y=-12))


@model(airborne=True)
def held_seeds() -> Shapes:
    yield _held(seed_bag().scaled(0.72).at(-0.04, -0.24, 0.09))


@model(airborne=True)
def held_can() -> Shapes:
    yield _held(watering_can().at(-0.04, -0.22, 0.15))
