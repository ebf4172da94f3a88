/** Visits. The address says which farm is being visited, so Back and Reload do as expected. */
import { dismissNotice } from "../../storage/dialogs.js";
import { byId, element } from "../dom.js";
import { mayLeave } from "./leaving.js";
import { box, button } from "./parts.js";
import { tell } from "./reporting.js";
import { loadStyles } from "./styles.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../farms.js").Farms} Farms
 */

const FRAGMENT = "#visit=";

let isWatching = false;

/** @param {string} code */
export function linkTo(code) {
  return `${location.origin}${location.pathname}${FRAGMENT}${code}`;
}

export function visitShowcase() {
  location.hash = `${FRAGMENT}showcase`;
}

/**
 * Begins or ends a visit, as the address says. A refused link leaves the player at home.
 * @param {Game} game
 * @param {Farms} farms
 */
export async function followAddress(game, farms) {
  await loadStyles("css/farm/panels/visit.css");
  if (!isWatching) game.on("opened", () => markVisit(game, farms));
  isWatching = true;

  if (!location.hash.startsWith(FRAGMENT)) {
    farms.goHome();
    return;
  }
  try {
    farms.visit(location.hash.slice(FRAGMENT.length));
    dismissNotice("panel");
  } catch (error) {
    farms.goHome();
    clearAddress();
    throw error;
  }
}

/**
 * @param {Game} game
 * @param {Farms} farms
 */
function markVisit(game, farms) {
  document.getElementById("visit")?.remove();
  if (!farms.isVisiting) {
    clearAddress();
    return;
  }

  /** @type {Record<string, string>} */
  const view = game.ask("visits.bar");
  async function keep() {
    if (!(await mayLeave(farms))) return;
    farms.add(farms.text());
    tell(view.kept);
  }
  const home = button({ class: "" }, () => farms.goHome(), view.home);
  const bar = box("", element("p", {}, view.text), home, button({ class: "" }, keep, view.keep));
  bar.id = "visit";
  byId("inventory").before(bar);
}

function clearAddress() {
  if (!location.hash.startsWith(FRAGMENT)) return;
  history.replaceState(null, "", location.pathname + location.search);
}
