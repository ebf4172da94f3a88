/** The clans' cards, and the page of details behind each. */
import { motionOn } from "../options.js";
import { byId, el, redraw, spoken } from "./dom.js";
import { buildingFace, chip, chips, crest, tag } from "./pieces.js";
import { portrait } from "./portraits.js";

/** @import { Clan, Offer } from "../types.js" */

/** @param {Clan[]} clans @param {(seat: number) => void} openDetails */
export function showClans(clans, openDetails) {
  redraw(byId("clans"), clans, () => clans.map((clan) => card(clan, openDetails)));
}

/** @param {Clan} clan @param {(seat: number) => void} openDetails */
function card(clan, openDetails) {
  const details = {
    type: "button",
    dir: "auto",
    "data-key": clan.seat,
    "aria-haspopup": "dialog",
    onclick: () => openDetails(clan.seat),
  };
  return el(
    "li.clan.paper",
    { "data-clan": clan.clan, "aria-current": clan.current },
    el(
      "header",
      {},
      crest(clan.clan),
      el("button.name", details, clan.name),
      clan.tags.map(tag),
      chips([clan.score], "span.score"),
    ),
    chips(clan.stock, "p.amounts.stock"),
    el("p.duties", {}, team(clan), clan.feeding && chip(clan.feeding), estate(clan)),
    el(
      "p.built",
      {},
      clan.buildings.length
        ? clan.buildings.map(({ name }) => el("span.tag", {}, name))
        : clan.buildingsLabel,
    ),
  );
}

/** @param {Clan} clan */
function team({ clan, team, teamLabel }) {
  const figures = team.map((atHome) => {
    const figure = portrait(clan);
    figure.classList.toggle("spent", !atHome);
    return figure;
  });
  return el("span.team", { title: teamLabel }, figures, spoken(teamLabel));
}

/** The buildings in miniature, for cards with no room for their names. @param {Clan} clan */
function estate({ buildings, buildingsLabel }) {
  const miniatures = buildings.map(({ id }) => el("span", {}, portrait(id, "house")));
  return el("span.estate", {}, spoken(buildingsLabel), miniatures);
}

/** Makes each figure that has changed jump, so that the eye finds it. @param {Clan[]} before @param {Clan[]} after */
export function flashChanges(before, after) {
  if (!motionOn()) return;
  after.forEach((clan, seat) => {
    const earlier = [before[seat].score, ...before[seat].stock];
    [clan.score, ...clan.stock].forEach((amount, index) => {
      if (amount.text === earlier[index].text) return;
      const shown = byId("clans").children[seat].querySelector(`[data-icon-name="${amount.icon}"]`);
      const glow = { backgroundColor: "#ffd45e", boxShadow: "0 0 0 3px #ffd45e", color: "#3a2a1c" };
      shown?.animate(
        [
          { ...glow, scale: 1.45, offset: 0.15 },
          { ...glow, scale: 1, offset: 0.6 },
        ],
        1400,
      );
    });
  });
}

/**
 * @param {Clan} clan
 * @param {(offer: Offer) => unknown} accept
 * @returns {import("./sheet.js").Page}
 */
export function clanPage(clan, accept) {
  /** @param {string} label @param {string} points */
  const row = (label, points) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, points));
  return {
    kind: "clan",
    title: clan.name,
    model: clan,
    body: () => [
      el("p.holdings", { "data-clan": clan.clan }, chips(clan.stock)),
      el(
        "p.note",
        {},
        [...clan.tags.map(({ label }) => label), clan.teamLabel, clan.feeding?.label]
          .filter(Boolean)
          .join(" · "),
      ),
      clan.buildings.length
        ? el(
            "ul.catalogue",
            {},
            clan.buildings.map((building) =>
              el("li", {}, el("div.building", {}, buildingFace(building))),
            ),
          )
        : el("p.note", {}, clan.buildingsLabel),
      el(
        "table.scores",
        { "aria-label": "Score" },
        el(
          "tbody",
          {},
          clan.scoreRows.map(({ label, points }) => row(label, points)),
        ),
        el("tfoot", {}, row(clan.score.unit, clan.score.text)),
      ),
    ],
    actions: clan.actions.map((offer) => ({ label: offer.label, run: () => accept(offer) })),
  };
}
