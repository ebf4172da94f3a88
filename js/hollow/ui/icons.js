import { OUTLINES, PICTURES } from "./icon-shapes.js";

/** @type {Record<string, string>} */
const SHAPES = { ...PICTURES };
for (const [name, path] of Object.entries(OUTLINES)) {
  SHAPES[name] = `<path d="${path}" fill="none" stroke="currentColor" stroke-width="2.1"/>`;
}

/** @type {Map<string, Element>} */
const parsed = new Map();

/**
 * A decorative icon. Whatever it means must also be there in words.
 * @param {string} name
 * @returns {Element}
 */
export function icon(name) {
  let original = parsed.get(name);
  if (!original) {
    original = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    original.setAttribute("viewBox", "0 0 24 24");
    original.setAttribute("class", "icon");
    original.setAttribute("aria-hidden", "true");
    original.innerHTML = SHAPES[name];
    parsed.set(name, original);
  }
  return /** @type {Element} */ (original.cloneNode(true));
}

/** Put an icon at the start of each element that the markup marks with `data-icon`. */
export function drawMarkedIcons() {
  for (const element of document.querySelectorAll("[data-icon]")) {
    element.prepend(icon(element.getAttribute("data-icon") ?? ""));
  }
}
