/** Where a move needs a second step: the market, the yard and an event's offer. */
import { byId, el, redraw, setAttribute } from "./dom.js";
import { icon } from "./icons.js";
import { actionButton, buildingFace, chips, crest, holdings } from "./pieces.js";
import { closeSheet, say } from "./sheet.js";

/** @import { Move, OfferedBuilding, Screen } from "../types.js" */
/** @import { Page } from "./sheet.js" */
/** @typedef {(move: Move) => void} Play */

/** @param {Screen} screen @param {Play} play @returns {Page | null} */
export function marketPage({ market, holdings: purse }, play) {
  if (!market.open) return null;
  const trades = () =>
    market.trades.map(({ goods, text, warning, move }) =>
      el(
        "button.action.trade",
        {
          type: "button",
          "data-key": text,
          "data-pay": goods.join(" "),
          onclick: () => play(move),
        },
        el("span.goods", {}, goods.map(icon)),
        text,
        warning && el("small", {}, warning),
      ),
    );
  return {
    kind: "market",
    title: market.title,
    model: [market, purse],
    body: () => [holdings(purse), el("p", {}, market.prompt), el("div.trades", {}, trades())],
    actions: [{ label: "Cancel", run: closeSheet }],
  };
}

/** @param {Screen} screen @param {Play} play @returns {Page} */
export function yardPage({ yard, holdings: purse }, play) {
  /** @param {OfferedBuilding} building */
  function card(building) {
    const button = buildingButton(building, () =>
      building.refusal ? say(building.refusal) : play(building.move),
    );
    setAttribute(button, "aria-disabled", building.refusal !== null);
    if (building.warning)
      button.querySelector(".effect")?.append(el("span.hunger", {}, building.warning));
    return el("li", {}, button);
  }
  const affordableFirst = yard.buildings.toSorted((a, b) => +b.affordable - +a.affordable);
  return {
    kind: "yard",
    title: yard.title,
    model: [yard, purse],
    body: () => [
      holdings(purse),
      el("p", {}, yard.prompt),
      el("ul.catalogue", {}, affordableFirst.map(card)),
    ],
    actions: [{ label: yard.open ? "Cancel" : "Done", run: closeSheet }],
  };
}

/** The column of buildings beside the board. @param {Screen} screen @param {(id: string) => void} open */
export function showOffer({ yard }, open) {
  redraw(byId("offer"), yard.buildings, (buildings) =>
    buildings.map((building) =>
      el(
        "li",
        {},
        buildingButton(building, () => open(building.id)),
      ),
    ),
  );
}

/** @param {OfferedBuilding} building @param {() => void} onclick */
function buildingButton(building, onclick) {
  return el(
    building.affordable ? "button.building.affordable" : "button.building",
    { type: "button", "data-key": building.id, "data-building": building.id, onclick },
    buildingFace(
      building,
      el(
        "span.lack",
        {},
        building.affordable && icon("check"),
        building.status,
        chips(building.lacks),
      ),
    ),
  );
}

/**
 * An event's offer lies over the village instead of in a dialog, so that the clans stay in sight.
 * @param {Screen} screen @param {Play} play
 */
export function showChoice({ choice, holdings: purse }, play) {
  const card = byId("choice");
  card.hidden = !choice;
  card.dataset.clan = purse.clan;
  redraw(card, choice && [choice, purse], () => {
    if (!choice) return null;
    const answers = choice.answers.map(({ label, move }) =>
      actionButton({ label, primary: Boolean(move.accept), run: () => play(move) }),
    );
    return [
      el("h2", { id: "choice-title" }, crest(purse.clan), choice.title),
      el("p.note", {}, choice.flavor),
      el("p", {}, el("strong", {}, choice.question)),
      holdings(purse),
      choice.warning && el("p.problem", {}, choice.warning),
      el("div.row", {}, answers),
    ];
  });
}
