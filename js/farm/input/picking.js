/** Finds the tall thing that hides a point of the ground, such as a barn whose roof was clicked. */
import { Box3, Matrix4, Ray, Vector3 } from "three";
import { isGround } from "../../kit/models.js";
import { DRESSING_MODELS } from "../world/dressing.js";

/** In tiles. Nothing is tall enough to hide ground that is further from it. */
const LONGEST_COVER = 14;

/**
 * @param {import("../world/world.js").World} world
 * @param {{x: number, z: number}} point
 * @returns {{x: number, z: number} | null} Where the one nearest to the camera stands.
 */
export function thingInFrontOf({ field, library, rig }, point) {
  const eye = rig.camera.position;
  const sight = new Ray(eye, new Vector3(point.x, 0, point.z).sub(eye).normalize());
  const [box, pose, hit] = [new Box3(), new Matrix4(), new Vector3()];
  let nearest = null;
  let least = Infinity;
  for (const [name, { x, z, yaw = 0, orbit }] of field.everything()) {
    if (orbit || Math.hypot(x - point.x, z - point.z) > LONGEST_COVER) continue;
    const model = library.get(name);
    if (!model || isGround(model) || DRESSING_MODELS.includes(name)) continue;
    box.copy(model.bounds).applyMatrix4(pose.makeRotationY(yaw).setPosition(x, 0, z));
    if (!sight.intersectBox(box, hit) || hit.distanceTo(eye) >= least) continue;
    least = hit.distanceTo(eye);
    nearest = { x, z };
  }
  return nearest;
}
