/** Turns a GLB of the art kit into one geometry, so that any number of copies is one draw call. */
import { Box3, BufferAttribute, BufferGeometry, Sphere } from "three";
import { download } from "../boot/download.js";
import { downloadFirstModels } from "./first-models.js";
import { readKitScenes } from "./glb.js";
import { gateOf, JOINTS } from "./joints.js";

/**
 * One role of one node. Positions are relative to `pivot`, and colours are linear.
 * @typedef {object} Part
 * @property {string} node
 * @property {string} role
 * @property {number[]} pivot
 * @property {Float32Array} positions
 * @property {Float32Array} normals
 * @property {Float32Array} colours
 * @property {ArrayLike<number>} indices
 */

/**
 * @typedef {object} Extras
 * @property {number} [sway] How much the wind bends it.
 * @property {number} [opacity]
 * @property {boolean} [night] Light that is added to the picture, from dusk.
 * @property {string[]} [with] Models that are always drawn in the same place.
 * @property {Record<string, number[]>} [anchors]
 */

/**
 * @typedef {object} Model
 * @property {string} name
 * @property {BufferGeometry} near
 * @property {BufferGeometry} far
 * @property {BufferGeometry} [inner] A simpler tile of ground, for where all its neighbours join it.
 * @property {Part[]} parts What `near` was made from.
 * @property {Extras} extras
 * @property {Box3} bounds
 * @property {number} radius Around the upright through its origin.
 * @property {boolean} jointed
 * @property {number} triangles Of `near`.
 * @property {(options: import("./batch.js").BatchOptions) => import("./batch.js").Copies} [createBatch]
 *   For a model from outside the kit, which draws itself.
 */

/** Attribute name to size. material.js says what each holds. */
const STILL_LAYOUT = { position: 3, normal: 3, color: 3, traits: 4, gate: 3 };
const JOINT_LAYOUT = { pivot: 3, hinge: 4, drive: 4, rhythm: 3 };

/** @type {Map<string, Promise<Model>>} */
const requests = new Map();

/** @type {Map<string, (name: string) => Promise<Model>>} */
const sources = new Map();

/**
 * Names that start with `prefix` will come from `load`, and not from models/.
 * @param {string} prefix
 * @param {(name: string) => Promise<Model>} load
 */
export function addModelSource(prefix, load) {
  sources.set(prefix, load);
}

/** @param {string} name */
export function forgetModel(name) {
  requests.delete(name);
}

/**
 * Loads a model once. A failure names the model, and the next call tries again.
 * @param {string} name
 * @returns {Promise<Model>}
 */
export function loadModel(name) {
  let request = requests.get(name);
  if (!request) {
    const [, load = loadFromKit] = [...sources].find(([prefix]) => name.startsWith(prefix)) ?? [];
    request = load(name);
    request.catch(() => requests.delete(name));
    requests.set(name, request);
  }
  return request;
}

/** @param {string} name */
export async function loadFromKit(name) {
  return readModel(name, await download(`models/${name}.glb`));
}

/**
 * Sends for the models that the page names as its first.
 * @returns {Promise<Model[]>}
 */
export async function loadFirstModels() {
  const models = (await downloadFirstModels()).map(([name, bytes]) => readModel(name, bytes));
  for (const model of models) requests.set(model.name, Promise.resolve(model));
  return models;
}

/**
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
function readModel(name, bytes) {
  try {
    const [near, far = near] = readKitScenes(bytes);
    return buildModel(name, near.parts, far.parts, near.extras);
  } catch (cause) {
    throw new Error(`The model "${name}" could not be read.`, { cause });
  }
}

/**
 * @param {string} name
 * @param {Part[]} parts
 * @param {Part[]} [farParts]
 * @param {Extras} [extras]
 * @returns {Model}
 */
export function buildModel(name, parts, farParts = parts, extras = {}) {
  const jointed = parts.some((part) => part.node in JOINTS);
  const finish = { sway: extras.sway ?? 0, jointed, ...paintedRole(parts) };
  const near = merge(parts, finish);
  const bounds = new Box3().setFromArray(near.attributes.position.array);
  const triangles = (near.index?.count ?? 0) / 3;
  const innerParts = farParts.filter(isInner);
  const inner = innerParts.length > 0 ? merge(innerParts, finish) : undefined;
  const outerParts = farParts.filter((part) => !isInner(part));
  /** @type {BufferGeometry | undefined} */
  let far;
  return {
    ...{ name, near, inner, parts, extras, bounds, jointed, triangles },
    radius: Math.max(...[...parts, ...farParts].map(radiusOf)),
    // Most farms are never crowded enough to need it.
    get far() {
      return (far ??= merge(outerParts, finish));
    },
  };
}

/** @param {Part} part */
function isInner({ node }) {
  return node === "inner";
}

