/** The open panels, each a `<dialog>`, and the ways to dismiss the top one. */
import { focusFirst } from "./focus.js";
import { catchBack } from "./history.js";
import { Instalments } from "./instalments.js";
import { placeNotices } from "./notices.js";

/** @type {Map<string, {holder: HTMLElement, dialog: HTMLDialogElement, drawing: Instalments, dismiss: () => void}>} */
const open = new Map();

/**
 * @param {string} name
 * @param {Array<py.ui.nodes.Drawn | string>} content
 * @param {string} dismissal
 * @param {import("./render.js").Page} page
 */
export function drawPanel(name, content, dismissal, page) {
  const shown = open.get(name);
  if (shown) return shown.drawing.draw(content);

  const holder = document.body.appendChild(document.createElement("div"));
  const drawing = new Instalments(holder, page);
  drawing.draw(content);
  const dialog = /** @type {HTMLDialogElement} */ (holder.firstElementChild);
  const dismiss = () => void page.send(dismissal, "");
  open.set(name, { holder, dialog, dismiss, drawing });
  listenForDismissal(dialog, dismiss);
  if (dialog.dataset.modeless) dialog.show();
  else dialog.showModal();
  focusFirst(dialog);
  afterChange();
}

/**
 * @param {string} name
 * @param {boolean} returnsFocus To where it was before the panel opened.
 */
export function removePanel(name, returnsFocus) {
  const panel = open.get(name);
  open.delete(name);
  panel?.dialog.close();
  if (!returnsFocus && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  afterChange();
  panel?.drawing.draw([]);
  panel?.holder.remove();
}

export function hasPanels() {
  return open.size > 0;
}

/** The one that has Escape and the gamepad. */
export function topPanel() {
  const dialog = topmost()?.dialog;
  return dialog?.dataset.sharesKeys === "true" ? undefined : dialog;
}

export function dismissTop() {
  topmost()?.dismiss();
}

/** A bar gets no `cancel` event of its own. @param {KeyboardEvent} event */
export function dismissBarOnEscape({ key, defaultPrevented }) {
  if (key === "Escape" && !defaultPrevented && topPanel()?.dataset.modeless) dismissTop();
}

/** A sheet covers every bar, whichever came first. */
function topmost() {
  const panels = [...open.values()];
  return panels.findLast(({ dialog }) => !dialog.dataset.modeless) ?? panels.at(-1);
}

function afterChange() {
  placeNotices();
  catchBack(hasPanels() ? dismissTop : null);
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} dismiss
 */
function listenForDismissal(dialog, dismiss) {
  // A file chooser's `cancel` bubbles.
  dialog.addEventListener("cancel", ({ target }) => target === dialog && dismiss());
  dialog.addEventListener("close", dismiss);
  if (dialog.dataset.modeless || dialog.role === "alertdialog") return;
  // A drag that merely ends outside, as when selecting text, must not close it.
  let wasPressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (wasPressedOutside = target === dialog));
  dialog.addEventListener("click", ({ target }) => {
    if (wasPressedOutside && target === dialog) dismiss();
  });
}
