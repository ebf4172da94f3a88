/** The picture of the farm. It draws what Python says is there, and decides nothing. */
import { HemisphereLight, PCFShadowMap, Scene, WebGLRenderer } from "three";
import { setEffects, stage } from "../../kit/stage.js";
import { Particles } from "../effects/particles.js";
import { Animals } from "./animals.js";
import { CameraRig } from "./camera-rig.js";
import { openContext } from "./context.js";
import { setHour, setSeason } from "./daylight.js";
import { Decals } from "./decals.js";
import { Farmer } from "./farmer.js";
import { Field } from "./field.js";
import { Ground } from "./ground.js";
import { Island } from "./island.js";
import { Landscape } from "./landscape.js";
import { Library } from "./library.js";
import { Medley } from "./medley.js";
import { Markers } from "./markers.js";
import { FIRST_MOMENT } from "./moment.js";
import { ORDER } from "./order.js";
import { Governor, TIERS } from "./quality.js";
import { Sky } from "./sky.js";
import { Sunlight } from "./sunlight.js";

/**
 * What each part of the picture is given to draw with.
 * @typedef {object} Frame
 * @property {CameraRig} rig
 * @property {import("./quality.js").Tier} tier
 * @property {Decals} decals
 * @property {boolean} isCalm The player prefers reduced motion.
 */

/** How far, in tiles, the view may drift before what is in it is worked out again. */
const CULL_MARGIN = 1.5;
const DROP_SECONDS = 0.7;
const DROP_LEEWAY = 0.6;
/** In a large field some crop grows in every frame, and its new shadow can wait. */
const GROWN_SHADOW_SECONDS = 3;
/** Past this, a shader's floats are too coarse for ripples. */
const LONGEST_DRIFT = 7200;

export class World {
  scene = new Scene();
  rig = new CameraRig();
  ground = new Ground();
  landscape = new Landscape(this);
  moment = FIRST_MOMENT;
  /** @type {py.farm.world.weather.Weather} */
  weather = "clear";
  /**
   * What to show in place of the real ones.
   * @type {{hour?: number, season?: number, weather?: py.farm.world.weather.Weather}}
   */
  staged = {};
  /** @type {import("../scenery/scenery.js").Scenery | null} It comes just after the start. */
  scenery = null;
  onChange = () => {};
  isCalm = false;
  /** @type {{draw: (moment: import("./moment.js").Moment, frame: Frame) => void}[]} */
  extras = [];
  /** @type {import("../village/residents.js").Residents | null} One of the extras. */
  residents = null;
  stats = { drawCalls: 0, triangles: 0 };

