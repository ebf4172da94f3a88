/** Controls that several panels share. */
import { element } from "../dom.js";
import { icon } from "./icons.js";
import { reporting } from "./reporting.js";

/** @typedef {{id: string, label: string}} Choice */

/**
 * @param {Record<string, string>} attributes Its class is "button" unless they say otherwise.
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const made = element("button", { type: "button", class: "button", ...attributes }, ...children);
  made.addEventListener("click", () => reporting(action));
  return made;
}

/**
 * @param {string} name An icon's.
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  const attributes = { class: "button icon-button", "aria-label": label, title: label };
  return button(attributes, action, icon(name));
}

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function box(className, ...children) {
  return element("div", { class: className }, ...children);
}

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function span(className, ...children) {
  return element("span", { class: className }, ...children);
}

/**
 * @param {string} heading
 * @param {...(Node | string)} children
 */
export function section(heading, ...children) {
  return element("section", {}, element("h3", {}, heading), ...children);
}

/** @param {string} text */
export function note(text) {
  return element("p", { class: "note" }, text);
}

let groupsMade = 0;

/**
 * A row of real radio buttons, so that arrow keys and screen readers work as anywhere else.
 * @param {object} group
 * @param {string} group.label
 * @param {Choice[]} group.choices
 * @param {string} group.chosen
 * @param {Record<string, string>} [group.colours] Shows each choice as a swatch.
 * @param {(id: string) => unknown} choose
 */
export function choiceGroup({ label, choices, chosen, colours }, choose) {
  const name = `choice-${groupsMade++}`;
  const options = choices.map((choice) => {
    const input = element("input", { type: "radio", name, value: choice.id });
    input.checked = choice.id === chosen;
    input.addEventListener("change", () => reporting(() => choose(choice.id)));
    if (!colours) return element("label", { class: "choice" }, input, choice.label);
    const attributes = {
      class: "choice swatch",
      style: `--swatch: ${colours[choice.id]}`,
      title: choice.label,
    };
    return element("label", attributes, input, span("visually-hidden", choice.label));
  });
  const legend = element("legend", {}, label);
  return element("fieldset", { class: "choices" }, legend, box("choice-row", ...options));
}

/**
 * Replaces what a container holds. The focus goes to the new control with the same `data-key`.
 * @param {HTMLElement} container
 * @param {Node[]} children
 */
export function refill(container, children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && container.contains(focused);
  container.replaceChildren(...children);
  if (!hadFocus) return;
  const twin = container.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
  const next = twin ?? container.closest("[tabindex]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
