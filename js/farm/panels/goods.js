/** How the Shop shows an amount of something. */
import { span } from "./parts.js";

/**
 * @typedef {object} Amount
 * @property {string} model
 * @property {string} count
 * @property {string} text The same in words: "4 coins".
 * @property {boolean} isShort The player has less than this.
 */

/**
 * A small picture and a number.
 * @param {import("../main.js").App} app
 * @param {Amount} view
 */
export function amount(app, { model, count, text, isShort }) {
  const made = span(isShort ? "amount short" : "amount", app.thumbnails.of(model), count);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", text);
  made.title = text;
  return made;
}
