/** Whatever a panel fails to do, the player is told why. */
import { hasCrashed } from "../../boot/calls.js";
import { showNotice } from "../../storage/dialogs.js";

/** @param {() => unknown} action */
export async function reporting(action) {
  try {
    await action();
  } catch (error) {
    // A crash has a screen of its own.
    if (!hasCrashed()) showNotice({ id: "panel", text: /** @type {Error} */ (error).message });
  }
}

/**
 * A passing word that something worked. It takes the place of an earlier failure.
 * @param {string} text
 */
export function tell(text) {
  showNotice({ id: "panel", text, seconds: 6 });
}

/**
 * Ignores presses until the last has been dealt with. On a slow network, each would open a panel.
 * @param {() => unknown} action
 */
export function oneAtATime(action) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    await reporting(action);
    isBusy = false;
  };
}
