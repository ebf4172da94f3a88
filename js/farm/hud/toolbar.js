/** The row of tools. */
import { byId, element, setText } from "../dom.js";
import { onTap } from "../input/buttons.js";

const TOOL_KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "X"];
const RECENT_KEY = "Q";
/** In pixels. Buttons shrink as far as this, if then no scrolling is needed. */
const LEAST_WIDTH = 51;

/** @typedef {{tool: string, label: string, model: string, cost: string, hint: string}} ToolView */

export class Toolbar {
  #strip = byId("toolbar");
  /** @type {HTMLButtonElement[]} */
  #recent = [];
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
    new ResizeObserver(() => this.#fitButtons()).observe(byId("hud"));
  }

  /** @param {ToolView[]} views */
  fill(views) {
    if (this.#strip.children.length > 0) return;
    this.#strip.append(...views.map((view, index) => this.#button(view, TOOL_KEYS[index])));
  }

  /** @param {import("./hud.js").HudView} view */
  show({ tool, recent, tooDear }) {
    this.#showRecent(recent);
    const next = (this.#recent.findIndex(({ value }) => value === tool) + 1) % recent.length;
    this.#recent.forEach((button, index) => setKey(button, index === next ? RECENT_KEY : ""));
    for (const button of this.#strip.querySelectorAll("button")) {
      const isSelected = button.value === tool;
      button.setAttribute("aria-pressed", String(isSelected));
      button.classList.toggle("too-dear", tooDear.includes(button.value));
      if (isSelected && tool !== this.#selected) this.#scrollTo(button);
    }
    this.#selected = tool;
  }

  /** @param {ToolView[]} views */
  #showRecent(views) {
    const shown = this.#recent.map(({ value, title }) => [value, title]);
    if (String(shown) === String(views.map(({ tool, hint }) => [tool, hint]))) return;
    for (const button of this.#recent) button.remove();
    this.#recent = views.map((view) => this.#button(view, ""));
    for (const button of this.#recent) button.classList.add("recent");
    this.#strip.prepend(...this.#recent);
    this.#fitButtons();
  }

  /** Squeezes all the buttons in, or else cuts the last in sight in half, which says "scroll me". */
  #fitButtons() {
    const strip = this.#strip;
    strip.style.setProperty("--fit", "1");
    const last = strip.querySelector("button:last-child");
    if (!(last instanceof HTMLElement) || strip.scrollWidth <= strip.clientWidth) return;
    const excess = strip.scrollWidth - strip.clientWidth + 1;
    const squeeze = 1 - excess / (TOOL_KEYS.length * last.offsetWidth);
    if (squeeze * last.offsetWidth >= LEAST_WIDTH) {
      strip.style.setProperty("--fit", String(squeeze));
      return;
    }
    const gap = parseFloat(getComputedStyle(strip).columnGap);
    const room = this.#recent.reduce(
      (left, each) => left - each.offsetWidth - gap,
      strip.clientWidth,
    );
    const shown = Math.floor(room / (last.offsetWidth + gap)) + 0.55;
    if (shown < 2) return;
    strip.style.setProperty("--fit", String((room / shown - gap) / last.offsetWidth));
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
      element("kbd", { "aria-hidden": "true" }),
      this.#thumbnails.of(model),
      element("span", { class: "tool-label" }, label),
      element("span", { class: "tool-cost", "aria-hidden": "true" }, cost || "free"),
    );
    setKey(button, key);
    onTap(button, (time) => this.#controls.command({ type: "select", tool }, time));
    return button;
  }
}

/**
 * @param {HTMLElement} button
 * @param {string} key The key that presses it, or "" for none.
 */
function setKey(button, key) {
  setText(/** @type {HTMLElement} */ (button.querySelector("kbd")), key);
  if (key) button.setAttribute("aria-keyshortcuts", key);
  else button.removeAttribute("aria-keyshortcuts");
}
