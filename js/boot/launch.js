/** The one way in which a page starts. */
import { keepOfflineCopy } from "../offline/updates.js";
import { download } from "./download.js";
import { afterStart, bootScreen } from "./page.js";
import { python } from "./python.js";

/**
 * @typedef {object} Launch
 * @property {Promise<any>} python The entry module's proxy. Python is already starting.
 * @property {(path: string) => Promise<ArrayBuffer>} download Counts in the progress bar.
 */

/**
 * Runs `start` behind the loading screen. When it resolves, the screen goes and `gameReady`
 * resolves. When it throws, the screen says why and `gameReady` rejects.
 * @param {{needsWebGL?: boolean}} options
 * @param {(launch: Launch) => unknown} start
 */
export async function launch({ needsWebGL = false }, start) {
  bootScreen.launched();
  afterStart(keepOfflineCopy);
  try {
    await start({ python: /** @type {Promise<any>} */ (python), download });
    bootScreen.finish();
    holdKeyboardFocus();
  } catch (error) {
    // Probing costs a graphics context, so it waits until there is a failure to explain.
    if (needsWebGL && !hasWebGL2()) bootScreen.failForWebGL();
    else bootScreen.fail(error);
  }
}

/** Shrinks the loading screen to a small card over a scene that is already drawn. */
export function revealScene() {
  bootScreen.reveal();
}

/** An iframe gets no keys until it has focus, and a click that the game handles gives it none. */
function holdKeyboardFocus() {
  if (window === window.top) return;
  window.focus();
  addEventListener("pointerdown", () => window.focus(), { capture: true });
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}
