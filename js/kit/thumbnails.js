/** Small pictures of real models, drawn with the page's one WebGL context. */
import { Box3, Color, OrthographicCamera, Scene, Vector3, WebGLRenderTarget } from "three";
import { createBatch } from "./batch.js";
import { isGround, loadModel } from "./models.js";
import { stage } from "./stage.js";

const VIEW_DIRECTION = new Vector3(0.55, 0.5, 1).normalize();
const FLAT_VIEW_DIRECTION = new Vector3(0.45, 1.05, 1).normalize();
const MARGIN = 1.05;
const EAST_AND_WEST = 0b1010;

/** The stage as it is before any game has changed it: noon, no fog, no curve. */
const STUDIO = Object.entries(stage)
  .filter(([name]) => !name.startsWith("shadow"))
  .map(([name, { value }]) => [name, typeof value === "object" ? value?.clone() : value]);

/**
 * @param {import("three").WebGLRenderer} renderer
 * @param {import("./models.js").Model} model
 * @param {{size?: number, copy?: Partial<import("./batch.js").Copy>}} [options]
 * @returns {Promise<ImageData>} With a transparent background.
 */
export async function drawThumbnail(renderer, model, { size = 96, copy } = {}) {
  const companions = await Promise.all((model.extras.with ?? []).map(loadModel));
  const isFlat = isGround(model);
  const batches = [model, ...companions]
    .filter((each) => !each.extras.night)
    .map((each) => createBatch(each));
  for (const batch of batches) {
    batch.place({ x: 0, z: 0, joins: isFlat ? 0 : EAST_AND_WEST, ...copy });
  }

  const camera = frame(model, isFlat ? FLAT_VIEW_DIRECTION : VIEW_DIRECTION);
  const picture = photograph(renderer, new Scene().add(...batches), camera, size);
  for (const batch of batches) batch.release();
  return picture;
}

/**
 * Draws any scene off screen, in studio light.
 * @param {import("three").WebGLRenderer} renderer
 * @param {Scene} scene
 * @param {import("three").Camera} camera
 * @param {number} size
 */
export async function photograph(renderer, scene, camera, size) {
  const uniforms = /** @type {Record<string, {value: any}>} */ (stage);
  const outdoors = Object.entries(uniforms).map(([name, { value }]) => [name, value]);
  const clearColour = renderer.getClearColor(new Color());
  const clearAlpha = renderer.getClearAlpha();
  const target = new WebGLRenderTarget(size, size, { samples: 4 });
  const pixels = new Uint8ClampedArray(size * size * 4);

  for (const [name, value] of STUDIO) uniforms[String(name)].value = value;
  // A matrix of zeros sends every point to the shadow map's corner, which counts as lit.
  stage.shadowMatrix.value = stage.shadowMatrix.value.clone().multiplyScalar(0);
  renderer.setClearColor(0, 0);
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  const reading = renderer.readRenderTargetPixelsAsync(target, 0, 0, size, size, pixels);
  renderer.setRenderTarget(null);
  renderer.setClearColor(clearColour, clearAlpha);
  for (const [name, value] of outdoors) uniforms[name].value = value;
  target.dispose();
  await reading;
  return new ImageData(upright(pixels, size), size, size);
}

/**
 * A camera that just holds the model.
 * @param {import("./models.js").Model} model
 * @param {Vector3} direction
 */
function frame(model, direction) {
  const camera = new OrthographicCamera();
  camera.position.copy(direction).multiplyScalar(100);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();

  const seen = new Box3();
  const point = new Vector3();
  const { position } = model.near.attributes;
  for (let vertex = 0; vertex < position.count; vertex++) {
    point.fromBufferAttribute(position, vertex);
    seen.expandByPoint(point.applyMatrix4(camera.matrixWorldInverse));
  }
  const { x, y } = seen.getCenter(new Vector3());
  const extent = seen.getSize(point);
  const half = (Math.max(extent.x, extent.y) / 2) * MARGIN;
  Object.assign(camera, { left: x - half, right: x + half, top: y + half, bottom: y - half });
  camera.updateProjectionMatrix();
  return camera;
}

/**
 * WebGL's rows run upward and its edges are premultiplied; an image's are neither.
 * @param {Uint8ClampedArray} pixels
 * @param {number} size
 */
function upright(pixels, size) {
  const image = new Uint8ClampedArray(pixels.length);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const from = pixel * 4;
    const to = ((size - 1 - Math.floor(pixel / size)) * size + (pixel % size)) * 4;
    const alpha = pixels[from + 3];
    for (let channel = 0; channel < 3; channel++) {
      image[to + channel] = (pixels[from + channel] * 255) / (alpha || 1);
    }
    image[to + 3] = alpha;
  }
  return image;
}
