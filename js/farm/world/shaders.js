/** Compiles the shaders while the models download, so that the start never waits for the GPU. */
import { Mesh, Scene } from "three";
import { everyShader } from "../../kit/material.js";

export class Shaders {
  #renderer;

  /**
   * @param {import("three").WebGLRenderer} renderer
   * @param {Scene} scene
   * @param {import("three").Camera} camera
   */
  constructor(renderer, scene, camera) {
    this.#renderer = renderer;
    const samples = everyShader().map((material) => new Mesh(undefined, material));
    renderer.compile(new Scene().add(...samples), camera, scene);
    renderer.compile(scene, camera);
    renderer.getContext().flush();
  }

  /** Three.js asks about each program at its first use, and would wait for all drawn before it. */
  finish() {
    for (const program of this.#renderer.info.programs ?? []) program.getUniforms();
  }
}
