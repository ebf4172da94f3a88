/** What the meadow can start without: contact shade, lamplight, water, weather and fireflies. */
import { isGround } from "../../kit/models.js";
import { ORDER } from "../world/order.js";
import { stage } from "../../kit/stage.js";
import { heightAt } from "../world/heights.js";
import { ramp } from "../world/meadow.js";
import { turf } from "../world/turf.js";
import { Air } from "./air.js";
import { GroundMap } from "./ground-map.js";
import { paving, water } from "./surfaces.js";

export class Scenery {
  #world;
  #map;
  #air = new Air();
  #hasAskedForMotes = false;

  /** @param {import("../world/world.js").World} world */
  constructor(world) {
    this.#world = world;
    this.#map = new GroundMap(world.field, world.library);
    stage.groundMap.value = this.#map.texture;
    world.field.children.forEach(refinish);
    world.field.addEventListener("childadded", ({ child }) => refinish(child));
  }

  /** Another farm is about to be shown. */
  reset() {
    this.#map.touchAll();
    this.#air.cut();
  }

  /** @param {py.farm.scene.TileNews[]} tiles */
  touch(tiles) {
    for (const [x, z] of tiles) this.#map.touch(x, z);
  }

  /**
   * Changes the light of the hour and the season to suit the weather.
   * @param {import("../world/moment.js").Moment} moment
   * @param {import("../world/sky.js").Sky} sky
   */
  light({ x, z, elapsed }, sky) {
    const { rig, staged, weather, isCalm } = this.#world;
    const air = this.#air;
    const dusk = stage.dusk.value;
    this.#map.repaint();
    air.follow(staged.weather ?? weather, staged.weather ? Infinity : elapsed);
    air.tint(sky);

    stage.lantern.value.set(x, heightAt(x, z) + 0.3, z, 0.3 * ramp(dusk, 0.85, 1));

    const clearness = 1 - air.amounts.overcast;
    const afterglow = ramp(dusk, 0, 0.3) * (1 - ramp(dusk, 0.88, 1));
    sky.shine(ramp(dusk, 0.9, 1) * clearness, afterglow * clearness);
    sky.turn.value = rig.yaw * 0.6;
    sky.moon.value.set(
      rig.camera.aspect * (0.12 + 0.22 * rig.overview),
      sky.span.value * 0.1 + 0.135,
    );
    turf.clearness.value = clearness ** 2;
    turf.rainfall.value = isCalm ? 0 : air.amounts.rain;
    turf.mirrored.value
      .lerpColors(sky.zenith.value, stage.fogColour.value, 0.7)
      .convertLinearToSRGB();

    const { rain, flakes, rainbow } = air.amounts;
    if (!this.#hasAskedForMotes && rain + flakes + rainbow + dusk > 0) {
      this.#hasAskedForMotes = true;
      this.#world.library.expect(this.#addMotes());
    }
  }

  async #addMotes() {
    const world = this.#world;
    try {
      const { Motes } = await import("./motes.js");
      world.extras.push(new Motes(world, this.#air.amounts));
      world.needsDrawing = true;
    } catch (error) {
      world.library.reportFailure("weather", /** @type {Error} */ (error));
    }
  }
}

/**
 * Ground is lit for each pixel, so that shade, lamplight and puddles can lie on it.
 * @param {import("three").Object3D} part
 */
function refinish(part) {
  const batch = /** @type {import("../../kit/batch.js").Batch} */ (part);
  if (batch.name === "water") {
    batch.material = water;
    // First, so that the bed beneath it is never shaded.
    batch.renderOrder = -1;
  } else if (batch.model?.parts && isGround(batch.model)) {
    batch.material = paving(batch.name);
    batch.renderOrder = ORDER.paving;
  }
}
