/** Loads the village's models, and the farm's trees and flowers that surround it. */
import { Mesh, MeshLambertMaterial } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

import { download } from "../../boot/download.js";
import { build } from "../../boot/page.js";
import { PLANTS } from "./woods.js";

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
