/** Draco-compressed meshes. */
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { managerServing } from "./decoder-files.js";

/** Its worker lives until it is disposed of. */
export async function dracoLoader() {
  const manager = await managerServing("draco_wasm_wrapper.js", "draco_decoder.wasm");
  return new DRACOLoader(manager).setWorkerLimit(1);
}
