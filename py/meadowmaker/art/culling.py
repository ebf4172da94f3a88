"""Drops the faces that nobody can see: undersides, and those buried in another part."""

from collections.abc import Sequence
from dataclasses import dataclass

from meadowmaker.art.shapes import BODY
from meadowmaker.art.vectors import Face, Point, add, bounds, centre, dot, normal, times

SLACK = 1e-5
STEEPEST_SEEN = -0.93
"""A camera above the horizon never sees a face whose normal points further down than this."""


@dataclass(frozen=True)
class Core:
    """The space behind all of a solid's faces. For a convex solid, that is all of it."""

    low: Point
    high: Point
    planes: tuple[tuple[Point, float], ...]

    @classmethod
    def of(cls, faces: Sequence[Face]) -> "Core":
        low, high = bounds([point for face in faces for point in face])
        planes = ((normal(face), centre(face)) for face in faces)
        return cls(low, high, tuple((outward, dot(outward, on)) for outward, on in planes))

    def touches(self, other: "Core") -> bool:
        return all(
            self.low[axis] <= other.high[axis] + SLACK
            and other.low[axis] <= self.high[axis] + SLACK
            for axis in range(3)
        )

    def buries(self, face: Face) -> bool:
        # A face that lies on this solid's surface is hidden only if it looks inward.
        just_outside = add(centre(face), times(normal(face), SLACK * 20))
        return all(
            dot(outward, point) <= distance + SLACK
            for point in (just_outside, *face)
            for outward, distance in self.planes
        )


def is_underside(face: Face, node: str) -> bool:
    """A moving part may tip up, so it loses only what rests on the ground."""
    rests = all(point[1] < SLACK for point in face)
    return normal(face)[1] < STEEPEST_SEEN and (node == BODY or rests)


def unburied(surfaces: Sequence[Sequence[Face]], solid: Sequence[bool]) -> list[list[Face]]:
    """Each surface, less its faces that lie inside one of the other, solid ones."""
    cores = [Core.of(faces) for faces in surfaces]
    kept: list[list[Face]] = []
    for faces, own in zip(surfaces, cores, strict=True):
        others = [
            core
            for core, hides in zip(cores, solid, strict=True)
            if hides and core is not own and core.touches(own)
        ]
        kept.append([face for face in faces if not any(core.buries(face) for core in others)])
    return kept
