/** The page's side of the Python game: calls go in, and news comes out to whoever listens. */
import { callPython, guardPython, hasCrashed } from "../boot/calls.js";
import { options } from "./options.js";
import { FIRST_MOMENT, readMoment } from "./world/moment.js";

/**
 * News is announced in this order. "change" means that the farm is worth saving again.
 * @typedef {"opened" | "tiles" | "animals" | "hand" | "hud" | "handEvents" | "events" | "change"} Topic
 */
const NEWS = ["opened", "tiles", "animals", "hand", "hud", "handEvents", "events"];

export class Game {
  moment = FIRST_MOMENT;
  /** @type {import("./scripting/robot.js").HandView | null} The farmhand, if this farm has one. */
  hand = null;
  /** Milliseconds spent in Python's frame call, ever. */
  pythonTime = 0;

  #page;
  #frame;
  #motion;
  /** @type {Map<string, any>} Kept, because each lookup through a proxy makes another proxy. */
  #functions = new Map();
  /** @type {Map<string, ((news: any, all: any) => void)[]>} */
  #listeners = new Map();
  #caughtUpTo = performance.now();

  /** @param {any} page The proxy of meadowmaker.browser.farm.page. */
  constructor(page) {
    this.#page = page;
    this.#frame = page.frame.copy();
    this.#motion = page.motion.getBuffer("f64");
    this.on("opened", () => (this.hand = null));
    this.on("hand", (hand) => (this.hand = hand));
  }

  /**
   * @param {Topic} topic
   * @param {(news: any, all: any) => void} listener
   */
  on(topic, listener) {
    this.#listeners.set(topic, [...(this.#listeners.get(topic) ?? []), listener]);
  }

  /**
   * Asks Python something that changes nothing worth saving.
   * @param {string} name A function of page.py, or "module.function" of a module beside it.
   * @param {...unknown} args
   */
  ask(name, ...args) {
    return callPython(this.#function(name), ...args);
  }

  /**
   * Like `ask`, for a call that may change the farm. The HUD is up to date when it returns.
   * @param {string} name
   * @param {...unknown} args
   */
  act(name, ...args) {
    const answer = this.ask(name, ...args);
    this.catchUp(this.#caughtUpTo);
    this.#announce("change");
    return answer;
  }

  /**
   * @param {unknown} command
   * @returns {{ok: boolean, message: string}}
   */
  command(command) {
    return this.act("run_command", command);
  }

  /**
   * Runs the farm up to a time on the page's clock, and passes on the news. Controls call this
   * with an event's own time, so that how far the farmer walks never depends on the frame rate.
   * @param {number} now
   */
  catchUp(now) {
    if (hasCrashed()) return;
    const elapsed = Math.max(0, now - this.#caughtUpTo) / 1000;
    this.#caughtUpTo = Math.max(now, this.#caughtUpTo);
    const began = performance.now();
    const text = guardPython(this.#frame, elapsed, Date.now() / 1000, !options.isManualClock);
    this.pythonTime += performance.now() - began;

    // Python's memory moves when it grows, which leaves the old view empty.
    if (this.#motion.data.length === 0) {
      this.#motion.release();
      this.#motion = this.#page.motion.getBuffer("f64");
    }
    this.moment = readMoment(this.#motion.data, Infinity);
    if (this.moment.isWalking) this.#announce("change");
    if (!text) return;

    const news = JSON.parse(text);
    for (const topic of NEWS) {
      if (topic in news) this.#announce(topic, news);
    }
  }

  /** Forgets the time since the last frame, which belonged to another farm or to none. */
  restartClock() {
    this.#caughtUpTo = performance.now();
  }

  /**
   * @param {string} topic
   * @param {Record<string, unknown>} [news]
   */
  #announce(topic, news = {}) {
    for (const listener of this.#listeners.get(topic) ?? []) listener(news[topic], news);
  }

  /** @param {string} name */
  #function(name) {
    if (!this.#functions.has(name)) {
      const dot = name.lastIndexOf(".");
      const module = dot > 0 ? guardPython(this.#page.part, name.slice(0, dot)) : this.#page;
      this.#functions.set(name, module[name.slice(dot + 1)].copy());
      if (dot > 0) module.destroy();
    }
    return this.#functions.get(name);
  }
}
