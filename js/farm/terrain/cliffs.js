/**
 * Terraces. Each step's outline runs from the middle of one tile's side to the middle of the next,
 * rounding the corner between them, and a layer of soil or rock is drawn along it.
 */
import { STEP } from "../world/heights.js";
import { patches, scatter } from "../world/meadow.js";
import { GRASS, mixed, shaded, tint, unit, UP } from "./quads.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("./quads.js").Quads} Quads */

/** How a corner is cut: each of its two points is this far along one side, and in from it. */
const CORNERS = { round: [0.29, 0.09], tight: [0.09, 0.005], square: [0.002, 0] };
/** Clockwise from the north-west. */
const QUARTERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const SILL = 0.13;
const TURF_LIGHT = tint("#e2fa86", 0.6);
const TURF_SHADOW = tint("#1d5c2c", 0.55);
const TOPSOIL = ["#5a3320", "#b9743f", "#dcae7e", "#a5735f"].map((each) => tint(each));
/** The top, the ledge, under the ledge and the foot of each layer. They repeat up the cliff. */
const STRATA = [
  ["#c69a7c", "#efc79a", "#d2a27f", "#a3705f"],
  ["#9a9abb", "#c3c3d8", "#9b9cbb", "#71739b"],
  ["#b4784a", "#d79c62", "#b87848", "#8a5133"],
  ["#b1a5ab", "#dbd0c8", "#b5a7a8", "#857c92"],
].map((layer) => layer.map((each) => tint(each)));
const WET_ROCK = tint("#4d6a93");

/**
 * The grass on a tile, and under the corners that are cut from it.
 * @param {Quads} quads
 * @param {Plot} plot
 */
export function drawTop(quads, plot) {
  if (plot.isWater) return;
  const outline = QUARTERS.flatMap(([dx, dz], quarter) => {
    const [x, z] = [plot.x + dx / 2, plot.z + dz / 2];
    const below = Math.max(plot.near(dx, 0).height, plot.near(0, dz).height);
    if (below >= plot.height) return [[x, z]];
    const [wideX, wideZ] = [x + dx * 0.01, z + dz * 0.01];
    const under = [
      [wideX, wideZ],
      [plot.x, wideZ],
      [wideX, plot.z],
    ];
    quads.lawn(under, below * STEP);
    const curve = cornerCurve(x, z, -dx, -dz, cornerOf(plot));
    return quarter % 2 ? curve : curve.reverse();
  });
  quads.lawn(outline, plot.y);
}

/**
 * The cliffs that pass the corner where four tiles meet.
 * @param {Quads} quads
 * @param {Plot[]} plots Clockwise from the north-west.
 */
export function drawCliffs(quads, plots) {
  const [x, z] = [plots[0].x + 0.5, plots[0].z + 0.5];
  const lowest = Math.min(...plots.map((plot) => plot.height));
  plots.forEach((plot, quarter) => {
    const [dx, dz] = QUARTERS[quarter];
    const [east, south, opposite] = [quarter ^ 1, 3 - quarter, quarter ^ 2].map((at) => plots[at]);
    for (let step = lowest + 1; step <= plot.height; step++) {
      const [across, down, beyond] = [east, south, opposite].map((each) => each.height >= step);
      if (!across && !down) {
        const curve = cornerCurve(x, z, dx, dz, cornerOf(plot));
        drawLayer(quads, step, curve, cornerNormals(-dx, -dz), [plot, plot]);
      } else if (across && down && !beyond) {
        const isWet = [plot, east, south].some((each) => each.isWater);
        const curve = cornerCurve(
          x,
          z,
          -dx,
          -dz,
          isWet ? CORNERS.square : cornerOf(opposite, true),
        );
        drawLayer(quads, step, curve, cornerNormals(-dx, -dz), [east, south]);
        const isTop = step === Math.min(plot.height, east.height, south.height);
        if (isTop && !isWet) quads.lawn([[x + dx * 0.01, z + dz * 0.01], ...curve], step * STEP);
      } else if (across !== down && !beyond && (across ? dx : dz) < 0) {
        const stops = quads.isPlain ? [-0.5, 0.5] : [-0.5, 0, 0.5];
        const line = stops.map((along) => (across ? [x + along, z] : [x, z + along]));
        const normals = line.map(() => (across ? [0, -dz] : [-dx, 0]));
        drawLayer(quads, step, line, normals, [plot, across ? east : south]);
      }
    }
  });
}

/**
 * @param {Plot} plot
 * @param {boolean} isFoot The cliff is around it, not under it.
 */
function cornerOf(plot, isFoot = false) {
  if (plot.isWater) return isFoot ? CORNERS.round : CORNERS.square;
  return plot.ground === "grass" && plot.lie?.trim !== "wall" ? CORNERS.round : CORNERS.tight;
}

/**
 * From the middle of the side that runs along x to that of the other, inside one tile's corner.
 * @param {number} x
 * @param {number} z
 * @param {number} dx Toward the tile's middle.
 * @param {number} dz
 * @param {number[]} cut
 */
function cornerCurve(x, z, dx, dz, [along, inward]) {
  return [
    [x + dx / 2, z],
    [x + dx * along, z + dz * inward],
    [x + dx * inward, z + dz * along],
    [x, z + dz / 2],
  ];
}

/**
 * @param {number} dx
 * @param {number} dz
 */
function cornerNormals(dx, dz) {
  return [
    [0, dz],
    [dx * 0.5, dz * 0.87],
    [dx * 0.87, dz * 0.5],
    [dx, 0],
  ];
}

