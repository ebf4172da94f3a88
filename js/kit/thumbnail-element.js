/**
 * `<model-thumbnail model="cow" paint="#e2503f">`: a square picture, sized by its CSS width.
 * The kit's are cut from sheets that its build drew. Any other is drawn in the page.
 */
import { assetUrl } from "../boot/download.js";
import { build } from "../boot/page.js";

/** @typedef {(model: string, paint?: string) => Promise<ImageData | null>} Painter */

const { columns, sheets } = build.thumbnails;
const STAND_IN = `url("${assetUrl("icons/stand-in.svg")}") center / 60%`;

/** @type {Map<string, HTMLImageElement>} Kept, so that the browser keeps them decoded. */
const images = new Map();
/** @type {Painter} */
let painter = async () => null;

/** @param {Painter} draw */
export function drawOtherThumbnailsWith(draw) {
  painter = draw;
}

/**
 * @param {string} sheet
 * @returns {Promise<boolean>} Whether it came. If not, the next call tries again.
 */
export async function loadThumbnails(sheet) {
  const image = images.get(sheet) ?? Object.assign(new Image(), { src: sheetUrl(sheet) });
  images.set(sheet, image);
  await image.decode().catch(() => images.delete(sheet));
  return images.has(sheet);
}

/** @param {ImageData} picture */
export function canvasOf(picture) {
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // In memory and not on the GPU, so that it outlives a lost context.
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(picture, 0, 0);
  return canvas;
}

/** @param {string} sheet */
function sheetUrl(sheet) {
  return assetUrl(`models/thumbnails/${sheet}.webp`);
}

/**
 * @param {string} sheet
 * @param {number} index
 */
function cellOf(sheet, index) {
  const rows = Math.ceil(sheets[sheet].length / columns);
  const x = ((index % columns) / (columns - 1)) * 100;
  const y = (Math.floor(index / columns) / (rows - 1 || 1)) * 100;
  return `url("${sheetUrl(sheet)}") ${x}% ${y}% / ${columns * 100}% ${rows * 100}%`;
}

export class ModelThumbnail extends HTMLElement {
  static observedAttributes = ["model", "paint"];
  /** Resolves when the stand-in has given way, or when it is clear that it cannot. */
  drawn = Promise.resolve();
  #subject = "";

  connectedCallback() {
    this.setAttribute("aria-hidden", "true");
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    const [model, paint] = ["model", "paint"].map((name) => this.getAttribute(name) || undefined);
    const subject = [model, paint].join(" ").trim();
    if (!this.isConnected || !model || subject === this.#subject) return;
    this.#subject = subject;
    const sheet = Object.keys(sheets).find((name) => sheets[name].includes(subject));
    this.drawn = sheet ? this.#cut(sheet, subject) : this.#draw(subject, painter(model, paint));
  }

  /**
   * @param {string} sheet
   * @param {string} subject
   */
  async #cut(sheet, subject) {
    if (!images.get(sheet)?.complete) {
      this.#show(STAND_IN);
      if (!(await loadThumbnails(sheet)) || subject !== this.#subject) return;
    }
    this.#show(cellOf(sheet, sheets[sheet].indexOf(subject)));
  }

  /**
   * @param {string} subject
   * @param {Promise<ImageData | null>} drawing
   */
  async #draw(subject, drawing) {
    this.#show(STAND_IN);
    const image = await drawing;
    if (image && subject === this.#subject) this.#show("none", canvasOf(image));
  }

  /**
   * @param {string} background
   * @param {...Node} content
   */
  #show(background, ...content) {
    this.style.background = `${background} no-repeat`;
    this.replaceChildren(...content);
  }
}

customElements.define("model-thumbnail", ModelThumbnail);
