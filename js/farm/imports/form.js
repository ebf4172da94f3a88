/** The import dialog's controls. They show what they are told, and report what is pressed. */
import { element, setText } from "../dom.js";
import { icon } from "../panels/icons.js";
import { box, button, choiceGroup, span } from "../panels/parts.js";
import { reporting } from "../panels/reporting.js";
import { baseName } from "./files.js";
import { Preview } from "./preview.js";

/**
 * @typedef {{label: string, choices: import("../panels/parts.js").Choice[]}} Choices
 * @typedef {Record<"title" | "which" | "name" | "turn" | "tip" | "preview" | "addFiles" |
 *   "addAll" | "place", string> & {longestName: number, footprint: Choices, movement: Choices,
 *   steps: Record<import("./job.js").Step, string>}} DialogView
 *
 * @typedef {object} Actions
 * @property {(index: number) => unknown} choose
 * @property {(tiles: number) => unknown} resize
 * @property {(moves: boolean) => unknown} animate
 * @property {() => unknown} turn
 * @property {() => unknown} tip
 * @property {() => unknown} addFiles
 * @property {() => unknown} addAll
 * @property {() => unknown} place
 */

/** Where each step starts on the bar, and how much of the bar it takes. */
const STEP_SPANS = { opening: [0, 0], reading: [0.05, 0.45], shaping: [0.5, 0.5], adding: [0, 1] };

export class ImportForm {
  #list = element("select", { class: "field" });
  #bar = element("progress", { max: "1" });
  #step = span("step");
  #facts = span("facts");
  #notes = element("div", { class: "import-notes", role: "status" });
  #name;
  #which;
  #movement;
  #addFiles;
  #addAll;
  #place;
  #dialog;
  #view;
  #isReplacing;

  /**
   * @param {import("../panels/sheet.js").Sheet} sheet
   * @param {DialogView} view
   * @param {boolean} isReplacing Whether it is for a missing model, whose size is settled.
   * @param {Actions} actions
   */
  constructor(sheet, view, isReplacing, actions) {
    this.#dialog = sheet.dialog;
    this.#view = view;
    this.#isReplacing = isReplacing;
    this.preview = new Preview(view.preview);
    this.#bar.setAttribute("aria-label", view.title);
    const stage = box(
      "import-stage",
      this.preview.canvas,
      this.#facts,
      box("import-progress", this.#step, this.#bar),
      button({ class: "button turn" }, actions.turn, icon("turnRight"), view.turn),
      button({ class: "button tip" }, actions.tip, icon("cube"), view.tip),
    );

    this.#list.addEventListener("change", () =>
      reporting(() => actions.choose(this.#list.selectedIndex)),
    );
    this.#which = element("label", { class: "labelled", hidden: "" }, view.which, this.#list);
    this.#name = element("input", {
      class: "field",
      maxlength: String(view.longestName),
      autocomplete: "off",
      enterkeyhint: "done",
    });
    this.#name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#place.click();
    });
    const sizes = choiceGroup({ ...view.footprint, chosen: "1" }, (id) => actions.resize(+id));
    sizes.hidden = isReplacing;
    this.#movement = choiceGroup({ ...view.movement, chosen: "on" }, (id) =>
      actions.animate(id === "on"),
    );
    this.#movement.hidden = true;
    const name = element("label", { class: "labelled" }, view.name, this.#name);
    const settings = box("import-settings", sizes, name, this.#movement);

    this.#addFiles = button({ hidden: "" }, actions.addFiles, view.addFiles);
    this.#addAll = button({ hidden: "" }, actions.addAll, view.addAll);
    this.#place = button({ class: "button primary" }, actions.place, view.place);
    sheet.page.append(
      box("import-layout", stage, box("import-side", this.#which, this.#notes, settings)),
    );
    sheet.dialog.append(box("import-actions", this.#addFiles, this.#addAll, this.#place));
    sheet.dialog.classList.add("import");
  }

  get name() {
    return this.#name.value;
  }

  set name(name) {
    this.#name.value = name;
  }

  /**
   * @param {import("./files.js").Entry[]} models
   * @param {import("./files.js").Entry} chosen
   */
  listModels(models, chosen) {
    const names = models.map(({ path }) => baseName(path));
    const choices = models.map(({ path }, index) => {
      const isAlone = names.indexOf(names[index]) === names.lastIndexOf(names[index]);
      return element("option", {}, isAlone ? names[index] : path.split("/").slice(-2).join("/"));
    });
    this.#list.replaceChildren(...choices);
    this.#list.selectedIndex = models.indexOf(chosen);
    this.#which.hidden = models.length < 2;
    this.#addAll.hidden = models.length < 2 || this.#isReplacing;
  }

  /**
   * @param {import("./job.js").Step} step
   * @param {number} done
   */
  showProgress(step, done) {
    if (this.#dialog.dataset.state !== "working") this.#enter("working", [], false);
    const [start, share] = STEP_SPANS[step];
    setText(this.#step, this.#view.steps[step]);
    this.#bar.value = start + share * done;
  }

  /** @param {string} cause */
  showProblem(cause) {
    this.#enter("refused", [cause], true);
  }

  /**
   * @param {import("./model.js").ImportedModel} model
   * @param {string} facts
   * @param {string[]} warnings
   * @param {boolean} lacksFiles
   */
  showModel(model, facts, warnings, lacksFiles) {
    if (this.#dialog.dataset.state !== "ready") this.#enter("ready", warnings, lacksFiles);
    this.#movement.hidden = !model.shape.poses;
    setText(this.#facts, facts);
    this.preview.show(model);
  }

  /**
   * @param {"working" | "refused" | "ready"} state
   * @param {string[]} notes
   * @param {boolean} wantsFiles
   */
  #enter(state, notes, wantsFiles) {
    this.#dialog.dataset.state = state;
    this.#notes.replaceChildren(...notes.map((text) => element("p", {}, text)));
    this.#addFiles.hidden = !wantsFiles;
    this.#addAll.disabled = state === "working";
    this.#place.disabled = state !== "ready";
  }
}
