/** The dialog that every panel is shown in: a title, perhaps tabs, and a page that scrolls. */
import { element } from "../dom.js";
import { icon } from "./icons.js";
import { box, iconButton, span } from "./parts.js";
import { reporting } from "./reporting.js";
import { loadStyles } from "./styles.js";

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} label
 * @property {string} icon
 * @property {(container: HTMLElement) => unknown} show Fills a new, empty container.
 */

/** @type {Record<string, (index: number, count: number) => number>} */
const TAB_KEYS = {
  ArrowRight: (index) => index + 1,
  ArrowDown: (index) => index + 1,
  ArrowLeft: (index, count) => index + count - 1,
  ArrowUp: (index, count) => index + count - 1,
  Home: () => 0,
  End: (_index, count) => count - 1,
};

/**
 * Makes a dialog, to be filled and then shown. It leaves the page when it closes.
 * @param {string} title
 * @param {...string} names Its style sheets in css/farm/panels. The first is also its class.
 */
export async function createSheet(title, ...names) {
  const styles = ["sheet", "controls", ...names];
  await loadStyles(...styles.map((each) => `css/farm/panels/${each}.css`));
  return new Sheet(title, names[0]);
}

/** Closes every sheet, for something that is about to show on the meadow. */
export function closeSheets() {
  for (const dialog of [...document.querySelectorAll("dialog.sheet")].reverse()) {
    /** @type {HTMLDialogElement} */ (dialog).close();
  }
}

export class Sheet {
  /** Room beside the title. */
  extras = box("sheet-extras");
  page = element("div", { class: "sheet-page", tabindex: "-1" });
  /** @type {Map<string, HTMLButtonElement>} */
  tabButtons = new Map();

  /**
   * @param {string} title
   * @param {string} [name]
   */
  constructor(title, name = "") {
    const close = iconButton("close", "Close", () => this.close());
    const head = box("sheet-head", element("h2", {}, title), this.extras, close);
    const attributes = { class: `dialog sheet ${name}`, "aria-label": title };
    this.dialog = element("dialog", attributes, head, this.page);
    this.dialog.addEventListener("close", () => this.dialog.remove());

    // A drag that merely ends outside, as when selecting text, must not close it.
    let wasPressedOutside = false;
    this.dialog.addEventListener("pointerdown", ({ target }) => {
      wasPressedOutside = target === this.dialog;
    });
    this.dialog.addEventListener("click", ({ target }) => {
      if (wasPressedOutside && target === this.dialog) this.close();
    });
  }

  /** @param {HTMLElement} [focused] By default the chosen tab, or else the page. */
  show(focused) {
    const tab = [...this.tabButtons.values()].find((each) => each.tabIndex === 0);
    (focused ?? tab ?? this.page).autofocus = true;
    document.body.append(this.dialog);
    this.dialog.showModal();
  }

  close() {
    this.dialog.close();
  }

  /**
   * @param {Tab[]} tabs
   * @param {string} [first] An id. If no tab has it, the first tab is chosen.
   */
  setTabs(tabs, first) {
    const list = element("div", { class: "sheet-tabs", role: "tablist" });
    for (const [index, tab] of tabs.entries()) {
      const attributes = { type: "button", role: "tab" };
      const made = element("button", attributes, icon(tab.icon), span("tab-label", tab.label));
      made.addEventListener("click", () => this.#choose(tab));
      made.addEventListener("keydown", (event) => {
        if (!Object.hasOwn(TAB_KEYS, event.key)) return;
        event.preventDefault();
        const next = tabs[TAB_KEYS[event.key](index, tabs.length) % tabs.length];
        this.#choose(next);
        this.tabButtons.get(next.id)?.focus();
      });
      this.tabButtons.set(tab.id, list.appendChild(made));
    }
    this.page.setAttribute("role", "tabpanel");
    this.page.tabIndex = 0;
    this.page.before(list);
    this.dialog.classList.add("tabbed");
    this.#choose(tabs.find((tab) => tab.id === first) ?? tabs[0]);
  }

  /** @param {Tab} tab */
  #choose(tab) {
    for (const [id, each] of this.tabButtons) {
      each.setAttribute("aria-selected", String(id === tab.id));
      each.tabIndex = id === tab.id ? 0 : -1;
    }
    // A container of its own, so that a tab which loads slowly cannot fill another's page.
    const container = box("tab-page");
    this.page.setAttribute("aria-label", tab.label);
    this.page.replaceChildren(container);
    this.page.scrollTop = 0;
    reporting(() => tab.show(container));
  }
}
