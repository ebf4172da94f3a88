/** Which farm is open, and keeping it saved. */
import { autosave } from "../storage/autosave.js";
import { confirmDialog, showNotice, statusNotice } from "../storage/dialogs.js";
import { Saves } from "../storage/saves.js";
import { options } from "./options.js";

/** Animals and daylight move on with no action, so an idle farm is saved this often too. */
const IDLE_SAVE_MS = 15_000;

export class Farms {
  #game;
  #autosave;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.words = game.ask("farms.words");
    const onStatus = statusNotice(this.words.storage);
    this.saves = new Saves("farm", { enabled: options.isSaving, onStatus });
    this.#autosave = autosave(this.saves, () => this.text());
    game.on("change", this.#autosave.changed);
    if (!options.isManualClock) {
      setInterval(() => document.hidden || this.#autosave.changed(), IDLE_SAVE_MS);
    }
  }

  /** Opens the farm that was played last, or else a new one. */
  async resume() {
    const [latest] = this.saves.list();
    if (latest) await this.open(latest.id);
    else this.create(this.words.firstName, options.seed);
  }

  /**
   * @param {string} name
   * @param {number | null} [seed]
   */
  create(name, seed) {
    this.#autosave.flush();
    this.#game.ask("farms.start_farm", name, seed ?? crypto.getRandomValues(new Uint32Array(1))[0]);
    this.saves.create(name);
    this.#begin();
  }

  /**
   * A save that will not load is never written over: play goes on in a new farm beside it.
   * @param {string} id
   */
  async open(id) {
    this.#autosave.flush();
    const { outcome, message } = await this.saves.open(id, (text) => this.replace(text));
    if (outcome === "loaded") return;

    const canRestore = this.saves.hasLastGood;
    this.create(this.words.firstName, options.seed);
    if (canRestore) this.#offerLastGood(id, message);
    else if (outcome !== "empty") showNotice({ text: `${message} ${this.words.leftAlone}` });
  }

  /** The open farm as the text of a save. */
  text() {
    // No frames run in a hidden tab, so the time since the last one must be counted first.
    this.#game.catchUp(performance.now());
    return /** @type {string} */ (this.#game.ask("farms.save", wallClock()));
  }

  /**
   * Puts a save in place of the open farm, or throws with the cause and changes nothing.
   * @param {string | Uint8Array} save
   * @returns {string} The name inside it.
   */
  replace(save) {
    const name = this.#game.ask("farms.load", save ?? null, wallClock());
    this.#begin();
    return name;
  }

  #begin() {
    this.#game.restartClock();
    this.#game.act("hover", null);
  }

  /**
   * @param {string} id
   * @param {string} cause
   */
  async #offerLastGood(id, cause) {
    const standIn = this.saves.currentId;
    if (!(await confirmDialog({ ...this.words.lastGood, text: cause }))) return;
    await this.saves.open(id, (text) => this.replace(text));
    if (this.saves.restoreLastGood((text) => this.replace(text))) {
      if (standIn) this.saves.remove(standIn);
    } else if (standIn) {
      await this.open(standIn);
      showNotice({ text: `${cause} ${this.words.leftAlone}` });
    }
  }
}

function wallClock() {
  return options.isManualClock ? null : Date.now() / 1000;
}
