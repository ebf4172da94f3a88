/** The online seats that this device holds, newest first. */
import { Shelf } from "../../storage/shelf.js";
import { savingOn } from "../options.js";

/** @typedef {{code: string, token: string}} Seat */

/** As many as the server looks up at once. */
const MAX_SEATS = 50;

const shelf = new Shelf("hollow-seats", savingOn);

/** @returns {Seat[]} */
export function heldSeats() {
  const stored = shelf.getJson("list");
  if (!Array.isArray(stored)) return [];
  return stored.filter((seat) => typeof seat?.code === "string" && typeof seat.token === "string");
}

/** @param {Seat} seat @returns {boolean} False if the browser would not store it. */
export function keepSeat({ code, token }) {
  const status = store([{ code, token }, ...without({ code, token })].slice(0, MAX_SEATS));
  return status === "saved" || status === "off";
}

/** @param {Seat} seat */
export function forgetSeat(seat) {
  store(without(seat));
}

/** @param {Seat} seat */
function without({ code, token }) {
  return heldSeats().filter((seat) => seat.code !== code || seat.token !== token);
}

/** @param {Seat[]} seats */
function store(seats) {
  return shelf.set("list", JSON.stringify(seats));
}
