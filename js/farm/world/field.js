/**
 * Everything that stands still. Copies are packed by model and by small square chunks, so that a
 * change repacks one chunk, and a move of the camera only strings the visible chunks together.
 */
import { Group } from "three";
import { Batch, createBatch, writeCopy } from "../../kit/batch.js";
import { COPY_FLOATS } from "../../kit/instances.js";
import { ALL_NEIGHBOURS } from "../../kit/joints.js";
import { isGround } from "../../kit/models.js";
import { stage } from "../../kit/stage.js";
import { DRESSING_MODELS, dressingAt } from "./dressing.js";
import { groundAt, rangeAround } from "./heights.js";
import { FIRST_TILE, LAST_TILE, MEADOW_SIZE } from "./meadow.js";
import { Medley } from "./medley.js";

/** @typedef {import("../../kit/batch.js").Copy} Copy */
/** @typedef {import("../../kit/models.js").Model} Model */
/** @typedef {py.farm.scene.Piece & Pick<Copy, "droppedAt"> & {isDressing?: boolean}} Piece */
/** @typedef {{x: number, z: number, copies: Map<number, Copy>, packed: Packed | null}} Chunk */
/** @typedef {{outer: Float32Array, inner: Float32Array}} Packed */

const CHUNK_SIZE = 3;
const CHUNK_RADIUS = ((CHUNK_SIZE - 1) / 2) * Math.SQRT2;
const SHORTEST_CASTER = 0.36;
/** How far the wind of material.js moves a point, for each unit of its height and sway. */
const GUST_REACH = 0.125;
/** A medley is rebuilt when a model joins or leaves, so there are several, with no crop or fence. */
const MEDLEYS = { ofEachShader: 3, mostCopies: 4, fewestTriangles: 150 };

/** All the copies of one model. */
class Layer {
  /** @type {Map<number, Chunk>} */
  chunks = new Map();
  /** @type {Chunk[]} */
  inView = [];
  /** @type {Map<string, import("../../kit/batch.js").Copies>} */
  batches = new Map();
  /** @type {Medley | undefined} What draws its copies, while it has few. */
  medley;
  triangles = 0;
  isStale = true;

  /**
   * @param {number} x
   * @param {number} z
   * @param {Copy | null} copy
   */
  set(x, z, copy) {
    const [column, row] = [Math.floor(x / CHUNK_SIZE), Math.floor(z / CHUNK_SIZE)];
    const middle = (CHUNK_SIZE - 1) / 2;
    const chunk = this.chunks.get(tileKey(column, row)) ?? {
      x: column * CHUNK_SIZE + middle,
      z: row * CHUNK_SIZE + middle,
      copies: new Map(),
      packed: null,
    };
    if (copy) chunk.copies.set(tileKey(x, z), copy);
    else chunk.copies.delete(tileKey(x, z));
    if (chunk.copies.size > 0) this.chunks.set(tileKey(column, row), chunk);
    else this.chunks.delete(tileKey(column, row));
    chunk.packed = null;
    this.isStale = true;
  }
}

export class Field extends Group {
  /** @type {Map<string, Layer>} */
  #layers = new Map();
  /** @type {Map<number, Map<string, Copy>>} What each tile holds, by model. */
  #tiles = new Map();
  /** @type {Map<string, Medley>} */
  #medleys = new Map();
  /** @type {Map<number, [x: number, z: number]>} */
  #touched = new Map();
  #library;
  #isCrowded = false;
  #hasOnlyGrown = true;

  /** @param {import("./library.js").Library} library */
  constructor(library) {
    super();
    this.#library = library;
    for (let x = FIRST_TILE; x <= LAST_TILE; x++) {
      for (let z = FIRST_TILE; z <= LAST_TILE; z++) this.setTile(x, z, null);
    }
    this.#touched.clear();
  }

