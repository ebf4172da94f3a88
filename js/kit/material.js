/** The materials that draw kit models. All movement is transforms, done in the vertex shader. */
import { AdditiveBlending, FrontSide, GLSL3, RawShaderMaterial, Vector4 } from "three";
import {
  CAMERA_GLSL,
  LIGHT_FRAGMENT_GLSL,
  LIGHT_VERTEX_GLSL,
  receiveShadows,
  stage,
  WAVE_GLSL,
} from "./stage.js";

export const POSE_GLSL = /* glsl */ `
  ${WAVE_GLSL}
  uniform float time, growthTime, liveliness;

  in vec3 position, normal;
  in vec4 traits;  // paint shade, is foliage, is glow, sway
  in vec3 gate;    // neighbours needed, neighbours forbidden, seat in a bundle (from 1)
  in vec4 place;   // x, y, z, yaw
  in vec4 size;    // scale, dropped in at, grows from, grows for (or -1 while idle)
  in vec4 pose;    // stride, head, arm, neighbours
  in vec4 tilt;    // pitch, roll, stretch, orbit radius
  in vec4 finish;  // paint (red is negative for none), wear

  uniform highp sampler2D bundles;
  // Not a struct, whose members some phones keep at half precision.
  vec4 ownPlace, ownSize, ownPose, ownTilt, ownFinish;

  vec4 bundled(int field) {
    return texelFetch(bundles, ivec2(int(gate.z) * 5 - 5 + field, gl_InstanceID), 0);
  }

  void findCopy() {
    ownPlace = place; ownSize = size; ownPose = pose; ownTilt = tilt; ownFinish = finish;
    if (gate.z > 0.0) {
      ownPlace = bundled(0); ownSize = bundled(1); ownPose = bundled(2);
      ownTilt = bundled(3); ownFinish = bundled(4);
    }
  }

  mat2 turning(float angle) {
    float c = cos(angle), s = sin(angle);
    return mat2(c, -s, s, c);
  }

  // The same for every vertex of one copy, and unlike its neighbours'.
  float ownPhase() {
    return ownPlace.x * 1.7 + ownPlace.z * 2.3;
  }

  #ifdef JOINTED
    in vec3 pivot;
    in vec4 hinge;   // axis, spin
    in vec4 drive;   // stride, head, arm, flutter
    in vec3 rhythm;  // pace, bob, flicker

    vec3 about(vec3 axis, float c, float s, vec3 v) {
      return v * c + cross(axis, v) * s + axis * dot(axis, v) * (1.0 - c);
    }

    void articulate(inout vec3 point, inout vec3 facing) {
      bool isIdle = ownSize.w < 0.0;
      if (isIdle && rhythm.z > 0.0) point = pivot;
      float clock = isIdle ? 0.0 : time * liveliness;
      float beat = wave(clock * rhythm.x + ownPhase() * 0.3);
      // Whatever circles with its arms out is flying, and flaps them.
      float flap = ownTilt.w > 0.0 ? (wave(clock * 16.0 + ownPhase()) - 1.0) * ownPose.z : 0.0;
      float angle = dot(drive.xyz, ownPose.xyz) + drive.z * flap + drive.w * beat;
      angle += hinge.w * clock;
      float c = cos(angle), s = sin(angle);
      point = about(hinge.xyz, c, s, point - pivot);
      point.y = point.y * (1.0 + rhythm.z * beat) + rhythm.y * beat;
      point += pivot;
      facing = about(hinge.xyz, c, s, facing);

      mat2 roll = turning(ownTilt.y), pitch = turning(ownTilt.x);
      point.xy = roll * point.xy;
      point.yz = pitch * point.yz;
      facing.xy = roll * facing.xy;
      facing.yz = pitch * facing.yz;
    }
  #endif

  // Returns false for an empty seat, and for a part that this copy's neighbours hide.
  bool placeVertex(out vec3 point, out vec3 facing) {
    findCopy();
    point = position;
    facing = normal;
    #ifdef JOINTED
      articulate(point, facing);
    #endif

    // A new thing falls for a fifth of a second, then wobbles to rest.
    float age = clamp(time - ownSize.y, 0.0, 0.7);
    float falling = max(0.0, 1.0 - age * 5.0);
    float landed = max(0.0, age - 0.2) * 2.0;
    float stretch = ownTilt.z - 0.3 * wave(landed * 9.42) * (1.0 - landed) * (1.0 - landed);
    float growing = growthTime - ownSize.z;
    float grown = ownSize.w > 0.0 ? clamp(growing / ownSize.w, 0.0, 1.0) : 1.0;
    point *= ownSize.x * mix(0.6, 1.0, grown) * (1.0 - 0.5 * falling * falling);
    point *= vec3(1.0 - stretch * 0.5, 1.0 + stretch, 1.0 - stretch * 0.5);

    float clock = time * liveliness;
    mat2 yaw = turning(ownPlace.w + sign(ownTilt.w) * (clock * 0.55 + ownPhase()));
    point.x -= ownTilt.w;
    point.xz = yaw * point.xz;
    facing.xz = yaw * facing.xz;

    float gust = wave(clock * 1.7 + ownPlace.x * 0.55 + ownPlace.z * 0.35);
    point.xz += vec2(0.11, 0.05) * traits.w * gust * liveliness;
    point += ownPlace.xyz;
    point.y += falling * (2.0 - falling) * 0.6;

    int neighbours = int(ownPose.w), needed = int(gate.x);
    return (neighbours & (needed | int(gate.y))) == needed && ownSize.x > 0.0;
  }
`;

