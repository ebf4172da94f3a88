/** A baked shape as a model that the meadow can draw, one instanced call for each of its parts. */
import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  FloatType,
  Object3D,
  RGBAFormat,
  Vector2,
} from "three";
import { Batch } from "../../kit/batch.js";
import { fitShape } from "./fit.js";
import { materialsFor, MORPH_TABLE_WIDTH } from "./material.js";
import { SIZES } from "./part.js";

/** @typedef {import("../../kit/batch.js").BatchOptions} BatchOptions */
/** @typedef {import("./part.js").Part} Part */

export class ImportedModel {
  extras = {};
  jointed = false;
  /** @type {import("../../kit/models.js").Part[]} The kit's kind, of which it has none. */
  parts = [];
  /** Added to the stage's time, so that a preview can move while the stage stands still. */
  ownTime = { value: 0 };
  /** @type {Set<ImportedCopies>} */
  #copies = new Set();
  /** @type {Map<string, ReturnType<typeof materialsFor>[]>} By style. */
  #materials = new Map();
  /** @type {DataTexture[]} */
  #tables = [];
  #drawn;

  /**
   * @param {string} name
   * @param {import("./bake.js").Shape} shape It stays the caller's to dispose of.
   * @param {py.farm.importer.Fit} fit
   * @param {ReturnType<typeof fitShape>} [placed] For a shape that has its size already.
   */
  constructor(name, shape, fit, placed = fitShape(shape, fit)) {
    this.name = name;
    this.shape = shape;
    this.matrix = placed.matrix;
    this.bounds = placed.bounds;
    const { min, max } = placed.bounds;
    this.radius = Math.hypot(Math.max(max.x, -min.x), Math.max(max.z, -min.z));
    this.size = placed.size;
    this.triangles = shape.triangles;
    this.near = this.far = outline(shape.parts).applyMatrix4(this.matrix);

    const poses = fit.moves ? shape.poses : null;
    this.moves = poses !== null;
    const movement = poses && {
      poses: { value: this.#table(poses.values, poses.width) },
      loopSeconds: { value: poses.seconds },
      ownTime: this.ownTime,
    };
    this.#drawn = shape.parts.map((part) => ({
      surface: part.surface,
      geometry: geometryOf(part, poses ? part.rigged : part.atRest),
      uniforms: { fit: { value: this.matrix }, ...movement, ...(poses && this.#morphsOf(part)) },
    }));
  }

  /** @param {BatchOptions} options */
  createBatch({ style }) {
    const key = JSON.stringify(style ?? {});
    const materials =
      this.#materials.get(key) ??
      this.#drawn.map(({ surface, uniforms }) => materialsFor(surface, uniforms, style));
    this.#materials.set(key, materials);

    const batches = this.#drawn.map(({ geometry, surface }, index) => {
      const batch = new Batch({ ...this, near: geometry, createBatch: undefined });
      batch.material = materials[index].visible;
      batch.customDepthMaterial = materials[index].shadow;
      // Light passes through glass.
      batch.userData.casts = surface.alpha !== "blend";
      return batch;
    });
    const copies = new ImportedCopies(this, batches, () => this.#copies.delete(copies));
    this.#copies.add(copies);
    return copies;
  }

  /** Frees its GPU memory, whoever still holds copies of it. */
  dispose() {
    for (const copies of this.#copies) copies.release();
    for (const table of this.#tables) table.dispose();
    for (const { visible, shadow } of [...this.#materials.values()].flat()) {
      visible.dispose();
      shadow.dispose();
    }
  }

  /** @param {Part} part */
  #morphsOf({ morphs }) {
    if (!morphs) return null;
    const rowLength = 4 * MORPH_TABLE_WIDTH;
    const padded = new Float32Array(Math.ceil(morphs.shifts.length / rowLength) * rowLength);
    padded.set(morphs.shifts);
    return {
      morphs: { value: this.#table(padded, MORPH_TABLE_WIDTH) },
      morphColumns: { value: new Vector2(morphs.column, morphs.count) },
    };
  }

  /**
   * @param {Float32Array} values
   * @param {number} width
   */
  #table(values, width) {
    const table = new DataTexture(values, width, values.length / 4 / width, RGBAFormat, FloatType);
    table.needsUpdate = true;
    this.#tables.push(table);
    return table;
  }
}

/** A batch for each part, filled as one. */
class ImportedCopies extends Object3D {
  #batches;
  #onRelease;

  /**
   * @param {ImportedModel} model
   * @param {Batch[]} batches
   * @param {() => void} onRelease
   */
  constructor(model, batches, onRelease) {
    super();
    this.model = model;
    this.#batches = batches;
    this.#onRelease = onRelease;
    for (const batch of batches) this.add(batch);
  }

  empty() {
    for (const batch of this.#batches) batch.empty();
  }

  /** @param {import("../../kit/batch.js").Copy} copy */
  place(copy) {
    for (const batch of this.#batchesInStep()) batch.place(copy);
  }

  /** @param {Float32Array} copies */
  placePacked(copies) {
    for (const batch of this.#batchesInStep()) batch.placePacked(copies);
  }

  release() {
    this.removeFromParent();
    for (const batch of this.#batches) batch.release();
    this.#onRelease();
  }

  #batchesInStep() {
    for (const batch of this.#batches) {
      batch.castShadow = this.castShadow && batch.userData.casts;
      batch.renderOrder = this.renderOrder;
    }
    return this.#batches;
  }
}

/**
 * @param {Part} part
 * @param {Record<string, Float32Array>} places
 */
export function geometryOf({ indices, looks }, places) {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  for (const [name, values] of Object.entries({ ...places, ...looks })) {
    geometry.setAttribute(name, new BufferAttribute(values, SIZES[name]));
  }
  return geometry;
}

/** @param {Part[]} parts Every point, for framing a thumbnail. It is never drawn. */
function outline(parts) {
  const points = new Float32Array(
    parts.reduce((sum, part) => sum + part.atRest.position.length, 0),
  );
  let offset = 0;
  for (const { atRest } of parts) {
    points.set(atRest.position, offset);
    offset += atRest.position.length;
  }
  return new BufferGeometry().setAttribute("position", new BufferAttribute(points, 3));
}
