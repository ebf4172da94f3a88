"""Unpainted faces, from which the primitives are made."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise

from meadowmaker.art.vectors import (
    Face,
    Flat,
    Point,
    area_vector,
    between,
    dot,
    length,
    polar,
    unit,
)

Ring = Sequence[Point]
"""A cross-section, anticlockwise as seen from the ring after it."""

TINY = 1e-7


def skin(rings: Sequence[Ring], *, closed: bool = True) -> tuple[Face, ...]:
    """Faces joining each ring to the next. A closed skin wraps round and is capped."""
    faces: list[Face] = []
    for lower, upper in pairwise(rings):
        for index in range(len(lower) if closed else len(lower) - 1):
            after = (index + 1) % len(lower)
            faces.append((lower[index], lower[after], upper[after], upper[index]))
    if closed:
        faces += [tuple(reversed(rings[0])), tuple(rings[-1])]
    tidy = (_without_repeats(face) for face in faces)
    return tuple(face for face in tidy if len(face) > 2 and length(area_vector(face)) > TINY)


def _without_repeats(face: Face) -> Face:
    return tuple(
        point for index, point in enumerate(face) if math.dist(point, face[index - 1]) > TINY
    )


def rectangle(width: float, depth: float, y: float, corner: float = 0, steps: int = 1) -> Ring:
    """A level ring whose corners are cut, or rounded in several steps."""
    ring: list[Point] = []
    for quarter, (side, end) in enumerate([(1, 1), (1, -1), (-1, -1), (-1, 1)]):
        for step in range(steps + 1):
            z, x = polar(corner, 90 * (quarter + step / steps))
            ring.append((side * (width / 2 - corner) + x, y, end * (depth / 2 - corner) + z))
    return ring


def revolve(profile: Sequence[Flat], sides: int, arc: Flat | None = None) -> tuple[Face, ...]:
    """Spins (radius, height) pairs about y. A whole turn has a flat side to the front."""
    if arc is None:
        angles = [360 * (index + 0.5) / sides for index in range(sides)]
    else:
        angles = [arc[0] + (arc[1] - arc[0]) * index / sides for index in range(sides + 1)]
    rings = [
        [(x, y, z) for z, x in (polar(radius, angle) for angle in angles)] for radius, y in profile
    ]
    return skin(rings, closed=arc is None)


def icosahedron() -> tuple[Face, ...]:
    """Twenty faces on the unit sphere."""
    golden = (1 + math.sqrt(5)) / 2
    corners: list[Point] = []
    for a in (-1, 1):
        for b in (-golden, golden):
            corners += [(0, a, b), (a, b, 0), (b, 0, a)]
    faces = (
        tuple(map(unit, trio))
        for trio in combinations(corners, 3)
        if all(math.dist(a, b) < 2.1 for a, b in combinations(trio, 2))
    )
    return tuple(face if dot(area_vector(face), face[0]) > 0 else face[::-1] for face in faces)


def subdivided(sphere: Sequence[Face]) -> tuple[Face, ...]:
    """Each triangle of a unit sphere split in four."""
    faces: list[Face] = []
    for a, b, c in sphere:
        ab, bc, ca = (unit(between(*edge, 0.5)) for edge in ((a, b), (b, c), (c, a)))
        faces += [(a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)]
    return tuple(faces)
