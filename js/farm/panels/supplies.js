/** The Shop's first tab: seeds and wood, and what the player has to sell. */
import { element } from "../dom.js";
import { amount } from "./goods.js";
import { box, button, note, refill, section, span } from "./parts.js";

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {string} spoken What a screen reader says between the label and the price.
 * @property {import("./goods.js").Amount | null} price Null for a gift.
 * @property {object} command
 *
 * @typedef {{id: string, name: string, model: string, blurb: string, offers: Offer[]}} Supply
 * @typedef {{name: string, model: string, count: string, worth: string}} Product
 *
 * @typedef {object} SuppliesView
 * @property {string} heading
 * @property {Supply[]} supplies
 * @property {{heading: string, note: string, products: Product[]}} basket
 */

/**
 * @param {HTMLElement} container
 * @param {import("./shop.js").Counter} counter
 */
export function showSupplies(container, counter) {
  const { app } = counter;
  /** @type {SuppliesView} */
  const { heading, supplies, basket } = app.game.ask("shop.supplies");

  /** @param {Supply} supply */
  function stall({ id, name, model, blurb, offers }) {
    const about = box("about", element("h4", {}, name), note(blurb));
    const buttons = offers.map((offer, index) => offerButton(offer, `${id} ${index}`));
    const picture = box("plinth", app.thumbnails.of(model));
    return box("card stall", picture, about, box("offers", ...buttons));
  }

  /**
   * @param {Offer} offer
   * @param {string} key
   */
  function offerButton({ label, spoken, price, command }, key) {
    const attributes = {
      class: price?.isShort ? "button muted" : "button primary",
      "data-key": key,
    };
    function buy() {
      if (counter.command(command)) showSupplies(container, counter);
    }
    const cost = price ? [span("visually-hidden", spoken), amount(app, price)] : [];
    return button(attributes, buy, label, ...cost);
  }

  /** @param {Product} product */
  function crate({ name, model, count, worth }) {
    const about = box("about", element("h4", {}, name), note(worth));
    return box("card product", app.thumbnails.of(model), about, span("count", count));
  }

  refill(container, [
    section(heading, box("stalls", ...supplies.map(stall))),
    section(basket.heading, note(basket.note), box("products", ...basket.products.map(crate))),
  ]);
}
