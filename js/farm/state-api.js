/** The functions that other programs drive the game with. docs/state-api.md describes them. */
import { options } from "./options.js";

/** @param {import("./main.js").App} app */
export function exposeStateApi(app) {
  const { game, world, loop, farms } = app;
  /** @type {Promise<typeof import("./scripting/runner.js")> | undefined} */
  let scripting;
  // One promise, so that calls made while it loads keep their order.
  const withRunner = async () =>
    (await (scripting ??= import("./scripting/runner.js"))).loadRunner(app);

  Object.assign(window, {
    getGameState: () => game.ask("get_state"),
    setGameState: (/** @type {unknown} */ state) => {
      const answer = game.act("set_state", state);
      world.jumpToFarmer();
      return answer;
    },
    advanceTime: (/** @type {unknown} */ seconds) => game.act("advance_time", seconds),
    gameCommand: (/** @type {unknown} */ command) => game.command(command),
    exportSave: () => farms.text(),
    importSave: (/** @type {string} */ text) => {
      farms.replace(text);
      return game.ask("get_state");
    },

    async importModel(/** @type {unknown} */ files, /** @type {unknown} */ choices) {
      // A chooser's list empties when the chooser is reset, which may be before the importer loads.
      const given = files instanceof FileList ? [...files] : files;
      return (await import("./imports/api.js")).importModel(given, choices);
    },

    async runScript(/** @type {string} */ source) {
      return (await withRunner()).run(source);
    },
    stopScript() {
      // A runner that cannot be loaded has nothing to stop.
      withRunner().then(
        (runner) => runner.stop(),
        () => {},
      );
    },

    /**
     * @param {number} x
     * @param {number} z
     */
    tileToScreen(x, z) {
      game.ask("check_place", x, z);
      world.aimCamera({ ...game.moment, elapsed: options.isManualClock ? Infinity : 0 });
      return world.rig.toScreen(x, 0, z);
    },

    getRenderStats() {
      if (world.needsDrawing) loop.drawNow();
      const { geometries, textures } = world.renderer.info.memory;
      return { ...world.stats, geometries, textures, quality: world.tier.name };
    },
  });
}
