/** The small parts that many components share. */
import { el, spoken } from "./dom.js";
import { icon } from "./icons.js";
import { portrait } from "./portraits.js";

/** @import { Action, Building, Chip, EventCard, Holdings, Identity, LogLine, Tag } from "../types.js" */
/** @import { Child } from "./dom.js" */

/** @param {Chip} model */
export function chip(model) {
  const seen = { "aria-hidden": "true" };
  return el(
    "span.amount",
    { "data-tone": model.tone, "data-icon-name": model.icon, title: model.label },
    model.icon && icon(model.icon),
    el("span.figure", seen, model.text),
    model.unit && el("span.unit", seen, model.unit),
    spoken(` ${model.label} `),
  );
}

/** @param {Chip[]} models */
export const chips = (models, selector = "span.amounts") => el(selector, {}, models.map(chip));

/** @param {string} clan */
export const crest = (clan) => el("span.crest", { "data-clan": clan }, icon(clan));

/** A name keeps its own writing direction, whatever surrounds it. @param {string} name */
export const nameText = (name) => el("span.name", { dir: "auto" }, name);

/** @param {Identity} identity */
export const who = ({ clan, name }) => el("span.who", {}, crest(clan), nameText(name));

/** @param {Tag} model */
export function tag(model) {
  return el(
    "span.tag",
    { title: model.label },
    model.icon && icon(model.icon),
    el("span.word", { "aria-hidden": "true" }, model.short),
    spoken(model.label),
  );
}

/** @param {Action} action */
export function actionButton({ label, icon: iconName, primary, run }) {
  return el(
    primary ? "button.action.primary" : "button.action",
    { type: "button", "data-key": label, onclick: () => run() },
    iconName && icon(iconName),
    label,
  );
}

/** @param {EventCard} event */
export function eventCard({ name, text, flavor }) {
  return el(
    "li.event",
    { title: flavor },
    icon("card"),
    el("span", {}, el("strong", {}, name), " ", text),
  );
}

/** @param {LogLine} line */
export function logMark(line) {
  return line.icon || !line.clan ? icon(line.icon ?? "log") : crest(line.clan);
}

/** @param {LogLine} line */
export const logLine = (line) => el("li", {}, logMark(line), el("span", {}, line.text));

/** @param {Holdings} model */
export function holdings({ clan, text, stock }) {
  return el("p.holdings", { "data-clan": clan }, el("span", {}, text), chips(stock));
}

/**
 * The inside of a building's card.
 * @param {Building} building
 * @param {Child} [status]
 */
export function buildingFace({ id, name, worth, cost, effect }, status) {
  return [
    portrait(id, "house"),
    el("span.name", {}, name),
    chips([worth], "span.worth"),
    el("span.cost", {}, spoken("Costs"), chips(cost), status),
    el("span.effect", {}, effect),
  ];
}
