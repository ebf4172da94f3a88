/** One online game, from its lobby to its end. It shows what the server says, and nothing sooner. */
import { showNotice } from "../../storage/dialogs.js";
import { showLobby, showLobbyProblem } from "../ui/lobby.js";
import { openLinkSheet } from "../ui/share.js";
import { closeSheet, say } from "../ui/sheet.js";
import { showBanner } from "../ui/status.js";
import { Connection } from "./connection.js";
import { gameLink } from "./links.js";
import { forgetSeat, keepSeat } from "./seats.js";
import { ask, orReport, UNREACHABLE } from "./server.js";

/** @import { Action, Offer, Outcome, Python, Source } from "../types.js" */
/** @import { Board } from "../ui/board.js" */

/**
 * @typedef {object} Exits
 * @property {(code: string, token: string) => void} enter Go to another game.
 * @property {(reason?: string) => void} leave
 * @property {() => void} started The lobby has become a game.
 */

const RECONNECTING = { icon: "warning", text: "Connection lost. Reconnecting…", offer: null };
const NOT_STORED =
  "This browser cannot store your seat. To come back after closing this tab, keep the link from “Play on another device” in the menu.";

/** @implements {Source} */
export class OnlineGame {
  #code;
  #python;
  #board;
  #exits;
  #connection;
  /** @type {string | null} */
  #token = null;
  /** @type {any} */
  #view = null;
  /** @type {{seat: number | null, online: number[] | null, watching: number}} */
  #presence = { seat: null, online: null, watching: 0 };
  /** Whether the server has answered this connection's greeting. */
  #greeted = false;
  /** @type {{type: "move", id: string, version: number, move: unknown} | null} */
  #unansweredMove = null;
  #requesting = false;
  #showsLobby = false;
  #lastError = UNREACHABLE;

