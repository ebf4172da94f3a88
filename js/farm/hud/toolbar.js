/** The row of tools. */
import { byId, element } from "../dom.js";
import { onTap } from "../input/buttons.js";

const TOOL_KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "X"];

/** @typedef {{tool: string, label: string, model: string, cost: string, hint: string}} ToolView */

export class Toolbar {
  #strip = byId("toolbar");
  /** @type {HTMLElement | null} */
  #inHand = null;
  #selected = "";
  #controls;
  #thumbnails;

  /**
   * @param {import("../input/controls.js").Controls} controls
   * @param {import("./thumbnails.js").Thumbnails} thumbnails
   */
  constructor(controls, thumbnails) {
    this.#controls = controls;
    this.#thumbnails = thumbnails;
    this.#strip.addEventListener("wheel", (event) => (this.#strip.scrollLeft += event.deltaY), {
      passive: true,
    });
    new ResizeObserver(() => this.#cutLastButton()).observe(byId("hud"));
  }

  /** @param {ToolView[]} views */
  fill(views) {
    if (this.#strip.children.length > 0) return;
    this.#strip.append(...views.map((view, index) => this.#button(view, TOOL_KEYS[index])));
  }

  /** @param {import("./hud.js").HudView} view */
  show({ tool, inHand, tooDear }) {
    if (this.#inHand?.title !== inHand?.hint) {
      this.#inHand?.remove();
      this.#inHand = inHand && this.#button(inHand, "");
      if (this.#inHand) this.#strip.prepend(this.#inHand);
    }
    for (const button of this.#strip.querySelectorAll("button")) {
      const isSelected = button.value === tool;
      button.setAttribute("aria-pressed", String(isSelected));
      button.classList.toggle("too-dear", tooDear.includes(button.value));
      if (isSelected && tool !== this.#selected) this.#scrollTo(button);
    }
    this.#selected = tool;
  }

  /** Sizes the buttons so that the last one in sight is cut in half, which says "scroll me". */
  #cutLastButton() {
    const strip = this.#strip;
    strip.style.setProperty("--fit", "1");
    const last = strip.querySelector("button:last-child");
    if (!(last instanceof HTMLElement) || strip.scrollWidth <= strip.clientWidth) return;
    const gap = parseFloat(getComputedStyle(strip).columnGap);
    const shown = Math.floor(strip.clientWidth / (last.offsetWidth + gap)) + 0.55;
    strip.style.setProperty("--fit", String((strip.clientWidth / shown - gap) / last.offsetWidth));
  }

  /**
   * Not scrollIntoView, which would also scroll a page that embeds the game.
   * @param {HTMLElement} button
   */
  #scrollTo({ offsetLeft, offsetWidth }) {
    const strip = this.#strip;
    const least = offsetLeft + offsetWidth * 1.5 - strip.clientWidth;
    const most = offsetLeft - offsetWidth / 2;
    strip.scrollLeft = Math.min(most, Math.max(least, strip.scrollLeft));
  }

  /**
   * @param {ToolView} view
   * @param {string} key
   */
  #button({ tool, label, model, cost, hint }, key) {
    const button = element(
      "button",
      { type: "button", class: "tool", value: tool, title: hint },
      element("kbd", { "aria-hidden": "true" }, key),
      this.#thumbnails.of(model),
      element("span", { class: "tool-label" }, label),
      element("span", { class: "tool-cost", "aria-hidden": "true" }, cost || "free"),
    );
    if (key) button.setAttribute("aria-keyshortcuts", key);
    onTap(button, (time) => this.#controls.command({ type: "select", tool }, time));
    return button;
  }
}
