"""Signs, hay, scarecrows and banners."""

from meadowmaker.art import (
    Shape,
    Shapes,
    ball,
    box,
    cable,
    cone,
    cylinder,
    lathe,
    model,
    panel,
    plate,
    sheet,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import eye, leaf, smile
from meadowmaker.art.recipes.garden.petals import spike
from meadowmaker.art.vectors import polar


def _pointer(paint: p.Paint) -> Shape:
    outline = [(-0.3, 0), (0.24, 0), (0.39, 0.12), (0.24, 0.24), (-0.3, 0.24)]
    words = panel(0.2, 0.045, p.CREAM.band(1)).at(x=-0.12) + panel(0.16, 0.045, p.CREAM.band(1)).at(
        x=0.11
    )
    words = words.at(y=0.1, z=0.044)
    return plate(outline, 0.08, paint, face=0.92) + (words + words.scaled(z=-1)).detail()


@model()
def sign() -> Shapes:
    yield slab(0.11, 1.02, 0.11, p.BARK, bevel=0.03)
    yield cylinder(0.16, 0.08, p.STONE.as_role("trim"), bevel=0.04, sides=6).detail()
    yield _pointer(p.TILE.as_role("body")).turned(z=5).at(0.02, 0.7, 0.08)
    yield _pointer(p.TEAL).scaled(0.9).turned(z=4).mirrored().at(-0.02, 0.41, 0.08)


def bale(paint: p.Paint = p.STRAW) -> Shape:
    twine = (
        slab(0.4, 0.045, 0.33, p.RED.band(0, 0.5), radius=0.055, steps=1)
        .turned(x=90, y=90)
        .at(0.14, 0.155)
    )
    return box(0.68, 0.31, 0.38, paint.band(-0.1, 0.9), bevel=0.05) + twine.paired().detail()


@model()
def hay() -> Shapes:
    straw = p.STRAW.as_role("body")
    yield bale(straw).at(0.04, 0, 0.21) + bale(straw).at(-0.04, 0, -0.2)
    yield bale(straw).turned(y=65).at(0, 0.31, -0.02)
    wisp = cone(0.022, 0.17, straw, sides=3)
    wisps = wisp.turned(z=35) + wisp.turned(z=-10) + wisp.turned(z=-50)
    yield (wisps.at(0, 0.6, 0) + wisps.at(-0.36, 0, 0.36) + wisps.at(0.3, 0.29, 0.3)).detail()


@model(sway=0.15)
def scarecrow() -> Shapes:
    coat = p.PURPLE.as_role("body")
    yield cylinder(0.045, 0.5, p.BARK, sides=5)
    yield box(0.42, 0.46, 0.26, coat, bevel=0.04, taper=0.72).at(y=0.4)
    straw = cone(0.045, 0.17, p.STRAW, sides=3)
    tuft = straw + straw.turned(z=32).paired()
    sleeve = cylinder(0.07, 0.26, coat, top=0.095, sides=6) + tuft.at(y=0.22).detail()
    yield sleeve.turned(z=-84).at(0.1, 0.75).paired()
    yield tuft.turned(z=180).at(0.1, 0.45, 0.04).paired().detail()
    yield panel(0.11, 0.11, p.YELLOW).turned(z=12, x=-4).at(0.08, 0.47, 0.13).detail()
    yield cylinder(0.14, 0.07, p.RED, sides=6).at(y=0.82).detail()

    head = box(0.38, 0.33, 0.33, p.SAND.as_role("highlight"), bevel=0.07)
    face = eye(0.065, 0.08).at(0.08, 0.2).paired() + smile(0.13).at(y=0.115)
    head += (
        face.at(z=0.169)
        + cone(0.035, 0.12, p.ORANGE, sides=4).turned(x=90).at(0, 0.15, 0.16).detail()
    )
    hat = lathe([(0.33, 0), (0.32, 0.03), (0.17, 0.06), (0.1, 0.24), (0, 0.33)], p.BARK)
    hat += cylinder(0.175, 0.06, coat, top=0.155).at(y=0.055).detail()
    yield (head + hat.turned(x=-16).at(y=0.3, z=-0.02)).turned(z=-7).at(y=0.87)
    yield _crow().turned(y=15).at(-0.32, 0.85).detail()


def _crow() -> Shape:
    bird = ball(0.075, p.IRON).at(y=0.06) + ball(0.058, p.IRON).at(0, 0.15, 0.03)
    bird += cone(0.026, 0.08, p.YELLOW, sides=3).turned(x=90).at(0, 0.145, 0.07)
    return bird + leaf(0.16, 0.08, p.IRON).turned(x=-70).at(y=0.05)


def hanging(width: float, height: float, paint: p.Paint) -> Shape:
    """A swallow-tailed cloth with a gold star, hung from the origin and facing the front."""
    x = width / 2
    half = sheet([(0, 0, 0.02), (0, -height * 0.82, 0.02), (x, -height, 0), (x, 0, 0)], paint)
    rays = [(*polar(x * (0.3 if ray % 2 else 0.66), 90 + 36 * ray), 0.0) for ray in range(10)]
    star = sheet(rays, p.GOLD.band(0.6, 1)).at(0, -height * 0.46, 0.026)
    hem = panel(width, height * 0.06, p.GOLD.band(0.8)).at(0, -height * 0.16, 0.026)
    return half.paired() + (star + hem).detail()


@model()
def banner() -> Shapes:
    yield cylinder(0.19, 0.15, p.STONE.as_role("trim"), top=0.16, bevel=0.04, sides=6)
    yield cylinder(0.04, 1.75, p.DARK_WOOD, sides=6)
    yield spike(0.22, 0.16, p.GOLD).at(y=1.7)
    cloth = hanging(0.54, 1, p.BLUE.as_role("body").band(0.1, 1.1))
    bar = (
        cable((-0.33, 0, 0), (0.33, 0, 0), 0.035, p.DARK_WOOD)
        + ball(0.05, p.GOLD).at(x=0.34).paired().detail()
    )
    top = (0, 1.6, 0)
    yield (cloth.around(2) + bar).at(0, 1.6, 0.065).node("flag", top)
