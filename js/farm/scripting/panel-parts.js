/** The pieces of the Code panel that only show what they are given. */
import { element, setText } from "../dom.js";
import { icon } from "../panels/icons.js";
import { box, button, span } from "../panels/parts.js";

/**
 * @typedef {Record<string, string>} Words
 * @typedef {{text: string, starter: string, solution: string, next: string | null}} LessonView
 * @typedef {{where: string, aims: {text: string, isMet: boolean}[], isPassed: boolean}} Status
 */

const SHOWN_OUTPUT = 6_000;
const REFUSAL = /^(⚠ .*)$/m;
const SHAPES = { run: "M8 5l11 7-11 7z", stop: "M7 7h10v10H7z", fold: "M6 9l6 6 6-6" };

/** @param {keyof typeof SHAPES} name */
export function shape(name) {
  const picture = icon("close");
  picture.classList.add(`shape-${name}`);
  picture.firstElementChild?.setAttribute("d", SHAPES[name]);
  return picture;
}

/** @param {string} text What is between backticks is shown as code. */
export function prose(text) {
  const parts = text
    .split("`")
    .map((part, index) => (index % 2 ? element("code", {}, part) : part));
  return element("p", {}, ...parts);
}

/**
 * @param {string} introduction
 * @param {import("./editor.js").FunctionView[]} functions
 */
export function guidePage(introduction, functions) {
  const entries = functions.flatMap(({ example, text }) => [
    element("dt", {}, element("code", {}, example)),
    element("dd", {}, text),
  ]);
  const attributes = { class: "code-guide", tabindex: "0", hidden: "" };
  return element("div", attributes, prose(introduction), element("dl", {}, ...entries));
}

export class LessonCard {
  element = box("code-lesson");
  #aims = element("ul", { class: "code-aims" });
  /** @type {HTMLElement} */
  #next = box("");
  #shown = "";

  /**
   * @param {LessonView | null} lesson
   * @param {Words} words
   * @param {{replace: (source: string) => void, open: (id: string) => void}} actions
   */
  open(lesson, words, { replace, open }) {
    this.element.hidden = !lesson;
    if (!lesson) return;
    const { next } = lesson;
    const link = { class: "code-link" };
    this.#next = next ? button({ class: "button primary" }, () => open(next), words.next) : box("");
    const solution = button(link, () => replace(lesson.solution), words.solution);
    const restart = button(link, () => replace(lesson.starter), words.restart);
    const actions = box("code-lesson-actions", solution, restart, this.#next);
    this.element.replaceChildren(prose(lesson.text), this.#aims, actions);
  }

  /** @param {Status} status */
  show({ aims, isPassed }) {
    const isNews = isPassed && this.#next.hidden;
    this.#next.hidden = !isPassed;
    if (isNews) this.element.parentElement?.scrollTo(0, 0);
    if (JSON.stringify(aims) === this.#shown) return;
    this.#shown = JSON.stringify(aims);
    const items = aims.map(({ text, isMet }) =>
      element("li", { "data-met": String(isMet) }, span("code-tick", isMet ? "✓" : ""), text),
    );
    this.#aims.replaceChildren(...items);
  }
}

export class Console {
  #printed = element("pre", { "data-testid": "script-output" });
  #state = element("p", { role: "status", "data-testid": "script-state" });
  #words;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    const attributes = { class: "code-output", role: "group", "aria-label": words.output };
    this.element = element("div", { ...attributes, tabindex: "0" }, this.#printed, this.#state);
  }

  /** @param {import("./runner.js").Runner} runner */
  show({ output, state, mistake }) {
    const { element: scroller } = this;
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
    const hasNewState = scroller.dataset.state !== state;
    this.#print(output.slice(-SHOWN_OUTPUT));
    setText(this.#state, mistake?.text ?? this.#words[state]);
    scroller.dataset.state = state;
    if (isAtEnd || hasNewState) scroller.scrollTop = scroller.scrollHeight;
  }

  /** @param {string} text */
  #print(text) {
    if (text === this.#printed.textContent) return;
    const parts = text
      .split(REFUSAL)
      .map((part, index) => (index % 2 ? span("code-refusal", part) : part));
    this.#printed.replaceChildren(...parts);
  }
}
