/** A socket to one game that reopens itself, and notices when it has silently died. */
import { socketUrl } from "./server.js";

/** Close codes after which trying again is no use. */
const FINAL_CODES = [4403, 4404];
const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 5000;
const QUIET_MILLISECONDS = 15_000;
const ANSWER_MILLISECONDS = 8000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: any) => void} received
 * @property {(forGood: boolean) => void} dropped
 */

export class Connection {
  #code;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** The next retry, ping or deadline. Only one of them is ever due. */
  #timer = 0;
  #lifetime = new AbortController();

  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    const { signal } = this.#lifetime;
    addEventListener("online", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), {
      signal,
    });
    this.#connect();
  }

  /** Sends a message that the server always answers. @param {unknown} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#after(ANSWER_MILLISECONDS, () => this.#drop());
  }

  close() {
    this.#lifetime.abort();
    this.#hangUp();
  }

  #connect() {
    const socket = new WebSocket(socketUrl(this.#code));
    this.#socket = socket;
    socket.onopen = () => this.#listener.opened();
    socket.onclose = ({ code }) => this.#drop(FINAL_CODES.includes(code));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "you") this.#failures = 0;
      this.#after(QUIET_MILLISECONDS, () => this.#check());
      this.#listener.received(message);
    };
    this.#after(ANSWER_MILLISECONDS, () => this.#drop());
  }

  #check() {
    if (this.#socket) this.send({ type: "ping" });
    else this.#connect();
  }

  #drop(forGood = false) {
    if (forGood) {
      this.close();
    } else {
      this.#hangUp();
      const wait = Math.min(
        FIRST_RETRY_MILLISECONDS * 2 ** this.#failures++,
        LONGEST_RETRY_MILLISECONDS,
      );
      // The jitter keeps a whole classroom from knocking at the same instant after a restart.
      this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    }
    this.#listener.dropped(forGood);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    // Closing a socket that has not opened yet logs an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
