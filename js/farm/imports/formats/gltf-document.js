/** Opens a GLB or glTF file, and checks what it claims before anything is built from it. */
import { decodeText } from "../files.js";
import { LIMITS } from "../words.js";

/** @typedef {import("../job.js").Job} Job */
/** @typedef {any} Gltf The file's JSON. Anything in it may be missing or of the wrong type. */

const GLB_MARK = 0x46546c67;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

export const DRACO = "KHR_draco_mesh_compression";
export const MESHOPT = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
export const IMAGE_EXTENSIONS = ["KHR_texture_basisu", "EXT_texture_webp", "EXT_texture_avif"];
export const SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
const INSTANCING = "EXT_mesh_gpu_instancing";
const SHEENS = "anisotropy clearcoat dispersion iridescence ior sheen specular volume variants";
const SUPPORTED = new Set([
  DRACO,
  ...MESHOPT,
  ...IMAGE_EXTENSIONS,
  SPECULAR_GLOSSINESS,
  INSTANCING,
  "KHR_mesh_quantization",
  "KHR_texture_transform",
  "KHR_lights_punctual",
  "KHR_materials_unlit",
  "KHR_materials_emissive_strength",
  "KHR_materials_transmission",
  // Lambert lighting has no use for these, so ignoring them is all the support that they need.
  ...SHEENS.split(" ").map((name) => `KHR_materials_${name}`),
]);

/**
 * @param {Job} job
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {{gltf: Gltf, binary?: Uint8Array<ArrayBuffer>}}
 */
export function openDocument(job, bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isBinary = bytes.length >= 4 && view.getUint32(0, true) === GLB_MARK;
  const { text, binary } = isBinary ? splitGlb(job, bytes, view) : { text: bytes };
  const gltf = parseJson(job, decodeText(text).replace(/\0+$/, "").trim());

  const version = gltf?.asset?.version;
  if (typeof version !== "string") throw job.refusal("not-format", { format: "glTF" });
  if (!version.startsWith("2.")) throw job.refusal("version", { format: "glTF", version });
  for (const name of gltf.extensionsRequired ?? []) {
    if (!SUPPORTED.has(name)) throw job.refusal("extension", { name: String(name) });
  }
  chooseScene(gltf);
  const triangles = countTriangles(job, gltf);
  if (triangles === 0) throw job.refusal("empty-scene");
  job.checkTriangles(triangles);
  checkAccessors(job, gltf);
  return { gltf, binary };
}

/** @param {Gltf} view A buffer view. Its compressed form, if it has one. */
export function meshoptOf(view) {
  return MESHOPT.map((name) => view.extensions?.[name]).find(Boolean);
}

/**
 * @param {Job} job
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {DataView} view
 */
function splitGlb(job, bytes, view) {
  if (bytes.length < HEADER_BYTES + CHUNK_HEADER_BYTES) throw job.refusal("truncated");
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw job.refusal("version", { format: "glTF", version });
  if (length > bytes.length) throw job.refusal("truncated");

  let offset = HEADER_BYTES;
  function nextChunk() {
    const start = offset + CHUNK_HEADER_BYTES;
    offset = start + view.getUint32(offset, true);
    if (offset > bytes.length) throw job.refusal("truncated");
    return bytes.subarray(start, offset);
  }
  const text = nextChunk();
  const hasBinary =
    offset + CHUNK_HEADER_BYTES <= length && view.getUint32(offset + 4, true) === BINARY_CHUNK;
  return { text, binary: hasBinary ? nextChunk() : undefined };
}

/**
 * @param {Job} job
 * @param {string} text
 */
function parseJson(job, text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith("{")) throw job.refusal("not-format", { format: "glTF" });
    if (text.split("{").length > text.split("}").length) throw job.refusal("truncated");
    throw job.refusal("damaged", { cause: /** @type {Error} */ (error).message });
  }
}

