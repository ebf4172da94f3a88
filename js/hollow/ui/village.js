/** The spaces' buttons, and the picture that is painted to fit them. */
import { motionOn } from "../options.js";
import { byId, el, fill, redraw, setAttribute, spoken } from "./dom.js";
import { icon } from "./icons.js";
import { chips, nameText } from "./pieces.js";
import { portrait } from "./portraits.js";

/** @import { Painter } from "../scene/painter.js" */
/** @import { Space } from "../types.js" */

/** A clearing's width in its model's units. village.css sizes the clearing and its worker. */
const CLEARING_UNITS = 3.2;
const RESIZE_SETTLES_MILLISECONDS = 120;

export class Village {
  /** @type {(space: Space) => void} */
  onChoose = () => {};
  #painter;
  /** @type {Space[]} */
  #spaces = [];
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #season = 0;
  #paintedSite = "";
  #paintTimer = 0;

  /** @param {Painter} painter */
  constructor(painter) {
    this.#painter = painter;
    const resizes = new ResizeObserver(() => this.#paintSoon(RESIZE_SETTLES_MILLISECONDS));
    resizes.observe(byId("table"));
    resizes.observe(byId("spaces"));
  }

  /**
   * @param {Space[]} spaces
   * @param {{season: number, mover: string | null}} scene `mover` is the clan that a click would send.
   */
  show(spaces, { season, mover }) {
    if (spaces.length !== this.#spaces.length) this.#layOut(spaces);
    const before = this.#spaces;
    this.#spaces = spaces;
    this.#season = season;
    spaces.forEach((space, index) => {
      const button = this.#button(space.id);
      updateButton(button, space, space.refusal ? null : mover);
      if (space.worker && before[index]?.worker === null) hopIn(button, space.worker.seat);
    });
    this.#paintSoon(0);
  }

  /** Paints the picture if anything that it shows has changed. */
  paint() {
    clearTimeout(this.#paintTimer);
    const table = byId("table");
    const frame = table.getBoundingClientRect();
    const plots = this.#spaces.map(({ id }) => measurePlot(id, this.#button(id), frame));
    const site = {
      width: Math.round(frame.width),
      height: Math.round(frame.height),
      plots,
      season: this.#season,
    };
    const signature = JSON.stringify([site, devicePixelRatio]);
    if (signature === this.#paintedSite || !(plots[0]?.unit > 0)) return;
    this.#paintedSite = signature;
    const canvas = /** @type {HTMLCanvasElement} */ (byId("scenery"));
    table.classList.toggle("in-3d", this.#painter.paintVillage(canvas, site));
  }

  /** @param {number} milliseconds */
  #paintSoon(milliseconds) {
    clearTimeout(this.#paintTimer);
    this.#paintTimer = setTimeout(() => this.paint(), milliseconds);
  }

  /** @param {string} id */
  #button(id) {
    return /** @type {HTMLElement} */ (this.#buttons.get(id));
  }

  /** @param {Space[]} spaces */
  #layOut(spaces) {
    const buttons = spaces.map(({ id, outskirts }, index) =>
      el(outskirts ? "button.space.outskirts" : "button.space", {
        type: "button",
        "data-space": id,
        onclick: () => this.onChoose(this.#spaces[index]),
      }),
    );
    this.#buttons = new Map(spaces.map(({ id }, index) => [id, buttons[index]]));
    byId("spaces").dataset.outskirts = `${spaces.filter((space) => space.outskirts).length}`;
    fill(byId("spaces"), buttons);
  }
}

/** @param {HTMLElement} button @param {Space} space @param {string | null} mover */
function updateButton(button, space, mover) {
  const { name, emblem, yields, changed, description, worker, why } = space;
  setAttribute(button, "aria-disabled", space.refusal !== null);
  setAttribute(button, "data-clan", worker?.clan ?? mover);
  button.title = description;
  button.classList.toggle("closed", why !== null);
  button.classList.toggle("taken", worker !== null);
  redraw(button, [name, yields, description, worker, why, mover], () => [
    el("span.plot", {}, el("span.clearing", {}, icon(emblem)), figure(worker?.clan, mover)),
    el(
      "span.plate",
      { "aria-hidden": "true" },
      why && el("span.why", {}, !worker && icon("lock"), nameText(why)),
      el("span.name", {}, name),
      chips(yields),
      changed && el("span.spark", {}, icon("card")),
    ),
    spoken(`${name}: ${description}`),
  ]);
}

/** @param {string | undefined} standing @param {string | null} mover */
function figure(standing, mover) {
  const clan = standing ?? mover;
  if (!clan) return null;
  const picture = portrait(clan);
  picture.classList.add("worker");
  picture.classList.toggle("ghost", !standing);
  return picture;
}

/** The worker leaps from its clan's card. @param {HTMLElement} button @param {number} seat */
function hopIn(button, seat) {
  const worker = button.querySelector(".worker");
  const home = byId("clans").children[seat]?.querySelector(".team");
  if (!worker || !home || !motionOn()) return;
  const [from, to] = [home.getBoundingClientRect(), worker.getBoundingClientRect()];
  const [x, y] = [from.x - to.x, from.y - to.y];
  worker.animate(
    [
      { transform: `translate(${x}px, ${y}px) scale(0.5)` },
      { transform: `translate(${x * 0.35}px, ${y * 0.35 - 70}px) scale(1.15)`, offset: 0.5 },
      { transform: "translate(0, 4px) scale(1.12, 0.88)", offset: 0.85 },
      { transform: "none" },
    ],
    { duration: 480, easing: "ease-in-out" },
  );
}

/**
 * @param {string} id @param {HTMLElement} button @param {DOMRect} frame
 * @returns {import("../scene/projection.js").Plot}
 */
function measurePlot(id, button, frame) {
  const cell = button.getBoundingClientRect();
  const clearing = (button.querySelector(".clearing") ?? button).getBoundingClientRect();
  const x = Math.round(clearing.x + clearing.width / 2 - frame.x);
  const y = Math.round(clearing.y + clearing.height / 2 - frame.y);
  const width = Math.round(clearing.width);
  const [top, bottom] = [Math.round(y - width * 0.6), Math.round(cell.bottom - frame.y)];
  const extent = { left: x - width / 2, right: x + width / 2, top, bottom };
  return { id, x, y, unit: width / CLEARING_UNITS, extent };
}
