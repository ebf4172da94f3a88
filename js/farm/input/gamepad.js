/** A standard gamepad. It sends no events, so it is read once a frame. */
import { isDialogOpen, ZOOM_STEP } from "./controls.js";

const STICK_THRESHOLD = 0.45;

/** @type {Record<number, import("./controls.js").Held>} By index in the standard layout. */
const HELD_BUTTONS = { 0: "build", 12: "up", 13: "down", 14: "left", 15: "right" };

/** @type {Record<number, object>} */
const COMMAND_BUTTONS = {
  1: { type: "do" },
  2: { type: "do" },
  3: { type: "next-tool" },
  4: { type: "next-tool", step: -1 },
  5: { type: "next-tool" },
  8: { type: "undo" },
  11: { type: "turn-camera" },
};

/** @type {Record<number, number>} */
const ZOOM_BUTTONS = { 6: ZOOM_STEP, 7: 1 / ZOOM_STEP };

/**
 * @param {import("./controls.js").Controls} controls
 * @returns {(now: number) => void} Call it every frame.
 */
export function gamepadReader(controls) {
  /** @type {Set<number>} */
  let wasPressed = new Set();

  return (now) => {
    const pads = isDialogOpen() ? [] : connectedPads();
    const pressed = new Set(
      pads.flatMap((pad) =>
        pad.buttons.flatMap((button, index) => (button.pressed ? [index] : [])),
      ),
    );
    const held = [...pressed].flatMap((index) => HELD_BUTTONS[index] ?? []);
    controls.hold("gamepad", [...held, ...pads.flatMap(stickDirections)], now);

    for (const index of pressed) {
      if (wasPressed.has(index)) continue;
      if (index in COMMAND_BUTTONS) controls.command(COMMAND_BUTTONS[index], now);
      if (index in ZOOM_BUTTONS) controls.zoom(ZOOM_BUTTONS[index]);
    }
    wasPressed = pressed;
  };
}

function connectedPads() {
  try {
    return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  } catch {
    // An iframe's permissions may forbid gamepads.
    return [];
  }
}

/** @param {Gamepad} pad */
function stickDirections({ axes: [x = 0, y = 0] }) {
  /** @type {import("./controls.js").Held[]} */
  const directions = [];
  if (Math.abs(x) > STICK_THRESHOLD) directions.push(x > 0 ? "right" : "left");
  if (Math.abs(y) > STICK_THRESHOLD) directions.push(y > 0 ? "down" : "up");
  return directions;
}
