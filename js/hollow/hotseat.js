/** The game played at this screen: Python holds it, and this runs its bots and keeps it saved. */
import { autosave } from "../storage/autosave.js";
import { showNotice, statusNotice } from "../storage/dialogs.js";
import { downloadFile } from "../storage/files.js";
import { Saves } from "../storage/saves.js";
import { freshSeed, manualClock, savingOn } from "./options.js";

/** @import { Action, Outcome, Python, Screen, Source } from "./types.js" */
/** @import { Board } from "./ui/board.js" */

/** Long enough to follow what a bot did. */
const BOT_PAUSE_MILLISECONDS = manualClock ? 0 : 950;
/** Shorter than a frame, so that the page answers while a bot thinks. */
const THINKING_SLICE_SECONDS = 0.012;

const SAVE_TROUBLE = {
  blocked:
    "This browser is blocking storage, so this game will not outlast the page. To keep it, use Save to a file in the menu.",
  full: "This browser’s storage is full, so new moves are not saved. Use Save to a file in the menu.",
  "other-tab":
    "This game is open in another tab, so moves made here are not saved. Close that tab and reload this one.",
};

/** @implements {Source} */
export class Hotseat {
  #python;
  #board;
  #loadFromFile;
  #saves = new Saves("hollow", { enabled: savingOn, onStatus: statusNotice(SAVE_TROUBLE) });
  #autosave = autosave(this.#saves, () => (this.#screen ? this.exportSave() : null));
  /** @type {Screen | null} */
  #screen = null;
  #botTimer = 0;
  #paused = false;
  /** Called just before a game is put on the board. @type {(slot: string) => void} */
  onOpen = () => {};

  /** @param {Python} python @param {Board} board @param {() => void} loadFromFile */
  constructor(python, board, loadFromFile) {
    this.#python = python;
    this.#board = board;
    this.#loadFromFile = loadFromFile;
  }

  state() {
    return this.#python("view");
  }

  /** @param {any} command @returns {Outcome} */
  command(command) {
    const outcome = this.#python("command", command, freshSeed());
    if (!outcome.ok) return outcome;
    if (command.type === "new") this.#beginInNewSlot();
    else this.#changed();
    return outcome;
  }

  rematch = () => this.command({ type: "new", ...this.#screen?.lineup });

  /** @returns {Action[]} */
  menu() {
    return [
      {
        label: "Save to a file",
        icon: "download",
        run: () => downloadFile("harvest-hollow.json", this.exportSave()),
      },
      { label: "Load a game", icon: "upload", run: this.#loadFromFile },
      { label: "Start again", icon: "undo", run: this.rematch },
    ];
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#paused = paused && !manualClock;
    this.#wakeBot();
  }

  close() {
    clearTimeout(this.#botTimer);
    this.#screen = null;
    this.#paused = false;
    this.#python("close");
  }

  /** @returns {string} */
  exportSave() {
    return this.#python("export_save");
  }

  /** Throws with the cause, and changes nothing, if the save will not do. @param {unknown} data */
  importSave(data) {
    this.#python("import_save", data);
    this.#beginInNewSlot();
  }

  /** @returns {import("./ui/home.js").ListedGame[]} The games in storage, newest first. */
  savedGames() {
    return this.#saves.list().flatMap(({ id }) => {
      const text = this.#saves.read(id);
      return text === null ? [] : [{ id, ...this.#python("listed_save", text) }];
    });
  }

  /** @param {string} slot */
  forget(slot) {
    this.#saves.remove(slot);
  }

  /** @param {string} slot @returns {Promise<boolean>} Whether its game is now on the board. */
  async resume(slot) {
    /** @param {string} text */
    const load = (text) => this.#python("import_save", text);
    const { outcome, message } = await this.#saves.open(slot, load);
    if (outcome === "loaded") {
      this.#open(slot);
    } else if (this.#saves.restoreLastGood(load)) {
      this.#open(slot);
      showNotice({ text: "The saved game was damaged, so it goes on from an earlier copy." });
    } else {
      if (message) showNotice({ text: `Your saved game cannot be opened. ${message}` });
      return false;
    }
    return true;
  }

  /** A new game never overwrites one that is under way. Finished and untouched ones make room. */
  #beginInNewSlot() {
    for (const game of this.savedGames()) {
      const abandoned = game.untouched && game.id === this.#saves.currentId;
      if (game.finished || abandoned) this.#saves.remove(game.id);
    }
    this.#open(this.#saves.create(""));
    this.#autosave.flush();
  }

  /** @param {string} slot */
  #open(slot) {
    this.onOpen(slot);
    this.#paused = false;
    this.#show();
  }

  /** Moves are few and saves are small, so each is written at once. */
  #changed() {
    this.#show();
    this.#autosave.flush();
  }

  #show() {
    const screen = this.#python("screen");
    this.#screen = screen;
    this.#board.show(screen, this);
    this.#wakeBot();
  }

  #wakeBot() {
    clearTimeout(this.#botTimer);
    if (!this.#screen?.botToMove || this.#paused) return;
    const due = performance.now() + BOT_PAUSE_MILLISECONDS;
    const think = () => {
      const move = this.#python("think", THINKING_SLICE_SECONDS);
      this.#botTimer = move
        ? setTimeout(() => this.#playForBot(move), due - performance.now())
        : setTimeout(think);
    };
    this.#botTimer = setTimeout(think);
  }

  /** @param {unknown} move */
  #playForBot(move) {
    this.#python("play_for_bot", move);
    this.#changed();
  }
}
