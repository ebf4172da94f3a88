/** Mouse and fingers on the meadow: hover, click, drag, pan, pinch and wheel. */
import { pointedAt } from "./picking.js";

/** A finger must move this far, for this long, to be a drag: the first of a pinch is not one. */
const TOUCH_SLOP_PIXELS = 14;
const PINCH_WAIT_MS = 130;
const MOUSE_SLOP_PIXELS = 5;
const BUTTON = { main: 0, secondary: 2 };
const WHEEL_ZOOM_PER_PIXEL = 0.0018;
const PIXELS_PER_WHEEL_LINE = 33;
const ORBIT_PER_PIXEL = { yaw: -0.007, pitch: 0.2 };

/** @typedef {{x: number, y: number}} Pixel */

export class GroundPointer {
  /** @type {Map<number, Pixel>} */
  #pointers = new Map();
  /** @type {{from: Pixel, at: number, isDrag: boolean, pans: boolean} | null} */
  #stroke = null;
  /** @type {Pixel | null} */
  #mouse = null;
  #game;
  #world;
  #controls;

  /** @param {Pick<import("../main.js").App, "game" | "world" | "controls">} app */
  constructor({ game, world, controls }) {
    this.#game = game;
    this.#world = world;
    this.#controls = controls;

    const canvas = world.renderer.domElement;
    canvas.addEventListener("pointerdown", (event) => this.#onDown(event));
    canvas.addEventListener("pointermove", (event) => this.#onHover(event));
    canvas.addEventListener("pointerleave", () => this.#hover(null));
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    addEventListener("pointermove", (event) => this.#onMove(event));
    addEventListener("pointerup", (event) => this.#onUp(event, true));
    addEventListener("pointercancel", (event) => this.#onUp(event, false));
    // Whoever goes back to the keys wants the preview back on the target.
    addEventListener(
      "keydown",
      ({ code }) => /^(Arrow|Key[WASDE])/.test(code) && this.#hover(null),
    );
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    const pixel = pixelOf(event);
    this.#pointers.set(event.pointerId, pixel);
    this.#cancel();
    if (this.#pointers.size > 1 || this.#controls.isLookingOnly) return;
    const walks = event.button === BUTTON.secondary;
    const isTaken =
      (walks || event.button === BUTTON.main) &&
      this.#game.ask("press", this.#pointedAt(pixel), walks, event.shiftKey);
    this.#stroke = { from: pixel, at: event.timeStamp, isDrag: false, pans: !isTaken };
    this.#game.catchUp(0);
  }

  #cancel() {
    this.#stroke = null;
    this.#game.ask("cancel_press");
    this.#game.catchUp(0);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const pixel = pixelOf(event);
    const spread = this.#spread();
    this.#pointers.set(event.pointerId, pixel);

    if (this.#pointers.size > 1) {
      this.#controls.zoom(spread / this.#spread());
      if (!this.#controls.isLookingOnly) this.#pan(before, pixel, 1 / this.#pointers.size);
    } else if (this.#controls.isLookingOnly) {
      const { yaw, pitch } = ORBIT_PER_PIXEL;
      this.#world.rig.orbitBy((pixel.x - before.x) * yaw, (pixel.y - before.y) * pitch);
      this.#world.needsDrawing = true;
    } else if (this.#stroke) {
      const isEarly = event.timeStamp - this.#stroke.at < PINCH_WAIT_MS;
      if (event.pointerType !== "touch" || !isEarly) this.#drag(event, before);
    }
  }

  /**
   * @param {Pixel} from
   * @param {Pixel} to
   */
  #pan(from, to, share = 1) {
    this.#world.rig.panBy((to.x - from.x) * share, (to.y - from.y) * share);
    this.#world.needsDrawing = true;
  }

  /**
   * @param {PointerEvent} event
   * @param {Pixel} before
   */
  #drag(event, before) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const pixel = pixelOf(event);
    const slop = event.pointerType === "touch" ? TOUCH_SLOP_PIXELS : MOUSE_SLOP_PIXELS;
    const wasDrag = stroke.isDrag;
    stroke.isDrag ||= Math.hypot(pixel.x - stroke.from.x, pixel.y - stroke.from.y) > slop;
    if (!stroke.isDrag) return;
    if (stroke.pans) {
      this.#game.ask("cancel_press");
      this.#pan(wasDrag ? before : stroke.from, pixel);
    } else {
      this.#game.act("drag", this.#pointedAt(pixel));
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isFinished False when the browser took the pointer away.
   */
  #onUp(event, isFinished) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    this.#pointers.delete(event.pointerId);
    if (this.#stroke && isFinished) {
      this.#drag(event, before);
      this.#game.act("release");
    }
    this.#cancel();
  }

  /** @param {PointerEvent} event */
  #onHover(event) {
    if (event.pointerType !== "touch") this.#hover(pixelOf(event));
  }

  /** @param {Pixel | null} pixel */
  #hover(pixel) {
    if (!pixel && !this.#mouse) return;
    this.#mouse = pixel;
    this.#game.ask("hover", pixel && this.#pointedAt(pixel));
    // A drag is about to ask for the news itself.
    if (!pixel || !this.#stroke?.isDrag || this.#stroke.pans) this.#game.catchUp(0);
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
    // A trackpad's pinch arrives as small wheel steps with Ctrl.
    this.#controls.zoom(Math.exp(pixels * WHEEL_ZOOM_PER_PIXEL * (event.ctrlKey ? 5 : 1)));
    this.#hover(null);
  }

  /** @param {Pixel} pixel */
  #pointedAt(pixel) {
    return pointedAt(this.#world, pixel);
  }

  /** The distance between the first two fingers. */
  #spread() {
    const [first, second = first] = this.#pointers.values();
    return Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
  }
}

/**
 * The canvas fills the window, so a pixel of one is a pixel of the other.
 * @param {PointerEvent} event
 */
function pixelOf({ clientX, clientY }) {
  return { x: clientX, y: clientY };
}
