/** Python holds the importer's limits and words its messages. */
import { app } from "./connect.js";

/**
 * @type {Record<"files" | "zipBytes" | "unpackedBytes" | "modelBytes" | "triangles" | "nodes" |
 *   "nesting" | "textureSide" | "texturePixels", number>}
 */
export const LIMITS = app.game.ask("importer.limits");

/** @typedef {Record<string, string | number>} Details */

/**
 * @param {string} code A key of a table in importer_words.py.
 * @param {Details} [details]
 * @returns {string}
 */
export function say(code, details = {}) {
  return app.game.ask("importer.say", code, details);
}

/** Why a model is not imported, in words for the player. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Details} [details]
   */
  constructor(code, details) {
    super(say(code, details));
    this.code = code;
  }
}
