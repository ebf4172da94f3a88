/** Saves soon after each change, and at once when the page is hidden or closed. */
import { hasCrashed } from "../boot/calls.js";

const DELAY_MS = 500;

let hasAskedToPersist = false;

/**
 * @param {import("./saves.js").Saves} saves
 * @param {() => string | null} serialize The game as text, or null when there is none to save.
 * @returns {{changed: () => void, flush: () => void}} Call `flush` before opening another slot.
 */
export function autosave(saves, serialize) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function flush() {
    clearTimeout(timer);
    timer = undefined;
    if (saves.currentId === null || saves.status === "off" || hasCrashed()) return;
    const text = serialize();
    if (text !== null && saves.save(text) === "saved") askToPersist();
  }

  function changed() {
    timer ??= setTimeout(flush, DELAY_MS);
  }

  document.addEventListener("visibilitychange", () => document.hidden && flush());
  addEventListener("pagehide", flush);
  return { changed, flush };
}

/** Browsers may erase storage that was never asked to persist. Some show a prompt, so not at once. */
function askToPersist() {
  if (hasAskedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => "Exporting still works.");
}
