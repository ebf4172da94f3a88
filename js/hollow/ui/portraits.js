import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @type {Map<string, HTMLCanvasElement>} */
let painted = new Map();

/** @param {Map<string, HTMLCanvasElement>} portraits */
export function usePortraits(portraits) {
  painted = portraits;
}

/**
 * A picture of a worker or a building, or an icon where the page has no WebGL.
 * @param {string} id
 * @param {{size: number, fallback?: string}} options `size` is about how many CSS pixels it takes.
 */
export function portrait(id, { size, fallback = id }) {
  const original = painted.get(id);
  if (!original) return el("span.portrait", {}, icon(fallback));

  // Browsers shrink a canvas coarsely, so each copy is made near the size at which it is shown.
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.min(
    original.width,
    Math.round(size * 1.5 * devicePixelRatio),
  );
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) {
    pen.imageSmoothingQuality = "high";
    pen.drawImage(original, 0, 0, canvas.width, canvas.height);
  }
  return el("span.portrait", { "aria-hidden": "true" }, canvas);
}