/**
 * How much grass hangs over a tile's cliff at one step, how far it sags, and how rough it is.
 * @param {Plot} plot
 * @param {number} step
 * @param {number[]} normal
 */
function character(plot, step, [dx, dz]) {
  const isTop = plot.height === step;
  if (plot.isWater) return [0, isTop ? SILL : 0, 0.25, 1];
  const foot = plot.near(dx, dz).lie;
  const back = 1 << (dx ? 2 + dx : 1 - dz);
  if ((foot?.stairs ?? 0) & back) return [0, 0, 0.1, 0];
  const isFaced = plot.lie?.trim === "wall" || (foot?.door ?? 0) & back;
  return [isTop ? (isFaced ? 0.5 : 1) : 0, 0, isFaced ? 0.1 : 1, 0];
}

/**
 * @param {Quads} quads
 * @param {number} step
 * @param {number[][]} places
 * @param {number[][]} normals
 * @param {Plot[]} ends The tiles behind the first place and the last.
 */
function drawLayer(quads, step, places, normals, ends) {
  const last = places.length - 1;
  const [first, final] = ends.map((plot, end) => character(plot, step, normals[end * last]));
  const sections = places.map((place, index) =>
    section(step, place, normals[index], mixed(first, final, index / last)),
  );
  for (let index = 0; index < last; index++) {
    const [one, two] = [sections[index], sections[index + 1]];
    const outward = mixed(one.outward, two.outward, 0.5);
    const grain = 0.9 + 0.2 * noise(one.ledge[0] + two.ledge[0], one.ledge[2] + two.ledge[2], step);
    const [left, right] = [one, two].map(({ tints }) => tints.map((each) => shaded(each, grain)));
    const [upper, lower] = [0, 2].map((at) => [left[at], right[at], right[at + 1], left[at + 1]]);
    if (quads.isPlain) {
      drawPlainly(quads, one, two, outward);
      continue;
    }
    quads.face([one.top, two.top, two.ledge, one.ledge], outward, upper);
    quads.face([one.ledge, two.ledge, two.foot, one.foot], outward, lower);
    if (one.lip + two.lip === 0) continue;

    const crest = [one.crest, two.crest, two.brow, one.brow];
    quads.face(
      crest,
      UP,
      [GRASS, GRASS, TURF_LIGHT, TURF_LIGHT],
      [UP, UP, two.slopes[0], one.slopes[0]],
    );
    const fringe = [one.brow, two.brow, two.hem, one.hem];
    const tints = [TURF_LIGHT, TURF_LIGHT, TURF_SHADOW, TURF_SHADOW];
    quads.face(fringe, outward, tints, [one.slopes[0], ...two.slopes, one.slopes[1]]);
  }
}

/**
 * With half of the faces.
 * @param {Quads} quads
 * @param {ReturnType<typeof section>} one
 * @param {ReturnType<typeof section>} two
 * @param {number[]} outward
 */
function drawPlainly(quads, one, two, outward) {
  const tints = [one.tints[1], two.tints[1], two.tints[3], one.tints[3]];
  quads.face([one.top, two.top, two.foot, one.foot], outward, tints);
  const normals = [UP, UP, two.slopes[0], one.slopes[0]];
  const grass = [GRASS, GRASS, TURF_LIGHT, TURF_LIGHT];
  if (one.lip + two.lip) quads.face([one.crest, two.crest, two.hem, one.hem], UP, grass, normals);
}

/**
 * The cliff's profile at one place. Neighbouring corners share a place, and so agree on it.
 * @param {number} step
 * @param {number[]} place
 * @param {number[]} normal
 * @param {number[]} character
 */
function section(step, [x, z], [dx, dz], [lip, sag, roughness, wetness]) {
  /**
   * @param {number} out
   * @param {number} depth
   */
  const point = (out, depth) => [x + dx * out, step * STEP - depth, z + dz * out];
  const swell = (patches(x + step * 7, z, 2) * 0.11 + noise(z, x, step + 20) * 0.05) * roughness;
  const bulge = swell + (0.03 + 0.09 * noise(x, z, step)) * roughness * (1 - 0.55 * lip);
  const ledge = 0.08 + 0.12 * noise(z, x, step) + 0.17 * lip + sag;
  const drip = noise(x, z, step + 40) * 0.1;
  const stratum = STRATA[step & 3];
  return {
    lip,
    outward: [dx, 0.2, dz],
    top: point(-0.02, sag + 0.04 * lip),
    // Where the lip sags toward a waterfall, it still has to meet the lawn.
    crest: point(-0.02, lip > 0 ? 0 : sag),
    ledge: point(bulge, ledge),
    foot: point(0.01 + swell * 0.8 + 0.03 * roughness, STEP + 0.01),
    tints: stratum.map((each, at) => mixed(mixed(each, TOPSOIL[at], lip), WET_ROCK, wetness * 0.6)),
    brow: point((swell + 0.1) * lip - 0.02, 0.03 + sag),
    hem: point((swell + 0.15) * lip - 0.02, (0.13 + drip) * lip + sag),
    slopes: [unit([dx * 0.3, 1, dz * 0.3]), unit([dx, 0.35, dz])],
  };
}

/**
 * @param {number} x
 * @param {number} z
 * @param {number} step
 */
function noise(x, z, step) {
  return scatter(Math.round(x * 8), Math.round(z * 8), step);
}
