/** Any number of copies of one model, in one draw call. */
import { Color, Mesh } from "three";
import { Bundles, COPY_FLOATS, Singles } from "./instances.js";
import { materialFor, shadowMaterialFor } from "./material.js";

/**
 * @typedef {object} Copy
 * @property {number} x
 * @property {number} z
 * @property {number} [y]
 * @property {number} [yaw]
 * @property {number} [scale]
 * @property {number} [droppedAt] The stage time at which it starts to drop in.
 * @property {number[]} [grows] The growth time at which it starts to swell, and for how long.
 * @property {boolean} [isIdle] Its moving parts rest, and its fire is out.
 * @property {number} [stride]
 * @property {number} [head]
 * @property {number} [arm]
 * @property {number} [joins] A bit for each neighbour that it joins.
 * @property {number} [pitch] Jointed models only.
 * @property {number} [roll] Jointed models only.
 * @property {number} [stretch]
 * @property {number} [orbit] It circles its place at this radius.
 * @property {string} [paint] A CSS colour for its body.
 * @property {boolean} [worn]
 */

const LONG_AGO = -1e6;
const FIRST_CAPACITY = 16;

const paint = new Color();

/**
 * @param {Copy} copy
 * @param {Float32Array} values
 * @param {number} offset
 */
export function writeCopy(copy, values, offset) {
  if (copy.paint) paint.set(copy.paint);
  else paint.r = -1;
  values[offset] = copy.x;
  values[offset + 1] = copy.y ?? 0;
  values[offset + 2] = copy.z;
  values[offset + 3] = copy.yaw ?? 0;
  values[offset + 4] = copy.scale ?? 1;
  values[offset + 5] = copy.droppedAt ?? LONG_AGO;
  values[offset + 6] = copy.grows?.[0] ?? 0;
  values[offset + 7] = copy.isIdle ? -1 : (copy.grows?.[1] ?? 0);
  values[offset + 8] = copy.stride ?? 0;
  values[offset + 9] = copy.head ?? 0;
  values[offset + 10] = copy.arm ?? 0;
  values[offset + 11] = copy.joins ?? 0;
  values[offset + 12] = copy.pitch ?? 0;
  values[offset + 13] = copy.roll ?? 0;
  values[offset + 14] = copy.stretch ?? 0;
  values[offset + 15] = copy.orbit ?? 0;
  paint.toArray(values, offset + 16);
  values[offset + 19] = copy.worn ? 1 : 0;
}

/** @typedef {"near" | "far" | "inner"} Form Which of a model's shapes. */
/** @typedef {{form?: Form, style?: import("./material.js").Style}} BatchOptions */

/**
 * @typedef {import("three").Object3D &
 *   Pick<Batch, "model" | "empty" | "place" | "placePacked" | "release">} Copies
 */

/**
 * @param {import("./models.js").Model} model
 * @param {BatchOptions} [options]
 * @returns {Copies}
 */
export function createBatch(model, options = {}) {
  return model.createBatch?.(options) ?? new Batch(model, options);
}

/** Fill it with `empty`, then `place` or `placePacked`. Its owner decides what is in view. */
export class Batch extends Mesh {
  /** @type {(capacity: number) => Singles | Bundles} */
  #withRoomFor;
  #instances;
  #copies = 0;
  /** So many of them, from the first, are drawn. The rest only cast shadows. */
  #shown = 0;

  /**
   * @param {import("./models.js").Model} model
   * @param {BatchOptions} [options]
   */
  constructor(model, { form = "near", style } = {}) {
    super(undefined, materialFor(model, style));
    this.model = model;
    this.name = model.name;
    const shape = model[form] ?? model.near;
    const Instances = form !== "near" && Bundles.suit(shape) ? Bundles : Singles;
    this.#withRoomFor = (capacity) => new Instances(shape, capacity);
    this.#instances = this.#withRoomFor(FIRST_CAPACITY);
    this.geometry = this.#instances.geometry;
    this.customDepthMaterial = shadowMaterialFor(model);
    this.frustumCulled = false;
    this.matrixAutoUpdate = false;
    this.visible = false;
  }

  get copies() {
    return this.#copies;
  }

  empty() {
    this.#copies = 0;
    this.visible = false;
  }

  /** @param {Copy} copy */
  place(copy) {
    const offset = this.#reserve(1);
    writeCopy(copy, this.#instances.values, offset);
  }

  /** @param {Float32Array} copies Written by `writeCopy`. */
  placePacked(copies) {
    const offset = this.#reserve(copies.length / COPY_FLOATS);
    this.#instances.values.set(copies, offset);
  }

  /** @param {(x: number, y: number, z: number, scale: number, orbit: number) => boolean} isSeen */
  showOnly(isSeen) {
    const { values } = this.#instances;
    let hasMoved = false;
    this.#shown = 0;
    for (let at = 0; at < this.#copies * COPY_FLOATS; at += COPY_FLOATS) {
      if (!isSeen(values[at], values[at + 1], values[at + 2], values[at + 4], values[at + 15]))
        continue;
      const front = this.#shown++ * COPY_FLOATS;
      if (front === at) continue;
      for (let each = 0; each < COPY_FLOATS; each++) {
        const unseen = values[front + each];
        values[front + each] = values[at + each];
        values[at + each] = unseen;
      }
      hasMoved = true;
    }
    if (hasMoved) this.#instances.send(this.#copies);
  }

  onBeforeRender() {
    this.#instances.prepareToDraw(this.#shown, this.material);
  }

  onBeforeShadow() {
    this.#instances.prepareToDraw(this.#copies, this.customDepthMaterial);
  }

  /** Frees its GPU memory. */
  release() {
    this.removeFromParent();
    this.#instances.dispose();
  }

  /** @param {number} count */
  #reserve(count) {
    const offset = this.#copies * COPY_FLOATS;
    this.#copies += count;
    const filled = this.#instances;
    if (this.#copies * COPY_FLOATS > filled.values.length) {
      this.#instances = this.#withRoomFor(this.#copies * 2);
      this.#instances.values.set(filled.values);
      this.geometry = this.#instances.geometry;
      filled.dispose();
    }
    this.#shown = this.#copies;
    this.#instances.send(this.#copies);
    this.visible = true;
    return offset;
  }
}
