"""Outfits and gear."""

from meadowmaker.art import (
    Shape,
    Shapes,
    box,
    cable,
    group,
    model,
    panel,
    pipe,
    plate,
    ribbon,
    slab,
    spot,
)
from meadowmaker.art import palette as p
from meadowmaker.art.recipes.wardrobe.figure import FACE_PLANE, arms, dungarees, legs, on_head
from meadowmaker.art.vectors import polar


def _long_sleeve(paint: p.Paint, cuff: p.Paint) -> Shape:
    sleeve = slab(0.14, 0.22, 0.155, paint, bevel=0.04).at(y=-0.17)
    return sleeve + box(0.15, 0.04, 0.165, cuff).at(y=-0.195).detail()


def _shin(paint: p.Paint, width: float = 0.15) -> Shape:
    return box(width, 0.21, width + 0.02, paint).at(y=0.08)


def _skirt(paint: p.Paint, flare: float) -> Shape:
    """From the knee to the waist, `flare` times as wide at the hem."""
    rounded = slab(0.37, 0.27, 0.29, paint, radius=0.06, steps=1)

    def spread(height: float) -> float:
        return flare + (1 - flare) * height / 0.27

    return rounded.warped(lambda c: (c[0] * spread(c[1]), c[1] + 0.16, c[2] * spread(c[1])))


@model()
def wear_outfit_dungarees() -> Shapes:
    yield dungarees()


@model()
def wear_outfit_dress() -> Shapes:
    yield slab(0.36, 0.18, 0.27, p.ROSE, bevel=0.04).at(y=0.41) + _skirt(p.ROSE, 1.36)
    yield slab(0.51, 0.04, 0.4, p.WHITE, radius=0.085, steps=1).at(y=0.135).detail()
    apron = plate([(-0.13, 0), (0.13, 0), (0.09, 0.21), (-0.09, 0.21)], 0.015, p.WHITE)
    sash = box(0.385, 0.045, 0.305, p.WHITE).at(y=0.405)
    bow = plate([(0, 0), (0.11, -0.05), (0.11, 0.06)], 0.04, p.WHITE).paired().at(0, 0.42, -0.17)
    yield (apron.turned(x=-11).at(0, 0.2, 0.192) + sash + bow).detail()
    yield arms(slab(0.155, 0.17, 0.17, p.WHITE, bevel=0.045).at(y=-0.12))
    yield legs(_shin(p.WHITE, 0.12), p.RED)


@model()
def wear_outfit_jumper() -> Shapes:
    wool = p.PURPLE
    yield box(0.41, 0.36, 0.31, wool, bevel=0.04).at(y=0.23)
    yield slab(0.418, 0.08, 0.318, p.CREAM, radius=0.04, steps=1).at(y=0.38).detail()
    diamonds = group(
        spot(0.07, 0.07, wool.band(0.3), sides=4).turned(z=45).at(x, 0.42, 0.163)
        for x in (-0.1, 0, 0.1)
    )
    yield diamonds.around(2) + box(0.38, 0.06, 0.28, wool.band(-0.2, 0)).at(y=0.2).detail()
    yield arms(_long_sleeve(wool, p.CREAM))
    yield legs(_shin(p.IRON.band(0.5, 1)), p.BARK)


@model()
def wear_outfit_raincoat() -> Shapes:
    oilskin = p.YELLOW
    yield slab(0.37, 0.17, 0.29, oilskin.band(0.6, 1), bevel=0.04, radius=0.06, steps=1).at(y=0.42)
    yield _skirt(oilskin.band(0, 0.6), 1.2)
    yield box(0.3, 0.15, 0.12, oilskin, bevel=0.04).at(0, 0.42, -0.155).detail()
    for y, z in [(0.27, 0.168), (0.37, 0.157), (0.47, 0.15)]:
        yield spot(0.055, 0.055, p.BLUE, sides=6).turned(x=-6).at(0, y, z)
    yield panel(0.075, 0.06, p.GOLD.band(0)).turned(x=-6).at(0.1, 0.21, 0.174).paired().detail()
    yield arms(_long_sleeve(oilskin, p.GOLD))
    yield legs(_shin(p.BLUE), p.BLUE)


@model()
def wear_gear_backpack() -> Shapes:
    yield box(0.34, 0.32, 0.2, p.GREEN, bevel=0.045).at(0, 0.22, -0.25)
    yield slab(0.36, 0.12, 0.22, p.BARK, bevel=0.035).at(0, 0.43, -0.25).detail()
    yield box(0.06, 0.08, 0.02, p.GOLD).at(0, 0.39, -0.365).detail()
    yield cable((-0.22, 0.2, -0.3), (0.22, 0.2, -0.3), 0.07, p.RED, sides=6).detail()
    yield box(0.045, 0.24, 0.335, p.BARK).at(0.145, 0.355).paired().detail()


@model()
def wear_gear_scarf() -> Shapes:
    yield slab(0.47, 0.1, 0.45, p.TEAL, bevel=0.025, radius=0.11).at(y=0.49)
    end = box(0.11, 0.22, 0.04, p.TEAL) + box(0.116, 0.04, 0.046, p.CREAM).at(y=0.03).detail()
    yield end.turned(z=8, x=-4).at(0.1, 0.3, 0.21)
    yield end.turned(z=-12, x=14).at(-0.1, 0.31, -0.26)


@model()
def wear_gear_glasses() -> Shapes:
    circles = [
        [(*polar(radius, turn), 0.0) for turn in range(0, 361, 36)] for radius in (0.105, 0.078)
    ]
    frame = p.RED.band(0, 0.6)
    rim = ribbon(circles, frame).at(0.108, 0.205, FACE_PLANE + 0.024)
    arm = pipe(
        [(0.2, 0.22, 0.245), (0.275, 0.22, 0.17), (0.28, 0.22, 0.02)], [0.016] * 3, frame, sides=3
    )
    yield on_head((rim + arm).paired())
