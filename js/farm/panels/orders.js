/** The Shop's two lists of things to do: the order board and the journal. */
import { element } from "../dom.js";
import { amount } from "./goods.js";
import { icon } from "./icons.js";
import { box, button, note, refill, section, span } from "./parts.js";

/**
 * @typedef {{name: string, model: string, tally: string, isMet: boolean}} Want
 *
 * @typedef {object} Order
 * @property {string} customer
 * @property {Want[]} wants
 * @property {import("./goods.js").Amount[]} reward
 * @property {boolean} isReady
 * @property {string} label
 * @property {string} text
 * @property {object} command
 *
 * @typedef {object} Goal
 * @property {string} text
 * @property {number} share
 * @property {string} tally
 * @property {boolean} isMet
 * @property {import("./goods.js").Amount[]} reward
 * @property {{text: string, model: string}[]} unlocks
 */

/**
 * @param {HTMLElement} container
 * @param {import("./shop.js").Counter} counter
 */
export function showOrders(container, counter) {
  const { app } = counter;
  /** @type {{heading: string, note: string, orders: Order[]}} */
  const view = app.game.ask("goals.orders");

  /** @param {Want} want */
  function line({ name, model, tally, isMet }) {
    const count = span("tally", isMet ? icon("check") : "", tally);
    return element("li", { class: isMet ? "met" : "" }, app.thumbnails.of(model), name, count);
  }

  /**
   * @param {Order} order
   * @param {number} slot
   */
  function slip({ customer, wants, reward, isReady, label, text, command }, slot) {
    const attributes = {
      class: isReady ? "button primary" : "button muted",
      "aria-label": text,
      "data-key": `order ${slot}`,
    };
    function deliver() {
      if (counter.command(command)) showOrders(container, counter);
    }
    return box(
      "card order",
      element("h4", {}, customer),
      element("ul", {}, ...wants.map(line)),
      box("price", ...reward.map((each) => amount(app, each))),
      button(attributes, deliver, label),
    );
  }

  const board = box("order-board", ...view.orders.map(slip));
  refill(container, [section(view.heading, note(view.note), board)]);
}

/**
 * @param {HTMLElement} container
 * @param {import("./shop.js").Counter} counter
 */
export function showJournal(container, { app }) {
  /** @type {{heading: string, note: string, goals: Goal[]}[]} */
  const chapters = app.game.ask("goals.journal");

  /** @param {Goal} goal */
  function entry({ text, share, tally, isMet, reward, unlocks }) {
    const title = box("goal-title", element("h4", {}, text), span("tally", tally));
    if (isMet) return box("card goal met", icon("check"), title);
    const bar = element("progress", { value: String(share), "aria-label": text });
    const prizes = [
      ...reward.map((each) => amount(app, each)),
      ...unlocks.map((each) => span("amount unlock", app.thumbnails.of(each.model), each.text)),
    ];
    return box("card goal", title, bar, box("price", ...prizes));
  }

  for (const chapter of chapters) {
    const goals = box("goals", ...chapter.goals.map(entry));
    container.append(section(chapter.heading, note(chapter.note), goals));
  }
}
