/** Pages that tell what happened: a round's summary, the final scores and the log. */
import { el, spoken } from "./dom.js";
import { icon } from "./icons.js";
import { chips, eventCard, logLine, who } from "./pieces.js";
import { portrait } from "./portraits.js";

/** @import { Action, Final, LogLine, ScoreRow, Summary } from "../types.js" */
/** @import { Page } from "./sheet.js" */

/** @param {Summary} summary @param {() => void} carryOn @returns {Page} */
export function summaryPage(summary, carryOn) {
  return {
    kind: "summary",
    title: summary.title,
    model: summary,
    body: () => [
      el("p.note", {}, summary.lastMove),
      el("ul.outcomes", {}, summary.clans.map(outcome)),
      summary.nextTitle &&
        el(
          "section",
          {},
          el("h3", {}, summary.nextTitle),
          el("ul", {}, summary.nextEvents.map(eventCard)),
        ),
    ],
    actions: [{ label: summary.button, primary: true, run: carryOn }],
  };
}

/** @param {Summary["clans"][number]} clan */
function outcome(clan) {
  const lines = clan.lines.map(({ text, changes }) =>
    el("li", {}, el("span", {}, text), chips(changes)),
  );
  return el(
    "li.outcome",
    { "data-clan": clan.clan },
    el("div.standing", {}, who(clan), chips(clan.score)),
    el("ul", {}, lines),
  );
}

/** @param {Final} final @param {Action[]} actions @returns {Page} */
export function finalPage(final, actions) {
  const winners = final.clans.filter((clan) => clan.winner);
  return {
    kind: "final",
    title: final.title,
    model: final,
    body: () => [
      el(
        "div.podium",
        {},
        winners.map(({ clan }) => portrait(clan)),
      ),
      scoreTable(final),
    ],
    actions,
  };
}

/** @param {Final} final */
function scoreTable({ caption, clans, rows, total }) {
  /** @param {string} tag @param {number} index */
  const cell = (tag, index) => (clans[index].winner ? `${tag}.winner` : tag);
  /** @param {ScoreRow} row */
  const line = ({ label, points }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      points.map((figure, index) => el(cell("td", index), {}, figure)),
    );
  const heads = clans.map((clan, index) =>
    el(
      cell("th", index),
      { scope: "col" },
      el("span.place", {}, clan.winner && icon("crown"), clan.place),
      who(clan),
    ),
  );
  return el(
    "table.scores",
    {},
    el("caption", {}, caption),
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, spoken("Source")), heads)),
    el("tbody", {}, rows.map(line)),
    el("tfoot", {}, line(total)),
  );
}

/** @param {LogLine[]} log @returns {Page} */
export function logPage(log) {
  const rounds = [...new Set(log.map((line) => line.round))].reverse();
  /** @param {number} round */
  const section = (round) =>
    el(
      "section",
      {},
      el("h3", {}, `Round ${round}`),
      el("ol.log", {}, log.filter((line) => line.round === round).map(logLine)),
    );
  return { kind: "log", title: "Log", model: log, body: () => rounds.map(section) };
}