export const NOWHERE = "vec4(2.0, 2.0, 2.0, 1.0)";

const VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${POSE_GLSL}
  ${LIGHT_VERTEX_GLSL}
  uniform vec4 leafTint, wash;
  uniform float standsStill, isLowly, isLight, isAfloat, pull;
  in vec3 color;

  vec3 surfaceColour(vec3 point, vec3 facing) {
    float brightness = dot(color, vec3(0.3, 0.59, 0.11));
    vec3 leaf = leafTint.rgb * (0.45 + 1.5 * brightness);
    leaf.g *= 1.0 + 0.4 * wave(ownPhase() * 3.0) * (1.0 - leafTint.b);
    vec3 albedo = mix(color, leaf, traits.y * leafTint.a);
    if (ownFinish.r >= 0.0 && traits.x > 0.0) albedo = ownFinish.rgb * traits.x;

    if (ownFinish.a > 0.0) {
      float patches = wave(point.x * 6.1 + point.y * 4.3) * wave(point.z * 5.3 - point.y * 3.1);
      float damp = 0.35 * facing.y + 0.55 * (1.0 - smoothstep(0.0, 0.5, position.y));
      albedo = mix(albedo, vec3(dot(albedo, vec3(0.3))), 0.35) * 0.85;
      albedo = mix(albedo, vec3(0.14, 0.3, 0.06), 0.8 * smoothstep(0.35, 0.8, patches + damp));
    }
    #ifdef WET
      albedo *= 1.0 - 0.25 * wetness * standsStill * (1.0 - albedo);
    #endif
    #ifdef SNOW
      // None lies on what swims or flies, on a light, or on a plant that the wind shakes.
      float exposed = standsStill * step(ownTilt.w + traits.z, 0.0);
      exposed *= step(traits.w, 0.35 * position.y);
      albedo = mix(albedo, SNOW_WHITE, snow * exposed * smoothstep(0.3, 0.62, facing.y));
    #endif
    return albedo;
  }

  void main() {
    vec3 point, facing;
    bool isShown = placeVertex(point, facing);
    #ifdef SNOW
      isShown = isShown && snow * isLowly < 0.5 + 0.3 * wave(ownPhase());
    #endif
    vec4 viewPoint = viewMatrix * vec4(mix(bent(point), point, isAfloat), 1.0);
    viewPoint.xyz -= normalize(viewPoint.xyz) * pull;
    gl_Position = isShown ? projectionMatrix * viewPoint : ${NOWHERE};

    vec3 albedo = surfaceColour(point, facing);
    vec3 glow = traits.z * mix(albedo * 0.3, albedo * 0.8 + vec3(0.3, 0.17, 0.0), dusk);
    // Clouds are lit from within, and stand clear of the fog.
    glow += isAfloat * albedo * fogColour * 0.42;
    #ifdef LAMPS
      // Smoke, for one, is placed high up, so what moves is measured from the farmer's level.
      float height = mix(max(0.0, point.y - lantern.y), position.y, standsStill);
      glow += albedo * (1.0 - traits.z) * lampLight(point, facing, height);
    #endif
    light(albedo, glow, point, facing, fogAt(viewPoint) * (1.0 - isAfloat));
    inSun = mix(mix(inSun, wash.rgb, wash.a), forScreen(color) * dusk, isLight);
    inShade = mix(mix(inShade, wash.rgb, wash.a), inSun, max(isLight, isAfloat));
  }
