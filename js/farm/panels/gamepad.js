/** Works the panels with a standard gamepad. It is loaded when one is connected. */
import { byId } from "../dom.js";

const CONTROLS = "a, button:not([role=tab]), input";

/** @type {Record<number, string>} The id of the HUD button that each presses. */
const OPENERS = { 9: "menu-button", 10: "shop-button" };

/** @type {Record<number, (panel: HTMLElement) => void>} By index in the standard layout. */
const PANEL_BUTTONS = {
  0: () => document.activeElement instanceof HTMLElement && document.activeElement.click(),
  1: leave,
  4: (panel) => turnTab(panel, -1),
  5: (panel) => turnTab(panel, 1),
  9: leave,
  12: (panel) => moveFocus(panel, -1),
  13: (panel) => moveFocus(panel, 1),
  14: (panel) => slide(-1) || moveFocus(panel, -1),
  15: (panel) => slide(1) || moveFocus(panel, 1),
};

/** @returns {() => void} Call it every frame. */
export function panelPadReader() {
  /** @type {Map<number, HTMLElement | undefined>} Each held button, and the panel it was pressed in. */
  const held = new Map();
  addEventListener("pointerdown", () => document.documentElement.classList.remove("using-gamepad"));

  return () => {
    const pressed = pressedButtons();
    for (const index of pressed) {
      if (!held.has(index)) held.set(index, topPanel());
    }
    // On release, because a button still down when a panel closes would act on the farm as well.
    for (const [index, panel] of held) {
      if (pressed.has(index)) continue;
      held.delete(index);
      if (panel === topPanel()) act(index, panel);
    }
  };
}

/**
 * @param {number} index
 * @param {HTMLElement | undefined} panel
 */
function act(index, panel) {
  document.documentElement.classList.add("using-gamepad");
  if (panel) PANEL_BUTTONS[index]?.(panel);
  else if (index in OPENERS) byId(OPENERS[index]).click();
}

function pressedButtons() {
  const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
  return new Set(
    pads.flatMap((pad) => [...pad.buttons.keys()].filter((index) => pad.buttons[index].pressed)),
  );
}

function topPanel() {
  const panels = [".photo-bar", "dialog:modal"].flatMap((each) => all(document.body, each));
  return panels.at(-1);
}

/** @param {HTMLElement} panel */
function leave(panel) {
  if (panel instanceof HTMLDialogElement) panel.close();
  else panel.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
}

/**
 * @param {HTMLElement} panel
 * @param {number} step
 */
function moveFocus(panel, step) {
  const page = panel.querySelector(".sheet-page") ?? panel;
  const controls = all(page, CONTROLS).filter((each) => each.offsetWidth > 0);
  if (controls.length === 0) page.scrollBy(0, (step * page.clientHeight) / 2);
  else neighbour(controls, document.activeElement, step).focus();
}

/**
 * @param {HTMLElement} panel
 * @param {number} step
 */
function turnTab(panel, step) {
  const tabs = all(panel, "[role=tab]");
  if (tabs.length === 0) return;
  const next = neighbour(tabs, panel.querySelector("[role=tab][aria-selected=true]"), step);
  next.focus();
  next.click();
}

/**
 * @param {number} step
 * @returns {boolean} Whether a slider had the focus.
 */
function slide(step) {
  const slider = document.activeElement;
  if (!(slider instanceof HTMLInputElement) || slider.type !== "range") return false;
  slider.valueAsNumber += step;
  slider.dispatchEvent(new Event("input"));
  return true;
}

/**
 * Goes round at the ends. From outside the list, it starts at the nearer end.
 * @param {HTMLElement[]} list
 * @param {Element | null} from
 * @param {number} step
 */
function neighbour(list, from, step) {
  const index = list.findIndex((each) => each === from);
  const start = index < 0 && step < 0 ? 0 : index;
  return list[(start + step + list.length) % list.length];
}

/**
 * @param {Element} root
 * @param {string} selector
 */
function all(root, selector) {
  return [...root.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}
