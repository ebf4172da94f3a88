/** A resident's model in each posture, and their portrait. Each is made once. */
import { Color, OrthographicCamera, Scene } from "three";
import { Batch } from "../../kit/batch.js";
import { loadModel } from "../../kit/models.js";
import { canvasOf } from "../../kit/thumbnail-element.js";
import { photograph } from "../../kit/thumbnails.js";
import { dressedFarmer } from "../wardrobe.js";

/** @typedef {import("../../kit/models.js").Part} Part */
/** @typedef {Pick<py.farm.figures.Walker, "id" | "look" | "colour">} Figure */
/** @typedef {"standing" | "seated" | "fishing" | "working"} Posture */

/** @type {Record<string, number>} The hue that each outfit is modelled in, from 0 to 1. */
const HUES = { dungarees: 0.6, dress: 0.94, jumper: 0.72, raincoat: 0.12 };
const HUE_LEEWAY = 0.055;
/** @type {Partial<Record<Posture, string>>} */
const TOOLS = { fishing: "held-rod", working: "held-hammer" };
const PORTRAIT = { pixels: 160, half: 0.46, yaw: 0.3, aboveNeck: 0.3 };

/** @type {Map<string, Promise<import("../../kit/models.js").Model>>} */
const models = new Map();
/** @type {Map<string, Promise<ImageData>>} */
const portraits = new Map();

/**
 * @param {Figure} figure
 * @param {Posture} posture
 */
export function modelOf({ id, look, colour }, posture) {
  return once(models, `${id} ${posture}`, async () => {
    const tool = TOOLS[posture] ? (await loadModel(TOOLS[posture])).parts : [];
    return dressedFarmer(look, `resident-${id}-${posture}`, (outfit) => {
      const parts = colour ? dyed(outfit, HUES[look.outfit], colour) : outfit;
      return [...(posture === "seated" ? parts.map(seated) : parts), ...tool];
    });
  });
}

/**
 * @param {import("../main.js").App} app
 * @param {HTMLElement} host
 * @param {Figure} figure
 * @param {AbortSignal} outdated
 */
export async function showPortrait({ world }, host, figure, outdated) {
  const picture = await once(portraits, figure.id, async () => {
    const model = await modelOf(figure, "standing");
    const { pixels, half, yaw, aboveNeck } = PORTRAIT;
    const middle = (model.parts.find(({ node }) => node === "head")?.pivot[1] ?? 0) + aboveNeck;
    const camera = new OrthographicCamera(-half, half, half, -half);
    camera.position.set(0, middle + 0.6, 10);
    camera.lookAt(0, middle, 0);
    const batch = new Batch(model);
    batch.place({ x: 0, z: 0, yaw });
    const taken = await photograph(world.renderer, new Scene().add(batch), camera, pixels);
    batch.release();
    return taken;
  });
  if (!outdated.aborted) host.replaceChildren(canvasOf(picture));
}

/**
 * A failure is forgotten, so that it can be tried again.
 * @template T
 * @param {Map<string, Promise<T>>} made
 * @param {string} key
 * @param {() => Promise<T>} make
 */
function once(made, key, make) {
  const making = made.get(key) ?? make();
  made.set(key, making);
  making.catch(() => made.delete(key));
  return making;
}

/**
 * The cloth of one hue takes another colour, and keeps its shading. Skin is the role "body".
 * @param {Part[]} outfit
 * @param {number} hue
 * @param {string} colour
 */
function dyed(outfit, hue, colour) {
  const [dye, vertex, hsl] = [new Color(colour), new Color(), { h: 0, s: 0, l: 0 }];
  const parts = outfit.map((part) => ({ ...part, colours: part.colours.slice() }));
  const cloth = [];
  for (const { role, colours } of parts) {
    for (let offset = 0; role !== "body" && offset < colours.length; offset += 3) {
      const { h, s, l } = vertex.fromArray(colours, offset).convertLinearToSRGB().getHSL(hsl);
      const isCloth = s > 0.25 && l < 0.86 && Math.abs(h - hue) < HUE_LEEWAY;
      if (isCloth) cloth.push({ colours, offset, l });
    }
  }
  const mean = cloth.reduce((sum, { l }) => sum + l, 0) / cloth.length;
  for (const { colours, offset, l } of cloth) {
    vertex
      .copy(dye)
      .multiplyScalar((l / mean) ** 2)
      .toArray(colours, offset);
  }
  return parts;
}

/**
 * The legs' joints swing opposite ways, so to sit they are turned forward for good.
 * @param {Part} part
 * @returns {Part}
 */
function seated(part) {
  if (!part.node.startsWith("leg-")) return part;
  const hip = part.pivot[1];
  const [positions, normals] = [part.positions.slice(), part.normals.slice()];
  for (let at = 0; at < positions.length; at += 3) {
    positions.set([hip + positions[at + 2], hip - positions[at + 1] + 0.08], at + 1);
    normals.set([normals[at + 2], -normals[at + 1]], at + 1);
  }
  return { ...part, node: "body", positions, normals };
}