  #sky = new Sky();
  #sun = new Sunlight();
  #ambient = new HemisphereLight();
  #decals = new Decals();
  #island;
  #governor;
  #tier = TIERS[0];
  #quality = "auto";
  /** @type {import("three").Vector3 | null} Where the camera was when the view was last culled. */
  #culledFrom = null;
  /** When each tile's drop began, since news of it may come again. @type {Map<string, number>} */
  #drops = new Map();
  #droppedAt = -Infinity;
  #settlesAt = Infinity;
  #cuts = true;
  #needsDrawing = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string} quality A tier's name, or "auto".
   * @param {(name: string, error: Error) => void} onModelFailure
   */
  constructor(canvas, quality, onModelFailure) {
    const { context, isSoftware } = openContext(canvas, quality);
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.type = PCFShadowMap;
    this.renderer.info.autoReset = false;
    this.#governor = new Governor(isSoftware);
    this.isSoftware = isSoftware;
    setEffects(isSoftware);

    this.library = new Library(() => this.invalidate(), onModelFailure);
    this.field = new Field(this.library);
    this.animals = new Animals(this.library, this.scene);
    this.farmer = new Farmer(this.library, this.scene);
    this.markers = new Markers(this.library, this.scene);
    this.particles = new Particles(this.library, this.scene);
    this.#island = new Island(this.library, this.scene);

    this.ground.renderOrder = ORDER.ground;
    this.#sky.renderOrder = ORDER.sky;
    this.#decals.renderOrder = ORDER.decals;
    this.scene.add(this.ground, this.field, this.#sky, this.#decals, this.#sun, this.#ambient);

    new ResizeObserver(() => this.#fitCanvas()).observe(canvas);
    canvas.addEventListener("webglcontextrestored", () => this.#useTier(this.#tier));
    this.setQuality(quality);
  }

  /** Whether something has changed that the canvas does not show yet. */
  get needsDrawing() {
    return this.#needsDrawing;
  }

  set needsDrawing(isNeeded) {
    this.#needsDrawing = isNeeded;
    if (isNeeded) this.onChange();
  }

  get tier() {
    return this.#tier;
  }

  /** @param {string} quality A tier's name, or "auto". */
  setQuality(quality) {
    this.#quality = quality;
    this.#useTier(TIERS.find((tier) => tier.name === quality) ?? this.#governor.tier);
  }

  /** @param {number} seconds How long the last frame took. */
  adaptQuality(seconds) {
    if (this.#quality !== "auto") return;
    this.#governor.watch(seconds);
    if (this.#governor.tier !== this.#tier) this.#useTier(this.#governor.tier);
  }

  /** Empties the meadow for another farm. */
  reset() {
    this.#drops.clear();
    this.#droppedAt = -Infinity;
    this.#settlesAt = Infinity;
    this.landscape.reset();
    this.scenery?.reset();
    for (const part of [this.field, this.animals, this.farmer, this.particles]) part.reset();
  }

  /**
   * @param {py.farm.scene.TileNews[]} tiles
   * @param {number[][]} drops The places at which a new thing should drop in.
   * @param {number} time
   */
  setTiles(tiles, drops, time) {
    for (const [tile, began] of this.#drops) {
      if (Math.abs(time - began) > DROP_SECONDS) this.#drops.delete(tile);
    }
    for (const [x, z] of drops) this.#drops.set(`${Math.floor(x)},${Math.floor(z)}`, time);
    for (const news of tiles) {
      const [x, z, , pieces] = news;
      this.landscape.setTile(news);
      this.field.setTile(x, z, pieces, this.#drops.get(`${x},${z}`));
    }
    this.scenery?.touch(tiles);
    if (drops.length === 0) return;
    this.#droppedAt = time;
    this.#settlesAt = time + DROP_SECONDS;
  }

  invalidate() {
    this.#culledFrom = null;
    this.needsDrawing = true;
  }

  /**
   * Frees a model, so that it is loaded afresh if it is needed again.
   * @param {string} name
   */
  forgetModel(name) {
    this.field.release(name);
    this.library.forget(name);
  }

  /** The camera cuts to the farmer at the next frame, where it would otherwise glide. */
  jumpToFarmer() {
    this.#cuts = true;
    this.rig.stopPanning();
  }

  /** @param {import("./moment.js").Moment} moment */
  aimCamera(moment) {
    this.rig.update(this.#cuts ? { ...moment, elapsed: Infinity } : moment);
    this.#cuts = false;
  }

  /** Places everything for `moment`, without drawing. */
  arrange() {
    const { moment, rig, isCalm } = this;
    this.aimCamera(moment);
    this.#setLight();
    this.#cull();

    const frame = { rig, tier: this.#tier, decals: this.#decals, isCalm };
    this.#decals.empty();
    const parts = [this.markers, this.farmer, ...this.extras, this.animals, this.#island];
    for (const part of parts) part.draw(moment, frame);
    this.particles.draw(moment.time, isCalm ? [] : this.field.anchored("smoke"));
  }

  /** @param {{isCovered?: boolean}} [options] One pixel then does to get the shaders ready. */
  draw({ isCovered = false } = {}) {
    const { info } = this.renderer;
    this.renderer.setScissor(0, 0, 1, 1);
    this.renderer.setScissorTest(isCovered);
    this.arrange();
    info.reset();
    // After a shadow pass, Three.js would take its casters' buffers as sent for the next frame too.
    info.render.frame++;
    this.renderer.render(this.scene, this.rig.camera);
    this.stats = { drawCalls: info.render.calls, triangles: info.render.triangles };
    this.needsDrawing = false;
  }

  /** The names of the models that have a copy in or near the view. */
  modelsDrawn() {
    /** @type {Set<string>} */
    const names = new Set();
    this.scene.traverseVisible((part) => {
      if ("copies" in part && part.copies) names.add(part.name);
      if (part instanceof Medley) for (const name of part.namesInView) names.add(name);
    });
    return [...names].sort();
  }

  #setLight() {
    const { moment, rig, staged } = this;
    stage.time.value = moment.time;
    stage.growthTime.value = moment.growthTime;
    stage.liveliness.value = Number(!this.isCalm);
    stage.drift.value = this.isCalm ? 0 : moment.time % LONGEST_DRIFT;
    stage.fogRange.value.set(rig.distance * 1.12, rig.distance * 2.1 + 22);
    this.#sky.span.value = 0.34 + 0.9 * rig.overview;
    setHour(staged.hour ?? moment.hour, this.#sky);
    setSeason(staged.season ?? moment.season);
    this.scenery?.light(moment, this.#sky);
    setEffects(this.isSoftware);

    // For materials that use Three.js's own lighting, which divides by pi.
    this.#sun.color.copy(stage.sunColour.value).multiplyScalar(Math.PI);
    this.#ambient.color.copy(stage.skyLight.value).multiplyScalar(Math.PI);
    this.#ambient.groundColor.copy(stage.groundLight.value).multiplyScalar(Math.PI);
  }

  #cull() {
    const { rig } = this;
    const { terrain } = this.landscape;
    const eye = rig.camera.position;
    if (!this.#culledFrom || this.#culledFrom.distanceTo(eye) > CULL_MARGIN) {
      this.#culledFrom = eye.clone();
      this.field.invalidate();
      terrain?.invalidate();
      this.ground.cull(rig, CULL_MARGIN);
      this.#island.cull(rig, CULL_MARGIN);
      this.#sun.cover(rig);
    }
    const hasMoved = terrain?.refresh(rig, this.#tier, CULL_MARGIN);
    const news = this.field.refresh(rig, this.#tier, CULL_MARGIN);
    const { time, elapsed } = this.moment;
    const isDropping = time < this.#droppedAt + DROP_SECONDS;
    if (!isDropping) this.landscape.hideCoveredGrass();
    if (this.#tier.cullsEachCopy) this.field.narrow(rig, isDropping ? DROP_LEEWAY : 0);
    if (news === "grown") this.#settlesAt = Math.min(this.#settlesAt, time + GROWN_SHADOW_SECONDS);
    const hasSettled = time + elapsed > this.#settlesAt;
    if (hasSettled) this.#settlesAt = Infinity;
    if (news === "changed" || hasMoved || hasSettled || this.#tier.liveShadows) this.#sun.redraw();
  }

  /** @param {import("./quality.js").Tier} tier */
  #useTier(tier) {
    this.#tier = tier;
    this.#sun.setTier(tier);
    this.#fitCanvas();
  }

  #fitCanvas() {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    // A zoomed-out browser has a ratio under 1, but never draw fewer pixels than CSS has.
    const ratio = Math.max(1, Math.min(devicePixelRatio, this.#tier.maxPixelRatio));
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    this.rig.resize(clientWidth, clientHeight);
    this.invalidate();
  }
}
