/** Decides where the paths run and what grows where, around the spaces. */
import { groundDistance, isBetween, scatter } from "./projection.js";
import { isWinter } from "./seasons.js";

/** @import { Box, Plot, Point, Site } from "./projection.js" */
/** @typedef {Point & {kind: string, unit: number, seed: number}} Plant */
/** @typedef {[from: Point, bend: Point, to: Point]} Path */

export const EVERGREEN = "tree-pine";
export const BROADLEAVES = ["tree-round", "tree-tall"];
export const TREES = [EVERGREEN, ...BROADLEAVES];
const TREE_MIX = [EVERGREEN, EVERGREEN, "tree-round", "tree-round", "tree-round", "tree-tall"];
const UNDERGROWTH = ["tuft", "tuft", "tuft", "daisies", "mushroom", "pebbles"];
export const PLANTS = [...new Set([...TREES, ...UNDERGROWTH])];

/** The scale of everything that is not a space. @param {Site} site */
export const woodsUnit = ({ plots, width, height }) =>
  Math.max(30, plots[0].unit * 0.85, Math.min(width, height) / 16);

/**
 * Joins two spaces whenever no third lies between them.
 * @param {Plot[]} plots
 * @returns {Path[]}
 */
export function layPaths(plots) {
  return plots.flatMap((from, index) =>
    plots
      .slice(index + 1)
      .filter((to) => !plots.some((third) => isBetween(third, from, to)))
      .map((to, branch) => {
        const sway = (scatter(index, branch) - 0.5) * 0.4;
        const x = (from.x + to.x) / 2 + (to.y - from.y) * sway;
        const y = (from.y + to.y) / 2 - (to.x - from.x) * sway;
        return /** @type {Path} */ ([from, { x, y }, to]);
      }),
  );
}

/**
 * @param {Site} site
 * @param {Path[]} paths
 * @returns {Plant[]} From the back to the front.
 */
export function plantWoods(site, paths) {
  const unit = woodsUnit(site);
  const trodden = paths.flatMap(pointsAlong);
  /** @param {Point} point @param {number} margin */
  const offPath = (point, margin) => trodden.every((step) => groundDistance(step, point) > margin);
  /** @param {Box} box */
  const clear = (box) => site.plots.every(({ extent }) => !overlap(extent, box));

  const trees = sow(site, unit * 1.3, TREE_MIX, unit).filter(
    (tree) =>
      clear(outline(tree, 0.7, 1.9)) && offPath(tree, unit * 1.3) && !isAmong(site.plots, tree),
  );
  const undergrowth = sow(site, unit * 1.25, UNDERGROWTH, unit * 1.25).filter(
    (plant) =>
      scatter(plant.seed, 4) < 0.4 && clear(outline(plant, 0.3, 0.4)) && offPath(plant, unit * 0.6),
  );
  return [...trees, ...(isWinter(site.season) ? [] : undergrowth)].sort((a, b) => a.y - b.y);
}

/**
 * One candidate in each cell of a grid that overhangs the picture.
 * @param {Site} site
 * @param {number} spacing
 * @param {string[]} kinds
 * @param {number} unit
 */
function sow({ width, height }, spacing, kinds, unit) {
  /** @type {Plant[]} */
  const plants = [];
  const rowHeight = spacing * 0.72;
  for (let row = 0; row * rowHeight < height + 2 * unit; row++) {
    for (let column = -1; column * spacing < width; column++) {
      const seed = Math.floor(scatter(row, column, kinds.length) * 2 ** 30);
      plants.push({
        seed,
        kind: kinds[Math.floor(scatter(seed, 5) * kinds.length)],
        x: (column + (row % 2) / 2 + scatter(seed, 6) * 0.6) * spacing,
        y: (row + scatter(seed, 7) * 0.6) * rowHeight,
        unit: unit * (0.72 + scatter(seed, 8) * 0.4),
      });
    }
  }
  return plants;
}

/** Trees among the spaces would hide which is which. @param {Plot[]} plots @param {Plant} tree */
function isAmong(plots, tree) {
  const level = plots.filter(({ extent }) =>
    overlap(extent, { ...outline(tree, 0, 1.9), left: -Infinity, right: Infinity }),
  );
  return level.some((plot) => plot.x < tree.x) && level.some((plot) => plot.x > tree.x);
}

/** @param {Plant} plant @param {number} radius @param {number} height @returns {Box} */
function outline({ x, y, unit }, radius, height) {
  return { left: x - radius * unit, right: x + radius * unit, top: y - height * unit, bottom: y };
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** @param {Path} path */
function pointsAlong([from, bend, to]) {
  return Array.from({ length: 11 }, (_, step) => {
    const t = step / 10;
    const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
    return { x: a * from.x + b * bend.x + c * to.x, y: a * from.y + b * bend.y + c * to.y };
  });
}