`;

const FRAGMENT_GLSL = /* glsl */ `
  ${LIGHT_FRAGMENT_GLSL}
  uniform float opacity;
  out vec4 pixel;

  void main() {
    pixel = vec4(litColour(), opacity);
  }
`;

const SHADOW_VERTEX_GLSL = /* glsl */ `
  ${CAMERA_GLSL}
  ${POSE_GLSL}

  void main() {
    vec3 point, facing;
    bool isShown = placeVertex(point, facing);
    gl_Position = isShown ? projectionMatrix * viewMatrix * vec4(point, 1.0) : ${NOWHERE};
  }
`;

/**
 * @typedef {object} Style
 * @property {number} [opacity]
 * @property {number[]} [wash] A screen colour, and how much of it covers the model.
 * @property {boolean} [afloat] Far off in the sky: the ground's curve and fog leave it alone.
 * @property {boolean} [standsStill] So that snow lies on it.
 * @property {boolean} [isLowly] Deep snow buries it.
 * @property {number} [pull] Counts as this much nearer the camera when things hide each other.
 * @property {import("three").MaterialParameters} [settings]
 */

/** @type {Map<string, RawShaderMaterial>} */
const materials = new Map();

/**
 * @param {unknown[]} key
 * @param {() => RawShaderMaterial} create
 */
function shared(key, create) {
  const text = JSON.stringify(key);
  const material = materials.get(text) ?? create();
  materials.set(text, material);
  return material;
}

/** One material for each shader that kit models need. */
export function everyShader() {
  const models = [false, true].map((jointed) => ({ jointed, extras: {} }));
  return models.flatMap((model) => [materialFor(model), shadowMaterialFor(model)]);
}

/**
 * @param {Pick<import("./models.js").Model, "jointed" | "extras">} model
 * @param {Style} [style]
 */
export function materialFor({ jointed, extras }, style = {}) {
  const opacity = (extras.opacity ?? 1) * (style.opacity ?? 1);
  const isLight = Boolean(extras.night);
  return shared([jointed, opacity, isLight, style], () => {
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      defines: jointed ? { JOINTED: "" } : {},
      uniforms: {
        ...stage,
        opacity: { value: opacity },
        wash: { value: new Vector4().fromArray(style.wash ?? [0, 0, 0, 0]) },
        isLight: { value: Number(isLight) },
        isAfloat: { value: Number(style.afloat ?? false) },
        standsStill: { value: Number(style.standsStill ?? false) },
        isLowly: { value: Number(style.isLowly ?? false) },
        pull: { value: style.pull ?? 0 },
      },
      transparent: opacity < 1 || isLight,
      depthWrite: !isLight && extras.opacity === undefined,
      // The kit leaves out faces that nobody sees, so only front faces can be trusted to cast.
      shadowSide: FrontSide,
      ...(isLight && { blending: AdditiveBlending }),
      ...style.settings,
    });
    return receiveShadows(material);
  });
}

/** @param {{jointed: boolean}} model */
export function shadowMaterialFor({ jointed }) {
  return shared(["shadow", jointed], () => {
    return new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: SHADOW_VERTEX_GLSL,
      fragmentShader: "void main() {}",
      defines: jointed ? { JOINTED: "" } : {},
      uniforms: { ...stage },
      colorWrite: false,
    });
  });
}
