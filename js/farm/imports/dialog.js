/** The dialog that follows a drop or a pick: choose a model, see it, size it, and take it in hand. */
import { showNotice } from "../../storage/dialogs.js";
import { closeSheets, createSheet } from "../panels/sheet.js";
import { loadStyles } from "../panels/styles.js";
import { app } from "./connect.js";
import { baseName, FileSet } from "./files.js";
import { UPRIGHT } from "./fit.js";
import { ImportForm } from "./form.js";
import { addAndTake, addModel } from "./library.js";
import { ImportedModel } from "./model.js";
import { filesIn, pickFiles, withPaths } from "./picking.js";
import { readModel } from "./read.js";

/** @typedef {import("./files.js").Entry} Entry */
/** @typedef {Pick<import("./store.js").Summary, "id" | "name" | "size">} Missing */

/** @type {Promise<ImportDialog> | null} */
let open = null;

/**
 * Files that arrive while the dialog is open join those that it has: they may be what was missing.
 * @param {File[]} files
 * @param {{folders?: FileSystemDirectoryEntry[], standsFor?: Missing}} [more]
 */
export async function importFiles(files, { folders = [], standsFor } = {}) {
  const opening = (open ??= createDialog(standsFor));
  const dialog = await opening.catch((error) => {
    open = null;
    throw error;
  });
  await dialog.receive(files, folders);
}

/** @param {Missing} [standsFor] */
async function createDialog(standsFor) {
  /** @type {import("./form.js").DialogView} */
  const view = app.game.ask("importer.dialog");
  const [sheet] = await Promise.all([createSheet(view.title), loadStyles("css/farm/imports.css")]);
  sheet.dialog.addEventListener("close", () => (open = null));
  return new ImportDialog(sheet, view, standsFor);
}

class ImportDialog {
  #files = new FileSet();
  /** @type {Entry[]} */
  #models = [];
  /** @type {Entry | undefined} */
  #chosen;
  /** @type {import("./read.js").Reading | null} */
  #reading = null;
  /** @type {import("./fit.js").Fit} */
  #fit;
  #work = new AbortController();
  #form;
  #standsFor;

  /**
   * @param {import("../panels/sheet.js").Sheet} sheet
   * @param {import("./form.js").DialogView} view
   * @param {Missing} [standsFor]
   */
  constructor(sheet, view, standsFor) {
    this.#standsFor = standsFor;
    this.#fit = { footprint: 1, up: "y", turn: 0, moves: true };
    if (standsFor) {
      const plot = standsFor.size;
      Object.assign(this.#fit, { plot, footprint: Math.max(plot.x, plot.z) });
    }
    const axes = Object.keys(UPRIGHT);
    this.#form = new ImportForm(sheet, view, Boolean(standsFor), {
      choose: (index) => this.#attempt((watcher) => this.#read(this.#models[index], watcher)),
      resize: (tiles) => this.#refit({ footprint: tiles }),
      animate: (moves) => this.#refit({ moves }),
      turn: () => this.#refit({ turn: (this.#fit.turn + 1) % 4 }),
      tip: () => this.#refit({ up: axes[(axes.indexOf(this.#fit.up) + 1) % axes.length] }),
      addFiles: async () => this.receive(await pickFiles(), []),
      addAll: () => this.#attempt((watcher) => this.#addAll(watcher)),
      place: () => this.#place(),
    });
    sheet.dialog.addEventListener("close", () => {
      this.#work.abort();
      this.#letGo();
    });
    sheet.show();
  }

  /**
   * @param {File[]} files
   * @param {FileSystemDirectoryEntry[]} folders
   */
  async receive(files, folders) {
    if (files.length + folders.length === 0) return;
    await this.#attempt(async (watcher) => {
      const known = new Set(this.#models.map(({ path }) => path));
      await this.#files.add([...withPaths(files), ...(await filesIn(folders))]);
      watcher.signal.throwIfAborted();
      this.#models = this.#files.models();
      const chosen =
        this.#models.find(({ path }) => !known.has(path)) ??
        this.#models.find(({ path }) => path === this.#chosen?.path) ??
        this.#models[0];
      this.#form.listModels(this.#models, chosen);
      await this.#read(chosen, watcher);
    });
  }

  /**
   * Ends any earlier work, and shows this work's progress and then its problem, if it has one.
   * @param {(watcher: Required<import("./job.js").Watcher>) => Promise<void>} work
   */
  async #attempt(work) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.#letGo();
    /** @type {(step: import("./job.js").Step, done: number) => void} */
    const onProgress = (step, done) => signal.aborted || this.#form.showProgress(step, done);
    onProgress("opening", 0);
    try {
      await work({ signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.#form.showProblem(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {Entry} main
   * @param {Required<import("./job.js").Watcher>} watcher
   */
  async #read(main, watcher) {
    const isAnother = main.path !== this.#chosen?.path;
    this.#chosen = main;
    if (isAnother) this.#form.name = this.#standsFor?.name ?? nameFor(main);
    const reading = await readModel(this.#files, main, watcher);
    if (watcher.signal.aborted) {
      reading.shape.dispose();
      return;
    }
    this.#reading = reading;
    this.#refit(isAnother ? { up: reading.up, turn: 0 } : {});
  }

  /** @param {Partial<import("./fit.js").Fit>} change */
  #refit(change) {
    Object.assign(this.#fit, change);
    if (!this.#reading) return;
    const { shape, job } = this.#reading;
    const model = new ImportedModel("preview", shape, this.#fit);
    const facts = app.game.ask("importer.facts", model.size, shape.triangles);
    this.#form.showModel(model, facts, [...job.warnings], job.lacksFiles);
  }

  async #place() {
    if (!this.#reading) return;
    // Taken out, so that closing the dialog meanwhile cannot free it.
    const reading = this.#reading;
    this.#reading = null;
    await this.#attempt(async ({ onProgress }) => {
      onProgress("adding", 1);
      const fit = { ...this.#fit };
      const { warnings } = await addAndTake(reading, this.#form.name, fit, this.#standsFor?.id);
      finish(warnings.filter((warning) => !reading.job.warnings.has(warning)).join(" "));
    });
  }

  /** @param {Required<import("./job.js").Watcher>} watcher */
  async #addAll({ signal, onProgress }) {
    const problems = [];
    let count = 0;
    for (const [index, main] of this.#models.entries()) {
      onProgress("adding", index / this.#models.length);
      try {
        const reading = await readModel(this.#files, main, { signal });
        const adding = addModel(reading, nameFor(main), { ...this.#fit, up: reading.up, turn: 0 });
        const { warnings } = await adding.finally(() => reading.shape.dispose());
        const unstored = warnings.filter((warning) => !reading.job.warnings.has(warning));
        problems.push(...(reading.job.lacksFiles ? warnings.slice(0, 1) : unstored));
        count++;
      } catch (error) {
        signal.throwIfAborted();
        problems.push(/** @type {Error} */ (error).message);
      }
    }
    finish(app.game.ask("importer.added_all", count, [...new Set(problems)]));
  }

  #letGo() {
    this.#form.preview.show(null);
    this.#reading?.shape.dispose();
    this.#reading = null;
  }
}

/** @param {Entry} main */
function nameFor({ path }) {
  return app.game.ask("importer.name_for", baseName(path));
}

/** @param {string} message */
function finish(message) {
  closeSheets();
  // Space should now build, and not press the Shop button again.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (message) showNotice({ id: "panel", text: message, seconds: 20 });
}
