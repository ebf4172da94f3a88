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

  game.on("tiles", (tiles, { events = [] }) => {
    // With the clock stopped, a falling thing would hang in the air.
    const mayDrop = !world.isCalm && !options.isManualClock;
    const drops = /** @type {import("./effects/reactions.js").GameEvent[]} */ (events)
      .filter((event) => mayDrop && reactionTo(event).drops)
      .map((event) => event.at);
    world.setTiles(tiles, drops, game.moment.time);
  });

  game.on("animals", (plans) => world.animals.follow(plans));

  game.on("events", (events) => {
    for (const event of events) react(event, app);
  });

  const dress = dresser(world);
  game.on("hud", (/** @type {import("./hud/hud.js").HudView} */ view) => {
    const { target, hover, line } = view;
    Object.assign(world.markers, { target, hover, line });
    world.farmer.heldModel = view.heldModel;
    world.needsDrawing = true;
    dress(view.look);
  });
}

/**
 * The wardrobe is downloaded only for a farmer who has changed clothes.
 * @param {import("./world/world.js").World} world
 */
function dresser(world) {
  let wanted = "null";
  /** @param {Record<string, string> | null} look */
  return async (look) => {
    const asked = JSON.stringify(look);
    if (asked === wanted) return;
    wanted = asked;
    try {
      const model = look ? await (await import("./wardrobe.js")).dressedFarmer(look) : "farmer";
      if (wanted === asked) world.farmer.model = model;
      world.needsDrawing = true;
    } catch (error) {
      world.library.reportFailure("wardrobe", /** @type {Error} */ (error));
    }
  };
}
