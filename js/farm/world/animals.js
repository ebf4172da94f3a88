/** Draws the animals along the plans that Python sends, which arrive only when they change. */
import { MathUtils } from "three";
import { Mark } from "./decals.js";
import { heightAt } from "./heights.js";
import { Troupe } from "./library.js";
import { scatter } from "./meadow.js";
import { ease, easeAngle } from "./moment.js";

/** @typedef {{plan: py.farm.scene.Plan, yaw: number, heading: number, head: number, gait: number, hoppedAt: number}} Animal */

const HOP_SECONDS = 0.7;
const GRAZING_HEAD = 0.75;
const FEW_ANIMALS = 30;
const BLOB_DISTANCE = 60;
/** For a stride or a nod. */
const LEEWAY = 0.15;
/** For a hop or a gift. */
const HEADROOM = 1;

export class Animals {
  /** @type {Map<number, Animal>} */
  #animals = new Map();
  #inView = 0;
  #library;
  #troupe;

  /**
   * @param {import("./library.js").Library} library
   * @param {import("three").Object3D} scene
   */
  constructor(library, scene) {
    this.#library = library;
    this.#troupe = new Troupe(library, scene);
  }

  reset() {
    this.#animals.clear();
  }

  /** @param {(py.farm.scene.Plan | py.farm.scene.Gone)[]} plans */
  follow(plans) {
    for (const plan of plans) {
      if (plan.length === 1) {
        this.#animals.delete(plan[0]);
        continue;
      }
      const [id, model, activity, startX, startZ, endX, endZ] = plan;
      const yaw = (scatter(id, 0) - 0.6) * 2;
      const animal = this.#animals.get(id) ?? {
        plan,
        yaw,
        heading: yaw,
        head: 0,
        gait: 0,
        hoppedAt: -Infinity,
      };
      animal.plan = plan;
      if (activity === "walk") animal.heading = Math.atan2(endX - startX, endZ - startZ);
      this.#animals.set(id, animal);
      this.#library.get(model);
      if (plan[9] > 0) this.#library.get("gift");
    }
  }

  /**
   * A happy hop, turned toward the farmer.
   * @param {number} id
   * @param {import("./moment.js").Moment} moment
   */
  delight(id, { x, z, time }) {
    const animal = this.#animals.get(id);
    if (!animal) return;
    animal.hoppedAt = time;
    animal.heading = Math.atan2(x - animal.plan[3], z - animal.plan[4]);
  }

  /**
   * Where each animal is.
   * @param {number} time
   * @returns {Generator<[name: string, copy: import("../../kit/batch.js").Copy, id: number]>}
   */
  *everything(time) {
    for (const { plan, yaw } of this.#animals.values()) {
      const { x, z } = placeOf(plan, time);
      yield [plan[1], { x, y: heightAt(x, z), z, yaw }, plan[0]];
    }
  }

  /**
   * @param {import("./moment.js").Moment} moment
   * @param {import("./world.js").Frame} frame
   */
  draw({ time, elapsed }, { rig, tier, decals, isCalm }) {
    this.#troupe.clear();
    this.#troupe.castShadow = tier.liveShadows;
    const eye = rig.camera.position;
    const isCrowded = this.#inView > FEW_ANIMALS;
    this.#inView = 0;
    for (const animal of this.#animals.values()) {
      const [id, name, activity] = animal.plan;
      const place = placeOf(animal.plan, time);
      const model = this.#library.get(name);
      if (!model) continue;
      const hop = isCalm ? 0 : hopHeight(time - animal.hoppedAt);
      const tallness = model.bounds.max.y + (hop > 0 || animal.plan[9] > 0 ? HEADROOM : LEEWAY);
      // Its shadow is about as long as it is tall.
      const reach = model.radius + LEEWAY + (tier.liveShadows ? tallness : 0);
      if (!rig.sees(place.x, place.z, reach, tallness)) continue;
      this.#inView++;

      animal.yaw = easeAngle(animal.yaw, animal.heading, 7, elapsed);
      animal.gait = ease(animal.gait, Number(activity === "walk"), 10, elapsed);
      animal.head = ease(animal.head, Number(activity === "eat"), 6, elapsed);
      const length = model.bounds.max.z - model.bounds.min.z;
      const pose = poseOf(animal, time + id, 7 / Math.sqrt(length));
      const distance = Math.hypot(place.x - eye.x, eye.y, place.z - eye.z);
      const far = isCrowded && distance > tier.nearDistance;
      const y = heightAt(place.x, place.z) + pose.y + hop * 0.4;
      this.#troupe.add(model, { ...place, ...pose, y, arm: hop, stretch: hop * 0.15 }, far);
      if (animal.plan[9] > 0) {
        const above = y + model.bounds.max.y + 0.12 + (isCalm ? 0 : Math.sin(time * 3 + id) * 0.05);
        this.#troupe.add("gift", { ...place, y: above, yaw: isCalm ? 0 : time + id }, far);
      }
      const hasBlob = !tier.liveShadows && distance < BLOB_DISTANCE;
      if (hasBlob && rig.sees(place.x, place.z, length * 0.75, 0.1)) {
        decals.mark(Mark.BLOB, place, length * 1.05);
      }
    }
  }
}

/**
 * @param {py.farm.scene.Plan} plan
 * @param {number} time
 */
function placeOf([, , , startX, startZ, endX, endZ, began, ends], time) {
  const done = MathUtils.clamp((time - began) / (ends - began), 0, 1);
  return { x: MathUtils.lerp(startX, endX, done), z: MathUtils.lerp(startZ, endZ, done) };
}

/**
 * @param {Animal} animal
 * @param {number} clock
 * @param {number} stepRate Small legs go faster.
 */
function poseOf({ yaw, gait, head }, clock, stepRate) {
  const step = Math.sin(clock * stepRate) * gait;
  const chewing = Math.sin(clock * 9) * 0.09;
  const lookingAbout = Math.sin(clock * 0.9) * 0.08;
  return {
    yaw,
    y: Math.abs(step) * 0.03,
    stride: step * 0.55,
    roll: step * 0.04,
    head: MathUtils.lerp(lookingAbout, GRAZING_HEAD + chewing, head),
  };
}

/**
 * Two bounces, the second smaller.
 * @param {number} age
 */
function hopHeight(age) {
  const done = age / HOP_SECONDS;
  return done < 1 ? Math.abs(Math.sin(done * 2 * Math.PI)) * (1 - done * 0.7) : 0;
}
