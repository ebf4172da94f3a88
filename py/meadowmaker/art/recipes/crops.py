"""The stages of each crop. They stand on the middle ridge of a soil tile."""

from meadowmaker.art import Shape, Shapes, cylinder, group, lathe, model
from meadowmaker.art import palette as p
from meadowmaker.art.fittings import leaf

RIDGE = 0.06


def _far_leaves(height: float) -> Shape:
    return lathe([(0, 0), (height * 0.6, height * 0.65), (0, height)], p.SPROUT, sides=4)


@model(sway=0.6)
def carrot_sprout() -> Shapes:
    yield cylinder(0.035, 0.13, p.SPROUT.band(0.2, 0.6), sides=3).at(y=RIDGE)
    pair = leaf(0.29, 0.25, p.SPROUT.band(0.5, 1.1)).turned(z=52).paired()
    yield pair.turned(x=-25, y=15).far_as(_far_leaves(0.22)).at(y=RIDGE + 0.08)


@model(sway=0.8)
def carrot_young() -> Shapes:
    yield cylinder(0.08, 0.07, p.ORANGE.band(1, 1.3), top=0.05, sides=6).at(y=RIDGE).detail()
    leaves = leaf(0.35, 0.2, p.SPROUT).turned(x=44).around(4) + leaf(0.44, 0.2, p.SPROUT)
    yield leaves.far_as(_far_leaves(0.4)).at(y=RIDGE + 0.03)


@model(sway=0.7)
def carrot_ripe() -> Shapes:
    profile = [(0.07, 0), (0.185, 0.3), (0.19, 0.4), (0.125, 0.465)]
    yield lathe(profile, p.ORANGE.band(0.1, 1), sides=7).at(y=RIDGE - 0.02)
    # The leaves fan out behind the root, so that they never hide it from the camera.
    fan = [(-46, 0.38, -5), (-15, 0.48, -22), (14, 0.42, 10), (46, 0.4, -12)]
    tops = group(leaf(size, 0.23, p.SPROUT).turned(z=lean, x=tip) for lean, size, tip in fan)
    yield tops.turned(y=15).far_as(_far_leaves(0.44)).at(y=RIDGE + 0.4)
