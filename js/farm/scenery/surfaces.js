/** The materials of water, and of soil and paving. Both read the ground map for each pixel. */
import { GLSL3, RawShaderMaterial } from "three";
import { NOWHERE, POSE_GLSL } from "../../kit/material.js";
import {
  CAMERA_GLSL,
  LIGHT_FRAGMENT_GLSL,
  LIGHT_VERTEX_GLSL,
  MAP_GLSL,
  receiveShadows,
  stage,
  WAVE_GLSL,
} from "../../kit/stage.js";
import { FLOOR_FRAGMENT_GLSL, FLOOR_VERTEX_GLSL, RINGS_GLSL, turf } from "../world/turf.js";
import { DEEPEST } from "./ground-map.js";

/** Snow is thin below the height of `seams`, and on slopes it is `sides` as thick. */
const PAVED = { holdsWater: 0.38, holdsSnow: 0.72, seams: 0.035, sides: 0.3 };
/** @type {Record<string, typeof PAVED>} */
const FINISHES = {
  soil: { holdsWater: 0, holdsSnow: 1.3, seams: -1, sides: 0.02 },
  sand: { holdsWater: 0.3, holdsSnow: 1.1, seams: -1, sides: 1 },
  pond: { holdsWater: 0, holdsSnow: 1.3, seams: -1, sides: 0.6 },
};

const PAVING_VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${POSE_GLSL}
  ${FLOOR_VERTEX_GLSL}
  uniform float holdsWater, holdsSnow, seams, sides;
  in vec3 color;

  void main() {
    vec3 point, facing;
    bool isShown = placeVertex(point, facing);
    // Watered soil is painted darker.
    vec3 albedo = ownFinish.r < 0.0 ? color : ownFinish.rgb * traits.x;
    vec4 viewPoint = viewMatrix * vec4(bent(point), 1.0);
    gl_Position = isShown ? projectionMatrix * viewPoint : ${NOWHERE};
    #ifdef SNOW
      float drifted = holdsSnow + 0.3 * wave(point.x * 1.3 + point.z * 0.7) * wave(point.z * 1.6);
      // Furrows and joints show through, so that one ground can still be told from another.
      float cover = min(1.0, drifted) * (position.y < seams ? 0.3 : 1.0) * max(sides, step(0.8, facing.y));
      albedo = mix(albedo, SNOW_WHITE * vec3(0.8, 0.85, 0.94), snow * cover);
    #endif
    floorLight(albedo, point, facing, fogAt(viewPoint), holdsWater);
  }
`;

const PAVING_FRAGMENT_GLSL = /* glsl */ `
  ${FLOOR_FRAGMENT_GLSL}
  out vec4 pixel;

  void main() {
    pixel = vec4(floorColour(litColour(), mapAt(spot) * vec4(0.8, 1.0, 1.0, 1.0)), 1.0);
  }
`;

const WATER_VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${POSE_GLSL}
  ${LIGHT_VERTEX_GLSL}
  out vec2 spot;
  out vec2 sheen;  // how much it mirrors the sky, and how much the fog hides

  void main() {
    vec3 point, facing;
    placeVertex(point, facing);
    vec4 viewPoint = viewMatrix * vec4(bent(point), 1.0);
    gl_Position = projectionMatrix * viewPoint;
    spot = point.xz;
    float slant = 1.0 + dot(normalize(viewPoint.xyz), viewMatrix[1].xyz);
    float fog = fogAt(viewPoint);
    sheen = vec2((0.75 + 0.9 * dusk) * slant * slant + 0.1 * dusk, min(1.0, fog + 0.25 * mist));
    light(vec3(0.86, 0.86, 0.86 - 0.25 * dusk), vec3(0.0), point, facing, 0.0);
  }
`;

