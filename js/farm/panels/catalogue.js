/** The Shop's shelves. Choosing a card closes the Shop with that thing in hand. */
import { amount } from "./goods.js";
import { icon } from "./icons.js";
import { box, button, choiceGroup, span } from "./parts.js";

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {string} model
 * @property {string | null} paint
 * @property {string} blurb
 * @property {string} size
 * @property {import("./goods.js").Amount[]} cost
 * @property {string} free What to say where there is no cost.
 * @property {string | null} lock What would unlock it.
 * @property {boolean} isNew
 * @property {boolean} isInHand
 * @property {object} command
 *
 * @typedef {import("./parts.js").Choice & {cards: Card[], later: Card[], more: string}} Shelf
 * @typedef {{label: string, newTag: string, shelves: Shelf[]}} CatalogueView
 */

let lastShelf = "";

/**
 * @param {HTMLElement} container
 * @param {import("./shop.js").Counter} counter
 */
export function showCatalogue(container, counter) {
  /** @type {CatalogueView} */
  const { label, newTag, shelves } = counter.app.game.ask("shop.catalogue");
  const grid = box("cards");

  /** @param {string} id */
  function openShelf(id) {
    const shelf = shelves.find((each) => each.id === id) ?? shelves[0];
    lastShelf = shelf.id;
    grid.replaceChildren(...shelf.cards.map((each) => card(each, newTag, counter)));
    if (shelf.later.length === 0) return;

    function showTheRest() {
      const rest = shelf.later.map((each) => card(each, newTag, counter));
      more.replaceWith(...rest);
      rest[0].focus();
    }
    const more = button({ class: "card more" }, showTheRest, icon("plus"), shelf.more);
    grid.append(more);
  }

  openShelf(lastShelf);
  const picker = choiceGroup({ label, choices: shelves, chosen: lastShelf }, openShelf);
  picker.classList.add("shelves");
  container.append(picker, grid);
}

/**
 * @param {Card} view
 * @param {string} newTag
 * @param {import("./shop.js").Counter} counter
 */
function card(view, newTag, { app, command, close }) {
  function take() {
    if (!command(view.command)) return;
    close();
    // Space should now build, and not press the Shop button again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  const prices = view.cost.length > 0 ? view.cost.map((each) => amount(app, each)) : [view.free];
  const made = button(
    { class: view.lock ? "card ware locked" : "card ware" },
    take,
    span("plinth", app.thumbnails.of(view.model, view.paint ? { paint: view.paint } : undefined)),
    span("name", view.name),
    span("note", view.blurb),
    span("price", ...prices),
  );
  if (view.size) made.append(span("size", view.size));
  if (view.lock) made.append(span("lock", icon("lock"), view.lock));
  if (view.isNew) made.append(span("badge", newTag));
  if (view.isInHand) made.setAttribute("aria-current", "true");
  return made;
}
