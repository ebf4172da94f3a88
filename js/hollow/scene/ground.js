/** The flat parts of the picture, which need no WebGL: the meadow, the paths and stand-in trees. */
import { FORESHORTENING, scatter } from "./projection.js";
import { groundColours, isWinter, leafColour } from "./seasons.js";
import { EVERGREEN, TREES, woodsUnit } from "./woods.js";

/** @import { Site } from "./projection.js" */
/** @import { Path, Plant } from "./woods.js" */

const PATCHES = 70;
const FALLEN_LEAVES = 420;

/** @param {CanvasRenderingContext2D} pen @param {Site} site @param {Path[]} paths */
export function paintGround(pen, site, paths) {
  const { width, height, season } = site;
  const colours = groundColours(season);
  const unit = woodsUnit(site);

  const [x, y] = [width / 2, height / 2];
  const glade = pen.createRadialGradient(x, y, Math.min(x, y) * 0.5, x, y, Math.hypot(x, y));
  glade.addColorStop(0, colours.middle);
  glade.addColorStop(1, colours.edge);
  pen.fillStyle = glade;
  pen.fillRect(0, 0, width, height);

  pen.globalAlpha = 0.17;
  for (let patch = 0; patch < PATCHES; patch++) {
    const radius = unit * (0.6 + 1.2 * scatter(patch, 12));
    oval(pen, scatter(patch, 10) * width, scatter(patch, 11) * height, radius, colours.patch);
  }
  pen.globalAlpha = 1;

  strokePaths(pen, paths, unit * 0.78, colours.verge);
  strokePaths(pen, paths, unit * 0.64, colours.path);

  for (let leaf = 0; leaf < FALLEN_LEAVES * season && !isWinter(season); leaf++) {
    const colour = leafColour(0.9, leaf);
    oval(pen, scatter(leaf, 13) * width, scatter(leaf, 14) * height, unit * 0.07, colour);
  }
}

/** Darkens the woods away from the village, so that the spaces and cards stand out. @param {CanvasRenderingContext2D} pen @param {Site} site */
export function paintShade(pen, { width, height, plots, season }) {
  const [xs, ys] = [plots.map((plot) => plot.x), plots.map((plot) => plot.y)];
  const margin = plots[0].unit * 2.5;
  /** @param {number[]} values */
  const span = (values) => [
    (Math.min(...values) + Math.max(...values)) / 2,
    (Math.max(...values) - Math.min(...values)) / 2 + margin,
  ];
  const [[x, across], [y, down]] = [span(xs), span(ys)];
  const tint = isWinter(season) ? "40 70 110" : "16 48 38";
  const shade = pen.createRadialGradient(0, 0, 0.95, 0, 0, 1.65);
  shade.addColorStop(0, `rgb(${tint} / 0%)`);
  shade.addColorStop(1, `rgb(${tint} / 45%)`);
  pen.fillStyle = shade;
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  pen.fill();
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Plant[]} plants @param {number} season */
export function paintFlatWoods(pen, plants, season) {
  for (const { kind, x, y, unit, seed } of plants) {
    if (!TREES.includes(kind)) continue;
    oval(pen, x + unit * 0.15, y, unit * 0.55, "rgb(23 60 53 / 22%)");
    pen.fillStyle = "#7b4a28";
    pen.fillRect(x - unit * 0.1, y - unit * 0.7, unit * 0.2, unit * 0.7);
    if (kind === EVERGREEN) {
      ["#1f7355", "#2b8d62", "#3ca870"].forEach((colour, tier) => {
        const [foot, radius] = [y - unit * (0.35 + 0.42 * tier), unit * (0.68 - 0.14 * tier)];
        pen.fillStyle = colour;
        pen.fill(
          new Path2D(
            `M${x - radius} ${foot}q${radius} ${unit * 0.3} ${2 * radius} 0L${x} ${foot - unit * 0.85}z`,
          ),
        );
      });
    } else {
      oval(pen, x, y - unit * 1.1, unit * 0.68, leafColour(season, seed), 1);
      oval(pen, x, y - unit * 1.1, unit * 0.68, "rgb(50 40 20 / 30%)", 1);
      oval(pen, x - unit * 0.05, y - unit * 1.18, unit * 0.58, leafColour(season, seed), 1);
      oval(pen, x - unit * 0.22, y - unit * 1.42, unit * 0.2, "rgb(255 255 230 / 30%)");
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Path[]} paths @param {number} width @param {string} colour */
function strokePaths(pen, paths, width, colour) {
  pen.beginPath();
  for (const [from, bend, to] of paths) {
    pen.moveTo(from.x, from.y);
    pen.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  }
  // Squashing only the nib makes a path narrower where it runs across the picture.
  pen.save();
  pen.scale(1, FORESHORTENING);
  Object.assign(pen, { lineWidth: width, lineCap: "round", strokeStyle: colour });
  pen.stroke();
  pen.restore();
}

/**
 * A disc that lies on the ground, unless `squash` says otherwise.
 * @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius @param {string} colour
 */
export function oval(pen, x, y, radius, colour, squash = FORESHORTENING) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  pen.fill();
}
