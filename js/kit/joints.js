/** What a node's name means to the shader: how it moves, and beside which neighbours it shows. */

/**
 * A joint's angle is the sum of its drives. `stride`, `head` and `arm` follow the instance's pose;
 * `spin` (radians a second) and `flutter` (radians, at `pace`) run by themselves.
 * @typedef {object} Joint
 * @property {number[]} [axis]
 * @property {number} [stride]
 * @property {number} [head]
 * @property {number} [arm]
 * @property {number} [spin]
 * @property {number} [flutter]
 * @property {number} [pace]
 * @property {number} [bob] Rises and falls by this much, at `pace`.
 * @property {number} [flicker] Stretches along y by this much, at `pace`.
 */

const X = [1, 0, 0];
const Y = [0, 1, 0];
const Z = [0, 0, 1];

/** @type {Record<string, Joint>} */
export const JOINTS = {
  head: { axis: X, head: 1 },
  "leg-left": { axis: X, stride: 1 },
  "leg-right": { axis: X, stride: -1 },
  "arm-left": { axis: X, stride: -0.9 },
  "arm-right": { axis: X, stride: 0.5, arm: 1 },
  "leg-front-left": { axis: X, stride: 1 },
  "leg-front-right": { axis: X, stride: -1 },
  "leg-back-left": { axis: X, stride: -1 },
  "leg-back-right": { axis: X, stride: 1 },
  tail: { axis: Z, flutter: 0.3, pace: 4 },
  "wing-left": { axis: Z, arm: 1, flutter: 0.08, pace: 5 },
  "wing-right": { axis: Z, arm: -1, flutter: -0.08, pace: 5 },
  propeller: { axis: Z, spin: 31 },
  rotor: { axis: Y, spin: 17 },
  sails: { axis: Z, spin: -0.7 },
  flag: { axis: Y, flutter: 0.22, pace: 2.6 },
  wheel: { axis: Z, spin: -4 },
  orbit: { axis: Y, spin: 0.9 },
  vane: { axis: Y, flutter: 0.6, pace: 0.7 },
  swing: { axis: X, flutter: 0.2, pace: 2 },
  hammer: { axis: Z, flutter: 0.26, pace: 7 },
  pump: { bob: 0.06, pace: 7 },
  afloat: { axis: X, flutter: 0.05, bob: 0.012, pace: 1.4 },
  "gate-left": { axis: Y, arm: -1 },
  "gate-right": { axis: Y, arm: 1 },
  hover: { bob: 0.09, pace: 1.3 },
  flame: { flicker: 0.16, pace: 19 },
};

/** @type {Record<string, number>} One bit for each neighbour, as Python sends them. */
const BITS = { n: 1, e: 2, s: 4, w: 8, ne: 16, se: 32, sw: 64, nw: 128 };
export const ALL_NEIGHBOURS = 255;

/**
 * @param {string} nodeName
 * @returns {[needed: number, forbidden: number]} Masks of neighbours.
 */
export function gateOf(nodeName) {
  const [rule, compass] = nodeName.split("-");
  const bit = BITS[compass];
  if (!bit) return [0, 0];

  const sides = BITS[compass[0]] | (BITS[compass[1]] ?? 0);
  /** @type {Record<string, [number, number]>} */
  const gates = {
    join: [bit, 0],
    edge: [0, bit],
    corner: [0, sides],
    notch: [sides, bit],
    fill: [sides | bit, 0],
  };
  return gates[rule] ?? [0, 0];
}
