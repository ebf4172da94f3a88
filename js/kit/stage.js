/**
 * The light, air and wind that every material shares, and the GLSL that applies them.
 *
 * Faces are flat and the sun is far, so Lambert lighting is the same across a face. It is worked
 * out for each vertex, in sun and in shade, and a pixel only chooses between the two.
 */
import { Color, Matrix4, Vector2, Vector3, Vector4 } from "three";

/** Uniforms, shared by reference. They start as a clear noon with no fog and no shadow map. */
export const stage = {
  time: { value: 0 },
  growthTime: { value: 0 },
  /** 0 stills the wind and everything else that moves by itself. */
  liveliness: { value: 1 },
  /** The time by which air and water move. */
  drift: { value: 0 },
  sunDirection: { value: new Vector3(-0.46, 0.72, 0.56).normalize() },
  sunColour: { value: new Color(0.62, 0.56, 0.44) },
  skyLight: { value: new Color(0.52, 0.57, 0.7) },
  groundLight: { value: new Color(0.5, 0.45, 0.44) },
  dusk: { value: 0 },
  /** The farmer has a little light of their own at night: where, and how much. */
  lantern: { value: new Vector4() },
  fogColour: { value: new Color(1, 1, 1) },
  fogRange: { value: new Vector2(1e4, 2e4) },
  /** A colour for leaves, and how much of it to use. */
  leafTint: { value: new Vector4(0, 0, 0, 0) },
  /** These four, from 0 to 1, and the lamps' light, show only after `setEffects`. */
  snow: { value: 0 },
  wetness: { value: 0 },
  mist: { value: 0 },
  cloudShade: { value: 0 },
  /** The ground from above: contact shade, lamplight, depth of water or else flowers, and noise. */
  groundMap: { value: /** @type {import("three").Texture | null} */ (null) },
  /** The ground curves away beyond a line: (x, z) of the line's normal, its offset, curvature. */
  bend: { value: new Vector4(0, -1, 0, 0) },
  shadowMatrix: { value: new Matrix4() },
  shadowMap: { value: /** @type {import("three").Texture | null} */ (null) },
  shadowTexel: { value: 0 },
  /** The copies of the batch that is being drawn, if it has them in bundles. */
  bundles: { value: /** @type {import("three").Texture | null} */ (null) },
};

export const BEND_GLSL = /* glsl */ `
  uniform vec4 bend;

  vec3 bent(vec3 point) {
    float beyond = max(0.0, dot(point.xz, bend.xy) - bend.z);
    return point - vec3(0.0, bend.w * beyond * beyond, 0.0);
  }
`;

export const CAMERA_GLSL = /* glsl */ `
  precision highp float;
  uniform mat4 projectionMatrix;
  uniform mat4 viewMatrix;
  ${BEND_GLSL}
`;

/** Within 6% of sin, and much cheaper without a GPU. */
export const WAVE_GLSL = /* glsl */ `
  #ifndef HAS_WAVE
    #define HAS_WAVE
    float wave(float angle) {
      float saw = 1.0 - 2.0 * fract(angle * 0.159155);
      return 4.0 * saw * (1.0 - abs(saw));
    }
  #endif
`;

/** The ground map's side in world units, and the least x and z on it. */
export const MAP = { side: 80, first: -40.5 };

export const MAP_GLSL = /* glsl */ `
  uniform sampler2D groundMap;

  vec4 mapAt(vec2 place) {
    return textureLod(groundMap, place * ${1 / MAP.side} + ${-MAP.first / MAP.side}, 0.0);
  }
`;

