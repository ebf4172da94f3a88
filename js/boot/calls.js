/** Calls into Python. The other half is meadowmaker/browser/calls.py. */
import { bootScreen } from "./page.js";

const MAX_NESTING = 32;
const NOT_JSON = "!";

let crashed = false;
/** @type {Array<(error: unknown) => void>} */
const crashListeners = [];

/** Whether Python has failed unexpectedly. From then on its state must not be saved. */
export function hasCrashed() {
  return crashed;
}

/** @param {(error: unknown) => void} listener Called at the first unexpected Python error. */
export function onCrash(listener) {
  crashListeners.push(listener);
}

/**
 * Calls a function decorated with `entry_point`. Malformed input throws a plain `Error`, whose
 * `cause` is the name of the Python class.
 * @param {(...args: any[]) => string} entryPoint
 * @param {...unknown} args JSON values, or a `Uint8Array`, which arrives as `bytes`.
 * @returns {any}
 */
export function callPython(entryPoint, ...args) {
  while (args.length > 0 && args.at(-1) === undefined) args.pop();
  const reply = JSON.parse(guardPython(entryPoint, ...args.map(encode)));
  if ("error" in reply) throw new Error(reply.error, { cause: reply.kind });
  return reply.value;
}

/**
 * Calls any Python function as it is. If it raises, the player is told and saving stops.
 * @template Result
 * @param {(...args: any[]) => Result} pythonFunction
 * @param {...unknown} args
 * @returns {Result}
 */
export function guardPython(pythonFunction, ...args) {
  try {
    return pythonFunction(...args);
  } catch (error) {
    if (!crashed) {
      crashed = true;
      bootScreen.crash(error);
      crashListeners.forEach((listener) => listener(error));
    }
    throw error;
  }
}

/** @param {unknown} argument */
function encode(argument) {
  if (argument instanceof Uint8Array) return argument;
  const fault = findFault(argument, 0);
  return fault ? NOT_JSON + JSON.stringify(fault) : JSON.stringify(argument);
}

/**
 * Finds the first thing that `JSON.stringify` would drop, alter or choke on.
 * @param {unknown} value
 * @param {number} depth
 * @returns {[path: string, problem: string] | null}
 */
function findFault(value, depth) {
  if (value === null || typeof value === "string" || typeof value === "boolean") return null;
  if (typeof value === "number") {
    return Number.isFinite(value) ? null : ["", `must be a finite number, not ${value}`];
  }
  if (value === undefined) return ["", "is undefined"];
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (type !== "Object" && type !== "Array") {
    return ["", `must be a plain JSON value, not a JavaScript ${type}`];
  }
  if (depth >= MAX_NESTING) return ["", `is nested more than ${MAX_NESTING} levels deep`];

  const children = Array.isArray(value) ? value.entries() : Object.entries(value);
  for (const [key, child] of children) {
    const fault = findFault(child, depth + 1);
    if (fault) return [(typeof key === "number" ? `[${key}]` : `.${key}`) + fault[0], fault[1]];
  }
  return null;
}
