/** The page's URL options, and the settings that this browser remembers. */
import { Shelf } from "../storage/shelf.js";
import { QUALITY_CHOICES } from "./world/quality.js";

const query = new URLSearchParams(location.search);

/** @type {string[]} Options that were given but made no sense, to tell the player about. */
export const ignoredOptions = [];

/**
 * @param {string} name
 * @param {(value: string) => boolean} isValid
 * @param {string} expected
 */
function option(name, isValid, expected) {
  const value = query.get(name);
  if (value === null || isValid(value)) return value;
  ignoredOptions.push(`The address's “${name}” option was ignored: it must be ${expected}.`);
  return null;
}

/**
 * @param {string} name
 * @param {string[]} choices
 */
function choice(name, choices) {
  return option(name, (value) => choices.includes(value), choices.join(" or "));
}

const seed = option("seed", (value) => /^-?\d{1,15}$/.test(value), "a whole number");

export const options = {
  seed: seed === null ? null : Number(seed),
  isManualClock: choice("clock", ["manual", "real"]) === "manual",
  isSaving: choice("save", ["off", "on"]) !== "off",
  quality: choice("quality", QUALITY_CHOICES),
  showsStats: query.has("stats"),
};

export const settings = new Shelf("farm-settings", options.isSaving);
