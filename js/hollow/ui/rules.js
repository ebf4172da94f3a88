/** How to play: four steps for a newcomer, and the whole rules. */
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { chips } from "./pieces.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @import { Guide } from "../types.js" */

/** @param {Guide} guide */
export function openIntroduction(guide) {
  openSheet(() => ({
    kind: "intro",
    title: "How to play",
    body: () => [...overview(guide), el("p.note", {}, guide.aside)],
    actions: [
      { label: "All the rules", run: () => openRules(guide) },
      { label: "Let’s play", primary: true, run: closeSheet },
    ],
  }));
}

/** @param {Guide} guide */
export function openRules(guide) {
  const rules = guide.rules.map(({ title, paragraphs }) =>
    el(
      "section.rule",
      {},
      el("h3", {}, title),
      paragraphs.map((text) => el("p", {}, text)),
    ),
  );
  const glossaries = guide.glossaries.map(({ title, entries }) => {
    const terms = entries.map(([term, meaning]) =>
      el("div", {}, el("dt", {}, term), el("dd", {}, meaning)),
    );
    return el("section", {}, el("h3", {}, title), el("dl.glossary", {}, terms));
  });
  openSheet(() => ({
    kind: "rules",
    title: "How to play",
    body: () => [...overview(guide), el("div.rules", {}, rules), ...glossaries],
  }));
}

/** @param {Guide} guide */
function overview({ steps, legend }) {
  const cards = steps.map((step) =>
    el("li", {}, el("h3", {}, icon(step.icon), step.title), el("p", {}, step.text)),
  );
  return [el("ol.steps", {}, cards), chips(legend, "p.amounts.legend")];
}
