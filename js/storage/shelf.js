/** One game's corner of `localStorage`, whose writes are synchronous and all-or-nothing. */

/** Sites that share an origin get separate keys. itch.io moves a game with each upload. */
function siteName() {
  return location.hostname.endsWith(".itch.zone") ? "itch" : new URL(".", location.href).pathname;
}

/** @param {unknown} error */
function isQuotaError(error) {
  return error instanceof DOMException && /quota/i.test(error.name);
}

/** @returns {Storage | null} */
function browserStorage() {
  try {
    localStorage.getItem("");
    return localStorage;
  } catch {
    return null;
  }
}

export class Shelf {
  /** @type {Storage | null} */
  #storage;
  /** @type {Map<string, string>} Stands in, until the page closes, where there is no storage. */
  #memory = new Map();

  /**
   * @param {string} game
   * @param {boolean} enabled When false, the browser's storage is never touched.
   */
  constructor(game, enabled) {
    this.prefix = `meadow-maker ${siteName()} ${game} `;
    this.#storage = enabled ? browserStorage() : null;
    /** @type {"saved" | "off" | "blocked"} What a write that does not fail amounts to. */
    this.bestOutcome = this.#storage ? "saved" : enabled ? "blocked" : "off";
  }

  keys() {
    if (!this.#storage) return [...this.#memory.keys()];
    return Object.keys(this.#storage)
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
  }

  /** @param {string} key */
  get(key) {
    return this.#storage?.getItem(this.prefix + key) ?? this.#memory.get(key) ?? null;
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {"saved" | "off" | "blocked" | "full"} A failed write leaves the old text.
   */
  set(key, text) {
    try {
      if (this.#storage) this.#storage.setItem(this.prefix + key, text);
      else this.#memory.set(key, text);
      return this.bestOutcome;
    } catch (error) {
      return isQuotaError(error) ? "full" : "blocked";
    }
  }

  /** @param {string} key */
  delete(key) {
    this.#storage?.removeItem(this.prefix + key);
    this.#memory.delete(key);
  }

  /**
   * @param {string} key
   * @returns {any} Null where it is missing or is not JSON.
   */
  getJson(key) {
    try {
      return JSON.parse(this.get(key) ?? "null");
    } catch {
      return null;
    }
  }
}
