/** Many small quads in one draw call, each with four numbers of its own, called `mote`. */
import { BufferAttribute, BufferGeometry, GLSL3, Mesh, RawShaderMaterial } from "three";
import { repeat } from "../../kit/models.js";
import { stage } from "../../kit/stage.js";
import { ORDER } from "../world/order.js";

const CORNERS = [-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0];
const QUAD = [0, 1, 2, 2, 1, 3];

/** They are not instances, each of which costs more than a quad without a GPU. */
export class Sprites extends Mesh {
  #motes;

  /**
   * @param {string} name
   * @param {number} capacity
   * @param {import("three").ShaderMaterialParameters} look
   */
  constructor(name, capacity, look) {
    super();
    const corners = new BufferAttribute(new Float32Array(capacity * CORNERS.length), 3);
    repeat(CORNERS, corners.array);
    const quads = Array.from({ length: capacity }, (_, at) => QUAD.map((each) => at * 4 + each));
    this.#motes = new BufferAttribute(new Float32Array(capacity * 16), 4);
    this.geometry = new BufferGeometry()
      .setIndex(quads.flat())
      .setAttribute("position", corners)
      .setAttribute("mote", this.#motes);
    this.capacity = capacity;
    this.material = new RawShaderMaterial({
      ...look,
      glslVersion: GLSL3,
      uniforms: { ...stage, ...look.uniforms },
      transparent: true,
      depthWrite: false,
    });
    this.name = name;
    this.renderOrder = ORDER.air;
    this.frustumCulled = false;
    this.showFirst(0);
  }

  /**
   * @param {number} index
   * @param {number[]} mote
   */
  setMote(index, mote) {
    for (let corner = 0; corner < 4; corner++) this.#motes.set(mote, (index * 4 + corner) * 4);
    this.#motes.needsUpdate = true;
  }

  /** @param {number} count */
  showFirst(count) {
    this.geometry.setDrawRange(0, count * QUAD.length);
    this.visible = count > 0;
  }
}
