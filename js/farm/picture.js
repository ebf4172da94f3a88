/** Routes Python's news to the parts of the picture. */
import { react, reactionTo } from "./effects/reactions.js";
import { options } from "./options.js";

/** @param {import("./main.js").App} app */
export function followTheFarm(app) {
  const { game, world, floaters } = app;

  game.on("opened", () => {
    world.reset();
    world.jumpToFarmer();
    floaters.reset();
  });

  game.on("tiles", (tiles, { events = [], handEvents = [] }) => {
    // With the clock stopped, a falling thing would hang in the air.
    const mayDrop = !world.isCalm && !options.isManualClock;
    const drops = /** @type {import("./effects/reactions.js").GameEvent[]} */ ([
      ...events,
      ...handEvents,
    ])
      .filter((event) => mayDrop && reactionTo(event).drops)
      .map((event) => event.at);
    world.setTiles(tiles, drops, game.moment.time);
  });

  game.on("animals", (plans) => world.animals.follow(plans));

  game.on("events", (events) => {
    for (const event of events) react(event, app);
  });

  let hasRobot = false;
  game.on("hand", async () => {
    if (hasRobot) return;
    hasRobot = true;
    try {
      world.extras.push(new (await import("./scripting/robot.js")).Robot(app));
      world.needsDrawing = true;
    } catch (error) {
      world.library.reportFailure("farmhand", /** @type {Error} */ (error));
    }
  });

  const dress = dresser(world);
  game.on("hud", (/** @type {import("./hud/hud.js").HudView} */ view) => {
    const { target, hover, line } = view;
    Object.assign(world.markers, { target, hover, line });
    world.needsDrawing = true;
    dress(view);
  });
}

/**
 * The wardrobe is downloaded only for a farmer who has changed clothes.
 * @param {import("./world/world.js").World} world
 */
function dresser(world) {
  let wanted = "";
  /** @param {import("./hud/hud.js").HudView} view */
  return async ({ look, heldModel }) => {
    const asked = JSON.stringify([look, heldModel]);
    if (asked === wanted) return;
    wanted = asked;
    try {
      const [model, held] = look ? await outfit(look, heldModel) : ["farmer", heldModel];
      if (wanted === asked) Object.assign(world.farmer, { model, heldModel: held });
      world.needsDrawing = true;
    } catch (error) {
      world.library.reportFailure("wardrobe", /** @type {Error} */ (error));
    }
  };
}

/**
 * @param {Record<string, string>} look
 * @param {string} tool
 */
async function outfit(look, tool) {
  const { dressedFarmer, heldTool } = await import("./wardrobe.js");
  return Promise.all([dressedFarmer(look), heldTool(tool, look)]);
}
