/** The round, the turn, the events, the news and the notices. */
import { byId, el, redraw, setAttribute } from "./dom.js";
import { icon } from "./icons.js";
import { actionButton, crest, eventCard, logLine, logMark } from "./pieces.js";

/** @import { Notice, Offer, Screen } from "../types.js" */

const RECENT_LINES = 14;
const NARRATED_LINES = 40;

/** @param {Screen} screen */
export function showStatus({ round, turn, events, log }) {
  redraw(byId("round"), round, () => [el("strong", {}, round.text), track(round)]);

  setAttribute(byId("turn"), "data-clan", turn.clan);
  redraw(byId("turn"), turn, () => [
    turn.clan ? crest(turn.clan) : el("span.crest", {}, icon("snow")),
    el("span.words", {}, el("strong.name", {}, turn.text), el("small.name", {}, turn.hint)),
  ]);

  redraw(byId("events"), events, () => events.map(eventCard));

  const recent = log.slice(-RECENT_LINES).reverse();
  redraw(byId("recent"), recent, () => recent.map(logLine));
  redraw(byId("latest"), recent[0], (line) => [logMark(line), el("span.name", {}, line.text)]);
}

/** A leaf for each round, and then the snow. @param {Screen["round"]} round */
function track({ number, total }) {
  const leaves = Array.from({ length: total }, (_, index) =>
    el(index + 1 < number ? "span.past" : index + 1 === number ? "span.now" : "span"),
  );
  return el("span.track", { "aria-hidden": "true" }, leaves, icon("snow"));
}

/** Tells a screen reader what has just happened. @param {Screen | null} before @param {Screen} screen */
export function narrate(before, { version, log, turn }) {
  if (before?.version === version) return;
  const narrator = byId("narrator");
  const news = before ? log.slice(before.log.length).map((line) => line.text) : [];
  narrator.append(el("p", {}, [...news, `${turn.text}.`].join(" ")));
  while (narrator.children.length > NARRATED_LINES) narrator.firstElementChild?.remove();
}

/** @param {Notice | null} notice @param {(offer: Offer) => unknown} [accept] */
export function showBanner(notice, accept) {
  redraw(byId("banners"), notice, () => {
    if (!notice) return null;
    const { offer } = notice;
    const button = offer && actionButton({ label: offer.label, run: () => accept?.(offer) });
    return el("div.banner", {}, icon(notice.icon), el("p", {}, notice.text), button);
  });
}
