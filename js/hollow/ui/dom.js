/** Small helpers for building the page. Strings always become text, never markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * Make an element.
 * @param {string} selector A tag and its classes, such as "li.card.wide".
 * @param {Record<string, unknown>} [attributes] Functions become listeners; null and false are left out.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.replace(/^on/, ""), /** @type {EventListener} */ (value));
    } else {
      setAttribute(element, name, value);
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value null, undefined and false remove the attribute.
 */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, `${value}`);
  }
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`hollow.html has no #${id}`);
  return element;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @param {string} id
 * @param {() => unknown} listener
 */
export function onClick(id, listener) {
  byId(id).addEventListener("click", () => listener());
}

/**
 * @param {string} id
 * @param {() => unknown} listener
 */
export function onSubmit(id, listener) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}

/**
 * For places where the first click changes what lies under the pointer, so that the second would
 * make a choice that nobody meant.
 * @param {HTMLElement} element
 */
export function ignoreDoubleClicks(element) {
  element.addEventListener(
    "click",
    (event) => event.detail > 1 && event.stopImmediatePropagation(),
    true,
  );
}

/** Text that only a screen reader meets. @param {string} text */
export const spoken = (text) => el("span.spoken", {}, text);

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refill an element only when its model has changed, and keep the focus on the control with the
 * same `data-key`, so that another player's move never interrupts a keyboard or a screen reader.
 * @template Model
 * @param {Element} element
 * @param {Model} model
 * @param {(model: Model) => Child | Child[]} build
 */
export function redraw(element, model, build) {
  const signature = JSON.stringify(model);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  fill(element, build(model));
  if (key) {
    const successor = element.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (successor instanceof HTMLElement) successor.focus();
  }
}
