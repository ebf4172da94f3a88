/** The animation loop: one call into Python, then one picture. A hidden tab gets no frames. */
import { hasCrashed } from "../boot/calls.js";
import { connectedPads } from "../ui/pads.js";
import { options } from "./options.js";
import { Rest } from "./rest.js";

/** On the manual clock, how often music and a shared farm are seen to while nothing changes. */
const DOZE_MS = 100;

export class Loop {
  /** @type {((now: number) => void)[]} Run at the start of each frame. */
  before = [];
  /** @type {(() => void)[]} Run after each picture. */
  after = [];

  #game;
  #world;
  #lastFrame = performance.now();
  #wasResting = false;
  #isAwake = false;
  #doze = 0;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./world/world.js").World} world
   */
  constructor(game, world) {
    this.#game = game;
    this.#world = world;
    this.rest = new Rest(game);
    game.on("change", () => (world.needsDrawing = true));
  }

  start() {
    this.#world.onChange = () => this.#wake();
    addEventListener("gamepadconnected", () => this.#wake());
    this.#wake();
  }

  /** Brings the canvas up to date at once, for callers that are about to measure it. */
  drawNow() {
    this.#draw(options.isManualClock ? Infinity : 0);
  }

  #wake() {
    clearTimeout(this.#doze);
    if (this.#isAwake) return;
    this.#isAwake = true;
    requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    if (hasCrashed()) return;
    this.#isAwake = false;
    const mayDoze = options.isManualClock && connectedPads().length === 0;
    if (mayDoze) this.#doze = setTimeout(() => this.#wake(), DOZE_MS);
    else this.#wake();
    for (const step of this.before) step(now);
    if (!options.isManualClock) this.#play(now);
    else if (this.#world.needsDrawing) this.drawNow();
  }

  /** @param {number} now */
  #play(now) {
    const milliseconds = Math.max(0, now - this.#lastFrame);
    const isResting = this.rest.isResting(now);
    if (isResting && milliseconds < this.rest.frameMs) return;
    if (!isResting && !this.#wasResting) {
      this.rest.noteBusyFrame(milliseconds);
      this.#world.adaptQuality(milliseconds / 1000);
    }
    this.#wasResting = isResting;
    this.#lastFrame = now;
    this.#game.catchUp(now);
    this.#draw(milliseconds / 1000);
  }

  /** @param {number} elapsed */
  #draw(elapsed) {
    this.#world.moment = { ...this.#game.moment, elapsed };
    this.#world.draw();
    for (const step of this.after) step();
  }
}
