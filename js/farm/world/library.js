/** Models by name, for code that runs every frame and cannot wait for a download. */
import { createBatch } from "../../kit/batch.js";
import { forgetModel, loadModel } from "../../kit/models.js";

/** @typedef {import("../../kit/models.js").Model} Model */

export class Library {
  /** @type {Map<string, Model | null>} Null while loading, and after a failure. */
  #models = new Map();
  /** @type {Set<Promise<void>>} */
  #loading = new Set();
  #onLoad;

  /**
   * @param {() => void} onLoad
   * @param {(name: string, error: Error) => void} onFailure
   */
  constructor(onLoad, onFailure) {
    this.#onLoad = onLoad;
    this.reportFailure = onFailure;
  }

  /**
   * The model if it is here. Otherwise null, and it is sent for.
   * @param {string} name
   */
  get(name) {
    if (!this.#models.has(name)) this.#fetch(name);
    return this.#models.get(name) ?? null;
  }

  /** @param {Model[]} models */
  add(models) {
    for (const model of models) this.#models.set(model.name, model);
    this.#onLoad();
  }

  /**
   * Loads models now. Unlike `get`, this rejects when one fails.
   * @param {string[]} names
   */
  async require(names) {
    this.add(await Promise.all(names.map(loadModel)));
  }

  get isLoading() {
    return this.#loading.size > 0;
  }

  /** @param {Promise<void>} work Something else that the picture waits for. It never rejects. */
  expect(work) {
    this.#loading.add(work);
    work.then(() => this.#loading.delete(work));
  }

  /** Resolves when every model that was sent for has arrived or failed. */
  async settled() {
    while (this.#loading.size > 0) await Promise.all(this.#loading);
  }

  /** @param {string} name */
  forget(name) {
    forgetModel(name);
    this.#models.delete(name);
    this.#onLoad();
  }

  /** Forgets failures, so that those models are sent for again. */
  retry() {
    for (const [name, model] of this.#models) {
      if (!model) this.#models.delete(name);
    }
    this.#onLoad();
  }

  /** @param {string} name */
  #fetch(name) {
    this.#models.set(name, null);
    const request = loadModel(name)
      .then(
        (model) => {
          this.#models.set(name, model);
          for (const companion of model.extras.with ?? []) this.get(companion);
          this.#onLoad();
        },
        (error) => this.reportFailure(name, error),
      )
      .finally(() => this.#loading.delete(request));
    this.#loading.add(request);
  }
}

/** Batches for things that move: emptied and refilled every frame. */
export class Troupe {
  /** @type {Map<string, import("../../kit/batch.js").Copies>} */
  #batches = new Map();
  #library;
  #parent;
  #style;
  #renderOrder;
  castShadow = false;

  /**
   * @param {Library} library
   * @param {import("three").Object3D} parent
   * @param {{style?: import("../../kit/material.js").Style, renderOrder?: number}} [options]
   */
  constructor(library, parent, { style, renderOrder = 0 } = {}) {
    this.#library = library;
    this.#parent = parent;
    this.#style = style;
    this.#renderOrder = renderOrder;
  }

  clear() {
    for (const batch of this.#batches.values()) batch.empty();
  }

  /**
   * @param {string | Model} nameOrModel
   * @param {import("../../kit/batch.js").Copy} copy
   * @param {boolean} [far]
   */
  add(nameOrModel, copy, far = false) {
    const model = typeof nameOrModel === "string" ? this.#library.get(nameOrModel) : nameOrModel;
    if (!model) return;
    const key = far ? `${model.name} far` : model.name;
    let batch = this.#batches.get(key);
    if (batch?.model !== model) {
      batch?.release();
      batch = createBatch(model, { form: far ? "far" : "near", style: this.#style });
      batch.renderOrder = this.#renderOrder;
      this.#batches.set(key, batch);
      this.#parent.add(batch);
    }
    batch.castShadow = this.castShadow;
    batch.place(copy);
    for (const companion of model.extras.with ?? []) this.add(companion, copy, far);
  }
}
