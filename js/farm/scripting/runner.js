/**
 * Runs one script at a time. It carries requests from the script's worker to the page's Python,
 * which checks them, and the replies back. Nothing that the worker sends is trusted.
 */
import { hasCrashed } from "../../boot/calls.js";
import { options } from "../options.js";
import { giveBack, takeWorker, warmUp } from "./sandbox.js";
import { loadWorkshop } from "./workshop.js";

/**
 * @typedef {{line: number | null, text: string}} Mistake
 * @typedef {{ok: boolean, output: string, error: string | null}} Result
 * @typedef {"idle" | "waking" | "running" | "finished" | "stopped" | "failed"} State
 *
 * @typedef {object} Run
 * @property {(result: Result) => void} resolve
 * @property {Promise<Worker>} starting
 * @property {Worker} [worker]
 * @property {boolean} isAsking A request is waiting for its reply.
 * @property {number} prints Since the last request.
 */

const KEPT_OUTPUT = 200_000;
/** Python's own limit on printing allows fewer, so more than this has gone round it. */
const MOST_PRINTS = 1_000;
/** With the manual clock, work goes on in slices, and is drawn only now and then. */
const SLICE_MS = 12;
const REDRAW_MS = 1_000;

/** @type {Runner | undefined} */
let runner;

/** @param {import("../main.js").App} app */
export async function loadRunner(app) {
  await loadWorkshop();
  return (runner ??= new Runner(app));
}

/** Dispatches "change" whenever any of its fields does. */
export class Runner extends EventTarget {
  /** @type {State} */
  state = "idle";
  speed = "normal";
  output = "";
  /** @type {string | null} Which of the farm's scripts ran last, if any did. */
  scriptId = null;
  /** @type {number | null} */
  line = null;
  /** @type {Mistake | null} */
  mistake = null;

  #game;
  #words;
  /** @type {Run | null} */
  #run = null;
  #drawnAt = 0;

  /** @param {import("../main.js").App} app */
  constructor({ game, loop }) {
    super();
    this.#game = game;
    this.#words = game.ask("workshop.runs.words");
    game.on("opened", () => this.#end("stopped", this.#words.otherFarm));
    if (!options.isManualClock) loop.before.push(() => this.#work(this.#run));
  }

  get isBusy() {
    return this.#run !== null;
  }

  /**
   * Stops any script that is running, and starts this one.
   * @param {string} source
   * @param {string | null} [scriptId]
   * @returns {Promise<Result>}
   */
  run(source, scriptId = null) {
    this.#game.ask("workshop.runs.check_source", source);
    this.stop();
    return new Promise((resolve) => {
      const run = (this.#run = { resolve, starting: takeWorker(), isAsking: false, prints: 0 });
      this.#update({ state: "waking", output: "", scriptId, line: null, mistake: null });
      run.starting.then(
        (worker) => this.#run === run && this.#begin(run, worker, source),
        ({ message }) => this.#run === run && this.#fail(`${this.#words.notLoaded} ${message}`),
      );
    });
  }

  stop() {
    this.#end("stopped", this.#words.stopped);
  }

  /**
   * @param {Run} run
   * @param {Worker} worker
   * @param {string} source
   */
  #begin(run, worker, source) {
    run.worker = worker;
    worker.onerror = () => this.#fail(this.#words.crashed);
    worker.onmessage = ({ data }) => this.#guarded(run, () => this.#hear(run, data));
    const job = this.#game.act("workshop.runs.begin", source, this.scriptId);
    worker.postMessage({ job: JSON.stringify(job) });
    this.#drawnAt = performance.now();
    this.#update({ state: "running" });
  }

  /**
   * @param {Run} run
   * @param {{type: string, text: string}} message
   */
  #hear(run, { type, text }) {
    if (type === "print") {
      if (++run.prints > MOST_PRINTS) throw new Error(this.#words.flood);
      const output = this.output + text;
      this.#update({
        output: output.length > 2 * KEPT_OUTPUT ? output.slice(-KEPT_OUTPUT) : output,
      });
    } else if (type === "request") {
      this.#game.ask("workshop.runs.take", JSON.parse(text));
      Object.assign(run, { isAsking: true, prints: 0 });
      this.#work(run);
    } else {
      this.#fail(this.#words.crashed);
    }
  }

  /** @param {Run | null} run */
  #work(run) {
    if (!run?.isAsking) return;
    this.#guarded(run, () => {
      const { reply, end, line, hasActed } = this.#doWhatIsDue();
      if (reply) {
        run.isAsking = false;
        run.worker?.postMessage({ reply: JSON.stringify(reply) });
      }
      if (end?.mistake) return this.#fail(end.mistake.text, end.mistake.line);
      if (end) return this.#end("finished", null);

      const { isManualClock } = options;
      if (isManualClock && !reply) setTimeout(() => this.#work(run));
      if (isManualClock ? performance.now() > this.#drawnAt + REDRAW_MS : hasActed) {
        this.#drawnAt = performance.now();
        this.#game.act("workshop.runs.touch");
        this.#update({ line });
      }
    });
  }

  #doWhatIsDue() {
    const until = performance.now() + (options.isManualClock ? SLICE_MS : 0);
    for (;;) {
      const news = this.#game.ask("workshop.runs.work", this.speed, options.isManualClock);
      if (news.reply || news.end || performance.now() >= until) return news;
    }
  }

  /**
   * @param {Run} run
   * @param {() => void} step Throws if the worker sent something malformed.
   */
  #guarded(run, step) {
    if (this.#run !== run) return;
    try {
      step();
    } catch (error) {
      this.#fail(`${this.#words.unruly} ${/** @type {Error} */ (error).message}`);
    }
  }

  /**
   * @param {string} text
   * @param {number | null} [line]
   */
  #fail(text, line = null) {
    this.mistake = { line, text: text.trim() };
    this.#end("failed", this.mistake.text);
  }

  /**
   * @param {State} state
   * @param {string | null} error
   */
  #end(state, error) {
    const run = this.#run;
    if (!run) return;
    this.#run = null;
    if (run.worker) {
      run.worker.onmessage = run.worker.onerror = null;
      run.worker.terminate();
      warmUp();
      // Later, because this may have been called from within the game's own news.
      queueMicrotask(() => hasCrashed() || this.#game.act("workshop.runs.touch"));
    } else {
      giveBack(run.starting);
    }
    this.#update({ state, line: null });
    run.resolve({ ok: error === null, output: this.output.slice(-KEPT_OUTPUT), error });
  }

  /** @param {Partial<Pick<Runner, "state" | "output" | "scriptId" | "line" | "mistake">>} fields */
  #update(fields) {
    Object.assign(this, fields);
    this.dispatchEvent(new Event("change"));
  }
}