/** @param {Part} part */
function radiusOf({ positions, pivot: [x, , z] }) {
  let squared = 0;
  for (let at = 0; at < positions.length; at += 3) {
    squared = Math.max(squared, (positions[at] + x) ** 2 + (positions[at + 2] + z) ** 2);
  }
  return Math.sqrt(squared);
}

/**
 * Whether it is a tile of ground: one that joins its neighbours and has edges of its own.
 * @param {Model} model
 */
export function isGround({ parts }) {
  return parts.some((part) => part.node.startsWith("edge-"));
}

/**
 * The role that paint covers, and its mean brightness, so that paint keeps the shading.
 * @param {Part[]} parts
 */
export function paintedRole(parts) {
  /** @param {string} role */
  function measure(role) {
    let [total, vertices] = [0, 0];
    for (const { colours } of parts.filter((part) => part.role === role)) {
      for (let at = 0; at < colours.length; at += 3) total += brightness(colours, at);
      vertices += colours.length / 3;
    }
    return { role, total, vertices };
  }
  const [body, foliage] = [measure("body"), measure("foliage")];
  const { role, total, vertices } = foliage.vertices > body.vertices ? foliage : body;
  return { paintRole: role, paintBrightness: total / vertices || 1 };
}

/**
 * @param {ArrayLike<number>} colours
 * @param {number} offset
 */
export function brightness(colours, offset) {
  return 0.3 * colours[offset] + 0.59 * colours[offset + 1] + 0.11 * colours[offset + 2];
}

/**
 * @param {Part[]} parts
 * @param {{sway: number, jointed: boolean, paintRole: string, paintBrightness: number}} finish
 */
function merge(parts, { sway, jointed, paintRole, paintBrightness }) {
  const layout = jointed ? { ...STILL_LAYOUT, ...JOINT_LAYOUT } : STILL_LAYOUT;
  const vertexCount = parts.reduce((sum, part) => sum + part.positions.length / 3, 0);
  const geometry = new BufferGeometry();
  for (const [attribute, size] of Object.entries(layout)) {
    const values = new Float32Array(vertexCount * size);
    geometry.setAttribute(attribute, new BufferAttribute(values, size));
  }

  const { position, normal, color, traits } = geometry.attributes;
  const indexCount = parts.reduce((sum, part) => sum + part.indices.length, 0);
  const indices = new (vertexCount < 0xffff ? Uint16Array : Uint32Array)(indexCount);
  let [first, written] = [0, 0];
  for (const part of parts) {
    const count = part.positions.length / 3;
    const [x, y, z] = part.pivot;
    const paintShade = part.role === paintRole ? 1 / paintBrightness : 0;
    const [isFoliage, isGlow] = [Number(part.role === "foliage"), Number(part.role === "glow")];
    normal.array.set(part.normals, first * 3);
    color.array.set(part.colours, first * 3);
    for (let vertex = 0; vertex < count; vertex++) {
      const from = vertex * 3;
      const height = part.positions[from + 1] + y;
      const shade = Math.min(1.25, brightness(part.colours, from) * paintShade);
      position.setXYZ(
        first + vertex,
        part.positions[from] + x,
        height,
        part.positions[from + 2] + z,
      );
      traits.setXYZW(first + vertex, shade, isFoliage, isGlow, sway * Math.max(0, height));
    }
    for (const [attribute, values] of Object.entries(nodeAttributes(part, jointed))) {
      if (!values.some(Boolean)) continue;
      const size = values.length;
      repeat(
        values,
        geometry.attributes[attribute].array.subarray(first * size, (first + count) * size),
      );
    }
    for (let at = 0; at < part.indices.length; at++) indices[written++] = first + part.indices[at];
    first += count;
  }
  geometry.setIndex(new BufferAttribute(indices, 1));
  geometry.boundingSphere = new Sphere();
  return geometry;
}

/**
 * Fills `target` with copies of `values`.
 * @param {ArrayLike<number>} values
 * @param {import("three").TypedArray} target
 */
export function repeat(values, target) {
  if (target.length === 0) return;
  target.set(values);
  for (let filled = values.length; filled < target.length; filled *= 2) {
    target.copyWithin(filled, 0, filled);
  }
}

/**
 * The attributes that are the same for a whole node.
 * @param {Part} part
 * @param {boolean} jointed
 * @returns {Record<string, number[]>}
 */
function nodeAttributes(part, jointed) {
  const gate = [...gateOf(part.node), 0];
  if (!jointed) return { gate };

  const joint = JOINTS[part.node] ?? {};
  return {
    gate,
    pivot: part.pivot,
    hinge: [...(joint.axis ?? [1, 0, 0]), joint.spin ?? 0],
    drive: [joint.stride ?? 0, joint.head ?? 0, joint.arm ?? 0, joint.flutter ?? 0],
    rhythm: [joint.pace ?? 0, joint.bob ?? 0, joint.flicker ?? 0],
  };
}
