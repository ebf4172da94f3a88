"""Trees. Their crowns are foliage, which the seasons retint."""

from meadowmaker.art import Shape, Shapes, ball, cylinder, ellipsoid, group, lathe, model, pipe
from meadowmaker.art import palette as p


def trunk(radius: float, height: float) -> Shape:
    flared = lathe([(radius * 1.6, 0), (radius, 0.18), (radius * 0.8, height)], p.BARK, sides=6)
    return flared.far_as(cylinder(radius * 1.2, height, p.BARK, sides=3))


@model(sway=0.25)
def tree_round() -> Shapes:
    yield trunk(0.13, 1.0)
    yield pipe([(0, 0.45, 0), (0.34, 0.85, 0.12)], [0.07, 0.05], p.BARK, sides=4).detail()
    crown = ball(0.62, p.LEAF, fine=True).at(0, 1.5, -0.04)
    crown += ball(0.4, p.LEAF, fine=True).turned(y=20).at(0.38, 1.1, 0.16)
    crown += ball(0.42, p.LEAF, fine=True).turned(x=30).at(-0.35, 1.15, 0.2)
    crown += ball(0.38, p.LEAF, fine=True).turned(z=30).at(0.02, 1.14, -0.38)
    yield crown.blended().far_as(ball(0.76, p.LEAF).at(y=1.38))


@model(sway=0.15)
def tree_pine() -> Shapes:
    yield trunk(0.12, 0.6)
    tiers = [(0.72, 0.42, 0.3), (0.58, 0.98, 0.2), (0.42, 1.52, 0)]
    for index, (radius, foot, neck) in enumerate(tiers):
        crown = [(neck, 0.75)] if neck else [(0.07, 0.84), (0, 0.88)]
        profile = [(radius - 0.12, 0), (radius, 0.07), (radius - 0.02, 0.17), *crown]
        shade = p.PINE.band(index * 0.12, 0.76 + index * 0.16)
        yield lathe(profile, shade).turned(y=22.5 * index).at(y=foot)


@model(sway=0.3)
def tree_tall() -> Shapes:
    yield trunk(0.1, 0.8)
    profile = [(0.18, 0.55), (0.43, 0.78), (0.51, 1.2), (0.44, 1.8), (0.27, 2.35), (0.1, 2.66), (0, 2.7)]
    crown = lathe(profile, p.LIME)
    shoots = [(0.32, 1.0, 0.2, 0.9), (-0.3, 1.45, 0.16, 0.85)]
    crown += group(
        ellipsoid(0.56, height, 0.56, p.LIME, sides=6).at(x, y, z).detail()
        for x, y, z, height in shoots
    )
    yield crown.blended()


@model(sway=0.25)
def tree_blossom() -> Shapes:
    yield trunk(0.12, 0.6)
    crown = Shape()
    for x, y, z, radius in [(-0.08, 1.6, -0.16, 0.54), (0.38, 1.25, 0.14, 0.4), (-0.38, 1.15, 0.22, 0.37)]:
        path = [(0, 0.45, 0), (x * 0.7, 0.78, z * 0.7), (x, y, z)]
        yield pipe(path, [0.09, 0.07, 0.05], p.BARK, sides=4).detail()
        crown += ball(radius, p.BLOSSOM, fine=True).turned(y=x * 90).scaled(y=0.85).at(x, y, z)
    yield crown.blended().far_as(ball(0.76, p.BLOSSOM).scaled(y=0.9).at(y=1.25))
