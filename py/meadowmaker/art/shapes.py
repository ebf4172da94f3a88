"""Shapes: immutable groups of painted parts, and the ways to place and combine them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from meadowmaker.art.palette import Paint
from meadowmaker.art.vectors import ORIGIN, Face, Point, add, bounds, dot, normal, spun

BODY = "body"


@dataclass(frozen=True)
class Part:
    """One primitive, as seen from near and from far. Its paint's gradient spans its height."""

    near: tuple[Face, ...]
    far: tuple[Face, ...]
    paint: Paint
    solid: bool = False
    """Closed, so that faces inside it can be dropped."""
    node: str = BODY
    pivot: Point = ORIGIN

    def heights(self) -> tuple[float, float]:
        low, high = bounds([point for face in self.near or self.far for point in face])
        return low[1], high[1]


@dataclass(frozen=True)
class Shape:
    """What a primitive returns. Every method gives a new shape, and `+` joins two."""

    parts: tuple[Part, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.parts + other.parts)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Moved by this much."""
        return self.warped(lambda point: add(point, (x, y, z)))

    def turned(self, *, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Turned about the origin by degrees: about z first, then x, then y."""

        def turn(point: Point) -> Point:
            across, up = spun(point[0], point[1], z)
            up, forward = spun(up, point[2], x)
            forward, across = spun(forward, across, y)
            return (across, up, forward)

        return self.warped(turn)

    def scaled(self, size: float = 1, *, x: float = 1, y: float = 1, z: float = 1) -> Shape:
        """Scaled about the origin. A negative factor mirrors."""
        shape = self.warped(lambda p: (p[0] * x * size, p[1] * y * size, p[2] * z * size))
        return shape.inside_out() if x * y * z * size < 0 else shape

    def mirrored(self) -> Shape:
        """Left and right swapped."""
        return self.scaled(x=-1)

    def paired(self) -> Shape:
        """This and its mirror image: eyes, ears, shutters."""
        return self + self.mirrored()

    def around(self, count: int) -> Shape:
        """Copies spaced evenly about the y axis."""
        return group(self.turned(y=360 * index / count) for index in range(count))

    def centred(self) -> Shape:
        """Moved so that the middle of its bounds is the origin."""
        low, high = bounds([point for part in self.parts for face in part.near for point in face])
        return self.at(*(-(a + b) / 2 for a, b in zip(low, high, strict=True)))

    def warped(self, move: Callable[[Point], Point]) -> Shape:
        """With every corner passed through a function."""
        moved = self._with_faces(lambda faces: (tuple(map(move, face)) for face in faces))
        return moved._each(
            lambda part: part if part.node == BODY else replace(part, pivot=move(part.pivot))
        )

    def inside_out(self) -> Shape:
        return self._with_faces(lambda faces: (face[::-1] for face in faces))

    def two_sided(self) -> Shape:
        """For sheets that are seen from both sides, such as leaves and flags."""
        return self + self.inside_out()

    def without(self, *directions: Point) -> Shape:
        """Less the faces that look in these directions, because something hides them."""

        def shows(face: Face) -> bool:
            return all(dot(normal(face), direction) < 0.95 for direction in directions)

        opened = self._each(lambda part: replace(part, solid=False))
        return opened._with_faces(lambda faces: filter(shows, faces))

    def painted(self, paint: Paint) -> Shape:
        return self._each(lambda part: replace(part, paint=paint))

    def blended(self) -> Shape:
        """With one gradient up the whole group, instead of one up each part."""
        low = min(part.heights()[0] for part in self.parts)
        span = max(part.heights()[1] for part in self.parts) - low

        def blend(part: Part) -> Part:
            foot, top = ((height - low) / span for height in part.heights())
            return replace(part, paint=part.paint.band(foot, top))

        return self._each(blend)

    def detail(self) -> Shape:
        """Left out of the far model."""
        return self._each(lambda part: replace(part, far=()))

    def far_as(self, stand_in: Shape) -> Shape:
        """Replaced in the far model by the far form of something simpler."""
        return self.detail() + stand_in._each(lambda part: replace(part, near=()))

    def node(self, name: str, pivot: Point = ORIGIN) -> Shape:
        """Put in a named node, which the renderer shows, hides or swings about `pivot`."""
        return self._each(lambda part: replace(part, node=name, pivot=pivot))

    def _each(self, change: Callable[[Part], Part]) -> Shape:
        changed = map(change, self.parts)
        return Shape(tuple(part for part in changed if part.near or part.far))

    def _with_faces(self, change: Callable[[tuple[Face, ...]], Iterable[Face]]) -> Shape:
        return self._each(
            lambda part: replace(part, near=tuple(change(part.near)), far=tuple(change(part.far)))
        )


Shapes = Iterator[Shape]
"""What a recipe returns: it yields its shapes one by one."""


def group(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(part for shape in shapes for part in shape.parts))
