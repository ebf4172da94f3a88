/** The yellow target tile, the tile under the pointer, and a preview of what would be built. */
import { isGround } from "../../kit/models.js";
import { Mark } from "./decals.js";
import { Troupe } from "./library.js";
import { ease } from "./moment.js";
import { ORDER } from "./order.js";

/**
 * @typedef {object} Marker
 * @property {number[]} tile
 * @property {number[]} centre
 * @property {number[]} size
 * @property {number} y
 * @property {boolean} allowed
 * @property {import("./field.js").Piece | null} preview
 */

const PREVIEW = { opacity: 0.55, wash: [1, 0.95, 0.5, 0.25] };
/** A ground tile is previewed small, so that the yellow stays in sight around it. */
const GROUND_PREVIEW = { scale: 0.55, lift: 0.14 };

export class Markers {
  /** @type {Marker | null} */
  target = null;
  /** @type {Marker | null} */
  hover = null;
  /** @type {{at: number[], bite: boolean} | null} */
  line = null;
  isHidden = false;
  #shown = { x: 0, z: -1 };
  #library;
  #previews;
  #floats;

  /**
   * @param {import("./library.js").Library} library
   * @param {import("three").Object3D} scene
   */
  constructor(library, scene) {
    this.#library = library;
    this.#previews = new Troupe(library, scene, { style: PREVIEW, renderOrder: ORDER.preview });
    this.#floats = new Troupe(library, scene);
  }

  /**
   * @param {import("./moment.js").Moment} moment
   * @param {import("./world.js").Frame} frame
   */
  draw({ time, elapsed }, { decals }) {
    const { target, hover, line } = this;
    this.#previews.clear();
    this.#floats.clear();
    if (line) {
      const bob = line.bite ? Math.abs(Math.sin(time * 11)) * -0.12 : Math.sin(time * 2.5) * 0.02;
      this.#floats.add("float", { x: line.at[0], y: bob - 0.05, z: line.at[1] });
    }
    if (this.isHidden || !target || line) return;

    this.#shown.x = ease(this.#shown.x, target.centre[0], 30, elapsed);
    this.#shown.z = ease(this.#shown.z, target.centre[1], 30, elapsed);
    const [width, depth] = target.size;
    const mark = target.allowed ? Mark.TARGET : Mark.TARGET_REFUSED;
    decals.mark(mark, { ...this.#shown, y: target.y }, width, depth);
    if (hover) {
      const place = { x: hover.centre[0], y: hover.y, z: hover.centre[1] };
      decals.mark(
        hover.allowed ? Mark.POINTER : Mark.POINTER_REFUSED,
        place,
        hover.size[0],
        hover.size[1],
      );
      this.#preview(hover.preview, place);
    } else {
      this.#preview(target.preview, this.#shown);
    }
  }

  /**
   * @param {import("./field.js").Piece | null} piece
   * @param {{x: number, z: number}} place
   */
  #preview(piece, { x, z }) {
    const model = piece && this.#library.get(piece.model);
    if (!model) return;
    const copy = { ...piece, x, z };
    if (isGround(model)) {
      copy.scale = GROUND_PREVIEW.scale;
      copy.y = GROUND_PREVIEW.lift - model.bounds.min.y * GROUND_PREVIEW.scale;
    }
    this.#previews.add(model, copy);
  }
}
