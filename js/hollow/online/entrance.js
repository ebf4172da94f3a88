/** The ways into an online game: a new lobby, a code, a link, or the list of my games. */
import { rememberedName, rememberName } from "../preferences.js";
import { byId, inputById, onSubmit } from "../ui/dom.js";
import { showView } from "../ui/views.js";
import { readLink } from "./links.js";
import { forgetSeat, heldSeats } from "./seats.js";
import { ask, hasServer, orReport, Refusal } from "./server.js";

/** @import { Python } from "../types.js" */
/** @import { Seat } from "./seats.js" */

/** @param {Python} python @param {(code: string, token: string | null) => void} enter */
export function prepareEntrance(python, enter) {
  let creating = false;
  onSubmit("online-create", async () => {
    const name = inputById("online-name").value;
    const problem = python("name_problem", [name]);
    if (problem) return showProblem(problem.text);
    if (creating) return;
    creating = true;
    rememberName(name);
    await orReport(async () => {
      const seats = Number(inputById("online-seats").value);
      const { code, token } = await ask("games", { body: { name, seats } });
      enter(code, token);
    }, showProblem);
    creating = false;
  });
  onSubmit("online-find", () => {
    const link = readLink(inputById("online-code").value);
    if (inputById("online-name").value) rememberName(inputById("online-name").value);
    if (link) enter(link.code, link.token);
    else showProblem("Enter the game’s code, which is six letters and digits, or paste its link.");
  });
}

/** @param {string} [problem] */
export function showEntrance(problem = "") {
  inputById("online-name").value ||= rememberedName();
  showView(hasServer ? "online" : "no-server");
  showProblem(problem);
}

/** @param {string} text */
function showProblem(text) {
  byId("online-problem").textContent = text;
}

/**
 * The token to enter a game with. One from a link is checked first, so that a bad link cannot
 * displace a seat that this device holds.
 * @param {{code: string, token: string | null}} link
 * @returns {Promise<{token: string | null, linkWasStale: boolean}>}
 */
export async function findToken({ code, token }) {
  const held = heldSeats().find((seat) => seat.code === code)?.token ?? null;
  if (!token) return { token: held, linkWasStale: false };
  const summary = (await lookUp([{ code, token }]))?.[0];
  const linkWasStale = summary?.seat === null;
  return { token: linkWasStale ? held : token, linkWasStale };
}

/** @returns {Promise<Array<{seat: Seat, summary: unknown}>>} Empty while the server is out of reach. */
export async function myOnlineGames() {
  const seats = hasServer ? heldSeats() : [];
  const summaries = (seats.length > 0 && (await lookUp(seats))) || [];
  return summaries.flatMap((summary, index) => {
    if (summary.found && summary.seat !== null) return [{ seat: seats[index], summary }];
    // An unknown game may only mean that the server was started on another database.
    if (summary.found) forgetSeat(seats[index]);
    return [];
  });
}

/** @param {Seat[]} games @returns {Promise<any[] | null>} */
async function lookUp(games) {
  try {
    return (await ask("lookup", { body: { games } })).games;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
