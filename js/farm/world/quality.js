/** The quality tiers, and the governor that chooses among them. */

/**
 * @typedef {object} Tier
 * @property {string} name
 * @property {number} maxPixelRatio
 * @property {number} shadowSize
 * @property {1 | 4} shadowTaps
 * @property {boolean} liveShadows Otherwise the map is redrawn only when the view or the farm
 *   changes, and what moves has a blob shadow.
 * @property {number} triangleBudget Past this many in view, distant things use their far shapes.
 * @property {number} nearDistance
 * @property {boolean} [cullsEachCopy] In every frame, which pays only where vertices are dear.
 */

/** @type {Tier[]} */
export const TIERS = [
  {
    name: "low",
    maxPixelRatio: 1,
    shadowSize: 1536,
    shadowTaps: 1,
    liveShadows: false,
    triangleBudget: 60_000,
    nearDistance: 26,
    cullsEachCopy: true,
  },
  {
    name: "medium",
    maxPixelRatio: 1.5,
    shadowSize: 2048,
    shadowTaps: 4,
    liveShadows: true,
    triangleBudget: 100_000,
    nearDistance: 33,
  },
  {
    name: "high",
    maxPixelRatio: 2.5,
    shadowSize: 3072,
    shadowTaps: 4,
    liveShadows: true,
    triangleBudget: 160_000,
    nearDistance: 44,
  },
];

export const QUALITY_CHOICES = ["auto", ...TIERS.map((tier) => tier.name)];

const WINDOW_SECONDS = 3;
const SLOW_FRAME_SECONDS = 1 / 28;
const FAST_FRAME_SECONDS = 1 / 55;
const FAST_WINDOWS_TO_RISE = 3;
const STALL_SECONDS = 1;

/**
 * Watches frame times, a few seconds at a time. It never returns to a tier that proved too slow,
 * so it cannot flicker between two.
 */
export class Governor {
  #level;
  #ceiling;
  /** @type {number[]} */
  #frames = [];
  #watched = 0;
  #fastWindows = 0;

  /** @param {boolean} isSoftware Whether WebGL runs without a GPU. */
  constructor(isSoftware) {
    this.#level = isSoftware ? 0 : 1;
    this.#ceiling = isSoftware ? 0 : TIERS.length - 1;
  }

  get tier() {
    return TIERS[this.#level];
  }

  /** @param {number} seconds How long the last frame took. */
  watch(seconds) {
    if (seconds > STALL_SECONDS) return;
    this.#frames.push(seconds);
    this.#watched += seconds;
    if (this.#watched < WINDOW_SECONDS) return;

    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    this.#frames = [];
    this.#watched = 0;
    this.#fastWindows = median < FAST_FRAME_SECONDS ? this.#fastWindows + 1 : 0;
    if (median > SLOW_FRAME_SECONDS && this.#level > 0) {
      this.#ceiling = --this.#level;
    } else if (this.#fastWindows >= FAST_WINDOWS_TO_RISE && this.#level < this.#ceiling) {
      this.#level++;
      this.#fastWindows = 0;
    }
  }
}
