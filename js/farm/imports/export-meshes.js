/** Our models as standard meshes for the exporter. Copies that look alike share their data. */
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  FrontSide,
  Group,
  Mesh,
  MeshStandardMaterial,
} from "three";
import { gateOf } from "../../kit/joints.js";
import { brightness, paintedRole } from "../../kit/models.js";
import { geometryOf } from "./model.js";

/** @typedef {import("./part.js").Part} ImportedPart */
/** @typedef {Record<"pivot" | "positions" | "normals" | "colours" | "indices", ArrayLike<number>>} KitPart */

export class ExportMeshes {
  /** @type {Map<string, Mesh[]>} */
  #made = new Map();
  /** @type {Map<number, MeshStandardMaterial>} By opacity. */
  #materials = new Map();

  /**
   * @param {import("../../kit/models.js").Model} model
   * @param {import("../../kit/batch.js").Copy} copy
   */
  ofKit(model, { joins = 0, paint }) {
    const shown = model.parts.filter(({ node }) => {
      const [needed, forbidden] = gateOf(node);
      return (joins & needed) === needed && (joins & forbidden) === 0;
    });
    const key = JSON.stringify([model.name, shown.map(({ node }) => node), paint]);
    return this.#copyOf(key, () => {
      if (shown.length === 0) return [];
      const parts = paint ? painted(shown, paintedRole(model.parts), new Color(paint)) : shown;
      return [new Mesh(kitGeometry(parts), this.#material(model.extras.opacity ?? 1))];
    });
  }

  /** @param {import("./model.js").ImportedModel} model In its first pose. */
  ofImport({ name, shape, matrix }) {
    return this.#copyOf(name, () => shape.parts.flatMap((part) => meshesOf(part, matrix)));
  }

  /**
   * @param {string} key
   * @param {() => Mesh[]} make
   */
  #copyOf(key, make) {
    const made = this.#made.get(key) ?? make();
    this.#made.set(key, made);
    const copies = made.map((mesh) => mesh.clone());
    return copies.length > 1 ? new Group().add(...copies) : copies.at(0);
  }

  /** @param {number} opacity */
  #material(opacity) {
    const name = opacity < 1 ? "clear" : "matte";
    const settings = { name, vertexColors: true, opacity, transparent: opacity < 1 };
    const material = this.#materials.get(opacity) ?? new MeshStandardMaterial(settings);
    this.#materials.set(opacity, material);
    return material;
  }
}

/**
 * @param {import("../../kit/models.js").Part[]} parts
 * @param {ReturnType<typeof paintedRole>} covered
 * @param {Color} paint
 */
function painted(parts, { paintRole, paintBrightness }, paint) {
  const channels = paint.toArray();
  return parts.map((part) => {
    if (part.role !== paintRole) return part;
    const colours = part.colours.map((_, offset) => {
      const shade = brightness(part.colours, offset - (offset % 3)) / paintBrightness;
      return channels[offset % 3] * Math.min(1.25, shade);
    });
    return { ...part, colours };
  });
}

/** @param {KitPart[]} parts */
export function kitGeometry(parts) {
  /** @type {Record<string, number[]>} */
  const values = { position: [], normal: [], color: [] };
  const indices = [];
  for (const part of parts) {
    const first = values.position.length / 3;
    for (let offset = 0; offset < part.positions.length; offset++) {
      values.position.push(part.positions[offset] + part.pivot[offset % 3]);
      values.normal.push(part.normals[offset]);
      values.color.push(Math.min(1, part.colours[offset]));
    }
    for (const index of Array.from(part.indices)) indices.push(first + index);
  }
  const geometry = new BufferGeometry().setIndex(indices);
  for (const [name, each] of Object.entries(values)) {
    geometry.setAttribute(name, new Float32BufferAttribute(each, 3));
  }
  geometry.normalizeNormals();
  return geometry;
}

/**
 * glTF has no glow for each vertex, so there is a mesh for each glow.
 * @param {ImportedPart} part
 * @param {import("three").Matrix4} matrix
 */
function meshesOf(part, matrix) {
  const { position, normal, color, glow, ...mapPoints } = geometryOf(part, part.atRest)
    .clone()
    .applyMatrix4(matrix).attributes;
  /** @type {Map<string, number[]>} */
  const byGlow = new Map();
  for (const vertex of part.indices) {
    const key = glow.array.subarray(3 * vertex, 3 * vertex + 3).join();
    if (!byGlow.has(key)) byGlow.set(key, []);
    byGlow.get(key)?.push(vertex);
  }

  return [...byGlow].map(([key, indices]) => {
    const geometry = new BufferGeometry().setIndex(
      new BufferAttribute(new Uint32Array(indices), 1),
    );
    Object.assign(geometry.attributes, { position, normal, color });
    Object.values(mapPoints).forEach((points, channel) => {
      geometry.setAttribute(channel ? `uv${channel}` : "uv", points);
    });
    return new Mesh(
      geometry,
      materialOf(part.surface, new Color().fromArray(key.split(",").map(Number))),
    );
  });
}

/**
 * @param {import("./surfaces.js").Surface} surface
 * @param {Color} emissive
 */
function materialOf({ maps, alpha, cutoff, shadeStrength, isTwoSided }, emissive) {
  const inChannels = Object.entries(maps).map(([name, texture], channel) => [
    name,
    Object.assign(texture.clone(), { channel }),
  ]);
  const { map = null, glowMap = null, shadeMap = null } = Object.fromEntries(inChannels);
  return new MeshStandardMaterial({
    map,
    emissive,
    emissiveMap: glowMap,
    aoMap: shadeMap,
    aoMapIntensity: shadeStrength,
    vertexColors: true,
    transparent: alpha === "blend",
    alphaTest: cutoff,
    side: isTwoSided ? DoubleSide : FrontSide,
  });
}