const WATER_FRAGMENT_GLSL = /* glsl */ `
  ${LIGHT_FRAGMENT_GLSL}
  ${WAVE_GLSL}
  ${MAP_GLSL}
  ${RINGS_GLSL}
  const vec3 SHALLOW = vec3(0.53, 0.9, 0.9), OPEN = vec3(0.2, 0.72, 0.95), DEEP = vec3(0.11, 0.52, 0.86);
  uniform vec3 mirrored;
  uniform float dusk, snow, clearness;
  in vec2 spot, sheen;
  out vec4 pixel;

  // A four-pointed star in each small square, which swells and is gone.
  float glint() {
    vec2 cells = spot * vec2(1.9, 1.3);
    cells.x += floor(cells.y) * 0.41;
    vec2 cell = floor(cells), from = abs(cells - cell - 0.5);
    float luck = fract(cell.x * 0.618 + cell.x * cell.y * 0.137 + cell.y * 0.414);
    float size = wave(drift * (0.9 + luck) + luck * 50.0) - 0.7;
    return clamp((size - from.x - from.y - 40.0 * from.x * from.y) * 16.0, 0.0, 1.0);
  }

  void main() {
    vec4 map = mapAt(spot);
    float swell = wave(spot.x * 2.3 + spot.y * 1.1 + drift * 0.9 + map.a * 5.0);
    float chop = wave(spot.y * 7.0 + spot.x * 2.0 - drift * 1.1 + swell * 1.3);
    float shore = map.b * ${DEEPEST}.0;
    float depth = shore + 0.07 * swell + 0.4 * (map.a - 0.5) * shore;
    vec3 colour = mix(SHALLOW, OPEN, smoothstep(0.1, 0.65, depth));
    colour = mix(colour, DEEP, smoothstep(0.55, 2.0, depth));

    // Foam laps at the bank, and wavelets run in to join it.
    float lap = 0.16 + 0.035 * wave(drift * 1.4 + map.a * 9.0) + 0.012 * chop;
    float wavelet = wave((shore + 0.03 * swell) * 13.0 + drift * 1.4 + map.a * 6.0);
    float foam = clamp((lap - shore) * 40.0, 0.0, 0.9);
    foam = max(foam, clamp(wavelet * 9.0 - 8.0, 0.0, 1.0) * max(0.0, 0.75 - shore));
    float crest = chop * wave(spot.x * 3.1 - spot.y * 1.7 - drift * 0.6 + map.a * 11.0);
    foam = max(foam, clamp(crest * 10.0 - 7.4, 0.0, 0.16));
    float ice = 0.0;
    #ifdef WET
      foam = max(foam, rainRings(spot) * 0.7);
    #endif
    #ifdef SNOW
      ice = clamp((snow * (0.12 + 0.8 * map.a) - shore) * 30.0, 0.0, 1.0);
      colour = mix(colour, vec3(0.74, 0.9, 0.99) + 0.3 * shore, ice);
      foam *= 1.0 - ice;
    #endif

    float sun = sunlight();
    colour = mix(colour * (1.0 - 0.5 * map.r), vec3(1.0), foam) * mix(inShade, inSun, 0.3 + 0.7 * sun);
    colour = mix(colour, mirrored, max(sheen.x * (0.9 + 0.1 * chop), sheen.y));
    colour += glint() * sun * inSun * clearness * (1.0 - sheen.y) * step(0.3, shore) * (1.0 - ice);
    #ifdef LAMPS
      float lamps = map.g * map.g * dusk;
      float streak = clamp((chop * (0.85 + 0.15 * swell) + 0.55 * lamps - 1.02) * 9.0, 0.0, 1.0);
      colour = mix(colour, vec3(1.0, 0.86, 0.45), 0.4 * lamps + 0.6 * streak * (1.0 - ice));
    #endif
    pixel = vec4(colour, 1.0);
  }
`;

export const water = surface(WATER_VERTEX_GLSL, WATER_FRAGMENT_GLSL, {});

/** @type {Map<string, RawShaderMaterial>} */
const pavings = new Map();

/** @param {string} model */
export function paving(model) {
  const material =
    pavings.get(model) ??
    surface(PAVING_VERTEX_GLSL, PAVING_FRAGMENT_GLSL, FINISHES[model] ?? PAVED);
  pavings.set(model, material);
  return material;
}

/**
 * @param {string} vertexShader
 * @param {string} fragmentShader
 * @param {Record<string, number>} finish
 */
function surface(vertexShader, fragmentShader, finish) {
  const own = Object.entries(finish).map(([name, value]) => [name, { value }]);
  const uniforms = { ...stage, ...turf, ...Object.fromEntries(own) };
  const defines = { NO_PUDDLES: finish.holdsWater === 0 };
  return receiveShadows(
    new RawShaderMaterial({ glslVersion: GLSL3, vertexShader, fragmentShader, uniforms, defines }),
  );
}
