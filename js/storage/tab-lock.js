/** Says whether this tab is the one that may write a save. The first to open it is. */
export class TabLock {
  /** True until proven otherwise: browsers have no locks on plain http or in some iframes. */
  isOurs = true;
  #abort = new AbortController();

  /**
   * @param {string | null} name Null takes no lock.
   * @param {() => void} onHandOver Called when the other tab lets go.
   */
  constructor(name, onHandOver) {
    /** @type {Promise<void>} Settles once `isOurs` is known. */
    this.decided = new Promise((decide) => {
      if (name === null) decide();
      else this.#acquire(name, decide, onHandOver).catch(() => decide());
    });
  }

  release() {
    this.#abort.abort();
  }

  /**
   * @param {string} name
   * @param {() => void} decide
   * @param {() => void} onHandOver
   */
  async #acquire(name, decide, onHandOver) {
    const { signal } = this.#abort;
    const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => {
      this.isOurs = lock !== null;
      decide();
      return lock && released;
    });
    if (this.isOurs) return;
    await navigator.locks.request(name, { signal }, () => {
      this.isOurs = true;
      onHandOver();
      return released;
    });
  }
}
