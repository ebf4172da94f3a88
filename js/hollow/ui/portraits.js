import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @type {Map<string, string>} */
let painted = new Map();

/** @param {Map<string, string>} portraits Each one's URL. */
export function usePortraits(portraits) {
  painted = portraits;
}

/**
 * A picture of a worker or a building, or an icon where the page has no WebGL.
 * @param {string} id
 */
export function portrait(id, fallbackIcon = id) {
  const src = painted.get(id);
  const picture = src && el("img", { src, alt: "", decoding: "sync", draggable: "false" });
  return el("span.portrait", {}, picture || icon(fallbackIcon));
}
