/** Has Python draw the HUD (browser/farm/hud_parts.py), and fits what it drew to the screen. */
import { byId } from "../by-id.js";
import { squeeze } from "./squeeze.js";
import { Toolbar } from "./toolbar.js";

/** @param {import("../main.js").App} app */
export function connectHud({ game, controls }) {
  const toolbar = new Toolbar(controls);
  const stats = byId("stats");
  let words = "";
  game.on("pointer", () => game.ask("hud_parts.draw"));
  game.on("hud", ({ tool }) => {
    game.ask("hud_parts.draw");
    toolbar.follow(tool);
    // Measuring lays the page out, so a script's many commands wait for one measurement.
    queueMicrotask(() => {
      if (stats.textContent !== words) squeeze(stats);
      words = stats.textContent ?? "";
    });
  });

  const observer = new ResizeObserver(() => {
    toolbar.fit();
    squeeze(stats);
    squeeze(byId("banner"));
    placeNoticesOver(byId("news").getBoundingClientRect());
  });
  for (const id of ["hud", "news"]) observer.observe(byId(id));
  document.fonts.addEventListener("loadingdone", () => squeeze(stats));
}

/** @param {DOMRect} place */
function placeNoticesOver(place) {
  for (const side of /** @type {const} */ (["top", "left", "width", "height"])) {
    const value = place.width > 0 ? `${place[side]}px` : null;
    document.documentElement.style.setProperty(`--news-${side}`, value);
  }
}
