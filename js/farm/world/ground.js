/** The grass: one mesh with soft patches and a faint grid, and holes where ponds are dug. */
import { BufferAttribute, BufferGeometry, Color, GLSL3, Mesh, RawShaderMaterial } from "three";
import {
  CAMERA_GLSL,
  LIGHT_FRAGMENT_GLSL,
  LIGHT_VERTEX_GLSL,
  receiveShadows,
  stage,
} from "../../kit/stage.js";
import { FIRST_TILE, MEADOW_SIZE, patches } from "./meadow.js";

const CORNERS = MEADOW_SIZE + 1;
const INDICES_PER_TILE = 6;
const SAMPLE_SPACING = 4;

const VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${LIGHT_VERTEX_GLSL}
  uniform vec3 darkGrass, lightGrass;
  uniform float gridStrength;
  in vec3 position;
  in float lushness;
  out vec4 grid;  // place, line sharpness, line strength

  void main() {
    vec4 viewPoint = viewMatrix * vec4(bent(position), 1.0);
    gl_Position = projectionMatrix * viewPoint;
    vec3 grass = mix(darkGrass, lightGrass, lushness);
    light(grass, vec3(0.0), position, vec3(0.0, 1.0, 0.0), fogAt(viewPoint));
    // Lines widen and fade with distance, so that they never shimmer.
    float depth = -viewPoint.z;
    grid = vec4(position.xz, 520.0 / depth, gridStrength * (1.0 - smoothstep(18.0, 70.0, depth)));
  }
`;

const FRAGMENT_GLSL = /* glsl */ `
  ${LIGHT_FRAGMENT_GLSL}
  in vec4 grid;
  out vec4 pixel;

  void main() {
    vec2 fromEdge = abs(fract(grid.xy) - 0.5);
    float line = max(0.0, 1.0 - min(fromEdge.x, fromEdge.y) * grid.z);
    pixel = vec4(litColour() * (1.0 - line * grid.w), 1.0);
  }
`;

export class Ground extends Mesh {
  colours = { darkGrass: { value: new Color() }, lightGrass: { value: new Color() } };
  gridStrength = { value: 0.075 };
  #indices = new BufferAttribute(new Uint16Array(MEADOW_SIZE ** 2 * INDICES_PER_TILE), 1);

  constructor() {
    super(cornerGeometry());
    this.geometry.setIndex(this.#indices);
    this.material = receiveShadows(
      new RawShaderMaterial({
        glslVersion: GLSL3,
        vertexShader: VERTEX_GLSL,
        fragmentShader: FRAGMENT_GLSL,
        uniforms: { ...stage, ...this.colours, gridStrength: this.gridStrength },
      }),
    );
    this.name = "ground";
    this.frustumCulled = false;
    this.fillHoles();
  }

  fillHoles() {
    for (let tile = 0; tile < MEADOW_SIZE ** 2; tile++) this.#write(tile, false);
    this.#indices.addUpdateRange(0, this.#indices.count);
    this.#indices.needsUpdate = true;
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {boolean} isHole
   */
  setHole(x, z, isHole) {
    const tile = (z - FIRST_TILE) * MEADOW_SIZE + x - FIRST_TILE;
    const wasHole = this.#indices.getX(tile * INDICES_PER_TILE + 1) === 0;
    if (isHole === wasHole) return;
    this.#write(tile, isHole);
    this.#indices.addUpdateRange(tile * INDICES_PER_TILE, INDICES_PER_TILE);
    this.#indices.needsUpdate = true;
  }

  /**
   * Draws only the rows that may be in view.
   * @param {import("./camera-rig.js").CameraRig} rig
   * @param {number} margin
   */
  cull(rig, margin) {
    let [first, last] = [MEADOW_SIZE, 0];
    for (let row = 0; row < MEADOW_SIZE; row += SAMPLE_SPACING) {
      for (let column = 0; column < MEADOW_SIZE; column += SAMPLE_SPACING) {
        const middle = FIRST_TILE + (SAMPLE_SPACING - 1) / 2;
        if (!rig.sees(column + middle, row + middle, SAMPLE_SPACING * 0.71 + margin, 0)) continue;
        first = Math.min(first, row);
        last = row + SAMPLE_SPACING;
      }
    }
    const perRow = MEADOW_SIZE * INDICES_PER_TILE;
    this.geometry.setDrawRange(first * perRow, Math.max(0, last - first) * perRow);
  }

  /**
   * @param {number} tile
   * @param {boolean} isHole
   */
  #write(tile, isHole) {
    const north = Math.floor(tile / MEADOW_SIZE) * CORNERS + (tile % MEADOW_SIZE);
    const south = north + CORNERS;
    const corners = [north, south, north + 1, north + 1, south, south + 1];
    this.#indices.set(isHole ? corners.fill(0) : corners, tile * INDICES_PER_TILE);
  }
}

function cornerGeometry() {
  const position = new BufferAttribute(new Float32Array(CORNERS ** 2 * 3), 3);
  const lushness = new BufferAttribute(new Float32Array(CORNERS ** 2), 1);
  for (let corner = 0; corner < CORNERS ** 2; corner++) {
    const x = (corner % CORNERS) + FIRST_TILE - 0.5;
    const z = Math.floor(corner / CORNERS) + FIRST_TILE - 0.5;
    position.setXYZ(corner, x, 0, z);
    lushness.setX(corner, 0.85 * patches(x, z, 7) + 0.55 * patches(x, z, 3) - 0.2);
  }
  return new BufferGeometry().setAttribute("position", position).setAttribute("lushness", lushness);
}
