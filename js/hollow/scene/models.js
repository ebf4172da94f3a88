/** Loads the village's models, and the farm's trees and flowers that surround it. */
import { BufferAttribute, Mesh, MeshLambertMaterial } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

import { download } from "../../boot/download.js";
import { build } from "../../boot/page.js";
import { PLANTS } from "./woods.js";

/** @import { BufferGeometry } from "three" */
/** @typedef {Map<string, import("three").Object3D>} Models */

const VILLAGE_MODEL = /^models\/(village-.+)\.glb$/;

/** @returns {Promise<Models>} */
export async function loadModels() {
  const village = Object.keys(build.files).flatMap((path) => path.match(VILLAGE_MODEL)?.[1] ?? []);
  const loader = new GLTFLoader();
  const material = new MeshLambertMaterial({ vertexColors: true });

  /** @param {string} name */
  async function load(name) {
    const { scene } = await loader.parseAsync(await download(`models/${name}.glb`), "");
    scene.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      part.userData.foliage = part.material.name === "foliage";
      part.material = material;
      part.castShadow = part.receiveShadow = true;
    });
    return /** @type {const} */ ([name, scene]);
  }

  return new Map(await Promise.all([...village, ...PLANTS].map(load)));
}

/** A copy of a tree, with its foliage in another colour. @param {import("three").Object3D} tree @param {string} colour */
export function withLeaves(tree, colour) {
  const copy = tree.clone();
  copy.traverse((part) => {
    if (!(part instanceof Mesh) || !part.userData.foliage) return;
    part.geometry = bleached(part.geometry);
    part.material = new MeshLambertMaterial({ vertexColors: true, color: colour });
  });
  return copy;
}

/** @type {WeakMap<BufferGeometry, BufferGeometry>} */
const bleachedCopies = new WeakMap();

/** Leaves with their shading but not their green. @param {BufferGeometry} geometry */
function bleached(geometry) {
  let copy = bleachedCopies.get(geometry);
  if (!copy) {
    const colours = geometry.getAttribute("color");
    const greens = Array.from({ length: colours.count }, (_, index) => colours.getY(index));
    const brightest = Math.max(...greens);
    const shades = greens.map((green) => 0.2 + (0.8 * green) / brightest);
    // Red fades least, which makes the undersides warm instead of muddy.
    const values = shades.flatMap((shade) => [Math.sqrt(shade), shade, shade]);
    copy = geometry.clone().setAttribute("color", new BufferAttribute(new Float32Array(values), 3));
    bleachedCopies.set(geometry, copy);
  }
  return copy;
}
