"""The stages of each crop. They stand on the middle ridge of a soil tile."""

from meadowmaker.art import Shape, Shapes, cylinder, group, lathe, model
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import leaf

RIDGE = 0.06


def _rosette(length: float, width: float, count: int, lean: float) -> Shape:
    return leaf(length, width, p.SPROUT).turned(x=lean, y=180).around(count)


@model(sway=0.6)
def carrot_sprout() -> Shapes:
    yield cylinder(0.025, 0.13, p.SPROUT.band(0, 0.5), sides=3).at(y=RIDGE)
    pair = leaf(0.22, 0.17, p.SPROUT.band(0.5, 1.1)).turned(y=90, x=52).around(2)
    yield pair.turned(y=20).at(y=RIDGE + 0.1)


@model(sway=0.8)
def carrot_young() -> Shapes:
    yield cylinder(0.085, 0.07, p.YELLOW.band(0, 0.5), top=0.05, sides=6).at(y=RIDGE)
    yield _rosette(0.33, 0.17, 4, 42).at(y=RIDGE + 0.04)
    yield leaf(0.4, 0.17, p.SPROUT).at(y=RIDGE + 0.04)


@model(sway=0.7)
def carrot_ripe() -> Shapes:
    profile = [(0.09, 0), (0.17, 0.17), (0.205, 0.3), (0.16, 0.37), (0.05, 0.385)]
    yield lathe(profile, p.ORANGE).at(y=RIDGE - 0.02)
    # The leaves fan out behind the root, so that they never hide it from the camera.
    fan = [(-48, 0.34, -10), (-22, 0.42, 12), (0, 0.48, -18), (22, 0.42, 12), (48, 0.34, -10)]
    tops = group(leaf(size, 0.18, p.SPROUT).turned(z=lean, x=tip) for lean, size, tip in fan)
    yield tops.turned(y=15).at(y=RIDGE + 0.33).far_as(_rosette(0.42, 0.26, 3, 25).at(y=0.38))
