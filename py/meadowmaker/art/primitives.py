"""The solids that recipes are built from. Each makes its own simpler far form.

Boxes, slabs, cylinders, cones, domes and roofs stand on the origin. Ellipsoids, balls and
plates are centred on it. Width runs along x, height along y and depth along z.
"""

import math
from collections.abc import Sequence

from meadowmaker.art.palette import Paint
from meadowmaker.art.shapes import Part, Shape
from meadowmaker.art.surfaces import Ring, icosahedron, rectangle, revolve, skin, subdivided
from meadowmaker.art.vectors import (
    EAST,
    UP,
    Face,
    Flat,
    Point,
    add,
    area_vector,
    between,
    cross,
    polar,
    subtract,
    times,
    unit,
)


def _solid(near: tuple[Face, ...], far: tuple[Face, ...], paint: Paint) -> Shape:
    return Shape((Part(near, far, paint, solid=True),))


def _fewer(sides: int) -> int:
    return min(sides, max(4, (sides + 1) // 2))


def _revolve_far(profile: Sequence[Flat], sides: int) -> tuple[Face, ...]:
    """With fewer sides, but widened so that the shape does not seem to shrink."""
    few = _fewer(sides)
    widening = (sides * math.sin(math.pi / sides)) / (few * math.sin(math.pi / few))
    return revolve([(radius * widening, y) for radius, y in profile], few)


def box(
    width: float, height: float, depth: float, paint: Paint, *, bevel: float = 0, taper: float = 1
) -> Shape:
    """A box with every edge cut by `bevel`, and its top `taper` times as wide as its foot."""
    plain = skin([rectangle(width, depth, 0), rectangle(width, depth, height)])
    inner = (width - 2 * bevel, depth - 2 * bevel)
    rings = [
        rectangle(*inner, 0),
        rectangle(width, depth, bevel, bevel),
        rectangle(width, depth, height - bevel, bevel),
        rectangle(*inner, height),
    ]

    def narrow(point: Point) -> Point:
        share = 1 + (taper - 1) * point[1] / height
        return (point[0] * share, point[1], point[2] * share)

    return _solid(skin(rings), plain, paint).warped(narrow)


def slab(
    width: float,
    height: float,
    depth: float,
    paint: Paint,
    *,
    bevel: float = 0,
    radius: float = 0,
    steps: int = 2,
) -> Shape:
    """A block with a bevelled top, and corners rounded to `radius` in `steps` facets."""
    rings = [
        rectangle(width, depth, 0, radius, steps),
        rectangle(width, depth, height - bevel, radius, steps),
        rectangle(width - 2 * bevel, depth - 2 * bevel, height, max(radius - bevel, 0), steps),
    ]
    plain = skin([rectangle(width, depth, 0), rectangle(width, depth, height)])
    return _solid(skin(rings), plain, paint)


def lathe(profile: Sequence[Flat], paint: Paint, *, sides: int = 8) -> Shape:
    """(radius, height) pairs, listed from the foot up, spun about y."""
    widest = max(profile, key=lambda step: step[0])
    outline = [profile[0], widest, profile[-1]]
    return _solid(revolve(profile, sides), _revolve_far(outline, sides), paint)


def cylinder(
    radius: float,
    height: float,
    paint: Paint,
    *,
    top: float | None = None,
    bevel: float = 0,
    sides: int = 8,
) -> Shape:
    """A drum, narrowing to the radius `top` if given, with a bevelled upper edge."""
    top = radius if top is None else top
    near = revolve([(radius, 0), (top, height - bevel), (top - bevel, height)], sides)
    return _solid(near, _revolve_far([(radius, 0), (top, height)], sides), paint)


def cone(radius: float, height: float, paint: Paint, *, sides: int = 8) -> Shape:
    return cylinder(radius, height, paint, top=0, sides=sides)


def ellipsoid(
    width: float,
    height: float,
    depth: float,
    paint: Paint,
    *,
    sides: int = 8,
    rings: int = 5,
    arc: Flat | None = None,
) -> Shape:
    """An egg or, given an `arc` of degrees about y from the front, one slice of its skin."""

    def faces(sides: int, rings: int) -> tuple[Face, ...]:
        profile = [polar(0.5, 180 * ring / rings - 90) for ring in range(rings + 1)]
        return revolve(profile, sides, arc)

    part = Part(faces(sides, rings), faces(_fewer(sides), min(rings, 3)), paint, solid=arc is None)
    return Shape((part,)).scaled(x=width, y=height, z=depth)


def dome(radius: float, height: float, paint: Paint, *, sides: int = 8, rings: int = 3) -> Shape:
    """The upper half of an ellipsoid."""

    def faces(sides: int, rings: int) -> tuple[Face, ...]:
        return revolve([polar(1, 90 * ring / rings) for ring in range(rings + 1)], sides)

    shape = _solid(faces(sides, rings), faces(_fewer(sides), min(rings, 2)), paint)
    return shape.scaled(x=radius, y=height, z=radius)


def ball(radius: float, paint: Paint, *, fine: bool = False) -> Shape:
    """A faceted ball of 20 triangles, or of 80 if `fine`."""
    coarse = icosahedron()
    return _solid(subdivided(coarse) if fine else coarse, coarse, paint).scaled(radius)


def roof(width: float, height: float, depth: float, paint: Paint, *, hip: float = 0) -> Shape:
    """A roof whose ridge runs along x, and stops `hip` short of each end."""
    return loft([rectangle(width, depth, 0), rectangle(width - 2 * hip, 0, height)], paint)


def loft(rings: Sequence[Ring], paint: Paint) -> Shape:
    """A solid through cross-sections, each anticlockwise as seen from the next."""
    return _solid(skin(rings), skin(rings), paint)


def plate(outline: Sequence[Flat], depth: float, paint: Paint, *, face: float = 1) -> Shape:
    """An (x, y) outline given depth. Its two faces are `face` times its size, for a bevel.

    All of the outline must be in sight from its middle, as a star's or a heart's is.
    """
    if area_vector(tuple((x, y, 0) for x, y in outline))[2] < 0:
        outline = outline[::-1]
    xs, ys = zip(*outline, strict=True)
    middle = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)

    def ring(z: float, size: float = 1) -> Ring:
        return [between((*middle, z), (x, y, z), size) for x, y in outline]

    plain = [ring(-depth / 2), ring(depth / 2)]
    bevelled = [ring(-depth / 2, face), ring(-depth / 5), ring(depth / 5), ring(depth / 2, face)]
    return _solid(skin(plain if face == 1 else bevelled), skin(plain), paint)


def sheet(corners: Sequence[Point], paint: Paint) -> Shape:
    """One face, seen from the side on which its corners run anticlockwise."""
    return Shape((Part((tuple(corners),), (tuple(corners),), paint),))


def ribbon(rows: Sequence[Ring], paint: Paint) -> Shape:
    """An open surface through rows of points, seen with rows running right and stacking up."""
    faces = skin(rows, closed=False)
    return Shape((Part(faces, faces, paint),))


def panel(width: float, height: float, paint: Paint) -> Shape:
    """A rectangle that stands on the origin and faces the front."""
    x = width / 2
    return sheet([(-x, 0, 0), (x, 0, 0), (x, height, 0), (-x, height, 0)], paint)


def spot(width: float, height: float, paint: Paint, *, sides: int = 8) -> Shape:
    """A flat oval that faces the front, for eyes and markings. It is left out from far."""
    corners = [(*polar(0.5, 360 * (index + 0.5) / sides - 90), 0.0) for index in range(sides)]
    return sheet(corners, paint).scaled(x=width, y=height).detail()


def pipe(path: Sequence[Point], radii: Sequence[float], paint: Paint, *, sides: int = 6) -> Shape:
    """A tube through points, with a radius at each: branches, horns, spouts and tails."""

    def faces(sides: int) -> tuple[Face, ...]:
        rings: list[Ring] = []
        level = cross(UP, subtract(path[1], path[0]))
        across = level if abs(level[0]) + abs(level[2]) > 1e-6 else EAST
        for index, (point, radius) in enumerate(zip(path, radii, strict=True)):
            along = unit(subtract(path[min(index + 1, len(path) - 1)], path[max(index - 1, 0)]))
            upward = unit(cross(along, across))
            across = cross(upward, along)
            offsets = (polar(radius, 360 * (side + 0.5) / sides) for side in range(sides))
            rings.append([add(point, add(times(across, a), times(upward, b))) for a, b in offsets])
        return skin(rings)

    return _solid(faces(sides), faces(_fewer(sides)), paint)


def cable(
    start: Point, end: Point, radius: float, paint: Paint, *, sag: float = 0, sides: int = 4
) -> Shape:
    """A rope, rod or beam between two points, hanging `sag` lower at its middle."""
    steps = 6 if sag else 1
    shares = [step / steps for step in range(steps + 1)]
    path = [add(between(start, end, t), (0, -4 * sag * t * (1 - t), 0)) for t in shares]
    return pipe(path, [radius] * len(path), paint, sides=sides)
