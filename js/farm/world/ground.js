/** The grass: one mesh with soft patches and a faint grid, and holes where it is not seen. */
import { BufferAttribute, BufferGeometry, GLSL3, Mesh, RawShaderMaterial } from "three";
import { CAMERA_GLSL, receiveShadows, stage } from "../../kit/stage.js";
import { FIRST_TILE, MEADOW_SIZE } from "./meadow.js";
import { turf, TURF_FRAGMENT_GLSL, TURF_VERTEX_GLSL } from "./turf.js";

const CORNERS = MEADOW_SIZE + 1;
const INDICES_PER_TILE = 6;
const SAMPLE_SPACING = 4;

const VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${TURF_VERTEX_GLSL}
  uniform float gridStrength;
  in vec3 position;
  out vec2 grid;  // line sharpness, line strength

  void main() {
    vec4 viewPoint = viewMatrix * vec4(bent(position), 1.0);
    gl_Position = projectionMatrix * viewPoint;
    turfLight(position, vec3(0.0, 1.0, 0.0), vec3(0.0), 1.0, viewPoint);
    // Lines widen and fade with distance, so that they never shimmer.
    float depth = -viewPoint.z;
    grid = vec2(520.0 / depth, gridStrength * (1.0 - smoothstep(18.0, 70.0, depth)));
  }
`;

const FRAGMENT_GLSL = /* glsl */ `
  ${TURF_FRAGMENT_GLSL}
  in vec2 grid;
  out vec4 pixel;

  void main() {
    vec2 fromEdge = abs(fract(spot) - 0.5);
    float line = max(0.0, 1.0 - min(fromEdge.x, fromEdge.y) * grid.x);
    pixel = vec4(turfColour() * (1.0 - line * grid.y), 1.0);
  }
`;

export class Ground extends Mesh {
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
        uniforms: { ...stage, ...turf, gridStrength: this.gridStrength },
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
  for (let corner = 0; corner < CORNERS ** 2; corner++) {
    const x = (corner % CORNERS) + FIRST_TILE - 0.5;
    const z = Math.floor(corner / CORNERS) + FIRST_TILE - 0.5;
    position.setXYZ(corner, x, 0, z);
  }
  return new BufferGeometry().setAttribute("position", position);
}
