/** Takes still pictures of models. They are copied out, so a lost context never blanks the page. */
import {
  DirectionalLight,
  HemisphereLight,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  ShadowMaterial,
  WebGLRenderer,
} from "three";

import { FORESHORTENING, PITCH } from "./projection.js";

const YAW = (-22 * Math.PI) / 180;
const SHADOW_MAP_SIZE = 2048;

export class Camera {
  #renderer = openRenderer();
  #scene = new Scene();
  #sun = new DirectionalLight("#fff0d2", 1.75);
  #shadowCatcher = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    new ShadowMaterial({ color: "#173c35", opacity: 0.3 }),
  );

  constructor() {
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
    this.#sun.shadow.radius = 2;
    this.#shadowCatcher.receiveShadow = true;
    const sky = new HemisphereLight("#f4f6ff", "#cdb996", 2.05);
    this.#scene.add(sky, this.#sun, this.#sun.target, this.#shadowCatcher);
  }

  get available() {
    return this.#renderer !== null;
  }

  /**
   * @param {import("three").Object3D} subject Laid out with `stand`.
   * @param {{width: number, height: number, density: number, groundShadows: boolean}} frame
   * @returns {HTMLCanvasElement | null} A picture with a clear background, until the next call.
   */
  photograph(subject, { width, height, density, groundShadows }) {
    if (this.#renderer?.getContext().isContextLost()) this.#renderer = openRenderer();
    if (!this.#renderer) return null;

    const depth = height / FORESHORTENING;
    const reach = Math.hypot(width, depth);
    const lens = new OrthographicCamera(
      -width / 2,
      width / 2,
      height / 2,
      -height / 2,
      0,
      2 * reach,
    );
    lens.position.set(width / 2, reach * Math.sin(PITCH), depth / 2 + reach * Math.cos(PITCH));
    lens.lookAt(width / 2, 0, depth / 2);
    this.#aimSun(width / 2, depth / 2, reach * 0.56);
    this.#shadowCatcher.position.set(width / 2, 0, depth / 2);
    this.#shadowCatcher.scale.set(width, 1, depth);
    this.#shadowCatcher.visible = groundShadows;

    this.#renderer.setDrawingBufferSize(width, height, density);
    this.#scene.add(subject);
    this.#renderer.render(this.#scene, lens);
    this.#scene.remove(subject);
    return this.#renderer.domElement;
  }

  /** @param {number} x @param {number} z @param {number} radius */
  #aimSun(x, z, radius) {
    const { position, target, shadow } = this.#sun;
    target.position.set(x, 0, z);
    position.set(x - 0.75 * radius, 1.25 * radius, z + 0.6 * radius);
    Object.assign(shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius });
    shadow.camera.far = 3 * radius;
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = (5 * radius) / SHADOW_MAP_SIZE;
  }
}

/**
 * Stand a model on the ground at a point of the picture.
 * @template {import("three").Object3D} Model
 * @param {Model} model
 * @param {{x: number, y: number, unit: number}} place
 */
export function stand(model, { x, y, unit }, turn = YAW) {
  model.position.set(x, 0, y / FORESHORTENING);
  model.rotation.y = turn;
  model.scale.setScalar(unit);
  return model;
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
