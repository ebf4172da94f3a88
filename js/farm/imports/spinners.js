/** Finds the parts that are named like a propeller, and the axle that each turns on. */
import { Box3, Matrix4, Mesh, Object3D, Triangle, Vector3 } from "three";
import { nameOf, wordsIn } from "./names.js";

/** @typedef {{hub: Object3D, turnsPerSecond: number, turnTo: (angle: number) => void}} Spinner */

/** @type {Map<string, number>} Turns a second. Blades alone are usually a windmill's. */
const SPEEDS = new Map(
  Object.entries({ propeller: 2, propellor: 2, rotor: 2, fan: 1, blade: 0.5 }),
);
/** Alone or with one of these, "prop" is a propeller. With any other word it is a stage prop. */
const PLACES = /^(prop|left|right|front|back|rear|main|tail|top|[lrfb]{1,2})$/;

/**
 * Puts each spinning part under a hub of its own.
 * @param {Object3D} scene With its world matrices up to date.
 * @param {Set<Object3D>} animated These move already.
 * @returns {Spinner[]}
 */
export function addSpinners(scene, animated) {
  const meshCount = meshesUnder([scene]).length;
  const middle = new Box3().setFromObject(scene).getCenter(new Vector3());

  /**
   * @param {Object3D} parent
   * @returns {Spinner[]}
   */
  function search(parent) {
    const spinners = [];
    const looseBlades = [];
    for (const node of [...parent.children]) {
      const word = spinningWord(node);
      const meshes = word && !animated.has(node) ? meshesUnder([node]).length : 0;
      // A "ceiling fan" or a "blade" that is the whole model has the name of what it is.
      const isAPart = meshes > 0 && (meshes < meshCount || word?.startsWith("propell"));
      if (!isAPart) spinners.push(...(animated.has(node) && word ? [] : search(node)));
      else if (word === "blade") looseBlades.push(node);
      else spinners.push(spinner(parent, [node], String(word), middle));
    }
    const wheels = touchingGroups(looseBlades);
    return [...spinners, ...wheels.map((blades) => spinner(parent, blades, "blade", middle))];
  }
  return search(scene);
}

/** @param {Object3D} node */
function spinningWord(node) {
  const words = wordsIn(nameOf(node)).map((word) => word.replace(/s$/, ""));
  if (words.includes("prop") && words.every((word) => PLACES.test(word))) return "propeller";
  return words.findLast((word) => SPEEDS.has(word));
}

/** @param {Object3D[]} nodes */
function meshesUnder(nodes) {
  /** @type {Mesh[]} */
  const meshes = [];
  for (const node of nodes) node.traverse((each) => each instanceof Mesh && meshes.push(each));
  return meshes;
}

/** @param {Object3D[]} blades Those that meet, or nearly, at a hub turn as one. */
function touchingGroups(blades) {
  /** @type {{nodes: Object3D[], reach: Box3}[]} */
  let groups = [];
  for (const blade of blades) {
    const reach = new Box3().setFromObject(blade);
    reach.expandByScalar(reach.getSize(new Vector3()).length() * 0.25);
    const met = groups.filter((group) => group.reach.intersectsBox(reach));
    for (const group of met) reach.union(group.reach);
    groups = groups.filter((group) => !met.includes(group));
    groups.push({ nodes: [blade, ...met.flatMap((group) => group.nodes)], reach });
  }
  return groups.map((group) => group.nodes);
}

/**
 * @param {Object3D} parent
 * @param {Object3D[]} nodes
 * @param {string} word
 * @param {Vector3} middle Of the whole model.
 * @returns {Spinner}
 */
function spinner(parent, nodes, word, middle) {
  const { centre, axis } = axleOf(nodes, middle);
  const toAxle = new Matrix4().makeTranslation(centre.negate()).multiply(parent.matrixWorld);
  const fromAxle = toAxle.clone().invert();
  const hub = new Object3D().add(...nodes);
  hub.matrixAutoUpdate = false;
  parent.add(hub);
  return {
    hub,
    turnsPerSecond: SPEEDS.get(word) ?? 1,
    turnTo: (angle) =>
      hub.matrix.makeRotationAxis(axis, angle).premultiply(fromAxle).multiply(toAxle),
  };
}

/**
 * Blades balance about their axle and face along it. Pivots are no guide: OBJ has none, and the
 * middle of three blades' box is off their hub.
 * @param {Object3D[]} nodes
 * @param {Vector3} middle
 */
function axleOf(nodes, middle) {
  const axes = [0, 1, 2].map((column) =>
    new Vector3().setFromMatrixColumn(nodes[0].matrixWorld, column).normalize(),
  );
  const facing = [0, 0, 0];
  const [centre, point, triangle] = [new Vector3(), new Vector3(), new Triangle()];
  let wholeArea = 0;
  for (const { geometry, matrixWorld } of meshesUnder(nodes)) {
    const { index, attributes } = geometry;
    for (let first = 0; first + 2 < (index ?? attributes.position).count; first += 3) {
      [triangle.a, triangle.b, triangle.c].forEach((corner, offset) => {
        const vertex = index?.getX(first + offset) ?? first + offset;
        corner.fromBufferAttribute(attributes.position, vertex).applyMatrix4(matrixWorld);
      });
      const area = triangle.getArea();
      wholeArea += area;
      centre.addScaledVector(triangle.getMidpoint(point), area);
      triangle.getNormal(point);
      axes.forEach((axis, which) => (facing[which] += area * point.dot(axis) ** 2));
    }
  }
  centre.divideScalar(wholeArea || 1);
  // A square bar faces two ways equally; then the one that points away from the body wins.
  const outward = centre.clone().sub(middle).normalize();
  const scores = axes.map((axis, which) => facing[which] * (1 + 0.3 * Math.abs(outward.dot(axis))));
  return { centre, axis: axes[scores.indexOf(Math.max(...scores))] };
}
