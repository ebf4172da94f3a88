/** Starts the farm page. The empty meadow is drawn while Python is still on its way. */
import { launch, revealScene } from "../boot/launch.js";
import { build } from "../boot/page.js";
import { loadFirstModels } from "../kit/models.js";
import { loadThumbnails } from "../kit/thumbnail-element.js";
import { dismissNotice, showNotice } from "../ui/notices.js";
import { byId } from "./by-id.js";
import { Floaters } from "./effects/floaters.js";
import { Sounds } from "./effects/sounds.js";
import { Farms } from "./farms.js";
import { gameStarts } from "./game.js";
import { connectHud } from "./hud/hud.js";
import { Thumbnails } from "./hud/thumbnails.js";
import { connectImports } from "./imports/connect.js";
import { listenToButtons } from "./input/buttons.js";
import { Controls } from "./input/controls.js";
import { watchEarlyHolds } from "./input/early-holds.js";
import { gamepadReader } from "./input/gamepad.js";
import { GroundPointer } from "./input/ground-pointer.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { Loop } from "./loop.js";
import { ignoredOptions, options, settings } from "./options.js";
import { connectPanels } from "./panels/connect.js";
import { followTheFarm } from "./picture.js";
import { keepPostcards } from "./postcards.js";
import { exposeStateApi } from "./state-api.js";
import { compileShaders } from "./world/shaders.js";
import { World } from "./world/world.js";

/**
 * The parts of the running page.
 * @typedef {object} App
 * @property {import("./game.js").Game} game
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

launch({ needsWebGL: true }, async () => {
  const pressEarlyHolds = watchEarlyHolds();
  const [game, world] = await Promise.all([gameStarts, showEmptyMeadow(), loadThumbnails("tools")]);
  if (build.packs) await (await import("./packs.js")).installPacks(game);
  const app = assemble(game, world);
  await app.farms.resume();
  app.loop.drawNow();
  await world.library.settled();

  listenToPlayer(app);
  exposeStateApi(app);
  byId("hud").classList.remove("loading");
  pressEarlyHolds();
  keepPostcards(app);
  app.loop.start();
  world.library.expect(addScenery(world));
  for (const option of ignoredOptions) {
    showNotice({ text: game.ask("remarks.ignored_option", option), seconds: 10 });
  }
  if (options.showsStats) await (await import("./hud/stats.js")).showStats(app);
  announceApp(app);
});

/**
 * The game is playable without it, so the start does not wait.
 * @param {World} world
 */
async function addScenery(world) {
  try {
    await new Promise(requestAnimationFrame);
    world.scenery = new (await import("./scenery/scenery.js")).Scenery(world);
    world.invalidate();
  } catch (error) {
    world.library.reportFailure("scenery", /** @type {Error} */ (error));
  }
}

/**
 * @param {App} app
 * @param {AudioContext} audio
 */
function addMusic({ game, loop, sounds }, audio) {
  import("./sound/conductor.js").then(
    ({ conductor }) => loop.before.push(conductor(audio, game, sounds)),
    // Nobody asked for it, so a failed download is not worth an interruption.
    () => {},
  );
}

function createWorld() {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("meadow"));
  const quality = options.quality ?? settings.get("quality") ?? "auto";
  const world = new World(canvas, quality, async (name, error) => {
    // If Python does not start, the loading screen says so, which matters more.
    const game = await gameStarts.catch(() => null);
    if (!game) return;
    const id = `model ${name}`;
    const { text, retry } = game.ask("remarks.missing_model", name, error.message);
    function run() {
      dismissNotice(id);
      world.library.retry();
    }
    showNotice({ id, text, action: { label: retry, run } });
  });

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  world.isCalm = reducedMotion.matches;
  reducedMotion.addEventListener("change", ({ matches }) => (world.isCalm = matches));
  return world;
}

async function showEmptyMeadow() {
  // Opening WebGL blocks. Any sooner, it would hold up the wasm.
  const models = await loadFirstModels();
  const world = createWorld();
  compileShaders(world);
  world.library.add(models);
  world.draw({ isCovered: Boolean(document.querySelector(".boot-picture")) });
  revealScene();
  return world;
}

/**
 * @param {import("./game.js").Game} game
 * @param {World} world
 * @returns {App}
 */
function assemble(game, world) {
  /** @type {App} */
  const app = {
    game,
    world,
    loop: new Loop(game, world),
    controls: new Controls(game, world),
    farms: new Farms(game),
    sounds: new Sounds((audio) => addMusic(app, audio)),
    floaters: new Floaters(),
    thumbnails: new Thumbnails(world),
  };
  followTheFarm(app);
  connectImports(app);
  connectPanels(app);
  app.loop.after.push(() => app.floaters.draw(world));

  connectHud(app);
  return app;
}

/** @param {App} app */
function listenToPlayer(app) {
  listenToKeyboard(app.controls);
  listenToButtons(app.controls);
  new GroundPointer(app);
  app.loop.before.push(gamepadReader(app.controls));
}
