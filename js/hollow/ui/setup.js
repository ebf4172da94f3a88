/** The form that seats people and bots for a game at this screen. */
import { byId, el, fill, onClick, onSubmit, setAttribute } from "./dom.js";
import { icon } from "./icons.js";
import { crest } from "./pieces.js";
import { showView } from "./views.js";

/** @import { Guide, Lineup, Python } from "../types.js" */

export class Setup {
  #python;
  #choices;
  /** @type {Array<{name: string, bot: string | null}>} */
  #seats = [];

  /** @param {Python} python @param {Guide} guide @param {(lineup: Lineup) => void} start */
  constructor(python, guide, start) {
    this.#python = python;
    this.#choices = guide.setup;
    onClick("setup-add", () => this.#addSeat());
    onSubmit("setup", () => {
      const players = this.#seats.map((seat) => seat.name);
      if (this.#namesWillDo(players)) start({ players, bots: this.#seats.map((seat) => seat.bot) });
    });
  }

  /** @param {Lineup["bots"]} bots @param {string} firstName */
  open(bots, firstName) {
    this.#seats = [];
    for (const bot of bots) {
      const name = (this.#seats.length === 0 && firstName) || this.#spareName();
      this.#seats.push({ name, bot });
    }
    this.#draw();
    showView("setup");
  }

  #spareName() {
    const taken = this.#seats.map((seat) => seat.name);
    return this.#choices.names.find((name) => !taken.includes(name)) ?? "";
  }

  #addSeat() {
    this.#seats.push({ name: this.#spareName(), bot: this.#seats.at(-1)?.bot ?? null });
    this.#draw();
    this.#nameFields().at(-1)?.select();
  }

  /** @param {number} index */
  #removeSeat(index) {
    this.#seats.splice(index, 1);
    this.#draw();
    byId("setup-add").focus();
  }

  #nameFields() {
    return [...byId("setup-seats").querySelectorAll("input")];
  }

  /** @param {string[]} names */
  #namesWillDo(names) {
    const problem = this.#python("name_problem", names);
    byId("setup-problem").textContent = problem?.text ?? "";
    this.#nameFields().forEach((field, index) => {
      setAttribute(field, "aria-invalid", index === problem?.index);
      if (index === problem?.index) field.focus();
    });
    return !problem;
  }

  #draw() {
    fill(
      byId("setup-seats"),
      this.#seats.map((_, index) => this.#row(index)),
    );
    byId("setup-add").hidden = this.#seats.length >= this.#choices.clans.length;
  }

  /** @param {number} index */
  #row(index) {
    const seat = this.#seats[index];
    const player = `Player ${index + 1}`;
    /** @param {Event} event */
    const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;
    /** @type {Record<string, EventListener>} */
    const listeners = {
      name: (event) => (seat.name = valueOf(event)),
      kind: (event) => (seat.bot = valueOf(event) || null),
    };
    const kinds = [{ id: "", name: "Person" }, ...this.#choices.levels].map(({ id, name }) =>
      el("option", { value: id, selected: id === (seat.bot ?? "") }, name),
    );
    const remove = {
      type: "button",
      "aria-label": `Remove ${player}`,
      onclick: () => this.#removeSeat(index),
    };
    return el(
      "li.seat",
      {},
      crest(this.#choices.clans[index]),
      el("input.wide", {
        value: seat.name,
        dir: "auto",
        autocomplete: "off",
        "aria-label": `${player}’s name`,
        oninput: listeners.name,
      }),
      el("select", { "aria-label": `${player} is played by`, onchange: listeners.kind }, kinds),
      this.#seats.length > this.#choices.minPlayers &&
        el("button.action.quiet", remove, icon("close")),
    );
  }
}
