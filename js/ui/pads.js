/** What is held on the gamepads. They send no events, so they are read once a frame. */

const STICK_THRESHOLD = 0.45;
const AT_REST = 0.15;
/** Longer than a pedal takes to pass through its middle. */
const RESTING_MS = 300;
const FIRST_DPAD_BUTTON = 12;
/** @type {[Input, Input][]} */
const AXES = [
  ["left", "right"],
  ["up", "down"],
];

/** @typedef {number | "up" | "down" | "left" | "right"} Input A button's index, or the left stick. */

export class Pads {
  /** @type {Map<string, Pad>} */
  #pads = new Map();

  constructor() {
    // A page in the background may go on seeing a pad as it last was.
    addEventListener("blur", () => this.letGo());
    document.addEventListener("visibilitychange", () => this.letGo());
  }

  /** What is down at the next reading counts for nothing until it has come up. */
  letGo() {
    for (const pad of this.#pads.values()) pad.letGo();
  }

  /**
   * What a pad held as it was unplugged is in none of the lists.
   * @param {number} now
   */
  read(now) {
    const before = this.#pads;
    this.#pads = new Map();
    const readings = connectedPads().map((gamepad) => {
      const key = `${gamepad.index} ${gamepad.id}`;
      const pad = before.get(key) ?? new Pad();
      this.#pads.set(key, pad);
      return pad.read(gamepad, now);
    });
    return {
      held: readings.flatMap(({ held }) => held),
      pressed: readings.flatMap(({ pressed }) => pressed),
      released: readings.flatMap(({ released }) => released),
    };
  }
}

/**
 * Pedals, throttles and some mice are gamepads too: their axes rest at either end, and their
 * switches stay on. So outside the standard layout, only an axis that has sprung back may walk.
 */
class Pad {
  /** @type {Input[]} */
  #held = [];
  /** @type {Input[] | null} Down ever since it was first seen. */
  #stuck = null;
  #springs = AXES.map(() => new Spring());

  letGo() {
    this.#held = [];
    this.#stuck = null;
  }

  /**
   * @param {Gamepad} gamepad
   * @param {number} now
   */
  read(gamepad, now) {
    const down = this.#inputsDown(gamepad, now);
    const stuck = (this.#stuck ?? down).filter((input) => down.includes(input));
    const held = down.filter((input) => !stuck.includes(input));
    const pressed = held.filter((input) => !this.#held.includes(input));
    const released = this.#held.filter((input) => !held.includes(input));
    this.#stuck = stuck;
    this.#held = held;
    return { held, pressed, released };
  }

  /**
   * @param {Gamepad} gamepad
   * @param {number} now
   * @returns {Input[]}
   */
  #inputsDown({ mapping, buttons, axes }, now) {
    const isStandard = mapping === "standard";
    const usable = isStandard ? buttons : buttons.slice(0, FIRST_DPAD_BUTTON);
    const directions = AXES.flatMap(([back, forth], index) => {
      const value = axes[index] ?? 0;
      const isStick = isStandard || this.#springs[index].hasSprungBack(value, now);
      return isStick && Math.abs(value) > STICK_THRESHOLD ? [value > 0 ? forth : back] : [];
    });
    return [...usable.flatMap(({ pressed }, index) => (pressed ? [index] : [])), ...directions];
  }
}

/** Starting in the middle proves nothing: a browser reports 0 for an axis that has yet to move. */
class Spring {
  #hasMoved = false;
  #restingSince = Infinity;
  #isProven = false;

  /**
   * @param {number} value
   * @param {number} now
   */
  hasSprungBack(value, now) {
    this.#hasMoved ||= Math.abs(value) > STICK_THRESHOLD;
    const isResting = this.#hasMoved && Math.abs(value) < AT_REST;
    this.#restingSince = isResting ? Math.min(this.#restingSince, now) : Infinity;
    return (this.#isProven ||= now - this.#restingSince >= RESTING_MS);
  }
}

export function connectedPads() {
  try {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    return pads.filter((pad) => pad.connected !== false);
  } catch {
    // An iframe's permissions may forbid gamepads.
    return [];
  }
}
