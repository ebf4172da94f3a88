/** KTX2 textures. They become plain pixels, so they can be inspected and exported like any other. */
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import { managerServing } from "./decoder-files.js";

/** Told of no compressed format, the loader transcodes to RGBA. */
const PLAIN_GPU = /** @type {any} */ ({ extensions: { has: () => false } });

/** @type {KTX2Loader | undefined} */
let loader;

export async function ktx2Transcoder() {
  const manager = await managerServing("basis_transcoder.js", "basis_transcoder.wasm");
  const ready = (loader ??= new KTX2Loader(manager).setWorkerLimit(1).detectSupport(PLAIN_GPU));

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  return async (bytes) => {
    /** @type {import("three").CompressedTexture} */
    const texture = await new Promise((...outcomes) =>
      ready.parse(bytes.slice().buffer, ...outcomes),
    );
    const [{ data, width, height }] = texture.mipmaps;
    return new ImageData(new Uint8ClampedArray(data), width, height);
  };
}
