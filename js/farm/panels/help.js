/** The Help pages, each a list of terms and what they mean. */
import { element } from "../dom.js";
import { box, section } from "./parts.js";
import { createSheet } from "./sheet.js";

/** @typedef {[heading: string, rows: [term: string, meaning: string][]]} Section */

/** @type {Record<string, string>} */
const ICONS = { basics: "sprout", controls: "gamepad", tables: "book" };

/** @param {import("../main.js").App} app */
export async function openHelp({ game }) {
  /** @type {{title: string, pages: {id: string, label: string, sections: Section[]}[]}} */
  const { title, pages } = game.ask("guide.view");
  const sheet = await createSheet(title, "help");
  sheet.setTabs(
    pages.map(({ id, label, sections }) => ({
      id,
      label,
      icon: ICONS[id],
      show: (container) => container.append(...sections.map(definitions)),
    })),
  );
  sheet.show();
}

/** @param {Section} view */
function definitions([heading, rows]) {
  const entries = rows.map(([term, meaning]) =>
    box("term", element("dt", {}, term), element("dd", {}, meaning)),
  );
  return section(heading, element("dl", { class: "card" }, ...entries));
}
