/** MagicaVoxel. Its chunks are walked first, because the loader trusts every size in them. */
import { Group, Mesh } from "three";
import { buildMesh, VOXLoader } from "three/addons/loaders/VOXLoader.js";
import { LIMITS } from "../words.js";

/** @typedef {import("../job.js").Job} Job */

const FILE_HEADER_BYTES = 8;
const CHUNK_HEADER_BYTES = 12;
const LONGEST_SIDE = 256;
/** The loader visits every cell of every shape three times, in one go. */
const MOST_CELLS = 2 * LONGEST_SIDE ** 3;
const VERSIONS = [150, 200];

/**
 * @param {Job} job
 * @returns {Promise<import("../read.js").Source>}
 */
export async function readVox(job) {
  const { buffer } = (await job.read(job.main)).slice();
  check(job, new DataView(buffer));
  await job.progress("reading", 0.5);
  const { chunks, scene } = new VOXLoader().parse(buffer);
  // Without a scene, several shapes are the frames of an animation.
  const root = new Group().add(scene ?? buildMesh(chunks[0]));
  root.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) return;
    mesh.material.metalness = 0;
    // The loader gives no colours to a shape that is all black.
    if (!mesh.material.vertexColors) mesh.material.color.setScalar(0.01);
  });
  return { scene: root, clips: [] };
}

/**
 * @param {Job} job
 * @param {DataView} view
 */
function check(job, view) {
  /** @param {number} offset */
  const wordAt = (offset) => view.getUint32(offset, true);
  /** @param {number} offset */
  const markAt = (offset) => new TextDecoder().decode(view.buffer.slice(offset, offset + 4));
  if (markAt(0) !== "VOX ") throw job.refusal("not-format", { format: "VOX" });
  if (view.byteLength < FILE_HEADER_BYTES + CHUNK_HEADER_BYTES) throw job.refusal("truncated");
  const version = wordAt(4);
  if (!VERSIONS.includes(version)) throw job.refusal("version", { format: "VOX", version });

  /** @type {{side: number[], voxels: Uint8Array}[]} */
  const shapes = [];
  /** @type {Map<number, {children: number[], shapes: number[]}>} */
  const nodes = new Map();
  for (let offset = FILE_HEADER_BYTES; offset < view.byteLength;) {
    const start = offset + CHUNK_HEADER_BYTES;
    if (start > view.byteLength) throw job.refusal("truncated");
    const [mark, length, childrenLength] = [markAt(offset), wordAt(offset + 4), wordAt(offset + 8)];
    if (start + length + childrenLength > view.byteLength) throw job.refusal("truncated");
    if (mark === "SIZE") {
      const side = [0, 4, 8].map((axis) => wordAt(start + axis));
      if (Math.max(...side) > LONGEST_SIDE) throw job.refusal("out-of-bounds");
      shapes.push({ side, voxels: new Uint8Array() });
    } else if (mark === "XYZI") {
      const shape = shapes.at(-1);
      if (!shape || 4 + 4 * wordAt(start) !== length) throw job.refusal("out-of-bounds");
      shape.voxels = new Uint8Array(view.buffer, start + 4, length - 4);
    } else if (["nTRN", "nGRP", "nSHP"].includes(mark)) {
      nodes.set(wordAt(start), linksOf(mark, view, start + 4));
    }
    if (shapes.length + nodes.size > LIMITS.nodes) throw job.refusal("too-many-parts");
    offset = start + length;
  }

  const drawn = nodes.size > 0 ? shapesInScene(job, nodes) : [0];
  if (shapes.length === 0) throw job.refusal("empty-scene");
  let [cells, faces] = [0, 0];
  for (const index of drawn) {
    if (!shapes[index]) throw job.refusal("out-of-bounds");
    const { side, voxels } = shapes[index];
    cells += side[0] * side[1] * side[2];
    if (cells > MOST_CELLS) throw job.refusal("too-many-voxels", { count: MOST_CELLS });
    faces += leastFaces(voxels, side);
    job.checkTriangles(2 * faces);
  }
}

/**
 * Fewer than the loader will make: each face counted is the first corner of a rectangle of its own.
 * @param {Uint8Array} voxels x, y, z and colour.
 * @param {number[]} side
 */
function leastFaces(voxels, side) {
  // A margin of empty cells saves checking for the edge.
  const [row, layer] = [side[0] + 2, (side[0] + 2) * (side[1] + 2)];
  const colours = new Uint8Array(layer * (side[2] + 2));
  const cells = new Uint32Array(voxels.length / 4);
  for (let index = 0; index < cells.length; index++) {
    const [x, y, z] = [voxels[4 * index], voxels[4 * index + 1], voxels[4 * index + 2]];
    cells[index] = x + 1 + (y + 1) * row + (z + 1) * layer;
    colours[cells[index]] = voxels[4 * index + 3];
  }

  let faces = 0;
  const steps = [1, row, layer];
  for (const [axis, step] of steps.entries()) {
    const [left, below] = [steps[(axis + 1) % 3], steps[(axis + 2) % 3]];
    for (const outward of [step, -step]) {
      const faceOf = (/** @type {number} */ cell) => (colours[cell + outward] ? 0 : colours[cell]);
      for (const cell of cells) {
        const face = faceOf(cell);
        if (face && faceOf(cell - left) !== face && faceOf(cell - below) !== face) faces++;
      }
    }
  }
  return faces;
}

/**
 * The nodes or shapes that a scene node holds.
 * @param {string} mark
 * @param {DataView} view
 * @param {number} offset
 */
function linksOf(mark, view, offset) {
  const next = () => view.getUint32((offset += 4) - 4, true);
  function skipDictionary() {
    for (let texts = 2 * next(); texts > 0; texts--) {
      const length = next();
      offset += length;
    }
  }
  skipDictionary();
  const found = [];
  for (let count = mark === "nTRN" ? 1 : next(); count > 0; count--) {
    found.push(next());
    if (mark === "nSHP") skipDictionary();
  }
  return mark === "nSHP" ? { children: [], shapes: found } : { children: found, shapes: [] };
}

/**
 * @param {Job} job
 * @param {Map<number, {children: number[], shapes: number[]}>} nodes
 */
function shapesInScene(job, nodes) {
  const shapes = [];
  const waiting = [{ id: 0, depth: 0 }];
  for (const { id, depth } of waiting) {
    const node = nodes.get(id);
    if (!node) throw job.refusal("out-of-bounds");
    for (const child of node.children) waiting.push({ id: child, depth: depth + 1 });
    for (const shape of node.shapes) shapes.push(shape);
    const count = waiting.length + shapes.length;
    if (depth > LIMITS.nesting || count > LIMITS.nodes) throw job.refusal("too-many-parts");
  }
  return shapes;
}
