/** Draws a long page from its top, some elements at a time, so that no task holds up the game. */
import { drawInto } from "./render.js";

/** @typedef {Array<py.ui.nodes.Drawn | string>} Content */

const ELEMENTS_AT_ONCE = 70;

/** @type {Set<Instalments>} */
const unfinished = new Set();

export async function instalmentsDrawn() {
  while (unfinished.size > 0) await new Promise((resolve) => setTimeout(resolve));
}

export class Instalments {
  #allowed = 0;
  #timer = 0;
  #container;
  #page;

  /**
   * @param {HTMLElement} container
   * @param {import("./render.js").Page} page
   */
  constructor(container, page) {
    this.#container = container;
    this.#page = page;
  }

  /**
   * Never takes back what it has shown. Only a tab's page waits: its sheet keeps one size.
   * @param {Content} content
   */
  draw(content) {
    clearTimeout(this.#timer);
    unfinished.delete(this);
    const room = { left: this.#page.isGradual ? this.#allowed : Infinity };
    drawInto(beginningOf(content, room, false), this.#container, this.#page);
    if (room.left >= 0) {
      this.#allowed = Infinity;
    } else {
      unfinished.add(this);
      this.#timer = setTimeout(() => this.#drawMore(content));
    }
  }

  /** @param {Content} content */
  #drawMore(content) {
    this.#allowed += ELEMENTS_AT_ONCE;
    this.draw(content);
    // Or the next frame would lay out several instalments.
    this.#container.getBoundingClientRect();
  }
}

/**
 * @param {Content} content
 * @param {{left: number}} room It ends below zero if anything was left out.
 * @param {boolean} mayWait
 * @returns {Content}
 */
function beginningOf(content, room, mayWait) {
  return content.flatMap(
    /** @returns {Content} */ (each) => {
      if (typeof each === "string") return [each];
      if (mayWait && --room.left < 0) return [];
      const isInPage = mayWait || each.attributes.role === "tabpanel";
      return [{ ...each, children: beginningOf(each.children, room, isInPage) }];
    },
  );
}
