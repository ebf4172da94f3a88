/** Builds the 3D village for one picture. */
import { BufferAttribute, Color, Group, InstancedMesh, Mesh, Object3D } from "three";

import { stand } from "./camera.js";
import { scatter } from "./projection.js";
import { leafColour } from "./seasons.js";
import { EVERGREEN, PLANTS, TREES } from "./woods.js";

/** @import { BufferGeometry } from "three" */
/** @import { Models } from "./models.js" */
/** @import { Site } from "./projection.js" */
/** @import { Plant } from "./woods.js" */

/** @type {WeakMap<BufferGeometry, BufferGeometry>} */
const bleachedCopies = new WeakMap();

/** @param {Models} models @param {Site} site @param {Plant[]} plants */
export function buildDiorama(models, site, plants) {
  const diorama = new Group();
  for (const plot of site.plots) {
    const model = models.get(`village-${plot.id}`);
    if (model) diorama.add(stand(model.clone(), plot));
  }
  for (const kind of PLANTS) {
    const ofKind = plants.filter((plant) => plant.kind === kind);
    const turnsColour = TREES.includes(kind) && kind !== EVERGREEN;
    models.get(kind)?.traverse((part) => {
      if (!(part instanceof Mesh) || ofKind.length === 0) return;
      const season = turnsColour && part.userData.foliage ? site.season : null;
      diorama.add(repeat(part, ofKind, season));
    });
  }
  return diorama;
}

/** @param {Group} diorama */
export function disposeDiorama(diorama) {
  for (const child of diorama.children) {
    if (child instanceof InstancedMesh) child.dispose();
  }
}

/** @param {Mesh} part @param {Plant[]} plants @param {number | null} season Null keeps its own colours. */
function repeat(part, plants, season) {
  const geometry = season === null ? part.geometry : bleached(part.geometry);
  const copies = new InstancedMesh(geometry, part.material, plants.length);
  const marker = new Object3D();
  plants.forEach((plant, index) => {
    stand(marker, plant, scatter(plant.seed, 9) - 0.5).updateMatrix();
    copies.setMatrixAt(index, marker.matrix);
    copies.setColorAt(index, new Color(season === null ? "white" : leafColour(season, plant.seed)));
  });
  copies.castShadow = copies.receiveShadow = true;
  return copies;
}

/** Leaves with their shading but not their green, ready for any colour. @param {BufferGeometry} geometry */
function bleached(geometry) {
  let copy = bleachedCopies.get(geometry);
  if (!copy) {
    const colours = geometry.getAttribute("color");
    const greens = Array.from({ length: colours.count }, (_, index) => colours.getY(index));
    const brightest = Math.max(...greens);
    const shades = greens.map((green) => green / brightest);
    // Red fades least, which makes the undersides warm instead of muddy.
    const values = shades.flatMap((shade) => [Math.sqrt(shade), shade, shade]);
    copy = geometry.clone().setAttribute("color", new BufferAttribute(new Float32Array(values), 3));
    bleachedCopies.set(geometry, copy);
  }
  return copy;
}
