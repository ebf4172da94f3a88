"""The little vector arithmetic that the kit needs. Angles are in degrees."""

import math
from collections.abc import Sequence
from itertools import pairwise

Point = tuple[float, float, float]
Flat = tuple[float, float]
Face = tuple[Point, ...]
"""A polygon's corners, anticlockwise as seen from outside."""

ORIGIN: Point = (0, 0, 0)
UP: Point = (0, 1, 0)
DOWN: Point = (0, -1, 0)
FRONT: Point = (0, 0, 1)
BACK: Point = (0, 0, -1)
EAST: Point = (1, 0, 0)
WEST: Point = (-1, 0, 0)


def add(a: Point, b: Point) -> Point:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


def subtract(a: Point, b: Point) -> Point:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def times(a: Point, factor: float) -> Point:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Point, b: Point) -> Point:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def length(a: Point) -> float:
    return math.sqrt(dot(a, a))


def unit(a: Point) -> Point:
    return times(a, 1 / length(a))


def between(a: Point, b: Point, share: float) -> Point:
    return add(a, times(subtract(b, a), share))


def centre(points: Sequence[Point]) -> Point:
    x, y, z = (math.fsum(values) / len(points) for values in zip(*points, strict=True))
    return (x, y, z)


def bounds(points: Sequence[Point]) -> tuple[Point, Point]:
    xs, ys, zs = zip(*points, strict=True)
    return (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs))


def area_vector(face: Face) -> Point:
    """Points out of the face, and is twice as long as the face's area."""
    total = ORIGIN
    for b, c in pairwise(face[1:]):
        total = add(total, cross(subtract(b, face[0]), subtract(c, face[0])))
    return total


def normal(face: Face) -> Point:
    return unit(area_vector(face))


def polar(radius: float, angle: float) -> Flat:
    return (radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle)))


def spun(a: float, b: float, angle: float) -> Flat:
    cosine, sine = polar(1, angle)
    return (a * cosine - b * sine, a * sine + b * cosine)
