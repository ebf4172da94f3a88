/** The sun's shadow map. The sun keeps its direction, so that shadows' edges never crawl. */
import { DirectionalLight, Quaternion, Vector3 } from "three";
import { setShadowTaps, stage } from "../../kit/stage.js";

const RADIUS_PER_DISTANCE = 1.35;
const ISLAND_RADIUS = 54;
const SUN_DISTANCE = 80;

export class Sunlight extends DirectionalLight {
  #toSunSpace = new Quaternion();

  constructor() {
    super();
    this.castShadow = true;
    this.shadow.autoUpdate = false;
    this.shadow.bias = -0.0004;
    this.shadow.normalBias = 0.05;
    const { camera } = this.shadow;
    camera.far = 2 * SUN_DISTANCE;
    camera.position.copy(stage.sunDirection.value);
    camera.lookAt(0, 0, 0);
    this.#toSunSpace.copy(camera.quaternion).invert();

    stage.shadowMatrix.value = this.shadow.matrix;
    // Three.js makes the map in the middle of a frame, just before it is first needed.
    Object.defineProperty(stage.shadowMap, "value", {
      get: () => this.shadow.map?.depthTexture ?? null,
      set: () => {},
    });
  }

  /** @param {import("./quality.js").Tier} tier */
  setTier({ shadowSize, shadowTaps }) {
    setShadowTaps(shadowTaps);
    stage.shadowTexel.value = 1 / shadowSize;
    this.shadow.mapSize.set(shadowSize, shadowSize);
    this.shadow.dispose();
    this.shadow.map = null;
    this.redraw();
  }

  redraw() {
    this.shadow.needsUpdate = true;
  }

  /** @param {import("./camera-rig.js").CameraRig} rig */
  cover(rig) {
    // Whole steps of size, and whole texels of place, keep each shadow on the same texels.
    const radius = Math.min(ISLAND_RADIUS, 4 * Math.ceil((rig.distance * RADIUS_PER_DISTANCE) / 4));
    const texel = (2 * radius) / this.shadow.mapSize.x;
    const ahead = new Vector3(-Math.sin(rig.yaw), 0, -Math.cos(rig.yaw));
    const centre = this.target.position.copy(rig.focus).addScaledVector(ahead, radius * 0.2);
    if (radius === ISLAND_RADIUS) centre.set(0, 0, 0);
    centre.applyQuaternion(this.#toSunSpace).divideScalar(texel).round().multiplyScalar(texel);
    centre.applyQuaternion(this.#toSunSpace.clone().invert());

    this.position.copy(centre).addScaledVector(stage.sunDirection.value, SUN_DISTANCE);
    this.target.updateMatrixWorld();
    Object.assign(this.shadow.camera, {
      left: -radius,
      right: radius,
      top: radius,
      bottom: -radius,
    });
    this.shadow.camera.updateProjectionMatrix();
    this.redraw();
  }
}
