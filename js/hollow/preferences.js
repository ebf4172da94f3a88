/** What this device remembers about its player. */
import { Shelf } from "../storage/shelf.js";
import { savingOn } from "./options.js";

const shelf = new Shelf("hollow-player", savingOn);

export const rememberedName = () => shelf.get("name") ?? "";

/** @param {string} name */
export const rememberName = (name) => shelf.set("name", name.trim());

/** True the first time that it is asked on this device. */
export function isFirstGame() {
  if (shelf.get("introduced")) return false;
  shelf.set("introduced", "yes");
  return true;
}
