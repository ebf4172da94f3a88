/** Flattens a loaded scene into a few parts, one for each surface, that are quick to draw. */
import { InstancedMesh, Matrix4, Mesh, SkinnedMesh } from "three";
import { Motion } from "./motion.js";
import { PartBuilder } from "./part.js";
import { Surfaces } from "./surfaces.js";

/**
 * @typedef {object} Shape
 * @property {import("./part.js").Part[]} parts
 * @property {import("./motion.js").Poses | null} poses Null if it does not move.
 * @property {number} triangles
 * @property {() => void} dispose
 */

/** @typedef {{mesh: Mesh, material: import("./surfaces.js").Material, start: number, count: number}} Use */

/** Points of morph targets that a model may animate. Each takes 32 bytes on the GPU. */
const MOST_MORPH_POINTS = 1_000_000;

/**
 * @param {import("./job.js").Job} job
 * @param {import("./read.js").Source} source
 * @returns {Promise<Shape>}
 */
export async function bake(job, source) {
  const uses = usesIn(job, source.scene);
  const triangles = uses.reduce((sum, use) => sum + trianglesOf(use), 0);
  if (triangles === 0) throw job.refusal("empty-scene");
  job.checkTriangles(triangles);

  const motion = new Motion(source);
  const surfaces = new Surfaces(uses, triangles);
  if (surfaces.isBlank && !job.lacksFiles) job.warn("blank");

  /** @type {Map<object, PartBuilder>} */
  const builders = new Map();
  let [done, morphPoints] = [0, 0];
  for (const use of uses) {
    const { mesh, material } = use;
    const look = surfaces.lookOf(mesh, material);
    const points = 3 * trianglesOf(use) * (mesh.morphTargetInfluences?.length ?? 0);
    let morphColumn = motion.morphsOf(mesh);
    if (morphColumn !== null && (morphPoints += points) > MOST_MORPH_POINTS) morphColumn = null;
    // Morphs are looked up by a vertex's number, so a mesh that has them is a part of its own.
    const key = morphColumn === null ? look.surface : use;
    const builder = builders.get(key) ?? new PartBuilder(job, look.surface, morphColumn);
    builders.set(key, builder);
    for (const placing of placingsOf(mesh, motion)) {
      await builder.add(use, look, placing, (more) => {
        return job.progress("shaping", (0.8 * (done += more)) / triangles);
      });
    }
  }
  if (motion.moves && (motion.isTooWide || morphPoints > MOST_MORPH_POINTS)) {
    job.warn("too-lively");
    motion.moves = false;
  }

  const poses = await motion.record(job);
  const parts = [...builders.values()].map((builder) => builder.finish(poses));
  const { textures } = surfaces;
  if (!parts.some((part) => part.hasExtent)) throw job.refusal("empty-scene");
  return {
    parts,
    poses: motion.moves ? poses : null,
    triangles,
    dispose() {
      for (const texture of textures) texture.dispose();
      for (const bitmap of job.bitmaps) bitmap.close();
    },
  };
}

/**
 * Each run of a mesh's triangles that has one material.
 * @param {import("./job.js").Job} job
 * @param {import("three").Object3D} scene
 */
function usesIn(job, scene) {
  /** @type {Use[]} */
  const uses = [];
  scene.traverse((mesh) => {
    if ("isLine" in mesh || "isPoints" in mesh) job.warn("not-triangles");
    if (!(mesh instanceof Mesh) || !mesh.geometry.attributes.position) return;
    const { index, attributes, groups } = mesh.geometry;
    if (Array.isArray(mesh.material)) {
      for (const { start, count, materialIndex } of groups) {
        uses.push({ mesh, material: mesh.material[materialIndex], start, count });
      }
    } else {
      const { count } = index ?? attributes.position;
      uses.push({ mesh, material: mesh.material, start: 0, count });
    }
  });
  return uses.filter((use) => trianglesOf(use) > 0);
}

/** @param {Use} use */
function trianglesOf({ mesh, count }) {
  return Math.floor(count / 3) * (mesh instanceof InstancedMesh ? mesh.count : 1);
}

/**
 * @param {Mesh} mesh
 * @param {Motion} motion
 * @returns {Generator<import("./part.js").Placing>}
 */
function* placingsOf(mesh, motion) {
  if (mesh instanceof SkinnedMesh && mesh.skeleton && mesh.geometry.attributes.skinIndex) {
    const joints = motion.jointsOf(mesh.skeleton);
    const root = new Matrix4().multiplyMatrices(
      mesh.skeleton.bones[0].matrixWorld,
      mesh.skeleton.boneInverses[0],
    );
    yield { matrix: mesh.bindMatrix, joints, isSkinned: true, isMirrored: root.determinant() < 0 };
    return;
  }
  const { joint, matrix } = motion.carrierOf(mesh);
  const copies = mesh instanceof InstancedMesh ? mesh.count : 1;
  for (let index = 0; index < copies; index++) {
    const own = new Matrix4();
    if (mesh instanceof InstancedMesh) mesh.getMatrixAt(index, own);
    const isMirrored = own.determinant() * mesh.matrixWorld.determinant() < 0;
    yield { matrix: own.premultiply(matrix), joints: [joint], isSkinned: false, isMirrored };
  }
}
