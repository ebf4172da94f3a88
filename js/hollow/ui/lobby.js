/** An online game before its start. */
import { rememberedName, rememberName } from "../preferences.js";
import { byId, el, fill, inputById, onClick, onSubmit, redraw, setAttribute } from "./dom.js";
import { icon } from "./icons.js";
import { crest, nameText, tag } from "./pieces.js";
import { showView } from "./views.js";

/** @import { Guide, Lobby, Python } from "../types.js" */

/**
 * @typedef {object} LobbyActions
 * @property {() => unknown} invite
 * @property {(name: string) => unknown} join
 * @property {(level: string) => unknown} addBot
 * @property {(seat: number) => unknown} remove
 * @property {() => unknown} start
 * @property {() => unknown} leave
 */

/** @type {LobbyActions | undefined} */
let actions;

/** @param {Python} python @param {Guide} guide */
export function prepareLobby(python, { setup }) {
  const levels = setup.levels.map(({ id, name }) =>
    el("option", { value: id, selected: id === setup.usualLevel }, name),
  );
  fill(byId("lobby-level"), levels);
  onClick("lobby-invite", () => actions?.invite());
  onClick("lobby-start", () => actions?.start());
  onClick("lobby-leave", () => actions?.leave());
  onSubmit("lobby-bots", () => actions?.addBot(inputById("lobby-level").value));
  onSubmit("lobby-join", () => {
    const name = inputById("lobby-name").value;
    const problem = python("name_problem", [name]);
    if (problem) return showLobbyProblem(problem.text);
    rememberName(name);
    return actions?.join(name);
  });
}

/** @param {Lobby} lobby @param {LobbyActions} lobbyActions */
export function showLobby(lobby, lobbyActions) {
  if (actions !== lobbyActions) inputById("lobby-name").value = rememberedName();
  actions = lobbyActions;
  showView("lobby", lobby.title);
  byId("lobby-code").textContent = lobby.code;
  redraw(byId("lobby-status"), lobby.status, (status) => status);
  redraw(byId("lobby-seats"), [lobby.seats, lobby.vacant], () => [
    ...lobby.seats.map(takenSeat),
    ...lobby.vacant.map(() => el("li.seat.vacant", {}, el("span.crest"), "Open seat")),
  ]);
  byId("lobby-join").hidden = lobby.seated || lobby.full;
  byId("lobby-bots").hidden = !lobby.hosting || lobby.full;
  byId("lobby-leave").hidden = !lobby.seated;
  byId("lobby-start").hidden = !lobby.hosting;
  setAttribute(byId("lobby-start"), "aria-disabled", !lobby.ready);
}

/** @param {string} text */
export function showLobbyProblem(text) {
  byId("lobby-problem").textContent = text;
}

/** @param {Lobby["seats"][number]} seat */
function takenSeat({ seat, clan, name, tags, removable }) {
  const remove = {
    type: "button",
    "data-key": seat,
    "aria-label": `Remove ${name}`,
    onclick: () => actions?.remove(seat),
  };
  return el(
    "li.seat",
    {},
    crest(clan),
    nameText(name),
    tags.map(tag),
    removable && el("button.action.quiet", remove, icon("close")),
  );
}
