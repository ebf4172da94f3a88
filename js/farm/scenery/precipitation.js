/** Rain or snow. It fills a box about the camera's focus, and wraps round as that moves. */
import { Vector4 } from "three";
import { CAMERA_GLSL, WAVE_GLSL } from "../../kit/stage.js";
import { scatter } from "../world/meadow.js";
import { Sprites } from "./sprites.js";

/** Sizes and speeds are shares of the box, so that it looks alike at any zoom. */
const KINDS = {
  rain: { count: 1100, speed: 1.1, width: 0.0005, length: 0.011, wander: 0, opacity: 0.55 },
  snow: { count: 1300, speed: 0.09, width: 0.0017, length: 0.0017, wander: 0.012, opacity: 1 },
};
const BOX_PER_DISTANCE = 1.5;

const VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${WAVE_GLSL}
  uniform vec4 box;   // centre, side
  uniform vec4 form;  // speed, width, length, wander
  uniform float drift;
  uniform vec3 skyLight;
  in vec3 position;
  in vec4 mote;
  out vec2 offset;
  flat out vec3 colour;

  void main() {
    float height = fract(mote.y - drift * form.x * (0.75 + 0.5 * mote.w));
    vec2 sway = form.w * vec2(wave(drift * 0.9 + mote.w * 40.0), wave(drift * 0.7 + mote.y * 40.0));
    vec2 across = fract(mote.xz + sway - vec2(0.07 * height, 0.0) - box.xz / box.w) - 0.5;
    vec3 point = box.xyz + vec3(across.x, height * 0.42 - 0.04, across.y) * box.w;
    vec4 viewPoint = viewMatrix * vec4(bent(point), 1.0);
    offset = position.xy;
    // Those near the lens are kept from growing huge.
    vec2 corner = offset * form.yz * (0.65 + 0.7 * mote.w) * min(box.w, -viewPoint.z * 2.0);
    viewPoint.xy += corner - vec2(corner.y * 0.16, 0.0);
    gl_Position = projectionMatrix * viewPoint;
    colour = min(vec3(1.0), sqrt(skyLight) * 0.9 + 0.3);
  }
`;

const FRAGMENT_GLSL = /* glsl */ `
  precision mediump float;
  uniform float opacity;
  in vec2 offset;
  flat in vec3 colour;
  out vec4 pixel;

  void main() {
    pixel = vec4(colour, opacity * clamp(2.0 - 2.0 * dot(offset, offset), 0.0, 1.0));
  }
`;

export class Precipitation extends Sprites {
  #box;

  /** @param {keyof typeof KINDS} kind */
  constructor(kind) {
    const { count, speed, width, length, wander, opacity } = KINDS[kind];
    const box = new Vector4();
    super(kind, count, {
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: {
        box: { value: box },
        form: { value: new Vector4(speed, width, length, wander) },
        opacity: { value: opacity },
      },
    });
    this.#box = box;
    for (let index = 0; index < count; index++) {
      const mote = [0, 1, 2, 3].map((part) => scatter(index * 4 + part, 0, 9));
      this.setMote(index, mote);
    }
  }

  /**
   * @param {number} amount From 0 to 1.
   * @param {import("../world/camera-rig.js").CameraRig} rig
   */
  fall(amount, { focus, distance, overview }) {
    const side = distance * BOX_PER_DISTANCE;
    // Around the whole island, it also falls past the rim.
    this.#box.set(focus.x, focus.y - overview * side * 0.2, focus.z, side);
    this.showFirst(Math.round(amount * this.capacity));
  }
}
