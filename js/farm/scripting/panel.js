/** The Code panel. It sits beside the meadow and is not modal, so the player can keep playing. */
import { confirmDialog } from "../../storage/dialogs.js";
import { element, setText } from "../dom.js";
import { box, button, iconButton, span } from "../panels/parts.js";
import { reporting, tell } from "../panels/reporting.js";
import { loadStyles } from "../panels/styles.js";
import { Editor } from "./editor.js";
import { Console, guidePage, LessonCard, shape } from "./panel-parts.js";
import { loadRunner } from "./runner.js";
import { warmUp } from "./sandbox.js";

const STYLES = ["panels/controls", "scripting", "scripting-editor", "scripting-layout"];

/** @type {CodePanel | undefined} */
let panel;

/** @param {import("../main.js").App} app */
export async function openCodePanel(app) {
  warmUp();
  const styles = loadStyles(...STYLES.map((name) => `css/farm/${name}.css`));
  const [runner] = await Promise.all([loadRunner(app), styles]);
  panel ??= new CodePanel(app.game, runner);
  panel.show();
}

class CodePanel {
  #scriptId = "";
  /** The editor's text as it was at Run. Line numbers mean nothing once it differs. */
  #ranSource = "";
  #marked = "";
  #isRefreshDue = false;
  #lesson = new LessonCard();
  #where = element("p", { class: "code-where" });
  #game;
  #runner;
  #view;
  #editor;
  #console;
  #parts;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("./runner.js").Runner} runner
   */
  constructor(game, runner) {
    this.#game = game;
    const view = (this.#view = game.ask("workshop.panel.view"));
    this.#runner = runner;
    this.#console = new Console(view.words);
    this.#editor = new Editor({
      label: view.words.editor,
      longest: view.longestScript,
      functions: view.functions,
      onEdit: (source) => reporting(() => this.#keep(source)),
      onRun: () => this.#run(),
      onTooLong: () => tell(view.words.tooLong),
    });
    this.#parts = this.#build(view.words);

    this.#runner.addEventListener("change", () => this.#refreshSoon());
    game.on("hud", () => this.#refreshSoon());
    // Later, because this comes from within the game's own news.
    game.on("opened", () => queueMicrotask(() => this.#followFarm()));
  }

  show() {
    document.body.append(this.#parts.root);
    this.#setLayout("open");
    const first = this.#game.act("workshop.panel.arrive");
    this.#open(this.#scriptId || first);
    this.#parts.root.focus();
  }

  /** @param {import("./panel-parts.js").Words} words */
  #build(words) {
    const picker = element("select", { class: "field", "aria-label": words.script });
    picker.addEventListener("change", () => this.#open(picker.value));
    const guide = guidePage(this.#view.introduction, this.#view.functions);
    const page = box("code-page", this.#lesson.element, this.#editor.element);
    const help = iconButton("help", words.guide, () => this.#showGuide(guide.hidden === true));
    const remove = iconButton("trash", words.delete, () => this.#delete());
    const head = box(
      "code-head",
      element("h2", {}, words.title),
      picker,
      remove,
      iconButton("plus", words.new, () => this.#open(this.#game.act("workshop.panel.create"))),
      help,
      iconButton("close", words.close, () => this.#close()),
    );

    const run = button({ class: "button primary" }, () => this.#run(), shape("run"), words.run);
    const stop = button({}, () => this.#runner.stop(), shape("stop"), words.stop);
    const fold = button({ class: "button icon-button" }, () => this.#toggleFold(), shape("fold"));
    const foot = box("code-foot", run, stop, this.#speedPicker(words.speed), fold);
    // A clicked button keeps no focus, or Space would press it again in place of building.
    foot.addEventListener("mousedown", (event) => {
      if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
    });
    run.addEventListener("click", () => this.#editor.blur());

    const attributes = { class: "code-panel", "aria-label": words.title, tabindex: "-1" };
    const middle = [page, guide, this.#where, this.#console.element];
    const root = element("section", attributes, head, ...middle, foot);
    return { root, picker, page, guide, help, remove, stop, fold };
  }

  /** @param {string} label */
  #speedPicker(label) {
    /** @type {{id: string, label: string}[]} */
    const speeds = this.#view.speeds;
    const choices = speeds.map((speed) => element("option", { value: speed.id }, speed.label));
    const picker = element("select", { class: "field", "aria-label": label }, ...choices);
    picker.value = this.#runner.speed;
    picker.addEventListener("change", () => (this.#runner.speed = picker.value));
    return element("label", { class: "code-speed" }, span("", label), picker);
  }

  /** @param {string} scriptId */
  #open(scriptId) {
    const { source, lesson } = this.#game.ask("workshop.panel.script", scriptId);
    this.#scriptId = scriptId;
    this.#marked = "";
    this.#editor.open(source);
    this.#lesson.open(lesson, this.#view.words, {
      replace: (text) => this.#editor.replace(text),
      open: (next) => this.#open(next),
    });
    this.#parts.remove.hidden = lesson !== null;
    this.#showGuide(false);
    this.#parts.page.scrollTop = 0;
    this.#refresh();
  }

  #followFarm() {
    this.#scriptId = "";
    if (this.#parts.root.isConnected) this.#open(this.#game.act("workshop.panel.arrive"));
  }

  /** @param {string} source */
  #keep(source) {
    this.#game.act("workshop.panel.keep", this.#scriptId, source);
    this.#refreshSoon();
  }

  async #delete() {
    const scriptId = this.#scriptId;
    if (!(await confirmDialog({ ...this.#view.askDelete, danger: true }))) return;
    if (this.#runner.scriptId === scriptId) this.#runner.stop();
    this.#game.act("workshop.panel.delete", scriptId);
    this.#followFarm();
  }

  #run() {
    this.#showGuide(false);
    this.#ranSource = this.#editor.source;
    this.#bringCodeIntoView();
    reporting(() => this.#runner.run(this.#ranSource, this.#scriptId));
  }

  /** On a small screen the lesson's text may have left no room to watch the lines run. */
  #bringCodeIntoView() {
    const { page } = this.#parts;
    const lessonHeight = this.#lesson.element.offsetHeight;
    if (lessonHeight - page.scrollTop > page.clientHeight * 0.6) page.scrollTop = lessonHeight;
  }

  /** Closing stops the script, which would otherwise run on with no Stop in sight. */
  #close() {
    this.#runner.stop();
    this.#parts.root.remove();
    delete document.documentElement.dataset.code;
  }

  /** @param {boolean} isShown */
  #showGuide(isShown) {
    const { guide, page, help } = this.#parts;
    guide.hidden = !isShown;
    page.hidden = isShown;
    help.setAttribute("aria-pressed", String(isShown));
  }

  #toggleFold() {
    this.#setLayout(document.documentElement.dataset.code === "open" ? "folded" : "open");
  }

  /** @param {"open" | "folded"} layout */
  #setLayout(layout) {
    document.documentElement.dataset.code = layout;
    const label = this.#view.words[layout === "open" ? "fold" : "unfold"];
    this.#parts.fold.setAttribute("aria-label", label);
    this.#parts.fold.title = label;
    this.#console.element.scrollTop = this.#console.element.scrollHeight;
  }

  #refreshSoon() {
    if (this.#isRefreshDue || !this.#parts.root.isConnected) return;
    this.#isRefreshDue = true;
    requestAnimationFrame(() => {
      this.#isRefreshDue = false;
      if (this.#scriptId) this.#refresh();
    });
  }

  #refresh() {
    const status = this.#game.ask("workshop.panel.status", this.#scriptId);
    setText(this.#where, status.where);
    this.#lesson.show(status);
    this.#console.show(this.#runner);
    this.#parts.stop.disabled = !this.#runner.isBusy;
    fillPicker(this.#parts.picker, this.#game.ask("workshop.panel.shelves"), this.#scriptId);
    this.#markLine();
  }

  #markLine() {
    const { scriptId, mistake, line: running } = this.#runner;
    const isShown = scriptId === this.#scriptId && this.#editor.source === this.#ranSource;
    const line = isShown ? (mistake?.line ?? running) : null;
    const spot = line ? { line, className: mistake ? "code-wrong" : "code-running" } : null;
    if (JSON.stringify(spot) === this.#marked) return;
    this.#marked = JSON.stringify(spot);
    this.#editor.mark(spot, mistake !== null);
  }
}

/**
 * Leaves an unchanged list alone, since the player may have it open.
 * @param {HTMLSelectElement} picker
 * @param {{label: string, scripts: {id: string, label: string}[]}[]} shelves
 * @param {string} chosen
 */
function fillPicker(picker, shelves, chosen) {
  const key = JSON.stringify([shelves, chosen]);
  if (picker.dataset.shown === key) return;
  picker.dataset.shown = key;
  const groups = shelves.map(({ label, scripts }) => {
    const choices = scripts.map((script) => element("option", { value: script.id }, script.label));
    return element("optgroup", { label }, ...choices);
  });
  picker.replaceChildren(...groups);
  picker.value = chosen;
}
