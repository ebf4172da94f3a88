/** Paints the village behind the page's buttons, and portraits of its workers and buildings. */
import { Group } from "three";

import { Camera, stand } from "./camera.js";
import { buildDiorama, disposeDiorama } from "./diorama.js";
import { oval, paintFlatWoods, paintGround, paintShade } from "./ground.js";
import { loadModels } from "./models.js";
import { layPaths, plantWoods } from "./woods.js";

/** @import { Models } from "./models.js" */
/** @import { Site } from "./projection.js" */

const MAX_PIXELS = 4_000_000;
const PORTRAIT_SIZE = 224;
const PORTRAIT_COLUMNS = 5;

/** How many of a model's units a portrait spans, how far down it the ground is, and its shadow. */
const FRAMINGS = {
  worker: { span: 1.68, ground: 0.81, shadow: 0.5 },
  building: { span: 2.5, ground: 0.72, shadow: 1 },
};

export async function createPainter() {
  const camera = new Camera();
  return new Painter(camera, camera.available ? await loadModels() : new Map());
}

export class Painter {
  #camera;
  #models;

  /** @param {Camera} camera @param {Models} models */
  constructor(camera, models) {
    this.#camera = camera;
    this.#models = models;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Site} site
   * @returns {boolean} Whether the picture is in 3D, and so shows the spaces themselves.
   */
  paintVillage(canvas, site) {
    const { width, height } = site;
    const density = Math.min(devicePixelRatio, 2.5, Math.sqrt(MAX_PIXELS / (width * height)));
    const pen = sizedPen(canvas, width * density, height * density);
    pen.scale(density, density);

    const paths = layPaths(site.plots);
    const plants = plantWoods(site, paths);
    paintGround(pen, site, paths);
    const diorama = buildDiorama(this.#models, site, plants);
    const picture = this.#camera.photograph(diorama, {
      width,
      height,
      density,
      groundShadows: true,
    });
    if (picture) pen.drawImage(picture, 0, 0, width, height);
    else paintFlatWoods(pen, plants, site.season);
    paintShade(pen, site);
    disposeDiorama(diorama);
    return picture !== null;
  }

  /**
   * Photographs everyone at once, and cuts the picture up.
   * @param {string[]} clans
   * @param {string[]} buildings
   * @returns {Map<string, HTMLCanvasElement>} Empty without WebGL.
   */
  paintPortraits(clans, buildings) {
    const sitters = [...clans, ...buildings];
    const size = PORTRAIT_SIZE;
    const sitting = new Group();
    const cells = sitters.flatMap((id, index) => {
      const model = this.#models.get(`village-${id}`);
      if (!model) return [];
      const { span, ground, shadow } = clans.includes(id) ? FRAMINGS.worker : FRAMINGS.building;
      const left = (index % PORTRAIT_COLUMNS) * size;
      const top = Math.floor(index / PORTRAIT_COLUMNS) * size;
      const unit = size / span;
      sitting.add(stand(model.clone(), { x: left + size / 2, y: top + size * ground, unit }));
      return [{ id, left, top, ground: size * ground, shadow: shadow * unit }];
    });
    const width = PORTRAIT_COLUMNS * size;
    const height = Math.ceil(sitters.length / PORTRAIT_COLUMNS) * size;
    const sheet = this.#camera.photograph(sitting, {
      width,
      height,
      density: 1,
      groundShadows: false,
    });

    const portraits = new Map();
    if (!sheet) return portraits;
    for (const { id, left, top, ground, shadow } of cells) {
      const pen = sizedPen(document.createElement("canvas"), size, size);
      oval(pen, size * 0.52, ground, shadow, "rgb(40 50 30 / 18%)", 0.56);
      pen.drawImage(sheet, left, top, size, size, 0, 0, size, size);
      portraits.set(id, pen.canvas);
    }
    return portraits;
  }
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function sizedPen(canvas, width, height) {
  canvas.width = Math.round(width);
  canvas.height = Math.round(height);
  // Kept in main memory, so that the picture outlives a reset of the graphics chip.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (pen);
}
