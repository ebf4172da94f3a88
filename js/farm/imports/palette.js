/** Colours for a model that has none. The same model always gets the same ones. */
import { Color } from "three";
import { wordsIn } from "./names.js";

const BY_NAME = {
  "#62b34a": "leaf leaves foliage grass bush plant canopy crown tree hedge moss",
  "#a9713f": "wood trunk bark log plank fence door beam barrel crate post branch",
  "#d4573f": "roof brick tile tiles chimney",
  "#f3dfb2": "wall walls house plaster cloth sail",
  "#a3a7ad": "stone rock boulder concrete metal iron steel",
  "#8fd0ea": "glass window windows water ice",
  "#f2c14b": "gold brass coin hay straw lamp light",
  "#4b4a52": "wheel wheels tyre tire rubber",
};
const IN_TURN = ["#e8894a", "#5aa6b8", "#f2c14b", "#d4573f", "#7fb85a", "#a9713f", "#9b84c4"];

export class Palette {
  /** @type {Map<string, Color>} */
  #given = new Map();
  #next;

  /** @param {number} seed Any whole number that depends on the model alone. */
  constructor(seed) {
    this.#next = seed;
  }

  /**
   * @param {string} key Things with one key share a colour.
   * @param {string[]} names The most telling first.
   */
  colourOf(key, names) {
    const colour = this.#given.get(key) ?? new Color(byName(names) ?? this.#inTurn());
    this.#given.set(key, colour);
    return colour;
  }

  #inTurn() {
    return IN_TURN[this.#next++ % IN_TURN.length];
  }
}

/** @param {string[]} names */
function byName(names) {
  // The last word is the noun: a "tree trunk" is a trunk.
  for (const word of names.flatMap((name) => wordsIn(name).reverse())) {
    const match = Object.entries(BY_NAME).find(([, words]) => words.split(" ").includes(word));
    if (match) return match[0];
  }
  return undefined;
}