  /** @param {{code: string, token: string | null}} seat @param {{python: Python, board: Board, exits: Exits}} page */
  constructor({ code, token }, { python, board, exits }) {
    this.#code = code;
    this.#python = python;
    this.#board = board;
    this.#exits = exits;
    if (token) this.#hold(token);
    this.#connection = new Connection(code, {
      opened: () => this.#greet(),
      received: (message) => this.#receive(message),
      dropped: (forGood) => this.#dropped(forGood),
    });
  }

  state() {
    return structuredClone(this.#view);
  }

  /** A move that is "ok" has been sent. The board changes when the server has stored it. @param {unknown} move @returns {Outcome} */
  command(move) {
    if (!this.#greeted) return { ok: false, message: "Reconnecting. Try again in a moment." };
    const refusal = this.#python("move_refusal", this.#view, this.#presence, move);
    if (refusal) return { ok: false, message: refusal };
    if (this.#unansweredMove?.version === this.#view.version) {
      return { ok: false, message: "Your last move is still on its way." };
    }
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#unansweredMove = { type: "move", id, version: this.#view.version, move };
    this.#connection.send(this.#unansweredMove);
    this.#showWaiting();
    return { ok: true, message: "Your move has been sent." };
  }

  get rematch() {
    return this.#presence.seat === null ? null : () => this.accept({ action: "rematch" });
  }

  /** @returns {Action[]} */
  menu() {
    const token = this.#token;
    /** @type {Action[]} */
    const actions = [{ label: "Invite someone to watch", icon: "eye", run: () => this.#invite() }];
    if (!token || this.#presence.seat === null) return actions;
    const note =
      "Open this link on your other device. Keep it private: whoever has it plays your seat.";
    const shareSeat = () =>
      openLinkSheet("Play on another device", note, gameLink(this.#code, token));
    actions.push({ label: "Play on another device", icon: "link", run: shareSeat });
    if (this.#view.phase !== "over" && !this.#view.seats[this.#presence.seat].away) {
      actions.push({
        label: "Let a bot play for me",
        icon: "bot",
        run: () => this.accept({ action: "leave" }),
      });
    }
    return actions;
  }

  /** @param {Omit<Offer, "label">} offer */
  accept({ action, seat }) {
    return this.#request(say, async () => {
      const answer = await this.#ask(seat === undefined ? action : `seats/${seat}/${action}`);
      closeSheet();
      if (action === "rematch") this.#exits.enter(answer.code, answer.token);
      if (action === "invite") {
        const note = "Send this link to that player alone: whoever has it plays their seat.";
        openLinkSheet("A new seat link", note, gameLink(this.#code, answer.token));
      }
    });
  }

  close() {
    this.#connection.close();
    this.#unansweredMove = null;
    this.#showWaiting();
  }

  /** @type {import("../ui/lobby.js").LobbyActions} */
  #lobbyActions = {
    invite: () => this.#invite(),
    addBot: (level) => this.#inLobby(() => this.#ask("bots", { body: { level } })),
    remove: (seat) => this.#inLobby(() => this.#ask(`seats/${seat}`, { method: "DELETE" })),
    start: () => this.#inLobby(() => this.#ask("start")),
    join: (name) =>
      this.#inLobby(async () => {
        this.#hold((await this.#ask("join", { body: { name } })).token);
        this.#greet();
      }),
    leave: () =>
      this.#inLobby(async () => {
        await this.#ask("leave");
        this.#release();
        this.#exits.leave();
      }),
  };

  #invite() {
    const note = `Send this link to your friends, or tell them the code ${this.#code}.`;
    openLinkSheet("Invite friends", note, gameLink(this.#code));
  }

  /** @param {string} route @param {{method?: string, body?: unknown}} [request] */
  #ask(route, request) {
    return ask(`games/${this.#code}/${route}`, { ...request, token: this.#token });
  }

  /** @param {() => Promise<unknown>} request */
  #inLobby(request) {
    showLobbyProblem("");
    return this.#request(showLobbyProblem, request);
  }

  /** One at a time, so that a double click takes one seat. @param {(reason: string) => void} report @param {() => Promise<unknown>} request */
  async #request(report, request) {
    if (this.#requesting) return;
    this.#requesting = true;
    await orReport(request, report).finally(() => (this.#requesting = false));
  }

  /** @param {string} token */
  #hold(token) {
    this.#token = token;
    // The tab's history remembers too, so a reload works even where storage is blocked.
    history.replaceState({ token }, "");
    if (!keepSeat({ code: this.#code, token })) showNotice({ text: NOT_STORED });
  }

  #release() {
    if (this.#token) forgetSeat({ code: this.#code, token: this.#token });
    this.#token = null;
    history.replaceState(null, "");
  }

  #greet() {
    this.#connection.send(this.#token ? { type: "hello", token: this.#token } : { type: "hello" });
    if (this.#unansweredMove) this.#connection.send(this.#unansweredMove);
  }

  /** @param {any} message */
  #receive(message) {
    switch (message.type) {
      case undefined:
        // The first view on a connection always counts: the server may have gone back to a backup.
        if (this.#greeted && message.revision < this.#view.revision) return;
        this.#view = message;
        break;
      case "you":
        return this.#seated(message.seat);
      case "presence":
        this.#presence = { ...this.#presence, online: message.online, watching: message.watching };
        break;
      case "result":
        if (message.id === this.#unansweredMove?.id) this.#unansweredMove = null;
        if (message.reason) say(message.reason);
        return this.#showWaiting();
      case "error":
        this.#lastError = message.reason;
        return;
      default:
        return;
    }
    this.#show();
  }

  /** A view or the presence always follows, and redraws the page. @param {number | null} seat */
  #seated(seat) {
    if (seat === null && this.#presence.seat !== null)
      say("You no longer have a seat in this game.");
    this.#presence = { ...this.#presence, seat };
    this.#greeted = true;
  }

  /** @param {boolean} forGood */
  #dropped(forGood) {
    this.#greeted = false;
    // The last to leave a lobby closes it, and that request brings its own answer.
    if (!forGood) showBanner(RECONNECTING);
    else if (!this.#requesting) this.#exits.leave(this.#lastError);
  }

  #showWaiting() {
    document.body.classList.toggle("waiting", this.#unansweredMove !== null);
  }

  #show() {
    if (!this.#greeted || !this.#view) return;
    if (this.#view.phase === "lobby") {
      showBanner(null);
      showLobby(this.#python("lobby_model", this.#view, this.#presence), this.#lobbyActions);
    } else {
      this.#board.show(this.#python("online_screen", this.#view, this.#presence), this);
      if (this.#showsLobby) this.#exits.started();
    }
    this.#showsLobby = this.#view.phase === "lobby";
  }
}
