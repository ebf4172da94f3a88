/** Ties the page to its panels, which are in meadowmaker/browser/farm/panels. */
import { hasCrashed, port } from "../../boot/calls.js";
import { afterStart } from "../../boot/page.js";
import { loadThumbnails } from "../../kit/thumbnail-element.js";
import { canInstall, promptInstall } from "../../offline/install.js";
import { onDrop } from "../../ui/drop.js";
import { reporting } from "../../ui/notices.js";
import { hasPanels } from "../../ui/panels.js";
import { loadStyles } from "../../ui/styles.js";
import { surfacePort } from "../../ui/surface.js";
import { saveBugReport } from "../automation.js";
import { byId } from "../by-id.js";
import { options, settings } from "../options.js";
import { SWATCHES } from "../wardrobe.js";

/** @typedef {import("../main.js").App} App */

const PREPARING_GAP_MS = 150;

const loadCode = () => import("../scripting/panel.js");
const loadMyModels = () => import("../imports/my-models.js");
const loadTransfer = () => import("./transfer.js");

/** @type {Record<py.farm.interface.Task, (app: App, subject?: string) => Promise<unknown>>} */
const TASKS = {
  "bug-report": async ({ game }) => saveBugReport(game, false),
  challenge: async (_, sent) => (await loadCode()).openChallenge(sent),
  code: async () => (await loadCode()).openCodePanel(),
  export: async (app, slotId) => (await loadTransfer()).exportFarm(app, slotId),
  glb: async () => (await import("../imports/export-farm.js")).exportFarmModel(),
  import: ({ farms }) => farms.importFile(),
  install: promptInstall,
  "install-by-hand": async (app) => (await loadTransfer()).prepareToInstall(app),
  "look-at": async (app, shot) => (await import("./story.js")).lookAt(app, shot),
  "my-models": loadMyModels,
  neighbours: async () => (await import("../village/village.js")).prepareNeighbours(),
  photo: async (app) => void (await import("./photo.js")).startPhotoMode(app),
  "shop-pictures": () =>
    Promise.all([loadThumbnails("shop"), loadStyles("css/farm/workshops.css")]),
  story: async () => (await import("./story.js")).prepareStory(),
  together: async (app) => (await import("../together/together.js")).loadTogether(app),
};

/** @param {App} app */
export function connectPanels(app) {
  const { game, controls } = app;
  const surface = surfacePort({
    send: (handler, value) => game.act("interface.handle", handler, value),
    islands: {
      editor: async (host) => (await loadCode()).placeEditor(host),
      "import-preview": async (host) =>
        host.append((await import("../imports/dialog.js")).preview.canvas),
      mirror: async (...island) => (await import("./mirror.js")).reflect(app, ...island),
      solution: async (...island) => (await loadCode()).placeSolution(...island),
      portrait: async (...island) =>
        (await import("../village/figures.js")).showPortrait(app, ...island),
      "stored-picture": async (host, { id }) => (await loadMyModels()).showPicture(host, id),
    },
    openers: { 9: "menu-button", 10: "shop-button" },
    // A program that has stopped the clock reads the page straight after each press.
    isGradual: !options.isManualClock,
  });
  game.ask("interface.connect", surface, port(pagePort(app)));
  if (!options.isManualClock) afterStart(() => preparePanels(game));
  // The farm goes on behind a panel.
  game.on("hud", () => hasPanels() && game.ask("interface.redraw"));
  let second = 0;
  app.loop.after.push(() => {
    if (second === (second = Math.floor(game.moment.growthTime)) || !hasPanels()) return;
    if (document.querySelector("dialog[open] time")) game.ask("interface.redraw");
  });

  const letGo = () => controls.releaseAll(performance.now());
  for (const id of ["panel-buttons", "stats-lines"]) {
    byId(id).addEventListener("click", letGo, { capture: true });
  }
  game.on("events", (events) => {
    const opened = events.findLast(({ name, by }) => name === "open" && !by);
    if (!opened) return;
    // After the rest of this frame's news.
    queueMicrotask(() => {
      letGo();
      game.act("interface.open_thing", ...opened.at);
    });
  });
  onDrop((files, folders) =>
    reporting(async () => (await loadTransfer()).takeDrop(app, files, folders)),
  );
}

/** @param {import("../game.js").Game} game */
function preparePanels(game) {
  if (hasCrashed() || !game.ask("interface.prepare_a_panel")) return;
  setTimeout(() => preparePanels(game), PREPARING_GAP_MS);
}

/**
 * @param {App} app
 * @returns {py.farm.interface.Page}
 */
function pagePort(app) {
  let quality = options.quality ?? settings.get("quality") ?? "auto";
  return {
    begin: async (task, subject) => void (await TASKS[task](app, subject ?? undefined)),
    swatches: () => SWATCHES,
    can_install: canInstall,
    is_muted: () => app.sounds.isMuted,
    mute: (isMuted) => void (app.sounds.isMuted = isMuted),
    volume: (channel) => app.sounds.volume(channel),
    set_volume: (channel, volume) => app.sounds.setVolume(channel, volume),
    quality: () => quality,
    set_quality(chosen) {
      quality = chosen;
      settings.set("quality", chosen);
      app.world.setQuality(chosen);
    },
  };
}
