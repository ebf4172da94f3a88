/** The Shop's "My models". Choosing a card closes the Shop with that model in hand. */
import { confirmDialog } from "../../storage/dialogs.js";
import { element } from "../dom.js";
import { askForName } from "../panels/farm-list.js";
import { icon } from "../panels/icons.js";
import { box, button, iconButton, note, refill, span } from "../panels/parts.js";
import { loadStyles } from "../panels/styles.js";
import { importFiles } from "./dialog.js";
import { deleteModel, renameModel, takeInHand, THUMBNAIL_SIZE } from "./library.js";
import { pickFiles } from "./picking.js";
import { listSummaries } from "./store.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {{x: number, z: number}} size
 * @property {string} tiles
 * @property {string} note
 * @property {boolean} isMissing
 * @property {boolean} isInHand
 * @property {Record<"rename" | "delete", string>} labels
 * @property {Parameters<typeof askForName>[0]} naming
 * @property {number} longestName
 * @property {Parameters<typeof confirmDialog>[0]} deleting
 */

/**
 * @param {import("../main.js").App} app
 * @param {HTMLElement} container
 * @param {() => void} closeShop
 */
export async function showShelf(app, container, closeShop) {
  async function redraw() {
    const summaries = await listSummaries();
    const stored = summaries.map(({ id, name, size }) => ({ id, name, size }));
    /** @type {{add: string, hint: string, cards: Card[]}} */
    const view = app.game.ask("importer.shelf", stored);
    const pictures = new Map(summaries.map(({ id, thumbnail }) => [id, thumbnail]));
    const adder = button({ class: "card more", "data-key": "add" }, add, icon("plus"), view.add);
    const cards = view.cards.map((each) => card(each, pictures.get(each.id)));
    refill(container, [box("cards", adder, ...cards), note(view.hint)]);
  }

  async function add() {
    const files = await pickFiles();
    if (files.length > 0) await importFiles(files);
  }

  /** @param {Card} view */
  async function choose(view) {
    if (view.isMissing) {
      const files = await pickFiles();
      if (files.length > 0) await importFiles(files, { standsFor: view });
      return;
    }
    await takeInHand(view);
    closeShop();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /** @param {Card} view */
  async function rename({ id, naming, longestName }) {
    const name = await askForName(naming, longestName);
    if (name !== null) await renameModel(id, name).then(redraw);
  }

  /** @param {Card} view */
  async function remove({ id, name, deleting }) {
    if (await confirmDialog({ ...deleting, danger: true }))
      await deleteModel(id, name).then(redraw);
  }

  /**
   * @param {Card} view
   * @param {Uint8ClampedArray<ArrayBuffer>} [pixels]
   */
  function card(view, pixels) {
    const stored = pixels && canvasOf(pixels);
    const picture = view.isMissing ? icon("help") : (stored ?? app.thumbnails.of(view.id));
    const controls = [
      button(
        { class: "model-chooser" },
        () => choose(view),
        span("plinth", picture),
        span("name", view.name),
        span("note", view.note),
      ),
      iconButton("pencil", view.labels.rename, () => rename(view)),
      iconButton("trash", view.labels.delete, () => remove(view)),
    ];
    controls.forEach((control, index) => (control.dataset.key = `${view.id} ${index}`));
    const attributes = { class: "card ware model", "aria-current": String(view.isInHand) };
    const [chooser, ...tools] = controls;
    return element(
      "div",
      attributes,
      chooser,
      span("size", view.tiles),
      box("model-tools", ...tools),
    );
  }

  await loadStyles("css/farm/imports.css");
  container.classList.add("model-shelf");
  await redraw();
}

/** @param {Uint8ClampedArray<ArrayBuffer>} pixels */
function canvasOf(pixels) {
  const size = String(THUMBNAIL_SIZE);
  const attributes = { class: "thumbnail", width: size, height: size, "aria-hidden": "true" };
  const canvas = element("canvas", attributes);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen?.putImageData(new ImageData(pixels, THUMBNAIL_SIZE), 0, 0);
  return canvas;
}
