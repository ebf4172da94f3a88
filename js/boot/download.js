/** Fetches published files, checks them against the build, and moves the progress bar. */
import { bootScreen, build } from "./page.js";

/** The URL of a file, given its path in the source tree, such as "models/cow.glb". */
export const { assetUrl } = bootScreen;

let loadedBytes = 0;
let totalBytes = 0;

/**
 * The bytes of a file, given its path in the source tree. Rejects with an error that names it.
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(path) {
  return readWhole(path, await request(path));
}

/**
 * Compiles while the bytes are still arriving.
 * @param {string} path
 * @returns {Promise<WebAssembly.Module>}
 */
export async function downloadWasm(path) {
  const response = await request(path);
  const streams = response.headers.get("Content-Type") === "application/wasm";
  const bytes = readWhole(path, response.clone());
  // Only the browser's own Response lets it reuse the machine code of an earlier visit.
  const module = streams ? WebAssembly.compileStreaming(response) : bytes.then(WebAssembly.compile);
  await Promise.allSettled([bytes, module]);
  await bytes;
  return module;
}

/** @param {string} path */
async function request(path) {
  if (!Object.hasOwn(build.files, path)) throw bootScreen.fileError(path, "missing");
  totalBytes += build.files[path][0];
  const response = await fetch(assetUrl(path)).catch(() => null);
  if (!response) throw bootScreen.fileError(path, "unreachable");
  if (!response.ok) {
    throw bootScreen.fileError(path, response.status === 404 ? "missing" : "unreachable");
  }
  return response;
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function readWhole(path, response) {
  const bytes = new Uint8Array(build.files[path][0]);
  const reader = response.body?.getReader();
  let length = 0;
  while (reader) {
    const { value: chunk } = await reader.read().catch(() => {
      throw bootScreen.fileError(path, "unreachable");
    });
    if (!chunk) break;
    if (length + chunk.length > bytes.length) throw bootScreen.fileError(path, "damaged");
    bytes.set(chunk, length);
    length += chunk.length;
    loadedBytes += chunk.length;
    bootScreen.progress(loadedBytes, totalBytes);
  }
  if (length < bytes.length || !(await bootScreen.isIntact(path, bytes.buffer))) {
    throw bootScreen.fileError(path, "damaged");
  }
  return bytes.buffer;
}
