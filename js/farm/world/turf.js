/** How grass looks, wherever it lies: its patches and drifts, and what the weather does to it. */
import { Color, DataTexture, LinearFilter } from "three";
import { LIGHT_FRAGMENT_GLSL, LIGHT_VERTEX_GLSL, MAP_GLSL, WAVE_GLSL } from "../../kit/stage.js";
import { driftsAt, FIRST_TILE, MEADOW_SIZE, patches } from "./meadow.js";

const CORNERS = MEADOW_SIZE + 1;

/** Uniforms, to go with the stage's. */
export const turf = {
  darkGrass: { value: new Color() },
  lightGrass: { value: new Color() },
  /** The colours of the three drifts, and how much they show. */
  petals: { value: [new Color(), new Color(), new Color()] },
  bloom: { value: 1 },
  /** How hard the rain falls, how clear the sky is, and the sky that water mirrors, as screen colour. */
  rainfall: { value: 0 },
  clearness: { value: 1 },
  mirrored: { value: new Color() },
  growth: { value: growthMap() },
};

/** For any ground: `floorLight` takes the place of `light`. */
export const FLOOR_VERTEX_GLSL = /* glsl */ `
  ${LIGHT_VERTEX_GLSL}
  out vec2 spot;
  #ifdef LAMPS
    out vec3 inLamplight;
  #endif
  #ifdef WET
    out float waterLevel;
  #endif

  void floorLight(vec3 albedo, vec3 point, vec3 normal, float fog, float holdsWater) {
    spot = point.xz;
    #ifdef WET
      albedo *= 1.0 - 0.3 * wetness * (1.0 - albedo);
      waterLevel = holdsWater * wetness;
    #endif
    #ifdef LAMPS
      // A lamp's own colour has to win over green grass and blue moonlight.
      inLamplight = forScreen(mix(albedo, vec3(0.5), 0.35) * (LAMPLIGHT + 0.3 * skyLight));
    #endif
    light(albedo, vec3(0.0), point, normal, fog);
  }
`;

/** Rings that spread from raindrops, from 0 to 1. */
export const RINGS_GLSL = /* glsl */ `
  uniform float rainfall, drift;

  float rainRings(vec2 place) {
    vec2 cells = place * 1.7;
    cells.x += floor(cells.y) * 0.37;
    vec2 cell = floor(cells);
    float age = fract(drift * 0.9 + fract(cell.x * 0.618 + cell.y * cell.x * 0.137 + cell.y * 0.414));
    float ring = 1.0 - abs(length(cells - cell - 0.5) - age * 0.44) * 17.0;
    return max(0.0, ring) * (1.0 - age) * rainfall;
  }
`;

export const FLOOR_FRAGMENT_GLSL = /* glsl */ `
  ${LIGHT_FRAGMENT_GLSL}
  ${WAVE_GLSL}
  ${MAP_GLSL}
  in vec2 spot;
  #ifdef LAMPS
    uniform float dusk;
    in vec3 inLamplight;
  #endif
  #ifdef WET
    ${RINGS_GLSL}
    uniform vec3 mirrored;
    in float waterLevel;
  #endif

  vec3 floorColour(vec3 colour, vec4 map) {
    #if defined(WET) && !defined(NO_PUDDLES)
      // A dark rim of wet ground, and then the sky's reflection.
      float depth = (map.a + waterLevel - 1.0) * 40.0;
      colour *= 1.0 - 0.12 * clamp(depth * 0.5 + 1.0, 0.0, 1.0) * step(0.01, waterLevel);
      vec3 puddle = mirrored * vec3(0.9, 1.04, 1.12) + 0.04 + rainRings(spot) * 0.4;
      colour = mix(colour, puddle, 0.78 * clamp(depth, 0.0, 1.0));
    #endif
    #ifdef LAMPS
      colour = mix(colour, inLamplight, map.g * dusk);
    #endif
    return colour - colour * map.r * vec3(0.62, 0.46, 0.34);
  }
`;

