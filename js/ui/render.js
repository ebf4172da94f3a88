/** Draws what browser/ui/nodes.py describes. Elements that keep their keys are kept. */
import { Component, createRef, h, render } from "preact";
import { keepingFocus } from "./focus.js";
import { Icon } from "./icons.js";
import { reporting } from "./notices.js";

/**
 * Fills an element that Python leaves to JavaScript. It is called again when `given` changes.
 * @typedef {(host: HTMLElement, given: any, outdated: AbortSignal) => unknown} FillIsland
 *
 * @typedef {object} Page
 * @property {(handler: string, value: string) => unknown} send Passes an event to `Ui.handle`.
 * @property {Record<string, FillIsland>} [islands]
 * @property {boolean} [isGradual] Whether a long panel may take several tasks to draw.
 */

/** @type {Set<Promise<void>>} */
const unfilled = new Set();

export async function islandsFilled() {
  await Promise.all(unfilled);
}

/**
 * @param {Array<py.ui.nodes.Drawn | string>} content
 * @param {HTMLElement} container
 * @param {Page} page
 */
export function drawInto(content, container, page) {
  const children = content.map((each) => toPreact(each, page));
  keepingFocus(container, () => render(children, container));
}

/**
 * @param {py.ui.nodes.Drawn | string} drawn
 * @param {Page} page
 * @returns {import("preact").ComponentChild}
 */
function toPreact(drawn, page) {
  if (typeof drawn === "string") return drawn;
  const { tag, key, attributes, children, on = {} } = drawn;
  /** @type {any} */
  const props = { ...attributes, key };
  if (tag === "icon") return h(Icon, props);
  if (tag === "island") return h(Island, { ...props, fill: page.islands?.[props.kind] });
  for (const [name, handler] of Object.entries(on)) {
    props[`on${name}`] = (/** @type {Event} */ event) => {
      if (name === "submit") event.preventDefault();
      page.send(handler, name === "input" ? /** @type {any} */ (event.target).value : "");
    };
  }
  return h(
    tag,
    props,
    children.map((each) => toPreact(each, page)),
  );
}

/** @typedef {{kind: string, given: string, fill: FillIsland}} IslandProps */

class Island extends Component {
  #host = createRef();
  #filling = new AbortController();
  #filledWith = "";

  componentDidMount() {
    this.componentDidUpdate();
  }

  componentDidUpdate() {
    const { kind, given, fill } = /** @type {IslandProps} */ (this.props);
    if (this.#filledWith === kind + given) return;
    this.#filledWith = kind + given;
    this.#filling.abort();
    const { signal } = (this.#filling = new AbortController());
    const filling = reporting(async () => {
      // Python is still in the middle of drawing.
      await null;
      if (!signal.aborted) await fill(this.#host.current, JSON.parse(given), signal);
    });
    unfilled.add(filling);
    filling.then(() => unfilled.delete(filling));
  }

  componentWillUnmount() {
    this.#filling.abort();
  }

  render() {
    const unused = { kind: undefined, given: undefined, fill: undefined };
    return h("span", { ...this.props, ...unused, ref: this.#host });
  }
}
