/** Fireflies. Each keeps to its own patch of the meadow, and only those in view are drawn. */
import { AdditiveBlending } from "three";
import { CAMERA_GLSL, WAVE_GLSL } from "../../kit/stage.js";
import { heightAt } from "../world/heights.js";
import { FIRST_TILE, LAST_TILE, patches, scatter } from "../world/meadow.js";
import { Sprites } from "./sprites.js";

const PATCH = 2;

const VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${WAVE_GLSL}
  uniform float drift, amount;
  in vec3 position;
  in vec4 mote;  // home, luck
  out vec2 offset;
  flat out float brightness;

  void main() {
    float own = mote.w * 60.0;
    vec3 wander = vec3(wave(drift * 0.43 + own), 0.4 * wave(drift * 0.71 + own * 2.0), wave(drift * 0.31 + own * 3.0));
    vec4 viewPoint = viewMatrix * vec4(bent(mote.xyz + wander * 0.7), 1.0);
    offset = position.xy;
    viewPoint.xy += offset * max(0.26, -viewPoint.z * 0.004);
    gl_Position = projectionMatrix * viewPoint;
    brightness = amount * smoothstep(-0.9, 0.4, wave(drift * (0.8 + mote.w) + own * 5.0));
  }
`;

const FRAGMENT_GLSL = /* glsl */ `
  precision mediump float;
  in vec2 offset;
  flat in float brightness;
  out vec4 pixel;

  void main() {
    float halo = max(0.0, 1.0 - length(offset));
    pixel = vec4(1.0, 0.9, 0.2, brightness * min(1.0, 0.55 * halo * halo + smoothstep(0.76, 0.88, halo)));
  }
`;

export class Fireflies extends Sprites {
  #amount;
  #homes;

  constructor() {
    const [amount, homes] = [{ value: 0 }, swarms()];
    super("fireflies", homes.length, {
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: { amount },
      blending: AdditiveBlending,
    });
    this.#amount = amount;
    this.#homes = homes;
  }

  /**
   * @param {number} amount From 0 to 1.
   * @param {import("../world/camera-rig.js").CameraRig} rig
   */
  glow(amount, rig) {
    const seen = amount > 0 ? this.#homes.filter(({ x, z }) => rig.sees(x, z, 1, 2)) : [];
    seen.forEach(({ x, z, luck }, index) => {
      this.setMote(index, [x, heightAt(x, z) + 0.6 + luck, z, luck]);
    });
    this.#amount.value = amount;
    this.showFirst(seen.length);
  }
}

function swarms() {
  const homes = [];
  for (let x = FIRST_TILE + 1; x < LAST_TILE; x += PATCH) {
    for (let z = FIRST_TILE + 1; z < LAST_TILE; z += PATCH) {
      if (scatter(x, z, 11) > 1.5 * patches(x, z, 6) - 0.3) continue;
      homes.push({ x: x + scatter(x, z, 12), z: z + scatter(x, z, 13), luck: scatter(x, z, 14) });
    }
  }
  return homes;
}
