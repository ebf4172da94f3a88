/** A game's named saves. Their text is Python's business; this file only keeps it safe. */
import { hasCrashed } from "../boot/calls.js";
import { Shelf } from "./shelf.js";
import { TabLock } from "./tab-lock.js";

/**
 * What became of the last write, or would become of the next. Only "saved" stores anything.
 * "protected": the stored save did not load. "other-tab": another tab has it, or has changed it.
 * @typedef {"saved" | "off" | "blocked" | "full" | "other-tab" | "protected" | "crashed"} Status
 * @typedef {{id: string, name: string, savedAt: number}} Slot
 * @typedef {(text: string) => unknown} Load Makes a save the running game, or throws.
 * @typedef {{outcome: "loaded" | "empty" | "damaged" | "newer", message: string}} Opened
 */

// The write before the newest, and the newest that is known to have loaded.
const SPARE_COPIES = ["previous", "proven"];
const PARTS = ["save", "info", ...SPARE_COPIES];

export class Saves {
  /** @type {Status} */
  status = "saved";
  /** @type {string | null} The open slot. */
  currentId = null;

  #shelf;
  #onStatus;
  #lock = new TabLock(null, () => {});
  #name = "";
  /** @type {string | null} What this tab last read from, or wrote to, the open slot. */
  #lastText = null;
  /** @type {"damaged" | "newer" | null} */
  #unloadable = null;

  /**
   * @param {string} game
   * @param {{enabled?: boolean, onStatus?: (status: Status) => void}} [options] `onStatus` is
   *   called at each change.
   */
  constructor(game, { enabled = true, onStatus = () => {} } = {}) {
    this.#shelf = new Shelf(game, enabled);
    this.#onStatus = onStatus;
    addEventListener("storage", ({ key }) => {
      if (key === `${this.#shelf.prefix}${this.currentId} save`) this.#refreshStatus();
    });
  }

  /** @returns {Slot[]} The most recently saved first. A name is "" if it was lost. */
  list() {
    const ids = new Set(this.#shelf.keys().map((key) => key.split(" ")[0]));
    if (this.currentId) ids.add(this.currentId);
    return [...ids].map((id) => this.#describe(id)).sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * Makes a new, empty slot the open one. It is stored at its first `save`.
   * @param {string} name
   */
  create(name) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#switchTo(id, name);
    this.#refreshStatus();
    return id;
  }

  /**
   * Makes a slot the open one and loads it. If that fails, nothing more is written to it.
   * @param {string} id
   * @param {Load} load
   * @returns {Promise<Opened>}
   */
  async open(id, load) {
    const lock = id === this.currentId ? this.#lock : this.#lockFor(id);
    await lock.decided;
    this.#switchTo(id, this.#describe(id).name, lock);
    this.#lastText = this.read(id);
    const opened =
      this.#lastText === null ? this.#describeAbsence() : attempt(load, this.#lastText);
    if (opened.outcome === "damaged" || opened.outcome === "newer")
      this.#unloadable = opened.outcome;
    if (opened.outcome === "loaded" && !this.#obstacle()) {
      this.#shelf.set(`${id} proven`, this.#lastText ?? "");
      this.#writeInfo(id, this.#name, Date.now());
    }
    this.#refreshStatus();
    return opened;
  }

  /** Whether the open slot is damaged and has an older copy to offer. */
  get hasLastGood() {
    return this.#unloadable === "damaged" && this.#spareCopies().length > 0;
  }

  /**
   * Loads the newest copy that works, and lets saving go on from it.
   * @param {Load} load
   * @returns {boolean} Whether there was one.
   */
  restoreLastGood(load) {
    if (!this.hasLastGood) return false;
    const text = this.#spareCopies().find((copy) => attempt(load, copy).outcome === "loaded");
    if (text === undefined) return false;
    this.#unloadable = null;
    this.#write(text, text);
    return true;
  }

  /**
   * Writes the open slot before returning.
   * @param {string} text
   * @returns {Status}
   */
  save(text) {
    if (this.currentId === null) throw new Error("Create or open a slot before saving.");
    return this.#write(text, this.#lastText ?? text);
  }

  /** @param {string} id The stored text, as it is: for export, even where it does not load. */
  read(id) {
    return this.#shelf.get(`${id} save`);
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    if (id === this.currentId) this.#name = name;
    if (this.read(id) !== null) this.#writeInfo(id, name, this.#describe(id).savedAt);
  }

  /** @param {string} id Deleting the open slot leaves none open. */
  remove(id) {
    PARTS.forEach((part) => this.#shelf.delete(`${id} ${part}`));
    if (id === this.currentId) this.#switchTo(null, "");
  }

  /**
   * @param {string} text
   * @param {string} previous
   */
  #write(text, previous) {
    const obstacle = this.#obstacle();
    if (obstacle) return this.#setStatus(obstacle);
    const id = String(this.currentId);
    const status = this.#shelf.set(`${id} save`, text);
    if (status === this.#shelf.bestOutcome) {
      this.#lastText = text;
      this.#writeInfo(id, this.#storedName(id) ?? this.#name, Date.now());
      this.#shelf.set(`${id} previous`, previous);
    }
    return this.#setStatus(status);
  }

  /** @returns {Status | null} */
  #obstacle() {
    if (hasCrashed()) return "crashed";
    if (this.#unloadable) return "protected";
    const changedElsewhere = this.read(String(this.currentId)) !== this.#lastText;
    return changedElsewhere || !this.#lock.isOurs ? "other-tab" : null;
  }

  #refreshStatus() {
    this.#setStatus(this.#obstacle() ?? this.#shelf.bestOutcome);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status !== this.status) {
      this.status = status;
      this.#onStatus(status);
    }
    return status;
  }

