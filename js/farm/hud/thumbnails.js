/** Canvases that come to show a model. They are drawn one at a time, once the game is playable. */
import { gameReady } from "../../boot/page.js";
import { loadModel } from "../../kit/models.js";
import { drawThumbnail } from "../../kit/thumbnails.js";
import { element } from "../dom.js";

const SIZE = 128;

export class Thumbnails {
  /** @type {Map<string, Promise<ImageData | null>>} */
  #images = new Map();
  /** @type {Promise<unknown>} */
  #queue = gameReady;
  #world;

  /** @param {import("../world/world.js").World} world */
  constructor(world) {
    this.#world = world;
  }

  /**
   * @param {string} name
   * @param {{paint?: string, worn?: boolean}} [finish]
   */
  of(name, finish) {
    const size = String(SIZE);
    const canvas = element("canvas", {
      class: "thumbnail",
      width: size,
      height: size,
      "aria-hidden": "true",
    });
    this.#image(name, finish).then((image) => {
      // In memory and not on the GPU, so that it outlives a lost context.
      if (image) canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
    });
    return canvas;
  }

  /** @param {string} name Its next thumbnail is drawn afresh. */
  forget(name) {
    for (const key of this.#images.keys()) {
      if (JSON.parse(key)[0] === name) this.#images.delete(key);
    }
  }

  /** Resolves when every thumbnail asked for so far is drawn. */
  async settled() {
    await this.#queue;
  }

  /**
   * @param {string} name
   * @param {{paint?: string, worn?: boolean}} [copy]
   */
  #image(name, copy) {
    const key = JSON.stringify([name, copy]);
    let image = this.#images.get(key);
    if (!image) {
      const download = gameReady.then(() => loadModel(name));
      image = Promise.all([download, this.#queue])
        .then(([model]) => drawThumbnail(this.#world.renderer, model, { size: SIZE, copy }))
        .catch((error) => {
          this.#images.delete(key);
          this.#world.library.reportFailure(name, error);
          return null;
        });
      this.#images.set(key, image);
      this.#queue = image;
    }
    return image;
  }
}
