/** The front page's list of the games that this device has, here and online. */
import { confirmDialog } from "../../storage/dialogs.js";
import { byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { nameText, tag } from "./pieces.js";

/**
 * @typedef {object} ListedGame
 * @property {string} id
 * @property {string} names
 * @property {string} progress
 * @property {import("../types.js").Tag[]} tags
 * @property {boolean} [finished]
 * @property {boolean} [untouched] No move has been made.
 */

/** @typedef {ListedGame & {icon: string, open: () => unknown, forget: () => unknown}} Entry */

/** @param {Entry[]} entries */
export function showMyGames(entries) {
  const list = el("ul.stack", { "aria-labelledby": "my-games-title" }, entries.map(row));
  fill(
    byId("my-games"),
    entries.length > 0 && [el("h2", { id: "my-games-title" }, "My games"), list],
  );
}

/** @param {Entry} entry */
function row(entry) {
  const words = el("span.words", {}, nameText(entry.names), el("small", {}, entry.progress));
  const forget = {
    type: "button",
    "aria-label": `Forget the game of ${entry.names}`,
    onclick: () => confirmForgetting(entry),
  };
  return el(
    "li.seat",
    {},
    el(
      "button.action.saved-game",
      { type: "button", onclick: entry.open },
      icon(entry.icon),
      words,
      entry.tags.map(tag),
    ),
    el("button.action.quiet", forget, icon("close")),
  );
}

/** @param {Entry} entry */
async function confirmForgetting({ names, finished, forget }) {
  const question = {
    title: "Forget this game?",
    text: `This device will no longer be able to go on with the game of ${names}.`,
    confirm: "Forget it",
    cancel: "Keep it",
    danger: true,
  };
  if (finished || (await confirmDialog(question))) forget();
}
