"""Reads a built model back, as a renderer would."""

import struct
from functools import cache

import pygltflib

from meadowmaker.art.build import MODELS

LAYOUTS = {pygltflib.FLOAT: "<3f", pygltflib.UNSIGNED_SHORT: "<H", pygltflib.UNSIGNED_BYTE: "3Bx"}
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


class Glb:
    def __init__(self, data):
        self.document = pygltflib.GLTF2.load_from_bytes(data)
        self.extras = self.document.scenes[0].extras

    def nodes(self, scene=0):
        nodes = (self.document.nodes[index] for index in self.document.scenes[scene].nodes)
        return {node.name: node for node in nodes}

    def primitives(self, name, scene=0):
        mesh = self.nodes(scene)[name].mesh
        return [] if mesh is None else self.document.meshes[mesh].primitives

    def roles(self, name):
        return [self.document.materials[part.material].name for part in self.primitives(name)]

    def read(self, index):
        accessor = self.document.accessors[index]
        layout = struct.Struct(LAYOUTS[accessor.componentType])
        start = self.document.bufferViews[accessor.bufferView].byteOffset + accessor.byteOffset
        data = self.document.binary_blob()[start : start + layout.size * accessor.count]
        return list(layout.iter_unpack(data))

    def triangles(self, names=None, scene=0):
        """Corners in the model's own coordinates."""
        triangles = []
        for name in self.nodes(scene) if names is None else names:
            dx, dy, dz = self.nodes(scene)[name].translation or (0, 0, 0)
            for part in self.primitives(name, scene):
                points = [
                    (x + dx, y + dy, z + dz) for x, y, z in self.read(part.attributes.POSITION)
                ]
                corners = [points[index] for (index,) in self.read(part.indices)]
                triangles += zip(corners[::3], corners[1::3], corners[2::3], strict=True)
        return triangles

    def points(self):
        return [point for triangle in self.triangles() for point in triangle]

    def shown(self, neighbours):
        """The nodes of a joining tile, given the (x, z) offsets of matching neighbours."""
        return [name for name in self.nodes() if _is_shown(name, neighbours)]


def _is_shown(name, neighbours):
    kind, _, where = name.partition("-")
    if kind in ("join", "edge"):
        return (STEPS[where] in neighbours) == (kind == "join")
    if kind in ("corner", "notch", "fill"):
        along, across = STEPS[where[0]], STEPS[where[1]]
        sides = (along in neighbours) + (across in neighbours)
        diagonal = (across[0], along[1]) in neighbours
        return sides == 0 if kind == "corner" else sides == 2 and diagonal == (kind == "fill")
    return kind != "inner"


@cache
def built(name):
    return Glb((MODELS / f"{name}.glb").read_bytes())
