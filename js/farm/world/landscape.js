/** The lie of the land. The code that draws cliffs and falls is fetched once there are any. */
import { ALL_NEIGHBOURS } from "../../kit/joints.js";
import { flatten, setRelief, tileIndex } from "./heights.js";

export class Landscape {
  /** @type {import("../terrain/terrain.js").Terrain | null} */
  terrain = null;
  /** @type {import("../terrain/plot.js").Survey} */
  #survey = new Map();
  /** @type {Map<number, [x: number, z: number, model: string]>} Tiles that may hide their grass. */
  #covering = new Map();
  #isFetching = false;
  #world;

  /** @param {import("./world.js").World} world */
  constructor(world) {
    this.#world = world;
  }

  reset() {
    flatten();
    this.#survey.clear();
    this.#covering.clear();
    this.#world.ground.fillHoles();
    this.terrain?.reset();
  }

  /** @param {py.farm.scene.TileNews} news */
  setTile(news) {
    const [x, z, ground, pieces, lie] = news;
    const [, , oldGround = "grass", oldPieces, oldLie = null] =
      this.#survey.get(tileIndex(x, z)) ?? [];
    this.#survey.set(tileIndex(x, z), news);
    this.#openGround(news);
    // A crop that grows moves no earth.
    const isSame = ground === oldGround && !pieces === !oldPieces;
    if (isSame && JSON.stringify(lie) === JSON.stringify(oldLie)) return;
    setRelief(x, z, lie);
    this.terrain?.touch(x, z, oldGround === "water");
    if (lie) this.prepare();
  }

  /** Stops drawing the grass under inner tiles. Call it while none is dropping in. */
  hideCoveredGrass() {
    for (const [tile, [x, z, name]] of this.#covering) {
      const model = this.#world.library.get(name);
      if (model) this.#covering.delete(tile);
      if (model?.inner) this.#world.ground.setHole(x, z, true);
    }
  }

  /** The latest news of each tile. */
  tiles() {
    return this.#survey.values();
  }

  /** Sends for the terrain's code, if it is not here. */
  prepare() {
    if (this.terrain || this.#isFetching) return;
    this.#isFetching = true;
    this.#world.library.expect(this.#fetch());
  }

  async #fetch() {
    const world = this.#world;
    try {
      const { Terrain } = await import("../terrain/terrain.js");
      this.terrain = new Terrain(this.#survey, world);
      world.scene.add(this.terrain);
      world.extras.push(this.terrain);
      for (const news of this.#survey.values()) this.#openGround(news);
      world.invalidate();
    } catch (error) {
      world.library.reportFailure("terrain", /** @type {Error} */ (error));
    }
  }

  /** @param {py.farm.scene.TileNews} news */
  #openGround([x, z, ground, pieces, lie]) {
    this.#world.ground.setHole(x, z, ground === "water" || Boolean(lie && this.terrain));
    const { model, joins } = pieces?.[0] ?? {};
    if (model && joins === ALL_NEIGHBOURS) this.#covering.set(tileIndex(x, z), [x, z, model]);
    else this.#covering.delete(tileIndex(x, z));
  }
}
