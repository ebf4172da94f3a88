/** Shows Python's view of the HUD: the stats panel, and which buttons apply. */
import { byId, element, setText } from "../dom.js";

/**
 * @typedef {object} HudView
 * @property {string[]} inventory
 * @property {{share: number, text: string}} xp
 * @property {string} quest
 * @property {string} message
 * @property {string} tool
 * @property {import("./toolbar.js").ToolView[]} recent The catalogue's tools that were used last.
 * @property {string[]} tooDear
 * @property {string} heldModel
 * @property {string | null} chore What Do would do.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canRotate
 * @property {number} ordersReady
 * @property {import("../world/markers.js").Marker} target
 * @property {import("../world/markers.js").Marker | null} hover
 * @property {{at: number[], bite: boolean} | null} line
 * @property {Record<string, string> | null} look Null for the default farmer.
 */

/** @param {HudView} view */
export function showHud(view) {
  showInventory(view.inventory);
  setText(byId("quest"), view.quest);
  setText(byId("message"), view.message);
  setText(byId("xp-text"), view.xp.text);
  byId("xp-bar").style.setProperty("--share", String(view.xp.share));

  setText(byId("chore"), view.chore ?? "");
  byId("do-button").classList.toggle("ready", view.chore !== null);
  byId("undo-button").hidden = !view.canUndo && !view.canRedo;
  byId("redo-button").hidden = !view.canRedo;
  byId("rotate-button").hidden = !view.canRotate;
  setText(byId("shop-badge"), view.ordersReady ? String(view.ordersReady) : "");
}

/** Notices go below the HUD's upper part, whose height depends on the screen and on its text. */
export function keepNoticesClear() {
  const parts = [byId("stats"), byId("panel-buttons")];
  const observer = new ResizeObserver(() => {
    const bottom = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));
    document.documentElement.style.setProperty("--hud-bottom", `${bottom}px`);
  });
  for (const part of [byId("hud"), byId("toolbar"), ...parts]) observer.observe(part);
}

/** @param {string[]} entries */
function showInventory(entries) {
  const line = byId("inventory");
  if (line.children.length !== entries.length) {
    const spans = entries.map((entry) => element("span", {}, entry));
    line.replaceChildren(...spans.flatMap((span, index) => (index ? [" · ", span] : [span])));
  }
  entries.forEach((entry, index) => {
    const span = line.children[index];
    if (span.textContent === entry) return;
    span.textContent = entry;
    span.animate([{ color: "#ffd75e" }, {}], { duration: 900, easing: "ease-in" });
  });
}
