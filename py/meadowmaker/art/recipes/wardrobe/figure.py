"""The pieces of the farmer as first dressed, and the joints that every outfit hangs on."""

from meadowmaker.art import Shape, box, cylinder, lathe, plate, slab, spot
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import board, eye, smile

NECK = (0, 0.58, 0)
LEFT_HIP = (0.095, 0.27, 0)
LEFT_SHOULDER = (0.22, 0.53, 0)
RIGHT_SHOULDER = (-0.22, 0.53, 0)
FACE_PLANE = 0.224


def on_head(shape: Shape, node: str = "head") -> Shape:
    return shape.at(*NECK).node(node, NECK)


def arms(sleeve: Shape) -> Shape:
    """Both arms, from a left sleeve that hangs from the origin."""
    hand = box(0.125, 0.17, 0.13, p.SKIN, bevel=0.035).at(y=-0.28).detail()
    arm = (sleeve + hand).turned(z=16).at(*LEFT_SHOULDER)
    return arm.node("arm-left", LEFT_SHOULDER) + arm.mirrored().node("arm-right", RIGHT_SHOULDER)


def legs(shin: Shape, boots: p.Paint) -> Shape:
    """Both legs, from a shin that stands over the origin."""
    boot = slab(0.165, 0.1, 0.24, boots, bevel=0.03, radius=0.04, steps=1).at(z=0.03)
    leg = (boot + shin).at(x=LEFT_HIP[0]).node("leg-left", LEFT_HIP)
    return leg + leg.mirrored().node("leg-right", (-LEFT_HIP[0], *LEFT_HIP[1:]))


def dungarees() -> Shape:
    shirt = slab(0.37, 0.2, 0.27, p.RED, bevel=0.04).at(y=0.39)
    trousers = box(0.4, 0.22, 0.31, p.BLUE.band(0.2, 0.9), bevel=0.04).at(y=0.2)
    bib = board(0.23, 0.12, 0.02, p.BLUE.band(0.8, 1)).at(y=0.39, z=0.135)
    strap = box(0.055, 0.12, 0.3, p.BLUE.band(0.8, 1)).at(x=0.088, y=0.475)
    button = spot(0.055, 0.055, p.YELLOW, sides=6).at(0.085, 0.475, 0.16)
    torso = shirt + trousers + (bib.around(2) + (strap + button).paired()).detail()
    sleeve = slab(0.135, 0.17, 0.15, p.RED, bevel=0.04).at(y=-0.12)
    shin = box(0.15, 0.21, 0.17, p.BLUE.band(0, 0.3)).at(y=0.08)
    return torso + arms(sleeve) + legs(shin, p.DARK_WOOD)


def features() -> Shape:
    ear = slab(0.06, 0.11, 0.08, p.SKIN, bevel=0.02).at(0.28, 0.13, 0.04)
    cheek = spot(0.085, 0.055, p.ROSE.band(0.9), sides=6).at(0.14, 0.115)
    nose = board(0.07, 0.05, 0.035, p.SKIN.band(-0.4, 0.4), bevel=0.015).at(y=0.14)
    face = (eye(0.08, 0.12).at(0.11, 0.21) + cheek).paired() + nose + smile(0.11).at(y=0.12)
    return (ear.paired() + face.at(z=FACE_PLANE)).detail()


def square_head() -> Shape:
    return box(0.52, 0.44, 0.44, p.SKIN, bevel=0.08).at(y=-0.01) + features()


def short_hair() -> Shape:
    back = box(0.55, 0.35, 0.27, p.HAIR, bevel=0.06).at(y=0.05, z=-0.115)
    locks = [
        (-0.23, 0.42),
        (-0.25, 0.29),
        (-0.12, 0.35),
        (-0.06, 0.31),
        (0.12, 0.36),
        (0.25, 0.29),
        (0.23, 0.42),
    ]
    sideburn = box(0.03, 0.13, 0.15, p.HAIR).at(0.26, 0.26, 0.075)
    return back + (plate(locks, 0.1, p.HAIR).at(z=0.185) + sideburn.paired()).detail()


def straw_hat() -> Shape:
    brim = lathe([(0.2, 0), (0.385, 0.01), (0.395, 0.05), (0.25, 0.065)], p.STRAW, sides=10)
    crown = cylinder(0.255, 0.2, p.STRAW, top=0.22, bevel=0.05, sides=10).at(y=0.04)
    band = cylinder(0.268, 0.075, p.RED, top=0.255, sides=10).at(y=0.05).detail()
    # Pushed back, so that the camera above can see the face.
    return (brim + crown + band).turned(x=-12).at(y=0.405, z=-0.025)
