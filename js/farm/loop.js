/** The animation loop: one call into Python, then one picture. A hidden tab gets no frames. */
import { hasCrashed } from "../boot/calls.js";
import { options } from "./options.js";

export class Loop {
  /** @type {((now: number) => void)[]} Run at the start of each frame. */
  before = [];
  /** @type {(() => void)[]} Run after each picture. */
  after = [];

  #game;
  #world;
  #lastFrame = performance.now();

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./world/world.js").World} world
   */
  constructor(game, world) {
    this.#game = game;
    this.#world = world;
    game.on("change", () => (world.needsDrawing = true));
  }

  start() {
    requestAnimationFrame((now) => this.#tick(now));
  }

  /** Brings the canvas up to date at once, for callers that are about to measure it. */
  drawNow() {
    this.#draw(options.isManualClock ? Infinity : 0);
  }

  /** @param {number} now */
  #tick(now) {
    if (hasCrashed()) return;
    this.start();
    const elapsed = Math.max(0, now - this.#lastFrame) / 1000;
    this.#lastFrame = now;
    for (const step of this.before) step(now);

    if (!options.isManualClock) {
      this.#game.catchUp(now);
      this.#world.adaptQuality(elapsed);
      this.#draw(elapsed);
    } else if (this.#world.needsDrawing) {
      this.drawNow();
    }
  }

  /** @param {number} elapsed */
  #draw(elapsed) {
    this.#world.moment = { ...this.#game.moment, elapsed };
    this.#world.draw();
    for (const step of this.after) step();
  }
}
