/** Compiles the meadow's and the kit's shaders all at once, before anything is drawn. */
import { Mesh, Scene } from "three";
import { everyShader } from "../../kit/material.js";

/** @param {import("./world.js").World} world */
export function compileShaders({ renderer, scene, rig }) {
  const samples = everyShader().map((material) => new Mesh(undefined, material));
  renderer.compile(new Scene().add(...samples), rig.camera, scene);
  renderer.compile(scene, rig.camera);
  // Three.js asks about each program at its first use, and would wait for all drawn before it.
  for (const program of renderer.info.programs ?? []) program.getUniforms();
}
