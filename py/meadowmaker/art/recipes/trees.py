"""Trees. Their crowns are foliage, which the seasons retint."""

from meadowmaker.art import Shape, Shapes, cylinder, ellipsoid, lathe, model, pipe
from meadowmaker.art import palette as p
from meadowmaker.art.palette import Paint


def trunk(radius: float, height: float) -> Shape:
    flared = lathe([(radius * 1.5, 0), (radius, 0.2), (radius * 0.85, height)], p.BARK, sides=6)
    return flared.far_as(cylinder(radius * 1.3, height, p.BARK, sides=3))


def clump(radius: float, paint: Paint, sides: int = 8) -> Shape:
    """A bun of leaves, centred on the origin."""
    profile = [(0.55, -0.8), (0.95, -0.4), (1, 0.15), (0.76, 0.66), (0.34, 0.92)]
    return lathe(profile, paint, sides=sides).scaled(radius)


@model(sway=0.25)
def tree_round() -> Shapes:
    yield trunk(0.15, 1.0)
    yield pipe([(0, 0.4, 0), (0.36, 0.85, 0.14)], [0.08, 0.06], p.BARK, sides=4).detail()
    yield clump(0.62, p.LEAF.band(0.1, 1.15), sides=9).at(0, 1.55, -0.04).far_as(_far_crown(p.LEAF))
    for turn, radius, y in [(70, 0.4, 1.12), (190, 0.4, 1.2), (305, 0.44, 1.1)]:
        yield clump(radius, p.LEAF, sides=7).at(0, y, 0.38).turned(y=turn).detail()


def _far_crown(paint: Paint) -> Shape:
    return ellipsoid(1.6, 1.45, 1.6, paint, sides=12).at(y=1.38)


@model(sway=0.15)
def tree_pine() -> Shapes:
    yield trunk(0.14, 0.62)
    tiers = [(0.72, 0.5, 0.28), (0.57, 1.08, 0.18), (0.41, 1.62, 0)]
    for index, (radius, foot, neck) in enumerate(tiers):
        crown = [(neck, 0.75)] if neck else [(0.07, 0.84), (0, 0.88)]
        profile = [(radius - 0.12, 0), (radius, 0.07), (radius - 0.02, 0.17), *crown]
        shade = p.PINE.band(index * 0.12, 0.95 + index * 0.1)
        yield lathe(profile, shade).turned(y=22.5 * index).at(y=foot)


@model(sway=0.3)
def tree_tall() -> Shapes:
    yield trunk(0.12, 0.8)
    skirt = lathe([(0.28, 0.55), (0.52, 0.75), (0.55, 1.1), (0.36, 1.55)], p.LIME.band(0, 0.75))
    waist = lathe([(0.3, 1.3), (0.46, 1.45), (0.45, 1.75), (0.26, 2.15)], p.LIME.band(0.15, 0.9))
    tip = [(0.2, 1.92), (0.33, 2.06), (0.31, 2.35), (0.14, 2.68), (0, 2.75)]
    crown = skirt + waist.turned(y=22.5).at(x=0.03) + lathe(tip, p.LIME.band(0.35, 1.05))
    yield crown.far_as(lathe([(0.28, 0.55), (0.56, 1.1), (0.14, 2.7)], p.LIME, sides=12))


@model(sway=0.25)
def tree_blossom() -> Shapes:
    yield trunk(0.14, 0.62)
    crown = Shape()
    for x, y, z, radius in [
        (-0.06, 1.6, -0.16, 0.58),
        (0.38, 1.25, 0.14, 0.42),
        (-0.38, 1.12, 0.22, 0.38),
    ]:
        path = [(0, 0.45, 0), (x * 0.7, 0.78, z * 0.7), (x, y, z)]
        yield pipe(path, [0.09, 0.07, 0.05], p.BARK, sides=4).detail()
        crown += clump(radius, p.BLOSSOM).turned(y=x * 90).scaled(y=0.9).at(x, y, z)
    yield crown.far_as(_far_crown(p.BLOSSOM).scaled(y=0.92))