  /** Back to bare grass. */
  reset() {
    for (const [x, z] of this.#touched.values()) this.setTile(x, z, null);
    this.#touched.clear();
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {Piece[] | null} pieces Null for bare grass.
   * @param {number} [droppedAt] When its last piece, the one on top, starts to drop in.
   */
  setTile(x, z, pieces, droppedAt) {
    const key = tileKey(x, z);
    this.#touched.set(key, [x, z]);
    const before = this.#tiles.get(key) ?? new Map();
    for (const model of before.keys()) this.#layer(model).set(x, z, null);
    this.#hasOnlyGrown &&=
      pieces?.length === before.size && [...before.values()].some((copy) => copy.grows);

    const copies = new Map();
    for (const piece of pieces ?? dressingAt(x, z)) {
      const y = groundAt(x, z) + (piece.y ?? 0);
      const copy = { ...piece, x: x + (piece.dx ?? 0), y, z: z + (piece.dz ?? 0) };
      if (pieces && !piece.orbit && (pieces.length === 1 || copies.size > 0)) {
        copy.droppedAt = droppedAt;
      }
      copies.set(piece.model, copy);
      this.#layer(piece.model).set(x, z, copy);
    }
    if (copies.size > 0) this.#tiles.set(key, copies);
    else this.#tiles.delete(key);
  }

  /** @param {string} name Frees the GPU memory that a model's batches hold. */
  release(name) {
    const { batches } = this.#layer(name);
    for (const batch of batches.values()) batch.release();
    batches.clear();
  }

  /** The view has moved, or a model has arrived. */
  invalidate() {
    for (const layer of this.#layers.values()) layer.isStale = true;
  }

  /**
   * Refills the batches that need it.
   * @param {import("./camera-rig.js").CameraRig} rig
   * @param {import("./quality.js").Tier} tier
   * @param {number} margin How far the view may move before the next `invalidate`.
   * @returns {"grown" | "changed" | null} What may have happened to the shadows.
   */
  refresh(rig, tier, margin) {
    let triangles = 0;
    let hasChanged = false;
    for (const [name, layer] of this.#layers) {
      if (layer.isStale)
        cull(layer, layer.chunks.size ? this.#library.get(name) : null, rig, margin);
      hasChanged ||= layer.isStale;
      triangles += layer.triangles;
    }
    if (!hasChanged) return null;

    // The gap keeps a farm that is just at the budget from flipping back and forth.
    const isCrowded = triangles > tier.triangleBudget * (this.#isCrowded ? 0.8 : 1);
    if (isCrowded !== this.#isCrowded) this.invalidate();
    this.#isCrowded = isCrowded;
    for (const [name, layer] of this.#layers) {
      if (layer.isStale) this.#fill(name, layer, rig, tier);
    }
    for (const medley of this.#medleys.values()) medley.refresh();
    const news = this.#hasOnlyGrown ? "grown" : "changed";
    this.#hasOnlyGrown = true;
    return news;
  }

  /**
   * Chunks are culled loosely and seldom. This leaves out each copy that is not in this very view.
   * @param {import("./camera-rig.js").CameraRig} rig
   * @param {number} leeway For things that are still dropping in.
   */
  narrow(rig, leeway) {
    for (const batch of this.children) {
      // Moving parts leave their model's bounds.
      if (!(batch instanceof Batch) || !batch.visible || batch.model.jointed) continue;
      const { bounds, radius, extras } = batch.model;
      const { min, max } = bounds;
      const sway = GUST_REACH * (extras.sway ?? 0) * max.y + leeway;
      batch.showOnly((x, y, z, scale, orbit) =>
        rig.sees(x, z, radius * scale + sway + orbit, max.y * scale + leeway, [
          y + min.y * scale,
          y,
        ]),
      );
    }
  }

  /**
   * The copies in view whose model has an anchor of this name, each with the anchor.
   * @param {string} anchor
   * @returns {Generator<[Copy, number[]]>}
   */
  *anchored(anchor) {
    for (const [name, layer] of this.#layers) {
      const point = layer.inView.length > 0 && this.#library.get(name)?.extras.anchors?.[anchor];
      if (!point) continue;
      for (const chunk of layer.inView) {
        for (const copy of chunk.copies.values()) yield [copy, point];
      }
    }
  }

  /**
   * Every copy on the meadow, in view or not.
   * @returns {Generator<[name: string, copy: Copy]>}
   */
  *everything() {
    for (const copies of this.#tiles.values()) yield* copies;
  }

  /**
   * What a tile holds, by model.
   * @param {number} x
   * @param {number} z
   */
  copiesAt(x, z) {
    return this.#tiles.get(tileKey(x, z));
  }

  /** @param {string} name */
  #layer(name) {
    const layer = this.#layers.get(name) ?? new Layer();
    this.#layers.set(name, layer);
    return layer;
  }

  /**
   * @param {string} name
   * @param {Layer} layer
   * @param {import("./camera-rig.js").CameraRig} rig
   * @param {import("./quality.js").Tier} tier
   */
  #fill(name, layer, rig, tier) {
    layer.isStale = false;
    if (layer.chunks.size === 0) this.release(name);
    for (const batch of layer.batches.values()) batch.empty();
    const model = layer.chunks.size > 0 ? this.#library.get(name) : null;
    this.#seat(name, layer, model);
    if (!model) return;

    const others = layer.inView.length > 0 ? (model.extras.with ?? []) : [];
    const companions = others.map((each) => this.#library.get(each));
    // A few copies cost less in full than a second draw call, and landmarks keep their looks.
    const maySimplify = this.#isCrowded && layer.triangles > tier.triangleBudget / 20;
    const eye = rig.camera.position;
    for (const chunk of layer.inView) {
      const distance = Math.hypot(chunk.x - eye.x, eye.y - rig.focus.y, chunk.z - eye.z);
      const far = maySimplify && distance > tier.nearDistance;
      const { outer, inner } = (chunk.packed ??= packChunk(chunk, model));
      if (!layer.medley) this.#place(layer, model, far ? "far" : "near", outer);
      this.#place(layer, model, "inner", inner);
      for (const companion of companions) {
        if (!companion) continue;
        for (const copies of [outer, inner]) this.#place(layer, companion, "near", copies);
      }
    }
  }

  /**
   * Puts a model's few copies in a medley, or takes them out when they are many.
   * @param {string} name
   * @param {Layer} layer
   * @param {Model | null} model
   */
  #seat(name, layer, model) {
    const medley = model && suitsMedley(model, layer) ? this.#medleyFor(model) : undefined;
    if (medley !== layer.medley) layer.medley?.members.delete(name);
    layer.medley = medley;
    if (!model || !medley) return;
    const members = [...layer.chunks.values()].flatMap((chunk) => {
      const isInView = layer.inView.includes(chunk);
      return [...chunk.copies.values()].map((copy) => ({ model, copy, isInView }));
    });
    medley.members.set(name, members);
  }

  /** @param {Model} model */
  #medleyFor({ name, jointed }) {
    const key = `${jointed} ${name.length % MEDLEYS.ofEachShader}`;
    let medley = this.#medleys.get(key);
    if (!medley) {
      this.#medleys.set(key, (medley = new Medley(jointed)));
      this.add(medley);
    }
    return medley;
  }

  /**
   * @param {Layer} layer
   * @param {Model} model
   * @param {import("../../kit/batch.js").Form} form
   * @param {Float32Array} copies
   */
  #place(layer, model, form, copies) {
    if (copies.length === 0) return;
    const key = `${model.name} ${form}`;
    let batch = layer.batches.get(key);
    if (!batch) {
      const isLowly = DRESSING_MODELS.includes(model.name);
      batch = createBatch(model, { form, style: { standsStill: true, isLowly } });
      batch.castShadow = castsShadow(model);
      layer.batches.set(key, batch);
      this.add(batch);
    }
    batch.placePacked(copies);
  }
}

/**
 * @param {Layer} layer
 * @param {Model | null} model
 * @param {import("./camera-rig.js").CameraRig} rig
 * @param {number} margin
 */
function cull(layer, model, rig, margin) {
  layer.inView = [];
  layer.triangles = 0;
  if (!model) return;

  const { min, max } = model.bounds;
  const height = Math.max(0, max.y);
  const radius = CHUNK_RADIUS + Math.max(max.x, max.z, -min.x, -min.z) + margin;
  // Something out of view may still throw its shadow in.
  const sun = stage.sunDirection.value;
  const [shadowX, shadowZ] = [(-sun.x / sun.y) * height, (-sun.z / sun.y) * height];
  for (const chunk of layer.chunks.values()) {
    const { x, z } = chunk;
    const ground = rangeAround(x, z, 0);
    const isSeen = rig.sees(x, z, radius, height, ground);
    if (!isSeen && !rig.sees(x + shadowX, z + shadowZ, radius, 0, ground)) continue;
    layer.inView.push(chunk);
    layer.triangles += chunk.copies.size * model.triangles;
  }
}

/** @param {Model} model */
function castsShadow(model) {
  const isSolid = !model.extras.night && model.extras.opacity === undefined;
  const isDressing = DRESSING_MODELS.includes(model.name);
  return isSolid && !isDressing && !isGround(model) && model.bounds.max.y >= SHORTEST_CASTER;
}

/**
 * @param {Model} model
 * @param {Layer} layer
 */
function suitsMedley(model, { chunks }) {
  const { mostCopies, fewestTriangles } = MEDLEYS;
  if (chunks.size > mostCopies || model.createBatch || model.triangles < fewestTriangles)
    return false;
  const copies = [...chunks.values()].reduce((sum, chunk) => sum + chunk.copies.size, 0);
  return copies <= mostCopies && castsShadow(model);
}

/**
 * @param {Chunk} chunk
 * @param {Model} model
 */
function packChunk(chunk, model) {
  const copies = [...chunk.copies.values()];
  const inner = model.inner ? copies.filter((copy) => copy.joins === ALL_NEIGHBOURS) : [];
  return { outer: pack(copies.filter((copy) => !inner.includes(copy))), inner: pack(inner) };
}

/** @param {Copy[]} copies */
function pack(copies) {
  const values = new Float32Array(copies.length * COPY_FLOATS);
  copies.forEach((copy, index) => writeCopy(copy, values, index * COPY_FLOATS));
  return values;
}

/**
 * @param {number} x
 * @param {number} z
 */
function tileKey(x, z) {
  return (z - FIRST_TILE) * MEADOW_SIZE + x - FIRST_TILE;
}
