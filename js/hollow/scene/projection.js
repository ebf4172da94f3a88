/** The fixed, parallel view of the village. */

export const PITCH = (36 * Math.PI) / 180;

/** How much shorter a length looks when it lies on the ground and runs away from the viewer. */
export const FORESHORTENING = Math.sin(PITCH);

/**
 * @typedef {{x: number, y: number}} Point In CSS pixels from the picture's top left.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/**
 * @typedef {object} Plot Where the page has put a space.
 * @property {string} id
 * @property {number} x The middle of its clearing.
 * @property {number} y
 * @property {number} unit Pixels to one unit of its model.
 * @property {Box} extent What it covers, with its label.
 */

/**
 * @typedef {object} Site Everything that a picture of the village depends on.
 * @property {number} width
 * @property {number} height
 * @property {Plot[]} plots
 * @property {number} season From 0, late summer, to 1, winter.
 */

/** The distance along the ground between two points of the picture. @param {Point} a @param {Point} b */
export const groundDistance = (a, b) => Math.hypot(a.x - b.x, (a.y - b.y) / FORESHORTENING);

/** A repeatable number in [0, 1) for any few numbers, so that the woods stay put. @param {...number} keys */
export function scatter(...keys) {
  let hash = 0x9e3779b9;
  for (const key of keys) {
    hash = Math.imul(hash ^ Math.round(key), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** Whether `third` is nearer to each of two points than they are to each other. @param {Point} third @param {Point} a @param {Point} b */
export function isBetween(third, a, b) {
  const longerLeg = Math.max(groundDistance(third, a), groundDistance(third, b));
  return longerLeg < groundDistance(a, b) * 0.98;
}
