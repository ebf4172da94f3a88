/**
 * Pictures of models, each taken once and kept. The view never turns, so the village can be put
 * together from them: a new season costs no 3D frame, and a lost WebGL context blanks nothing.
 */
import { Group } from "three";

import { silhouette } from "./camera.js";
import { blankPen } from "./canvas.js";
import { withLeaves } from "./models.js";
import { FORESHORTENING } from "./projection.js";

/**
 * @typedef {object} Pose
 * @property {string} model
 * @property {number} unit Device pixels to one unit of the model.
 * @property {string} [leaves] A colour for its foliage.
 */

/** @typedef {{canvas: HTMLCanvasElement, x: number, y: number, unit: number}} Picture The model's origin is at x, y. */

const YAW = (-22 * Math.PI) / 180;
const MARGIN = 5;
/** A picture is taken again before it would be stretched by more than this. */
const MAX_STRETCH = 1.1;
/** Keeps the largest sheet inside the 4,096 pixels that every graphics chip can draw. */
const MAX_UNIT = 170;

/** @param {Pose} pose */
const keyOf = ({ model, leaves }) => `${model} ${leaves}`;

export class Album {
  #camera;
  #models;
  /** @type {Map<string, Picture>} */
  #pictures = new Map();

  /** @param {import("./camera.js").Camera} camera @param {import("./models.js").Models} models */
  constructor(camera, models) {
    this.#camera = camera;
    this.#models = models;
  }

  /** Takes, in one shot, the pictures that are missing or too small. @param {Pose[]} poses @param {{groundShadows: boolean}} options */
  prepare(poses, { groundShadows }) {
    /** @type {Map<string, Pose>} */
    const wanted = new Map();
    for (const pose of poses) {
      const key = keyOf(pose);
      const unit = Math.min(pose.unit, MAX_UNIT);
      const kept = (this.#pictures.get(key)?.unit ?? 0) * MAX_STRETCH;
      if (unit > Math.max(kept, wanted.get(key)?.unit ?? 0)) wanted.set(key, { ...pose, unit });
    }
    const cells = [...wanted.values()].flatMap((pose) => this.#cell(pose) ?? []);
    if (cells.length === 0) return;

    const size = pack(cells);
    const sitting = new Group();
    for (const { subject, left, top, x, y } of cells) {
      subject.position.set(left + x, 0, (top + y) / FORESHORTENING);
      sitting.add(subject);
    }
    const sheet = this.#camera.photograph(sitting, { ...size, groundShadows });
    if (!sheet) return;
    // One copy from the graphics chip, however many pictures are then cut from it.
    const print = blankPen(size.width, size.height);
    print.drawImage(sheet, 0, 0);
    for (const { pose, left, top, width, height, x, y } of cells) {
      const pen = blankPen(width, height);
      pen.drawImage(print.canvas, -left, -top);
      this.#pictures.set(keyOf(pose), { canvas: pen.canvas, x, y, unit: pose.unit });
    }
  }

  /** @param {Pose} pose */
  has(pose) {
    return this.#pictures.has(keyOf(pose));
  }

  /** Stands a prepared picture at a point, in device pixels. @param {CanvasRenderingContext2D} pen @param {Pose & {x: number, y: number}} pose */
  stamp(pen, pose) {
    const picture = this.#pictures.get(keyOf(pose));
    if (!picture) return;
    const { canvas, x, y, unit } = picture;
    const scale = pose.unit / unit;
    const [left, top] = [Math.round(pose.x - x * scale), Math.round(pose.y - y * scale)];
    pen.drawImage(canvas, left, top, canvas.width * scale, canvas.height * scale);
  }

  /** @param {Pose} pose */
  #cell(pose) {
    const model = this.#models.get(pose.model);
    if (!model) return null;
    const subject = pose.leaves ? withLeaves(model, pose.leaves) : model.clone();
    subject.rotation.y = YAW;
    subject.scale.setScalar(pose.unit);
    const box = silhouette(subject);
    const [x, y] = [Math.ceil(MARGIN - box.left), Math.ceil(MARGIN - box.top)];
    const [width, height] = [Math.ceil(x + box.right + MARGIN), Math.ceil(y + box.bottom + MARGIN)];
    return { pose, subject, x, y, width, height, left: 0, top: 0 };
  }
}

/**
 * Lays cells out in rows, on a sheet that is about half as wide again as it is high.
 * @param {Array<{width: number, height: number, left: number, top: number}>} cells
 */
function pack(cells) {
  const area = cells.reduce((sum, cell) => sum + cell.width * cell.height, 0);
  const rowWidth = Math.sqrt(area * 1.5);
  const sheet = { width: 0, height: 0 };
  let [left, top] = [0, 0];
  for (const cell of cells.toSorted((a, b) => b.height - a.height)) {
    if (left + cell.width > rowWidth) [left, top] = [0, sheet.height];
    Object.assign(cell, { left, top });
    left += cell.width;
    sheet.width = Math.max(sheet.width, left);
    sheet.height = Math.max(sheet.height, top + cell.height);
  }
  return sheet;
}
