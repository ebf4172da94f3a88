/** Draws the farmhand, gliding to wherever Python says that it is bound. */
import { reactionTo } from "../effects/reactions.js";
import { Mark } from "../world/decals.js";
import { Troupe } from "../world/library.js";
import { ease, easeAngle } from "../world/moment.js";
import { ORDER } from "../world/order.js";

/**
 * @typedef {object} HandView
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {number[]} facing
 * @property {number} until The game time at which it arrives, or finishes its work.
 */

const STEP_RATE = 19;
const GESTURE_SECONDS = 0.38;
/** It arrives this much late, so that one step runs into the next. */
const LAG_SECONDS = 0.06;
const EARSHOT = 14;

export class Robot {
  /** @type {{x: number, y: number, z: number, yaw: number, gait: number, time: number} | null} */
  #pose = null;
  #gesture = { name: "", began: -Infinity };
  #app;
  #body;

  /** @param {import("../main.js").App} app */
  constructor(app) {
    const { game, world } = (this.#app = app);
    this.#body = new Troupe(world.library, world.scene, { renderOrder: ORDER.farmer });
    game.on("opened", () => {
      this.#pose = null;
      this.#gesture = { name: "", began: -Infinity };
    });
    game.on("handEvents", (events) => {
      for (const event of events) this.#react(event);
    });
  }

  /**
   * @param {import("../world/moment.js").Moment} moment
   * @param {import("../world/world.js").Frame} frame
   */
  draw(moment, { tier, decals, isCalm }) {
    this.#body.clear();
    const { hand } = this.#app.game;
    if (!hand) return;
    const { x, y, z, yaw, gait } = this.#follow(hand, moment);
    const { time } = moment;
    const step = Math.sin(time * STEP_RATE) * gait;
    const age = (time - this.#gesture.began) / GESTURE_SECONDS;
    const arc = age >= 0 && age < 1 ? Math.sin(age * Math.PI) : 0;
    const [swing, shake, cheer] = ["swing", "shake", "cheer"].map((name) =>
      name === this.#gesture.name && !isCalm ? arc : 0,
    );

    this.#body.castShadow = tier.liveShadows;
    this.#body.add("farmhand", {
      x,
      z,
      y: y + Math.abs(step) * 0.05 + cheer * 0.35,
      yaw: yaw + shake * Math.sin(time * 38) * 0.35,
      roll: step * 0.08,
      pitch: -swing * 0.2,
      stride: step * 0.9,
      arm: -swing * 2 - cheer * 2.6,
      head: swing * 0.2 - cheer * 0.25 + (isCalm ? 0 : Math.sin(time * 1.7) * 0.04 - 0.08),
    });
    if (!tier.liveShadows && y >= 0) decals.mark(Mark.BLOB, { x, y, z }, 0.75);
  }

  /**
   * @param {HandView} hand
   * @param {import("../world/moment.js").Moment} moment
   */
  #follow({ x, y, z, facing, until }, { time, elapsed }) {
    const heading = Math.atan2(facing[0], facing[1]);
    const pose = (this.#pose ??= { x, y, z, yaw: heading, gait: 0, time });
    const left = Math.max(until - pose.time, 0) + LAG_SECONDS;
    const share = elapsed === Infinity ? 1 : Math.min(1, Math.max(0, time - pose.time) / left);
    pose.x += (x - pose.x) * share;
    pose.z += (z - pose.z) * share;
    pose.y = ease(pose.y, y, 14, elapsed);
    pose.yaw = easeAngle(pose.yaw, heading, 16, elapsed);
    pose.gait = ease(pose.gait, Number(Math.hypot(x - pose.x, z - pose.z) > 0.05), 14, elapsed);
    pose.time = time;
    return pose;
  }

  /** @param {import("../effects/reactions.js").GameEvent} event */
  #react(event) {
    const { game, world, sounds, floaters } = this.#app;
    const { sound, burst, gesture = "swing" } = reactionTo(event);
    const { x, z, time } = game.moment;
    this.#gesture = { name: gesture, began: time };
    // A script may be refused all day, and may work where the player is not.
    const isNear = Math.hypot(event.at[0] - x, event.at[1] - z) < EARSHOT;
    if (isNear && gesture !== "shake") sounds.play(sound ?? event.subject);
    if (event.animal !== null) world.animals.delight(event.animal, game.moment);
    if (event.text) floaters.add(event.text, event.at, time);
    if (burst && !world.isCalm) world.particles.emit(burst, event.at, time);
  }
}
