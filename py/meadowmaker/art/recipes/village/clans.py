"""The four clans' workers. Their outlines differ as much as their colours do."""

from meadowmaker.art import Shape, Shapes, ball, cone, cylinder, ellipsoid, lathe, model, pipe, spot
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import eye, smile
from meadowmaker.art.palette import Paint, paint

_FOX_FUR = paint("#e0621a", "#ffa040")
_HARE_FUR = paint("#c9cfe6", "#ffffff")
_OWL_DOWN = paint("#80532f", "#c79660")
_FROG_SKIN = paint("#4fae35", "#a5e658")
_HEAD_HEIGHT = 0.88


def _body(coat: Paint, fur: Paint) -> Shape:
    """A playing piece's foot, and a small figure in the clan's coat."""
    foot = cylinder(0.4, 0.09, coat.band(0, 0.5), bevel=0.03, sides=12)
    tunic = lathe([(0.3, 0.14), (0.29, 0.3), (0.17, 0.66)], coat)
    scarf = lathe([(0.2, 0.54), (0.25, 0.6), (0.18, 0.68)], p.YELLOW)
    arm = pipe([(0.17, 0.52, 0), (0.33, 0.36, 0.08)], [0.08, 0.07], coat, sides=5)
    limbs = (
        arm
        + ball(0.075, fur).at(0.35, 0.32, 0.1)
        + ball(0.1, fur).scaled(y=0.7).at(0.13, 0.13, 0.22)
    )
    return foot + tunic + (scarf + limbs.paired()).detail()


def _head(fur: Paint, features: Shape, *, width: float = 0.72, height: float = 0.6) -> Shape:
    """Tipped back, so that the face looks up at the player."""
    skull = ellipsoid(width, height, 0.6, fur, sides=10, rings=6)
    return (skull + features).turned(x=-16).at(y=_HEAD_HEIGHT)


def _eyes() -> Shape:
    return eye(0.085, 0.115).turned(y=24).at(0.155, 0.05, 0.275).paired().detail()


@model()
def village_fox() -> Shapes:
    yield _body(p.RED, _FOX_FUR)
    ear = cone(0.17, 0.36, _FOX_FUR, sides=4) + cone(0.075, 0.15, p.INK, sides=4).at(y=0.22)
    muzzle = (
        cone(0.17, 0.24, p.CREAM.band(0.8), sides=6)
        .turned(x=90)
        .scaled(x=1.5, y=0.8)
        .at(0, -0.1, 0.21)
    )
    nose = ball(0.048, p.INK).at(0, -0.09, 0.44)
    yield _head(_FOX_FUR, ear.turned(z=-20).at(0.2, 0.18).paired() + muzzle + nose + _eyes())
    yield pipe(
        [(0.15, 0.2, -0.15), (0.42, 0.3, -0.22), (0.54, 0.56, -0.2)], [0.06, 0.16, 0.13], _FOX_FUR
    )
    yield cone(0.13, 0.22, p.CREAM, sides=6).turned(z=-15).at(0.54, 0.56, -0.2)


@model()
def village_hare() -> Shapes:
    yield _body(p.BLUE, _HARE_FUR)
    ear = ellipsoid(0.2, 0.56, 0.12, _HARE_FUR, sides=6) + spot(0.09, 0.34, p.PINK).at(z=0.06)
    cheek = spot(0.09, 0.06, p.PINK).turned(y=35).at(0.23, -0.07, 0.235).paired()
    nose = ball(0.045, p.ROSE).at(0, -0.04, 0.3)
    yield _head(_HARE_FUR, ear.turned(z=-12, x=12).at(0.16, 0.46).paired() + cheek + nose + _eyes())


@model()
def village_owl() -> Shapes:
    yield _body(p.PURPLE, _OWL_DOWN)
    disc = ellipsoid(0.32, 0.34, 0.1, p.CREAM.band(0.8), rings=4) + eye(0.15, 0.17).at(z=0.055)
    tuft = cone(0.12, 0.28, _OWL_DOWN, sides=4).turned(z=-38).at(0.22, 0.18)
    beak = cone(0.065, 0.17, p.GOLD, sides=4).turned(x=125).at(0, -0.06, 0.28)
    yield _head(
        _OWL_DOWN, (disc.turned(y=18).at(0.155, 0.02, 0.26) + tuft).paired() + beak, width=0.76
    )


@model()
def village_frog() -> Shapes:
    yield _body(p.TEAL, _FROG_SKIN)
    bulge = ellipsoid(0.28, 0.28, 0.26, _FROG_SKIN, rings=4)
    bulge += spot(0.18, 0.18, p.WHITE.band(1)).at(z=0.132) + eye(0.1, 0.12).at(z=0.138)
    cheek = spot(0.1, 0.07, p.PINK).turned(y=32).at(0.26, -0.02, 0.245)
    face = (bulge.at(0.21, 0.23, 0.08) + cheek).paired() + smile(0.26).at(0, 0, 0.3)
    yield _head(_FROG_SKIN, face, width=0.82, height=0.5)
