"""Turns a shape into indexed, flat-shaded, vertex-coloured triangles."""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from meadowmaker.art.culling import is_underside, unburied
from meadowmaker.art.palette import Role
from meadowmaker.art.shapes import Part, Shape
from meadowmaker.art.vectors import Face, Point, area_vector, centre, dot, normal, subtract

# Binary fractions are exact in a file, agree between platforms and compress well.
POSITION_STEPS = 1024
GRADIENT_STEPS = 64
# Normals and colours are stored as bytes.
NORMAL_STEPS = 127
COLOUR_STEPS = 255

Vertex = tuple[Point, Point, Point]
"""Position, normal and linear colour."""


@dataclass
class Mesh:
    """The triangles of one role in one node."""

    vertices: dict[Vertex, int] = field(default_factory=dict)
    indices: list[int] = field(default_factory=list)

    def add(self, triangle: list[Vertex]) -> None:
        if len({position for position, _, _ in triangle}) == 3:
            for vertex in triangle:
                self.indices.append(self.vertices.setdefault(vertex, len(self.vertices)))


@dataclass
class Node:
    name: str
    pivot: Point
    meshes: dict[Role, Mesh] = field(default_factory=dict)


def build_nodes(shape: Shape, *, far: bool, airborne: bool) -> list[Node]:
    """The near or far model. Both have the same nodes, though a far one may be empty."""
    nodes: list[Node] = []
    for name in dict.fromkeys(part.node for part in shape.parts):
        parts = [part for part in shape.parts if part.node == name]
        pivots = {_snapped(part.pivot, POSITION_STEPS) for part in parts}
        if len(pivots) > 1:
            raise ValueError(f"The node {name} has more than one pivot: {sorted(pivots)}.")
        node = Node(name, pivots.pop())
        parts = [part for part in parts if (part.far if far else part.near)]
        surfaces = [part.far if far else part.near for part in parts]
        visible = unburied(surfaces, [part.solid for part in parts])
        for part, faces in zip(parts, visible, strict=True):
            _add_part(node, part, [f for f in faces if airborne or not is_underside(f, name)])
        node.meshes = {role: mesh for role, mesh in node.meshes.items() if mesh.indices}
        nodes.append(node)
    return nodes


def _add_part(node: Node, part: Part, faces: list[Face]) -> None:
    mesh = node.meshes.setdefault(part.paint.role, Mesh())
    low, high = part.heights()

    @cache
    def corner(point: Point) -> tuple[Point, Point]:
        height = (point[1] - low) / (high - low) if high - low > 1e-6 else 1
        height = _snap(min(max(height, 0), 1), GRADIENT_STEPS)
        position = subtract(_snapped(point, POSITION_STEPS), node.pivot)
        return (position, linear(part.paint.at(height)))

    for face in faces:
        outward = _snapped(normal(face), NORMAL_STEPS)
        for triangle in triangulate(face):
            mesh.add([(place, outward, colour) for place, colour in map(corner, triangle)])


def triangulate(face: Face) -> list[Face]:
    """A fan from the first corner that sees the whole face, or else from its middle."""
    outward = normal(face)
    for start in range(len(face)):
        first, *rest = face[start:] + face[:start]
        fan: list[Face] = [(first, b, c) for b, c in pairwise(rest)]
        if all(dot(area_vector(triangle), outward) > -1e-9 for triangle in fan):
            return fan
    middle = centre(face)
    return [(middle, face[index - 1], corner) for index, corner in enumerate(face)]


def linear(colour: Point) -> Point:
    # A band may reach past either end of its paint.
    clamped = (min(max(value, 0), 1) for value in colour)
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in clamped
    )
    return _snapped((red, green, blue), COLOUR_STEPS)


def _snap(value: float, steps: int) -> float:
    # Rounding twice keeps the last bits of a platform's sine from deciding a tie.
    return round(round(value * steps, 5)) / steps


def _snapped(point: Point, steps: int) -> Point:
    return (_snap(point[0], steps), _snap(point[1], steps), _snap(point[2], steps))
