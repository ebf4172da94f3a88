/** Waiting for the picture, events for the page, and bug reports. */
import { hasCrashed, onCrash } from "../boot/calls.js";
import { bootScreen } from "../boot/page.js";
import { downloadFile } from "../storage/files.js";
import { instalmentsDrawn } from "../ui/instalments.js";
import { islandsFilled } from "../ui/render.js";

/** @param {import("./main.js").App} app */
export async function whenDrawn({ game, world, loop }) {
  // A model that arrives may send for others, as the island does for its engines.
  do {
    await world.library.settled();
    world.moment = game.moment;
    world.arrange();
  } while (world.library.isLoading);
  await instalmentsDrawn();
  await islandsFilled();
  const thumbnails = /** @type {NodeListOf<Element & {drawn: Promise<unknown>}>} */ (
    document.querySelectorAll("model-thumbnail")
  );
  await Promise.all([document.fonts.ready, ...[...thumbnails].map((each) => each.drawn)]);
  loop.drawNow();
}

/** @param {import("./game.js").Game} game */
export function sendEventsToThePage(game) {
  let next = 0;
  // Later, so that a listener may send a command of its own.
  game.on("events", () =>
    queueMicrotask(() => {
      if (hasCrashed()) return;
      const news = game.ask("get_events", next);
      next = news.next;
      for (const detail of news.events) dispatchEvent(new CustomEvent("gameevent", { detail }));
    }),
  );
}

/** @param {import("./game.js").Game} game */
export function offerBugReportAfterCrash(game) {
  const { label } = game.ask("bug_report");
  onCrash(() => bootScreen.addAction(label, () => saveBugReport(game, true)));
}

/**
 * @param {import("./game.js").Game} game
 * @param {boolean} isAfterCrash
 */
export function saveBugReport(game, isAfterCrash) {
  downloadFile(game.ask("bug_report").fileName, game.ask("automation.export_replay", isAfterCrash));
}
