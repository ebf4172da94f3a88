/** The player's farms: open, rename, export, delete, and start another. */
import { confirmDialog } from "../../storage/dialogs.js";
import { element } from "../dom.js";
import { icon } from "./icons.js";
import { mayLeave } from "./leaving.js";
import { box, button, iconButton, note, refill, span } from "./parts.js";
import { closeSheets, createSheet } from "./sheet.js";
import { downloadSave } from "./transfer.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {Parameters<typeof confirmDialog>[0]} Question
 * @typedef {{title: string, label: string, name: string, note: string, confirm: string, cancel: string}} Naming
 *
 * @typedef {object} FarmView
 * @property {string} id
 * @property {string} name
 * @property {string} detail
 * @property {boolean} isOpen
 * @property {Record<"open" | "rename" | "export" | "delete", string>} labels
 * @property {Naming} renaming
 * @property {Question} deleting
 */

/** @param {App} app */
export async function openFarmList(app) {
  const { game, farms } = app;

  /** @returns {{title: string, note: string, newFarm: string, farms: FarmView[]}} */
  function describe() {
    farms.store();
    const { saves, isVisiting } = farms;
    const playing = isVisiting ? null : saves.currentId;
    return game.ask("menu.farm_list", saves.list(), playing, Date.now(), saves.status);
  }

  function redraw() {
    refill(list, describe().farms.map(entry));
  }

  /** @param {FarmView} farm */
  function entry(farm) {
    const { labels } = farm;
    const opener = button(
      { class: "farm-opener" },
      () => open(app, farm),
      icon("house"),
      span("visually-hidden", labels.open),
      span("name", farm.name),
      span("note", farm.detail),
    );
    const tools = [
      iconButton("pencil", labels.rename, () => rename(app, farm).then(redraw)),
      iconButton("download", labels.export, () => exportStored(app, farm)),
      iconButton("trash", labels.delete, () => remove(app, farm).then(redraw)),
    ];
    tools.forEach((tool, index) => (tool.dataset.key = `${farm.id} ${index}`));
    const attributes = { class: "card farm", "aria-current": String(farm.isOpen) };
    return element("li", attributes, opener, box("farm-tools", ...tools));
  }

  const view = describe();
  const sheet = await createSheet(view.title, "farms");
  const list = element("ul", {}, ...view.farms.map(entry));
  const start = button({ class: "button primary" }, () => startNewFarm(app), view.newFarm);
  sheet.page.append(list, box("farms-foot", note(view.note), start));
  sheet.show();
}

/** @param {App} app */
export async function startNewFarm({ game, farms }) {
  const name = await askForName(game.ask("menu.new_farm", farms.names()), farms.words.longestName);
  if (name === null || !(await mayLeave(farms))) return;
  farms.create(name);
  closeSheets();
}

/**
 * @param {App} app
 * @param {FarmView} farm
 */
async function open({ farms }, { id }) {
  const isHome = id === farms.saves.currentId;
  if (!isHome && !(await mayLeave(farms))) return;
  closeSheets();
  if (isHome) farms.goHome();
  else await farms.open(id);
}

/**
 * @param {App} app
 * @param {FarmView} farm
 */
async function rename({ farms }, { id, renaming }) {
  const name = await askForName(renaming, farms.words.longestName);
  if (name !== null) farms.rename(id, name);
}

/**
 * It need not load: a damaged or newer save can be taken elsewhere as it is.
 * @param {App} app
 * @param {FarmView} farm
 */
function exportStored(app, { id, name }) {
  return downloadSave(app, name, app.farms.textOf(id));
}

/**
 * @param {App} app
 * @param {FarmView} farm
 */
async function remove({ farms }, { id, deleting }) {
  if (await confirmDialog({ ...deleting, danger: true })) await farms.remove(id);
}

/**
 * @param {Naming} view
 * @param {number} longest
 * @returns {Promise<string | null>} Null if the player thinks better of it.
 */
export async function askForName(view, longest) {
  const sheet = await createSheet(view.title);
  const input = element("input", {
    class: "field",
    value: view.name,
    maxlength: String(longest),
    required: "",
    pattern: ".*\\S.*",
    autocomplete: "off",
    enterkeyhint: "done",
  });
  const form = element(
    "form",
    {},
    element("label", { class: "labelled" }, view.label, input),
    note(view.note),
    box(
      "dialog-actions",
      button({}, () => sheet.close(), view.cancel),
      element("button", { class: "button primary" }, view.confirm),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sheet.dialog.close("named");
  });
  sheet.page.append(form);
  sheet.show(input);
  input.select();
  await new Promise((resolve) => sheet.dialog.addEventListener("close", resolve));
  return sheet.dialog.returnValue === "named" ? input.value : null;
}
