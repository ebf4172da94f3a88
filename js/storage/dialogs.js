/** Notices and questions. The caller brings the words, which are only ever shown as text. */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();
const tray = Object.assign(document.createElement("div"), { className: "notices" });

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
function create(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * Shows a line at the top of the page, in place of any with the same id. Play goes on.
 * @param {object} notice
 * @param {string} notice.text
 * @param {string} [notice.id]
 * @param {{label: string, run: () => void}} [notice.action]
 * @param {number} [notice.seconds] Without it, the notice stays until it is dismissed.
 */
export function showNotice({ text, id = text, action, seconds }) {
  dismissNotice(id);
  const notice = create("div", "notice");
  const line = create("p", "", text);
  line.setAttribute("role", "alert");
  notice.append(line);
  if (action) {
    const button = create("button", "button primary", action.label);
    button.addEventListener("click", action.run);
    notice.append(button);
  }
  const close = create("button", "notice-close", "×");
  close.setAttribute("aria-label", "Dismiss");
  close.addEventListener("click", () => dismissNotice(id));
  notice.append(close);

  shown.set(id, notice);
  tray.append(notice);
  placeTray();
  if (seconds) setTimeout(() => shown.get(id) === notice && dismissNotice(id), seconds * 1000);
}

/** @param {string} id */
export function dismissNotice(id) {
  shown.get(id)?.remove();
  shown.delete(id);
}

/** A modal dialog covers and disables all that is outside it. */
function placeTray() {
  const modal = [...document.querySelectorAll("dialog:modal")].pop();
  const parent = modal ?? document.body;
  if (tray.parentElement !== parent) parent.append(tray);
  modal?.addEventListener("close", placeTray, { once: true });
}

/**
 * An `onStatus` for `Saves` that keeps one notice up to date. A status without words clears it.
 * @param {Partial<Record<import("./saves.js").Status, string>>} wording
 * @returns {(status: import("./saves.js").Status) => void}
 */
export function statusNotice(wording) {
  return (status) => {
    const text = wording[status];
    if (text) showNotice({ id: "save-status", text });
    else dismissNotice("save-status");
  };
}

/**
 * Asks a yes-or-no question. Escape means no, and so does Enter where the answer destroys something.
 * @param {{title: string, text: string, confirm: string, cancel: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, confirm, cancel, danger = false }) {
  const dialog = create("dialog", "dialog");
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", title);
  dialog.setAttribute("aria-description", text);
  const no = create("button", "button", cancel);
  const yes = create("button", danger ? "button danger" : "button primary", confirm);
  no.addEventListener("click", () => dialog.close());
  yes.addEventListener("click", () => dialog.close("yes"));
  (danger ? no : yes).autofocus = true;
  const actions = create("div", "dialog-actions");
  actions.append(no, yes);
  dialog.append(create("h2", "", title), create("p", "", text), actions);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
