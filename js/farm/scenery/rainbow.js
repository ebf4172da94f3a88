/** The rainbow. Like a real one it keeps its place in the view, and its feet are in the far fields. */
import { Vector3 } from "three";
import { Sprites } from "./sprites.js";

const SEGMENTS = 48;

const VERTEX_GLSL = /* glsl */ `
  precision highp float;
  uniform mat4 projectionMatrix;
  uniform vec3 bow;  // distance, amount, how far the camera has drawn back
  in vec3 position;
  in vec4 mote;
  out vec2 band;  // across it, opacity

  void main() {
    float aspect = projectionMatrix[1][1] / projectionMatrix[0][0];
    float angle = (mote.x - position.x / ${SEGMENTS}.0) * 1.25;
    // In half screen heights. On a tall screen it is smaller, and lower, to clear the HUD.
    float size = min(1.0, aspect * 0.75), radius = size * (1.1 + position.y * 0.075);
    vec2 place = vec2(aspect * 0.26 - sin(angle) * radius, cos(angle) * radius - 1.1 * size);
    place.y += mix(0.2, 0.62, size) + 0.2 * bow.z;
    gl_Position = projectionMatrix * vec4(place * bow.x / projectionMatrix[1][1], -bow.x, 1.0);
    band = vec2(position.y, bow.y * (1.0 - smoothstep(0.5, 1.1, abs(angle))));
  }
`;

const FRAGMENT_GLSL = /* glsl */ `
  precision mediump float;
  in vec2 band;
  out vec4 pixel;

  void main() {
    float hue = clamp(0.38 - band.x * 0.52, 0.0, 0.78);
    vec3 pure = clamp(abs(fract(hue + vec3(0.0, 0.667, 0.333)) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    pixel = vec4(mix(pure, vec3(1.0), 0.38), 0.6 * band.y * (1.0 - smoothstep(0.65, 1.0, abs(band.x))));
  }
`;

export class Rainbow extends Sprites {
  #bow;

  constructor() {
    const bow = new Vector3();
    super("rainbow", SEGMENTS, {
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: { bow: { value: bow } },
    });
    this.#bow = bow;
    for (let index = 0; index < SEGMENTS; index++) {
      this.setMote(index, [(2 * index + 1) / SEGMENTS - 1, 0, 0, 0]);
    }
  }

  /**
   * @param {number} amount From 0 to 1.
   * @param {import("../world/camera-rig.js").CameraRig} rig
   */
  show(amount, { distance, overview }) {
    this.#bow.set(distance * (1.14 - 0.09 * overview), amount, overview);
    this.showFirst(amount > 0 ? SEGMENTS : 0);
  }
}