  /**
   * @param {string | null} id
   * @param {string} name
   */
  #switchTo(id, name, lock = this.#lockFor(id)) {
    if (lock !== this.#lock) this.#lock.release();
    this.#lock = lock;
    this.currentId = id;
    this.#name = name;
    this.#lastText = null;
    this.#unloadable = null;
  }

  /** @param {string | null} id */
  #lockFor(id) {
    const isShared = id !== null && this.#shelf.bestOutcome === "saved";
    return new TabLock(isShared ? this.#shelf.prefix + id : null, () => this.#refreshStatus());
  }

  /** @returns {Opened} */
  #describeAbsence() {
    return { outcome: this.#spareCopies().length > 0 ? "damaged" : "empty", message: "" };
  }

  #spareCopies() {
    return SPARE_COPIES.flatMap((copy) => this.#shelf.get(`${this.currentId} ${copy}`) ?? []);
  }

  /**
   * @param {string} id
   * @returns {Slot}
   */
  #describe(id) {
    const name = this.#storedName(id) ?? (id === this.currentId ? this.#name : "");
    return { id, name, savedAt: Number(this.#shelf.getJson(`${id} info`)?.savedAt) || 0 };
  }

  /** @param {string} id */
  #storedName(id) {
    const name = this.#shelf.getJson(`${id} info`)?.name;
    return typeof name === "string" ? name : null;
  }

  /**
   * @param {string} id
   * @param {string} name
   * @param {number} savedAt
   */
  #writeInfo(id, name, savedAt) {
    this.#shelf.set(`${id} info`, JSON.stringify({ name, savedAt }));
  }
}

/**
 * @param {Load} load
 * @param {string} text
 * @returns {Opened}
 */
function attempt(load, text) {
  try {
    load(text);
    return { outcome: "loaded", message: "" };
  } catch (error) {
    if (hasCrashed()) throw error;
    const { message, cause } = /** @type {Error} */ (error);
    return { outcome: cause === "NewerSaveError" ? "newer" : "damaged", message };
  }
}
