/** Paints the village behind the page's buttons, and portraits of its workers and buildings. */
import { Album } from "./album.js";
import { Camera } from "./camera.js";
import { blankPen } from "./canvas.js";
import { oval, paintFlatWoods, paintGround, paintShade } from "./ground.js";
import { loadModels } from "./models.js";
import { leafColour } from "./seasons.js";
import { BROADLEAVES, layPaths, plantWoods } from "./woods.js";

/** @import { Site } from "./projection.js" */

const MAX_PIXELS = 4_000_000;

/** A portrait's size in CSS pixels, and in its model's units; how far down the ground is; its shadow. */
const FRAMINGS = {
  worker: { size: 150, span: 1.68, ground: 0.81, shadow: 0.5 },
  building: { size: 96, span: 2.5, ground: 0.72, shadow: 1 },
};

export async function createPainter() {
  const camera = new Camera();
  return new Painter(new Album(camera, camera.available ? await loadModels() : new Map()));
}

export class Painter {
  #album;

  /** @param {Album} album */
  constructor(album) {
    this.#album = album;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Site} site
   * @returns {boolean} Whether the picture is in 3D, and so shows the spaces themselves.
   */
  paintVillage(canvas, site) {
    const { width, height, season } = site;
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
    const paths = layPaths(site.plots);
    const plants = plantWoods(site, paths);
    const places = site.plots.map((plot) => ({ ...plot, model: `village-${plot.id}` }));
    const woods = plants.map((plant) => ({
      ...plant,
      model: plant.kind,
      leaves: BROADLEAVES.includes(plant.kind) ? leafColour(season, plant.seed) : undefined,
    }));
    const poses = [...places, ...woods]
      .map((pose) => ({
        ...pose,
        x: pose.x * density,
        y: pose.y * density,
        unit: pose.unit * density,
      }))
      .sort((a, b) => a.y - b.y);
    this.#album.prepare(poses, { groundShadows: true });
    const in3d = places.every((place) => this.#album.has(place));

    const pen = blankPen(width * density, height * density, canvas);
    pen.scale(density, density);
    paintGround(pen, site, paths);
    if (in3d) {
      pen.save();
      pen.resetTransform();
      for (const pose of poses) this.#album.stamp(pen, pose);
      pen.restore();
    } else {
      paintFlatWoods(pen, plants, season);
    }
    paintShade(pen, site);
    return in3d;
  }

  /**
   * @param {string[]} clans
   * @param {string[]} buildings
   * @returns {Map<string, string>} Their URLs. Empty without WebGL.
   */
  paintPortraits(clans, buildings) {
    const poses = [...clans, ...buildings].map((id) => {
      const framing = clans.includes(id) ? FRAMINGS.worker : FRAMINGS.building;
      const size = Math.round(framing.size * Math.min(devicePixelRatio, 2));
      const unit = size / framing.span;
      return {
        id,
        model: `village-${id}`,
        size,
        unit,
        x: size / 2,
        y: size * framing.ground,
        shadow: unit * framing.shadow,
      };
    });
    this.#album.prepare(poses, { groundShadows: false });

    const portraits = new Map();
    for (const pose of poses.filter((pose) => this.#album.has(pose))) {
      const pen = blankPen(pose.size, pose.size);
      oval(pen, pose.size * 0.52, pose.y, pose.shadow, "rgb(40 50 30 / 18%)", 0.56);
      this.#album.stamp(pen, pose);
      portraits.set(pose.id, pen.canvas.toDataURL());
    }
    return portraits;
  }
}