export const LIGHT_VERTEX_GLSL = /* glsl */ `
  ${WAVE_GLSL}
  ${MAP_GLSL}
  const vec3 LAMPLIGHT = vec3(1.9, 0.9, 0.08), SNOW_WHITE = vec3(0.94, 0.94, 0.95);
  uniform float dusk, snow, wetness, mist, cloudShade, drift;
  uniform vec3 sunDirection, sunColour, skyLight, groundLight, fogColour;
  uniform vec2 fogRange;
  uniform vec4 lantern;
  uniform mat4 shadowMatrix;
  out vec3 inSun, inShade, shadowPoint;

  #ifdef LAMPS
    const float LANTERN_SHEEN = 0.12;

    vec3 lanternLight(vec3 point) {
      vec3 away = point - lantern.xyz;
      float nearness = max(0.0, 1.0 - dot(away, away) / 11.0);
      return LAMPLIGHT * lantern.w * nearness * nearness * nearness;
    }

    // Looked up a little way out, so that the side toward a lamp is the one that is lit.
    vec3 lampLight(vec3 point, vec3 facing, float height) {
      if (dusk <= 0.6) return vec3(0.0);
      float lamps = mapAt(point.xz + facing.xz * 0.6).g;
      return LAMPLIGHT * 2.0 * lamps * lamps * (dusk - 0.6) * max(0.0, 1.0 - 0.4 * height);
    }
  #endif

  // A gamma of 2.2 to within three steps in 255, without the cost of pow.
  vec3 forScreen(vec3 linear) {
    vec3 root = sqrt(clamp(linear, 0.0, 1.0));
    return mix(root, sqrt(root), 0.14);
  }

  float fogAt(vec4 viewPoint) {
    return 0.85 * smoothstep(fogRange.x, fogRange.y, -viewPoint.z);
  }

  void light(vec3 albedo, vec3 glow, vec3 point, vec3 normal, float fog) {
    vec3 shade = albedo * mix(groundLight, skyLight, normal.y * 0.5 + 0.5) + glow;
    vec3 sun = albedo * sunColour * max(0.0, dot(normal, sunDirection));
    #ifdef LAMPS
      shade += (albedo + LANTERN_SHEEN) * lanternLight(point);
    #endif
    #ifdef HAZE
      vec2 air = point.xz - drift * vec2(0.5, 0.2);
      float banks = wave(air.x * 0.21 + air.y * 0.13) * wave(air.y * 0.37 - air.x * 0.09);
      sun *= 1.0 - cloudShade * smoothstep(-0.2, 0.3, banks);
      // Mist lies low, in banks, and roofs and treetops stand out of it.
      float thickness = smoothstep(-0.25, 0.7, banks + fog * 2.0) * (0.3 + 1.4 * fog) + 0.03;
      float lying = mist * thickness / (1.0 + 0.6 * point.y * point.y);
      fog = min(0.9, fog + lying * (1.0 - fog));
    #endif
    inShade = forScreen(mix(shade, fogColour, fog));
    inSun = forScreen(mix(shade + sun, fogColour, fog));
    // Looking up the shadow just off the surface keeps a face from shading itself.
    shadowPoint = (shadowMatrix * vec4(point + normal * 0.05 + sunDirection * 0.07, 1.0)).xyz;
  }
`;

export const LIGHT_FRAGMENT_GLSL = /* glsl */ `
  precision highp float;
  in vec3 inSun, inShade, shadowPoint;

  #if SHADOW_TAPS == 0
    float sunlight() {
      return 1.0;
    }
  #else
    uniform highp sampler2DShadow shadowMap;
    uniform float shadowTexel;

    float tap(float x, float y) {
      return textureLod(shadowMap, shadowPoint + vec3(x, y, 0.0) * shadowTexel, 0.0);
    }

    float sunlight() {
      #if SHADOW_TAPS == 1
        float lit = tap(0.0, 0.0);
      #else
        float lit = (tap(0.4, 1.1) + tap(1.1, -0.4) + tap(-0.4, -1.1) + tap(-1.1, 0.4)) / 4.0;
      #endif
      vec2 fromCentre = abs(shadowPoint.xy - 0.5);
      return max(lit, step(0.499, max(fromCentre.x, fromCentre.y)));
    }
  #endif

  vec3 litColour() {
    return mix(inShade, inSun, sunlight());
  }
`;

/** @type {Set<import("three").ShaderMaterial>} */
const shadowReceivers = new Set();
let shadowTaps = 0;
let effects = { HAZE: false, LAMPS: false, SNOW: false, WET: false };

/**
 * Keeps a material that uses LIGHT_FRAGMENT_GLSL in step with `setShadowTaps` and `setEffects`.
 * @template {import("three").ShaderMaterial} Material
 * @param {Material} material
 */
export function receiveShadows(material) {
  material.defines.SHADOW_TAPS = shadowTaps;
  Object.assign(material.defines, effects);
  shadowReceivers.add(material);
  material.addEventListener("dispose", () => shadowReceivers.delete(material));
  return material;
}

/** @param {0 | 1 | 4} taps How many samples soften a shadow's edge. 0 is no shadow map. */
export function setShadowTaps(taps) {
  if (taps === shadowTaps) return;
  shadowTaps = taps;
  defineForAll({ SHADOW_TAPS: taps });
}

/**
 * Compiles into the shaders the effects that the stage now needs, since software pays for every
 * line. A GPU takes them all, and is spared a change of shaders in mid-play.
 * @param {boolean} isSoftware
 */
export function setEffects(isSoftware) {
  const needed = {
    HAZE: !isSoftware || stage.mist.value + stage.cloudShade.value > 0,
    LAMPS: !isSoftware || stage.dusk.value > 0,
    SNOW: !isSoftware || stage.snow.value > 0,
    WET: !isSoftware || stage.wetness.value > 0,
  };
  if (String(Object.values(needed)) !== String(Object.values(effects)))
    defineForAll((effects = needed));
}

/** @param {Record<string, unknown>} defines */
function defineForAll(defines) {
  for (const material of shadowReceivers) {
    Object.assign(material.defines, defines);
    material.needsUpdate = true;
  }
}
