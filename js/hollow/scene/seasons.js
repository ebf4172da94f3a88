/** The colours of the woods, from late summer (0) through autumn to winter (1). */
import { scatter } from "./projection.js";

const SUMMER_LEAVES = ["#5fbf4e", "#84cf4f", "#a5d552"];
const AUTUMN_LEAVES = ["#f7c443", "#f79a32", "#ee6f35", "#e0523c"];
const FROSTED_LEAVES = ["#f0faff", "#cfeaff"];

/** @param {number} season */
export const isWinter = (season) => season >= 1;

/** @param {number} season */
export function groundColours(season) {
  if (isWinter(season)) {
    return {
      middle: "#f7fbff",
      edge: "#c3d8ea",
      patch: "#dbe9f5",
      path: "#e6dccb",
      verge: "#cfd4d8",
    };
  }
  const hue = 90 - 26 * season;
  return {
    middle: `hsl(${hue} 54% 65%)`,
    edge: `hsl(${hue + 22} 40% 46%)`,
    patch: `hsl(${hue + 12} 45% 52%)`,
    path: "#ecd7a0",
    verge: "#cdb877",
  };
}

/**
 * Each tree has its own day to turn.
 * @param {number} season
 * @param {number} tree Any number that identifies it.
 */
export function leafColour(season, tree) {
  const turned = scatter(tree, 1) < 0.25 + season;
  const choices = isWinter(season) ? FROSTED_LEAVES : turned ? AUTUMN_LEAVES : SUMMER_LEAVES;
  return choices[Math.floor(scatter(tree, 2) * choices.length)];
}
