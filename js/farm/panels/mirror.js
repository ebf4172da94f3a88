/** The farmer in the wardrobe's mirror. */
import { OrthographicCamera, Scene } from "three";
import { Batch } from "../../kit/batch.js";
import { canvasOf } from "../../kit/thumbnail-element.js";
import { photograph } from "../../kit/thumbnails.js";
import { dressedFarmer } from "../wardrobe.js";

const MIRROR_PIXELS = 448;
/** One framing for every look, so that a taller farmer is seen to be taller. */
const FRAME = { centre: 0.78, half: 0.9 };
const FIRST_YAW = 0.35;
const TURN = Math.PI / 4;

/**
 * @param {import("../main.js").App} app
 * @param {HTMLElement} host
 * @param {{look: Record<string, string>, eighths: number}} given
 * @param {AbortSignal} outdated
 */
export async function reflect({ world }, host, { look, eighths }, outdated) {
  const picture = await portrait(
    world.renderer,
    await dressedFarmer(look),
    FIRST_YAW + eighths * TURN,
  );
  if (!outdated.aborted) host.replaceChildren(canvasOf(picture));
}

/**
 * @param {import("three").WebGLRenderer} renderer
 * @param {import("../../kit/models.js").Model} model
 * @param {number} yaw
 */
async function portrait(renderer, model, yaw) {
  const { centre, half } = FRAME;
  const camera = new OrthographicCamera(-half, half, half, -half);
  camera.position.set(0, centre + 1.5, 10);
  camera.lookAt(0, centre, 0);
  const batch = new Batch(model);
  batch.place({ x: 0, z: 0, yaw });
  const picture = await photograph(renderer, new Scene().add(batch), camera, MIRROR_PIXELS);
  batch.release();
  return picture;
}
