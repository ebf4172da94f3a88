/** The meadow's extent, which the picture needs before Python has started, and cosmetic noise. */

export const MEADOW_SIZE = 72;
export const FIRST_TILE = -MEADOW_SIZE / 2;
export const LAST_TILE = FIRST_TILE + MEADOW_SIZE - 1;

/**
 * A repeatable number from 0 up to 1.
 * @param {number} x
 * @param {number} z
 * @param {number} [salt]
 */
export function scatter(x, z, salt = 0) {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Smooth patches about `span` tiles across, from 0 to 1.
 * @param {number} x
 * @param {number} z
 * @param {number} span
 */
export function patches(x, z, span) {
  const [column, row] = [Math.floor(x / span), Math.floor(z / span)];
  const [across, down] = [eased(x / span - column), eased(z / span - row)];
  /** @param {number} edge */
  function along(edge) {
    return scatter(column, edge, span) * (1 - across) + scatter(column + 1, edge, span) * across;
  }
  return along(row) * (1 - down) + along(row + 1) * down;
}

/** @param {number} share */
function eased(share) {
  return share * share * (3 - 2 * share);
}
