/** Starts the farm page. The empty meadow is drawn while Python is still on its way. */
import { launch, revealScene } from "../boot/launch.js";
import { build } from "../boot/page.js";
import { loadFirstModels } from "../kit/models.js";
import { dismissNotice, showNotice } from "../storage/dialogs.js";
import { byId } from "./dom.js";
import { Floaters } from "./effects/floaters.js";
import { Sounds } from "./effects/sounds.js";
import { Farms } from "./farms.js";
import { Game } from "./game.js";
import { keepNoticesClear, showHud } from "./hud/hud.js";
import { Thumbnails } from "./hud/thumbnails.js";
import { Toolbar } from "./hud/toolbar.js";
import { connectImports } from "./imports/connect.js";
import { listenToButtons } from "./input/buttons.js";
import { Controls } from "./input/controls.js";
import { gamepadReader } from "./input/gamepad.js";
import { GroundPointer } from "./input/ground-pointer.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { Loop } from "./loop.js";
import { ignoredOptions, options, settings } from "./options.js";
import { connectPanels } from "./panels/connect.js";
import { followTheFarm } from "./picture.js";
import { exposeStateApi } from "./state-api.js";
import { compileShaders } from "./world/shaders.js";
import { World } from "./world/world.js";

/**
 * The parts of the running page.
 * @typedef {object} App
 * @property {Game} game
 * @property {World} world
 * @property {Loop} loop
 * @property {Controls} controls
 * @property {Farms} farms
 * @property {Sounds} sounds
 * @property {Floaters} floaters
 * @property {Thumbnails} thumbnails
 */

/** @type {(app: App) => void} */
let announceApp;
/** @type {Promise<App>} For tests and benchmarks that look inside the page. */
export const running = new Promise((resolve) => (announceApp = resolve));

launch({ needsWebGL: true }, async ({ python }) => {
  const [page, world] = await Promise.all([python, showEmptyMeadow()]);

  const game = new Game(page);
  if (build.packs) await (await import("./packs.js")).installPacks(game);
  const app = assemble(game, world);
  await app.farms.resume();
  app.loop.drawNow();
  await world.library.settled();

  listenToPlayer(app);
  exposeStateApi(app);
  byId("hud").hidden = false;
  app.loop.start();
  for (const text of ignoredOptions) showNotice({ text, seconds: 10 });
  if (options.showsStats) await (await import("./hud/stats.js")).showStats(app);
  announceApp(app);
});

function createWorld() {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("meadow"));
  const quality = options.quality ?? settings.get("quality") ?? "auto";
  const world = new World(canvas, quality, (name, error) => {
    const id = `model ${name}`;
    const text = `The model “${name}” did not load, so it is not shown. ${error.message}`;
    function run() {
      dismissNotice(id);
      world.library.retry();
    }
    showNotice({ id, text, action: { label: "Try again", run } });
  });

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  world.isCalm = reducedMotion.matches;
  reducedMotion.addEventListener("change", ({ matches }) => (world.isCalm = matches));
  return world;
}

async function showEmptyMeadow() {
  // Opening WebGL blocks. Any sooner, it would hold up the wasm and the page's load event.
  const models = await loadFirstModels();
  const world = createWorld();
  compileShaders(world);
  world.library.add(models);
  world.draw();
  revealScene();
  return world;
}

/**
 * @param {Game} game
 * @param {World} world
 * @returns {App}
 */
function assemble(game, world) {
  const app = {
    game,
    world,
    loop: new Loop(game, world),
    controls: new Controls(game, world),
    farms: new Farms(game),
    sounds: new Sounds(),
    floaters: new Floaters(),
    thumbnails: new Thumbnails(world),
  };
  followTheFarm(app);
  connectImports(app);
  app.loop.after.push(() => app.floaters.draw(world));

  const toolbar = new Toolbar(app.controls, app.thumbnails);
  game.on("opened", (opened) => toolbar.fill(opened.toolbar));
  game.on("hud", (view) => toolbar.show(view));
  game.on("hud", showHud);
  keepNoticesClear();
  return app;
}

/** @param {App} app */
function listenToPlayer(app) {
  listenToKeyboard(app.controls);
  listenToButtons(app.controls);
  new GroundPointer(app);
  app.loop.before.push(gamepadReader(app.controls));
  connectPanels(app);
}
