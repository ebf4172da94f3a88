"""Writes a model as binary glTF: scene 0 is the model, and scene 1 its far form."""

import struct
from collections.abc import Sequence

import pygltflib as gltf  # type: ignore[import-untyped]

from meadowmaker.art.catalogue import Model
from meadowmaker.art.meshes import COLOUR_STEPS, NORMAL_STEPS, Mesh, Node, build_nodes
from meadowmaker.art.palette import Role
from meadowmaker.art.shapes import group
from meadowmaker.art.vectors import Point, bounds

MAX_VERTICES = 65535
BYTE_NORMALS = "KHR_mesh_quantization"
# Each attribute's component type, its bytes, and the whole number that stands for 1 (if any)
LAYOUTS = {
    "POSITION": (gltf.FLOAT, struct.Struct("<3f"), None),
    "NORMAL": (gltf.BYTE, struct.Struct("3bx"), NORMAL_STEPS),
    "COLOR_0": (gltf.UNSIGNED_BYTE, struct.Struct("3Bx"), COLOUR_STEPS),
}


def to_glb(model: Model) -> bytes:
    shape = group(model.recipe())
    if not shape.parts:
        raise ValueError(f"The recipe for {model.name} yields no shapes.")
    writer = _Writer(model)
    writer.add_scene(model.name, build_nodes(shape, far=False, airborne=model.airborne))
    writer.add_scene("far", build_nodes(shape, far=True, airborne=model.airborne))
    return writer.finish()


class _Writer:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._document = gltf.GLTF2(asset=gltf.Asset(generator="Meadow Maker art kit"), scene=0)
        self._roles: list[Role] = []
        # One buffer view for each kind of data: like bytes side by side compress best.
        self._views = {name: bytearray() for name in (*LAYOUTS, "indices")}

    def add_scene(self, name: str, nodes: Sequence[Node]) -> None:
        scene = gltf.Scene(name=name)
        for node in nodes:
            scene.nodes.append(len(self._document.nodes))
            translation = list(node.pivot) if any(node.pivot) else None
            self._document.nodes.append(
                gltf.Node(name=node.name, translation=translation, mesh=self._add_mesh(node))
            )
        self._document.scenes.append(scene)

    def finish(self) -> bytes:
        document = self._document
        document.scenes[0].extras = dict(self._model.extras)
        document.materials = [self._material(role) for role in self._roles]
        document.extensionsUsed = document.extensionsRequired = [BYTE_NORMALS]
        blob = b""
        for name, data in self._views.items():
            view = gltf.BufferView(buffer=0, byteOffset=len(blob), byteLength=len(data))
            view.target = gltf.ELEMENT_ARRAY_BUFFER if name == "indices" else gltf.ARRAY_BUFFER
            view.byteStride = None if name == "indices" else LAYOUTS[name][1].size
            document.bufferViews.append(view)
            blob += data
        document.buffers = [gltf.Buffer(byteLength=len(blob))]
        document.set_binary_blob(blob)
        return b"".join(document.save_to_bytes())

    def _add_mesh(self, node: Node) -> int | None:
        if not node.meshes:
            return None
        primitives = [self._primitive(role, mesh) for role, mesh in node.meshes.items()]
        self._document.meshes.append(gltf.Mesh(primitives=primitives))
        return len(self._document.meshes) - 1

    def _primitive(self, role: Role, mesh: Mesh) -> gltf.Primitive:
        if len(mesh.vertices) > MAX_VERTICES:
            raise ValueError(f"{self._model.name} has over {MAX_VERTICES} vertices of {role}.")
        if role not in self._roles:
            self._roles.append(role)
        positions, normals, colours = zip(*mesh.vertices, strict=True)
        attributes = gltf.Attributes(
            POSITION=self._add_points("POSITION", positions),
            NORMAL=self._add_points("NORMAL", normals),
            COLOR_0=self._add_points("COLOR_0", colours),
        )
        accessor = gltf.Accessor(
            componentType=gltf.UNSIGNED_SHORT, type=gltf.SCALAR, count=len(mesh.indices)
        )
        data = struct.pack(f"<{len(mesh.indices)}H", *mesh.indices)
        indices = self._add_accessor("indices", accessor, data)
        return gltf.Primitive(
            attributes=attributes, indices=indices, material=self._roles.index(role)
        )

    def _add_points(self, view: str, points: Sequence[Point]) -> int:
        component, layout, steps = LAYOUTS[view]
        accessor = gltf.Accessor(componentType=component, type=gltf.VEC3, count=len(points))
        if steps:
            accessor.normalized = True
            data = b"".join(layout.pack(*(round(value * steps) for value in p)) for p in points)
        else:
            accessor.min, accessor.max = map(list, bounds(points))
            data = b"".join(layout.pack(*point) for point in points)
        return self._add_accessor(view, accessor, data)

    def _add_accessor(self, view: str, accessor: gltf.Accessor, data: bytes) -> int:
        accessor.bufferView = list(self._views).index(view)
        accessor.byteOffset = len(self._views[view])
        self._views[view] += data
        self._document.accessors.append(accessor)
        return len(self._document.accessors) - 1

    def _material(self, role: Role) -> gltf.Material:
        opacity = self._model.extras.get("opacity", 1)
        matte = gltf.PbrMetallicRoughness(baseColorFactor=[1, 1, 1, opacity], metallicFactor=0)
        mode = gltf.OPAQUE if opacity == 1 else gltf.BLEND
        return gltf.Material(name=role, pbrMetallicRoughness=matte, alphaMode=mode)
