/** The Shop's wardrobe: a choice for each feature, beside the farmer wearing them. */
import { OrthographicCamera, Scene } from "three";
import { Batch } from "../../kit/batch.js";
import { photograph } from "../../kit/thumbnails.js";
import { element } from "../dom.js";
import { dressedFarmer, SWATCHES } from "../wardrobe.js";
import { box, choiceGroup, iconButton } from "./parts.js";

/**
 * @typedef {object} WardrobeView
 * @property {Record<string, string>} look
 * @property {string} description
 * @property {(import("./parts.js").Choice & {choices: import("./parts.js").Choice[]})[]} features
 * @property {{left: string, right: string}} turn
 */

const MIRROR_PIXELS = 448;
/** One framing for every look, so that a taller farmer is seen to be taller. */
const FRAME = { centre: 0.78, half: 0.9 };
const FIRST_YAW = 0.35;
const TURN = Math.PI / 4;

/**
 * @param {HTMLElement} container
 * @param {import("./shop.js").Counter} counter
 */
export async function showWardrobe(container, { app, command }) {
  /** @type {WardrobeView} */
  let view = app.game.ask("shop.wardrobe");
  let yaw = FIRST_YAW;
  let requests = 0;
  const size = String(MIRROR_PIXELS);
  const attributes = { width: size, height: size, role: "img", "aria-label": view.description };
  const canvas = element("canvas", attributes);

  async function reflect() {
    const request = ++requests;
    const picture = await portrait(app.world.renderer, await dressedFarmer(view.look), yaw);
    if (request !== requests) return;
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(picture, 0, 0);
    canvas.setAttribute("aria-label", view.description);
  }

  /** @param {number} angle */
  function turn(angle) {
    yaw += angle;
    return reflect();
  }

  const groups = view.features.map(({ id, label, choices }) =>
    choiceGroup({ label, choices, chosen: view.look[id], colours: SWATCHES[id] }, (choice) => {
      command({ type: "dress", look: { [id]: choice } });
      view = app.game.ask("shop.wardrobe");
      return reflect();
    }),
  );
  const left = iconButton("turnLeft", view.turn.left, () => turn(-TURN));
  const right = iconButton("turnRight", view.turn.right, () => turn(TURN));
  container.append(box("wardrobe", box("mirror", canvas, left, right), box("racks", ...groups)));
  await reflect();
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