/** `turfLight` takes the place of `light`. Where `grassiness` is 0, the ground is bare `earth`. */
export const TURF_VERTEX_GLSL = /* glsl */ `
  ${FLOOR_VERTEX_GLSL}
  uniform sampler2D growth;
  uniform vec3 darkGrass, lightGrass, petals[3];
  uniform float bloom;
  out vec4 flowers;  // and whether the ground map has anything to add nearby

  void turfLight(vec3 point, vec3 normal, vec3 earth, float grassiness, vec4 viewPoint) {
    vec4 grows = textureLod(growth, (point.xz + ${(1 - FIRST_TILE).toFixed(1)}) / ${CORNERS}.0, 0.0);
    vec3 grass = mix(darkGrass, lightGrass, grows.a * 1.4 - 0.2);
    vec3 petal = mat3(petals[0], petals[1], petals[2]) * grows.rgb;
    float thickness = grows.r + grows.g + grows.b, fog = fogAt(viewPoint);
    // Seen from afar, and at a slant, the flowers hide the grass between them.
    float afar = smoothstep(23.0, 32.0, -viewPoint.z);
    float cover = bloom * (0.76 * afar * thickness + 0.16 * (1.0 - afar) * grows.r);
    grass += (petal - grass * thickness) * cover;
    // Green and violet mix to grey, which reads as a stain unless it is light.
    float clash = cover * (grows.g + grows.b);
    grass *= 1.0 + 1.3 * clash * (1.0 - clash);
    vec3 albedo = mix(earth, grass, grassiness);
    float flowering = bloom * grassiness * smoothstep(19.0, 27.0, -viewPoint.z);
    #ifdef SNOW
      float lying = clamp(snow * 2.0 - 1.0 + grows.a * snow, 0.0, 1.0) * smoothstep(0.3, 0.62, normal.y);
      albedo = mix(albedo, SNOW_WHITE * (vec3(0.58, 0.69, 0.86) + vec3(0.32, 0.23, 0.07) * grows.a), lying);
      flowering *= 1.0 - lying;
    #endif
    floorLight(albedo, point, normal, fog, 0.235 * grassiness * step(0.97, normal.y));
    vec3 litPetal = petal / max(thickness, 0.001) * (skyLight + sunColour * sunDirection.y);
    flowers.rgb = (forScreen(mix(litPetal, fogColour, fog)) - inSun) * flowering * min(1.0, thickness * 3.0);

    vec2 marks = mapAt(spot - 0.5).rg + mapAt(spot + 0.5).rg;
    marks += mapAt(spot + vec2(0.5, -0.5)).rg + mapAt(spot + vec2(-0.5, 0.5)).rg;
    flowers.a = marks.r + marks.g * dusk + wetness + max(0.0, thickness * flowering - 0.05);
  }
`;

export const TURF_FRAGMENT_GLSL = /* glsl */ `
  ${FLOOR_FRAGMENT_GLSL}
  in vec4 flowers;

  vec3 turfColour() {
    // Most grass is bare, and software skips a look-up that no pixel needs.
    vec4 map = vec4(0.0);
    if (flowers.a > 0.0) map = mapAt(spot);
    return floorColour(litColour() + flowers.rgb * clamp(map.b * 5.0 - 2.0, 0.0, 1.0), map);
  }
`;

/** A texel for each corner of a tile: the three drifts, and how lush the grass is. */
function growthMap() {
  const texels = new Uint8Array(CORNERS ** 2 * 4);
  for (let corner = 0; corner < CORNERS ** 2; corner++) {
    const x = (corner % CORNERS) + FIRST_TILE - 0.5;
    const z = Math.floor(corner / CORNERS) + FIRST_TILE - 0.5;
    const shares = [...driftsAt(x, z), 0.6 * patches(x, z, 7) + 0.4 * patches(x, z, 3)];
    for (let channel = 0; channel < 4; channel++)
      texels[corner * 4 + channel] = shares[channel] * 255;
  }
  return smoothTexture(texels, CORNERS);
}

/**
 * @param {Uint8Array} texels
 * @param {number} side
 */
export function smoothTexture(texels, side) {
  const texture = new DataTexture(texels, side, side);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
