/** Decides what the page shows: the front page, the game at this screen, or an online one. */
import { onFileDrop, pickFile } from "../storage/files.js";
import { hasCrashed } from "../boot/calls.js";
import { Hotseat } from "./hotseat.js";
import { findToken, myOnlineGames, prepareEntrance, showEntrance } from "./online/entrance.js";
import { OnlineGame } from "./online/game.js";
import { readLink } from "./online/links.js";
import { forgetSeat } from "./online/seats.js";
import { hasServer } from "./online/server.js";
import { isFirstGame, rememberedName, rememberName } from "./preferences.js";
import { Board } from "./ui/board.js";
import { onClick } from "./ui/dom.js";
import { showMyGames } from "./ui/home.js";
import { prepareLobby } from "./ui/lobby.js";
import { openIntroduction, openRules } from "./ui/rules.js";
import { Setup } from "./ui/setup.js";
import { closeSheet, say } from "./ui/sheet.js";
import { showView } from "./ui/views.js";

/** @import { Guide, Lineup, Python, Source } from "./types.js" */
/** @import { Village } from "./ui/village.js" */

const BACKDROP_SEASON = 0.34;

export class App {
  #python;
  #guide;
  #village;
  #board;
  #hotseat;
  /** @type {Source | null} */
  #source = null;
  /** Rises at each change of game, so that a slow answer can tell that it is no longer wanted. */
  #visits = 0;

  /** @param {Python} python @param {Guide} guide @param {Village} village */
  constructor(python, guide, village) {
    this.#python = python;
    this.#guide = guide;
    this.#village = village;
    this.#board = new Board(village, guide, () => this.#goHome());
    this.#hotseat = new Hotseat(python, this.#board, () => this.#chooseFile());
    this.#hotseat.onOpen = (slot) => {
      this.#switchTo(this.#hotseat);
      navigate({ slot });
    };

    const setup = new Setup(python, guide, (lineup) => this.#startHotseat(lineup));
    onClick("play-bots", () => setup.open([null, guide.setup.usualLevel], rememberedName()));
    onClick("play-hotseat", () => setup.open([null, null], rememberedName()));
    onClick("play-online", () => showEntrance());
    onClick("home-rules", () => openRules(guide));
    onClick("home-load", () => this.#chooseFile());
    for (const button of document.querySelectorAll("[data-go-home]")) {
      button.addEventListener("click", () => this.#goHome());
    }
    prepareEntrance(python, (code, token) => this.#enter(code, token));
    prepareLobby(python, guide);
    onFileDrop({ maxBytes: guide.maxSaveBytes }, (file) => this.#loadFile(file));
    addEventListener("popstate", () => this.#route());
  }

  /** Goes on where the player left off. */
  async start() {
    const [latest] = this.#hotseat.savedGames();
    const isNewTab = history.state === null && !location.hash;
    if (isNewTab && latest && !latest.finished) history.replaceState({ slot: latest.id }, "");
    await this.#route();
  }

  /** The functions that outside programs call. */
  api() {
    return {
      getGameState: () => this.#source?.state() ?? null,
      /** @param {any} command */
      gameCommand: (command) => {
        closeSheet();
        const source = command?.type === "new" ? null : this.#source;
        return (source ?? this.#hotseat).command(command);
      },
      exportSave: () => this.#hotseat.exportSave(),
      /** @param {unknown} text */
      importSave: (text) => {
        this.#hotseat.importSave(text);
        return this.#hotseat.state();
      },
    };
  }

  /** Shows what the address, and this tab's history, ask for. */
  async #route() {
    this.#switchTo(null);
    const link = readLink(location.hash);
    const slot = history.state?.slot;
    if (link) await this.#openOnline(link);
    else if (!slot || !(await this.#hotseat.resume(slot))) this.#showHome();
  }

  /** @param {Source | null} source */
  #switchTo(source) {
    this.#visits++;
    if (this.#source !== source) this.#source?.close();
    this.#source = source;
    this.#board.clear();
    if (!source) this.#village.show(this.#guide.backdrop, { season: BACKDROP_SEASON, mover: null });
  }

  #goHome() {
    navigate({});
    this.#switchTo(null);
    this.#showHome();
  }

  async #showHome() {
    showView("home");
    const visit = this.#visits;
    /** @param {() => void} forget */
    const andRelist = (forget) => () => {
      forget();
      this.#goHome();
    };
    const here = this.#hotseat.savedGames().map((game) => ({
      ...game,
      icon: "people",
      open: () => this.#hotseat.resume(game.id),
      forget: andRelist(() => this.#hotseat.forget(game.id)),
    }));
    showMyGames(here);
    const online = (await myOnlineGames()).map(({ seat, summary }) => ({
      ...this.#python("listed_game", summary),
      icon: "globe",
      open: () => this.#enter(seat.code, seat.token),
      forget: andRelist(() => forgetSeat(seat)),
    }));
    if (visit === this.#visits && online.length > 0) showMyGames([...online, ...here]);
  }

  /** @param {Lineup} lineup */
  #startHotseat(lineup) {
    this.#hotseat.command({ type: "new", ...lineup });
    const [name] = lineup.players;
    if (!lineup.bots[0] && !this.#guide.setup.names.includes(name)) rememberName(name);
    this.#introduce();
  }

  #introduce() {
    if (isFirstGame()) openIntroduction(this.#guide);
  }

  /** @param {string} code @param {string | null} token */
  #enter(code, token) {
    navigate({ token }, `#game=${code}`);
    return this.#route();
  }

  /** @param {{code: string, token: string | null}} link */
  async #openOnline({ code, token: linkToken }) {
    if (!hasServer) return showEntrance();
    const visit = this.#visits;
    // A seat's token leaves the address at once, so that it is not shared by accident.
    const offered = linkToken ?? history.state?.token ?? null;
    history.replaceState({ token: offered }, "", `#game=${code}`);
    showView("finding");
    const { token, linkWasStale } = await findToken({ code, token: offered });
    if (visit !== this.#visits) return;

    const exits = {
      enter: (/** @type {string} */ next, /** @type {string} */ nextToken) =>
        this.#enter(next, nextToken),
      leave: (/** @type {string | undefined} */ reason) => {
        this.#goHome();
        if (reason) showEntrance(reason);
      },
      started: () => this.#introduce(),
    };
    this.#switchTo(
      new OnlineGame({ code, token }, { python: this.#python, board: this.#board, exits }),
    );
    if (linkWasStale) say("That link no longer opens a seat in this game.");
  }

  async #chooseFile() {
    const file = await pickFile({ maxBytes: this.#guide.maxSaveBytes });
    if (file) this.#loadFile(file);
  }

  /** @param {import("../storage/files.js").ChosenFile} file */
  #loadFile({ name, bytes }) {
    try {
      this.#hotseat.importSave(bytes);
    } catch (error) {
      if (hasCrashed()) throw error;
      say(`Could not load ${name}. ${/** @type {Error} */ (error).message}`);
    }
  }
}

/**
 * An online game gets an entry in the tab's history, so that Back leaves it. The rest share one.
 * @param {object} state
 */
function navigate(state, hash = "") {
  const url = location.pathname + location.search + hash;
  if (hash === location.hash) history.replaceState(state, "", url);
  else history.pushState(state, "", url);
}