/** @param {Gltf} gltf Left with one scene. A file with none gets one of its top nodes. */
function chooseScene(gltf) {
  /** @type {Gltf[]} */
  const nodes = (gltf.nodes ??= []);
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  const tops = [...nodes.keys()].filter((index) => !children.has(index));
  gltf.scenes = [gltf.scenes?.[gltf.scene ?? 0] ?? { nodes: tops }];
  gltf.scene = 0;
}

/**
 * Also refuses nodes that do not form trees, on which the loader would never finish.
 * @param {Job} job
 * @param {Gltf} gltf
 */
function countTriangles(job, gltf) {
  const { nodes, meshes, accessors } = gltf;
  if (nodes.length > LIMITS.nodes) throw job.refusal("too-many-parts");
  const isNode = (/** @type {Gltf} */ index) => Number.isInteger(index) && index in nodes;
  const parents = new Map();
  for (const [index, node] of nodes.entries()) {
    for (const child of node.children ?? []) {
      if (parents.has(child)) throw job.refusal("loop");
      if (!isNode(child)) throw job.refusal("out-of-bounds");
      parents.set(child, index);
    }
  }

  /** @param {Gltf} index */
  function countOf(index) {
    const count = accessors?.[index]?.count;
    if (!Number.isInteger(count) || count < 0) throw job.refusal("out-of-bounds");
    return count;
  }

  const tops = new Set(gltf.scenes[0].nodes);
  gltf.scenes[0].nodes = [...tops];
  if (![...tops].every(isNode)) throw job.refusal("out-of-bounds");
  let [triangles, drawn] = [0, 0];
  for (const [index, node] of nodes.entries()) {
    const lineage = new Set();
    for (let each = index; each !== undefined; each = parents.get(each)) {
      if (lineage.has(each)) throw job.refusal("loop");
      if (lineage.add(each).size > LIMITS.nesting) throw job.refusal("too-many-parts");
    }
    if (node.mesh === undefined || ![...lineage].some((each) => tops.has(each))) continue;
    if (!meshes?.[node.mesh]) throw job.refusal("out-of-bounds");

    const [perCopy] = Object.values(node.extensions?.[INSTANCING]?.attributes ?? {});
    const copies = perCopy === undefined ? 1 : countOf(perCopy);
    for (const { mode = TRIANGLES, indices, attributes } of meshes[node.mesh].primitives) {
      if (++drawn > LIMITS.nodes) throw job.refusal("too-many-parts");
      if (attributes.POSITION === undefined) continue;
      const corners = countOf(indices ?? attributes.POSITION);
      if (mode === TRIANGLES) triangles += copies * Math.floor(corners / 3);
      if (mode === STRIP || mode === FAN) triangles += copies * Math.max(0, corners - 2);
    }
  }
  return triangles;
}

/**
 * Compressed and sparse data can claim any size, so it is the claims that are added up.
 * @param {Job} job
 * @param {Gltf} gltf
 */
function checkAccessors(job, { accessors = [], bufferViews = [] }) {
  let unpacked = 0;
  for (const { type, componentType, count, bufferView, byteOffset = 0 } of accessors) {
    const itemBytes =
      COMPONENTS[/** @type {keyof typeof COMPONENTS} */ (type)] *
      COMPONENT_BYTES[/** @type {keyof typeof COMPONENT_BYTES} */ (componentType)];
    if (!(count * itemBytes >= 0)) throw job.refusal("out-of-bounds");
    unpacked += count * itemBytes;
    if (bufferView === undefined) continue;
    const view = bufferViews[bufferView];
    const end = byteOffset + (count - 1) * (view?.byteStride ?? itemBytes) + itemBytes;
    if (!(end <= view?.byteLength)) throw job.refusal("out-of-bounds");
  }
  job.checkBytes(unpacked);

  let viewed = 0;
  for (const view of bufferViews) {
    const packed = meshoptOf(view);
    viewed += packed ? packed.count * packed.byteStride : view.byteLength;
  }
  if (!(viewed >= 0)) throw job.refusal("out-of-bounds");
  job.checkBytes(viewed);
}
