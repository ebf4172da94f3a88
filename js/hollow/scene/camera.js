/** Takes still pictures of models, all from the same angle and in the same sunlight. */
import {
  DirectionalLight,
  HemisphereLight,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  ShadowMaterial,
  Vector3,
  WebGLRenderer,
} from "three";

import { FORESHORTENING, PITCH } from "./projection.js";

/** @import { Object3D } from "three" */

const SHADOW_MAP_SIZE = 1024;
const TOWARD_THE_SUN = new Vector3(-0.7, 1.25, 0.7);

export class Camera {
  #renderer = openRenderer();
  #scene = new Scene();
  #sun = new DirectionalLight("#fff0d2", 1.75);
  #shadowCatcher = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    new ShadowMaterial({ color: "#173c35", opacity: 0.28 }),
  );

  constructor() {
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
    this.#sun.shadow.radius = 1.5;
    this.#shadowCatcher.receiveShadow = true;
    const sky = new HemisphereLight("#f4f6ff", "#cdb996", 2.05);
    this.#scene.add(sky, this.#sun, this.#sun.target, this.#shadowCatcher);
  }

  get available() {
    return this.#renderer !== null;
  }

  /**
   * @param {Object3D} subject In pixels, with the picture's top left at the origin.
   * @param {{width: number, height: number, groundShadows: boolean}} frame
   * @returns {HTMLCanvasElement | null} A picture with a clear background, until the next call.
   */
  photograph(subject, { width, height, groundShadows }) {
    if (this.#renderer?.getContext().isContextLost()) this.#renderer = openRenderer();
    if (!this.#renderer) return null;

    const depth = height / FORESHORTENING;
    const reach = Math.hypot(width, depth);
    const middle = new Vector3(width / 2, 0, depth / 2);
    const lens = new OrthographicCamera(
      -width / 2,
      width / 2,
      height / 2,
      -height / 2,
      0,
      2 * reach,
    );
    lens.position.set(0, Math.sin(PITCH), Math.cos(PITCH)).multiplyScalar(reach).add(middle);
    lens.lookAt(middle);
    this.#aimSun(middle, reach * 0.56);
    this.#shadowCatcher.position.copy(middle);
    this.#shadowCatcher.scale.set(width, 1, depth);
    this.#shadowCatcher.visible = groundShadows;

    this.#renderer.setSize(width, height, false);
    this.#scene.add(subject);
    this.#renderer.render(this.#scene, lens);
    this.#scene.remove(subject);
    return this.#renderer.domElement;
  }

  /** @param {Vector3} middle @param {number} radius */
  #aimSun(middle, radius) {
    const { position, target, shadow } = this.#sun;
    target.position.copy(middle);
    position.copy(middle).addScaledVector(TOWARD_THE_SUN, radius);
    Object.assign(shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius });
    shadow.camera.far = 3 * radius;
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = (3.5 * radius) / SHADOW_MAP_SIZE;
  }
}

/**
 * What a model at the origin, and its shadow, cover of a picture.
 * @param {Object3D} model
 * @returns {import("./projection.js").Box}
 */
export function silhouette(model) {
  const box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** @param {Vector3} point */
  function include({ x, y, z }) {
    const down = z * FORESHORTENING - y * Math.cos(PITCH);
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, down);
    box.bottom = Math.max(box.bottom, down);
  }
  const corner = new Vector3();
  model.updateMatrixWorld();
  model.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const corners = part.geometry.getAttribute("position");
    for (let index = 0; index < corners.count; index++) {
      include(corner.fromBufferAttribute(corners, index).applyMatrix4(part.matrixWorld));
      include(corner.addScaledVector(TOWARD_THE_SUN, -corner.y / TOWARD_THE_SUN.y));
    }
  });
  return box;
}

function openRenderer() {
  const canvas = document.createElement("canvas");
  // Asking first keeps Three.js from logging an error where there is no WebGL.
  const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.shadowMap.enabled = true;
  return renderer;
}
