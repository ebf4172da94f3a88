/** Which farm is open, and keeping it saved. A farm is only ever written to its own slot. */
import { hasCrashed } from "../boot/calls.js";
import { autosave } from "../storage/autosave.js";
import { confirmDialog, showNotice, statusNotice } from "../storage/dialogs.js";
import { Saves } from "../storage/saves.js";
import { options } from "./options.js";
import { reporting } from "./panels/reporting.js";

/** Animals and daylight move on with no action, so an idle farm is saved this often too. */
const IDLE_SAVE_MS = 15_000;

export class Farms {
  #game;
  /** @type {string | null} The slot that the player's running farm belongs in. */
  #slot = null;
  /** @type {string | null} The player's own farm, put aside during a visit. */
  #home = null;
  /** A stand-in is not stored until it is played, or a reload would open it and not the real farm. */
  #isStandIn = false;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.words = game.ask("farms.words");
    const onStatus = statusNotice(this.words.storage);
    this.saves = new Saves("farm", { enabled: options.isSaving, onStatus });
    const { changed } = autosave(this.saves, () => (this.isVisiting ? null : this.#textToStore()));
    game.on("change", changed);
    if (!options.isManualClock) repeatWhileVisible(changed, IDLE_SAVE_MS);
    addEventListener("beforeunload", (event) => this.#wouldLoseWork() && event.preventDefault());
  }

  get isVisiting() {
    return this.#home !== null;
  }

  /** @returns {string} Of the farm on the screen. */
  get name() {
    return this.#game.ask("farms.name");
  }

  names() {
    return this.saves.list().map((slot) => slot.name);
  }

  /** Opens the farm that was played last, or else a new one, and then any visit in the address. */
  async resume() {
    await this.#openLatest();
    const followAddress = () =>
      reporting(async () => (await import("./panels/visit.js")).followAddress(this.#game, this));
    addEventListener("hashchange", followAddress);
    if (location.hash) await followAddress();
  }

  /**
   * Stores the player's farm at once. Call it before anything that opens another.
   * @returns {boolean} False if leaving the farm now would lose something.
   */
  store() {
    const text = this.#textToStore();
    if (text === null) return true;
    this.saves.save(text);
    return this.saves.read(String(this.#slot)) === text;
  }

  /**
   * @param {string} name
   * @param {number | null} [seed]
   */
  create(name, seed) {
    this.#start(name, seed);
    this.store();
  }

  /**
   * Opens a save as one more farm, or throws with the cause and changes nothing.
   * @param {string | Uint8Array} save
   */
  add(save) {
    this.#game.ask("farms.load", save, wallClock());
    this.#takeNewSlot(this.name);
    this.store();
  }

  /**
   * A save that will not load is never written over. Play goes on in the farm that was open
   * before, or else in a stand-in.
   * @param {string} id
   */
  async open(id) {
    const before = this.#slot;
    const { outcome, message } = await this.#load(id);
    if (outcome === "loaded") return;

    const cause = message || this.words.missing;
    const canRestore = this.saves.hasLastGood;
    await this.#fallBackTo(before);
    if (canRestore) reporting(() => this.#offerLastGood(id, cause));
    else showNotice({ id: "unopened", text: `${cause} ${this.words.leftAlone}` });
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    const others = this.saves.list().flatMap((slot) => (slot.id === id ? [] : [slot.name]));
    const unique = this.#game.ask("farms.unique_name", name, others);
    this.saves.rename(id, unique);
    if (id === this.#slot && !this.isVisiting) this.#game.act("farms.rename", unique);
  }

  /** @param {string} id If it is the open farm, the next one opens. */
  async remove(id) {
    this.saves.remove(id);
    if (id !== this.#slot) return;
    this.#slot = null;
    await this.#openLatest();
  }

  /** The farm on the screen, as the text of a save. */
  text() {
    // No frames run in a hidden tab, so the time since the last one must be counted first.
    this.#game.catchUp(performance.now());
    return /** @type {string} */ (this.#game.ask("farms.save", wallClock()));
  }

  /** @param {string} id One of the player's farms, at its newest. */
  textOf(id) {
    return id === this.#slot ? (this.#home ?? this.text()) : (this.saves.read(id) ?? "");
  }

  /**
   * Puts a save in place of the farm on the screen, or throws with the cause and changes nothing.
   * @param {string | Uint8Array} save
   */
  replace(save) {
    this.#game.ask("farms.load", save ?? null, wallClock());
    if (!this.isVisiting) {
      this.#isStandIn = false;
      this.saves.rename(String(this.#slot), this.name);
    }
    this.#begin();
  }

  /**
   * Shows another's farm and stores nothing of it, or throws with the cause and changes nothing.
   * @param {string} code What follows "#visit=" in a link.
   */
  visit(code) {
    this.store();
    const home = this.textOf(String(this.#slot));
    this.#game.ask("visits.begin", code);
    this.#home = home;
    this.#begin();
  }

  goHome() {
    if (this.#home === null) return;
    this.#loadInto(String(this.#slot), this.#home);
  }

  async #openLatest() {
    const [latest] = this.saves.list();
    if (latest) await this.open(latest.id);
    else this.create(this.words.firstName, options.seed);
  }

  /** @param {string} id */
  async #load(id) {
    const opened = await this.saves.open(id, (text) => this.#loadInto(id, text));
    if (opened.outcome === "loaded") this.#isStandIn = false;
    return opened;
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  #loadInto(id, text) {
    this.#game.ask("farms.load", text, wallClock());
    // A farm that was renamed while it was closed still has its old name inside.
    const listed = this.saves.list().find((slot) => slot.id === id)?.name;
    this.#game.ask("farms.rename", listed || this.name);
    if (!listed) this.saves.rename(id, this.name);
    this.#slot = id;
    this.#home = null;
    this.#begin();
  }

  /** @param {string | null} id */
  async #fallBackTo(id) {
    if (id !== null && (await this.#load(id)).outcome === "loaded") return;
    this.#start(this.words.firstName, options.seed);
    this.#isStandIn = true;
  }

  /**
   * @param {string} id
   * @param {string} cause
   */
  async #offerLastGood(id, cause) {
    if (!(await confirmDialog({ ...this.words.lastGood, text: cause }))) return;
    const before = this.#slot;
    this.store();
    const { outcome } = await this.#load(id);
    if (outcome === "loaded" || this.saves.restoreLastGood((text) => this.#loadInto(id, text))) {
      this.#isStandIn = false;
    } else {
      await this.#fallBackTo(before);
      showNotice({ id: "unopened", text: `${this.words.noLastGood} ${this.words.leftAlone}` });
    }
  }

  /**
   * @param {string} name
   * @param {number | null} [seed]
   */
  #start(name, seed) {
    this.#game.ask("farms.start_farm", seed ?? crypto.getRandomValues(new Uint32Array(1))[0]);
    this.#takeNewSlot(name);
  }

  /** @param {string} wantedName */
  #takeNewSlot(wantedName) {
    const name = this.#game.ask("farms.unique_name", wantedName, this.names());
    this.#game.ask("farms.rename", name);
    this.#slot = this.saves.create(name);
    this.#home = null;
    this.#isStandIn = false;
    this.#begin();
  }

  /** A link, a reload or an update would take with it whatever storage has refused. */
  #wouldLoseWork() {
    const isRefused = Object.hasOwn(this.words.storage, this.saves.status);
    return isRefused && !hasCrashed() && (this.isVisiting || !this.#game.ask("farms.is_untouched"));
  }

  #begin() {
    this.#game.restartClock();
    this.#game.act("hover", null);
  }

  /** @returns {string | null} Null while there is nothing that belongs in the open slot. */
  #textToStore() {
    if (this.#slot === null || this.#slot !== this.saves.currentId) return null;
    if (!this.isVisiting) this.#isStandIn &&= this.#game.ask("farms.is_untouched");
    return this.#isStandIn ? null : this.textOf(this.#slot);
  }
}

function wallClock() {
  return options.isManualClock ? null : Date.now() / 1000;
}

/**
 * @param {() => void} chore
 * @param {number} milliseconds
 */
function repeatWhileVisible(chore, milliseconds) {
  // A hidden tab gets no animation frame, so the next timer waits until it is shown.
  setTimeout(() => {
    requestAnimationFrame(() => {
      chore();
      repeatWhileVisible(chore, milliseconds);
    });
  }, milliseconds);
}
