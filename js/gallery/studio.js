/** The page's one WebGL context. It draws a model, and the picture is copied to a plain canvas. */
import { Box3, MathUtils, OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
import { Batch } from "../kit/batch.js";

const PICTURE_PIXELS = 512;
const PITCH = MathUtils.degToRad(36);
const YAW = MathUtils.degToRad(22);
const VIEW_DIRECTION = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - PITCH, YAW);
const DISTANCE = 200;
const MARGIN = 1.06;

/** A T of tiles, as [x, z, neighbours], which shows ends, a junction and inner corners. */
const JOINED_TILES = [
  [-1, -0.5, 0b0010],
  [0, -0.5, 0b1110],
  [1, -0.5, 0b1000],
  [0, 0.5, 0b0001],
];
const JOINED_SPAN = 3.6;
const LONE_TILE = [[0, 0, 0]];

/** @typedef {import("../kit/models.js").Model} Model */

/** A model and its companions, ready to be drawn at any angle. */
export class Exhibit {
  /** @param {Model[]} models */
  constructor(models) {
    this.near = models.map((model) => new Batch(model));
    this.far = models.map((model) => new Batch(model, { form: "far" }));
    const joins = models[0].parts.some(({ node }) => /^(join|edge)-/.test(node));
    this.tiles = joins ? JOINED_TILES : LONE_TILE;

    const bounds = new Box3();
    for (const model of models) bounds.union(model.bounds);
    this.centre = bounds.getCenter(new Vector3());
    this.span = joins ? JOINED_SPAN : spanToHold(models, this.centre);
  }

  /**
   * @param {number} yaw
   * @param {boolean} far
   */
  pose(yaw, far) {
    const batches = far ? this.far : this.near;
    const up = new Vector3(0, 1, 0);
    for (const batch of batches) {
      batch.empty();
      for (const [x, z, joins] of this.tiles) {
        const place = new Vector3(x, 0, z).sub(this.centre).applyAxisAngle(up, yaw);
        batch.place({ x: place.x, y: place.y, z: place.z, yaw, joins });
      }
    }
    return new Scene().add(...batches);
  }
}

/**
 * How many tiles wide a picture must be to hold the models as they turn about a point.
 * @param {Model[]} models
 * @param {Vector3} centre
 */
function spanToHold(models, centre) {
  const point = new Vector3();
  let reach = 0;
  for (const model of models) {
    const { position } = model.near.attributes;
    for (let vertex = 0; vertex < position.count; vertex++) {
      point.fromBufferAttribute(position, vertex).sub(centre);
      const across = Math.hypot(point.x, point.z);
      const up = Math.abs(point.y) * Math.cos(PITCH) + across * Math.sin(PITCH);
      reach = Math.max(reach, across, up);
    }
  }
  return 2 * reach * MARGIN;
}

export class Studio {
  renderer = new WebGLRenderer({ alpha: true, antialias: true });
  #camera = new OrthographicCamera();

  constructor() {
    this.renderer.setSize(PICTURE_PIXELS, PICTURE_PIXELS, false);
    this.#camera.position.copy(VIEW_DIRECTION).multiplyScalar(DISTANCE);
    this.#camera.lookAt(0, 0, 0);
  }

  /**
   * @param {Scene} scene
   * @param {HTMLCanvasElement} canvas A square one.
   * @param {number} span How many tiles fit across it.
   */
  draw(scene, canvas, span) {
    const size = Math.min(PICTURE_PIXELS, Math.round(canvas.clientWidth * devicePixelRatio));
    const half = span / 2;
    Object.assign(this.#camera, { left: -half, right: half, top: half, bottom: -half });
    this.#camera.updateProjectionMatrix();
    this.renderer.setViewport(0, PICTURE_PIXELS - size, size, size);
    this.renderer.render(scene, this.#camera);

    // Setting a canvas's size also clears it.
    Object.assign(canvas, { width: size, height: size });
    canvas.getContext("2d")?.drawImage(this.renderer.domElement, 0, 0);
  }
}
