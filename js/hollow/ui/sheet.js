/** The page's one dialog, and the toast that answers a click that did nothing. */
import { byId, dialogById, ignoreDoubleClicks, onClick, redraw } from "./dom.js";
import { actionButton } from "./pieces.js";

/**
 * @typedef {object} Page What the sheet shows.
 * @property {string} kind
 * @property {string} title
 * @property {unknown} [model] The body is rebuilt only when this changes.
 * @property {() => import("./dom.js").Child[]} body
 * @property {import("../types.js").Action[]} [actions]
 */

const TOAST_MILLISECONDS = 5000;
const FIRST_CHOICE = '.sheet-body :is(button:not([aria-disabled="true"]), input), footer .primary';

const dialog = dialogById("sheet");
/** @type {(() => Page | null) | null} */
let currentPage = null;
let openings = 0;
let toastTimer = 0;

onClick("sheet-close", closeSheet);
ignoreDoubleClicks(dialog);
// On the click, not the press, or a tap would go on to the space beneath the backdrop.
let pressedBackdrop = false;
dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog));
dialog.addEventListener("click", (event) => {
  if (pressedBackdrop && event.target === dialog) closeSheet();
});

/** @param {() => Page | null} page Asked again at each refresh. Null closes the sheet. */
export function openSheet(page) {
  currentPage = page;
  openings++;
  say("");
  if (!dialog.open) dialog.showModal();
  refreshSheet();
  const first = dialog.querySelector(FIRST_CHOICE) ?? byId("sheet-body");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  byId("sheet-body").scrollTop = 0;
}

export function refreshSheet() {
  if (!dialog.open) return;
  const page = currentPage?.();
  if (!page) return closeSheet();
  const actions = page.actions ?? [];
  dialog.dataset.kind = page.kind;
  byId("sheet-title").textContent = page.title;
  redraw(byId("sheet-body"), [openings, page.model], page.body);
  redraw(byId("sheet-actions"), [openings, actions], () => actions.map(actionButton));
}

export function closeSheet() {
  dialog.close();
}

/** The kind of page that is open, if any. */
export const openKind = () => (dialog.open ? dialog.dataset.kind : undefined);

/** @param {() => void} listener Hears of every opening and closing. */
export function watchSheet(listener) {
  new MutationObserver(listener).observe(dialog, { attributeFilter: ["open"] });
}

/** Tell the player something, wherever they are looking. @param {string} text */
export function say(text) {
  clearTimeout(toastTimer);
  byId("sheet-message").textContent = dialog.open ? text : "";
  byId("toast").textContent = dialog.open ? "" : text;
  if (text)
    toastTimer = setTimeout(
      () => byId("toast").replaceChildren(),
      TOAST_MILLISECONDS + 40 * text.length,
    );
}
