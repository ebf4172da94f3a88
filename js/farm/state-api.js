/** The functions that other programs drive the game with. docs/state-api.md describes them. */
import { hasCrashed } from "../boot/calls.js";
import { offerBugReportAfterCrash, sendEventsToThePage, whenDrawn } from "./automation.js";
import { options } from "./options.js";
import { heightAt } from "./world/heights.js";

/** @param {import("./main.js").App} app */
export function exposeStateApi(app) {
  const { game, world, loop, farms } = app;
  /** @type {Promise<typeof import("./scripting/runner.js")> | undefined} */
  let scripting;
  // One promise, so that calls made while it loads keep their order.
  const withRunner = async () =>
    (await (scripting ??= import("./scripting/runner.js"))).loadRunner(app);

  const withTogether = async () => (await import("./together/together.js")).loadTogether(app);

  sendEventsToThePage(game);
  offerBugReportAfterCrash(game);
  /** @type {MeadowMaker.FarmApi} */
  const api = {
    getGameState: () => game.ask("get_state"),
    setGameState: (state) => {
      const answer = game.act("set_state", state);
      world.jumpToFarmer();
      return answer;
    },
    setScene: (scene) => game.act("automation.set_scene", scene),
    getEvents: (since) => game.ask("get_events", since),
    whenDrawn: () => whenDrawn(app),
    exportReplay: () => game.ask("automation.export_replay", hasCrashed()),
    importReplay: (text) => game.act("automation.import_replay", text),
    advanceTime: (seconds) => {
      game.act("advance_time", seconds);
      return game.ask("get_state");
    },
    gameCommand: (command) => game.command(command),
    exportSave: () => farms.text(),
    importSave: (text) => {
      game.act("farms.import_save", text ?? null);
      return game.ask("get_state");
    },

    async importModel(files, choices) {
      // A chooser's list empties when the chooser is reset, which may be before the importer loads.
      const given = files instanceof FileList ? [...files] : files;
      return (await import("./imports/api.js")).importModel(given, choices);
    },

    async hostFarm(naming) {
      await withTogether();
      return game.act("together.entry.host_farm", naming ?? {});
    },
    async joinFarm(naming) {
      await withTogether();
      return game.act("together.entry.join_farm", naming ?? {}, location.hash);
    },
    async whenSynced() {
      await withTogether();
      await game.act("together.entry.when_synced");
    },

    async runScript(source) {
      return (await withRunner()).run(source);
    },
    stopScript() {
      // A runner that cannot be loaded has nothing to stop.
      withRunner().then(
        (runner) => runner.stop(),
        () => {},
      );
    },

    tileToScreen(x, z, height = 0) {
      game.ask("check_place", x, z, height);
      world.aimCamera({ ...game.moment, elapsed: options.isManualClock ? Infinity : 0 });
      return world.rig.toScreen(x, heightAt(x, z) + height, z);
    },

    getRenderStats() {
      if (world.needsDrawing) loop.drawNow();
      const { geometries, textures } = world.renderer.info.memory;
      return {
        ...world.stats,
        geometries,
        textures,
        quality: world.tier.name,
        models: world.modelsDrawn(),
      };
    },
  };
  Object.assign(window, api);
}
