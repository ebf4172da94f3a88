/** Keeps the game's compiled Python between visits. Without it the start is only slower. */
import { build } from "./page.js";

const CACHE = `meadow-maker-bytecode ${new URL(".", location.href).pathname}`;

/** @param {string} archive */
function keyFor(archive) {
  const [, source] = build.files[archive];
  const [, interpreter] = build.files["vendor/pyodide/pyodide.asm.wasm"];
  return `${archive}?${source}-${interpreter}`;
}

/**
 * @param {string} archive The page's zip of Python source.
 * @returns {Promise<Uint8Array>} Empty when nothing is kept for this very source.
 */
export async function loadBytecode(archive) {
  try {
    const response = await caches.match(keyFor(archive), { cacheName: CACHE });
    return new Uint8Array((await response?.arrayBuffer()) ?? []);
  } catch {
    return new Uint8Array();
  }
}

/**
 * @param {string} archive
 * @param {Uint8Array<ArrayBuffer>} bytecode
 * @returns {Promise<boolean>} Whether it was kept.
 */
export async function keepBytecode(archive, bytecode) {
  try {
    const cache = await caches.open(CACHE);
    await cache.delete(archive, { ignoreSearch: true });
    await cache.put(keyFor(archive), new Response(bytecode));
    return true;
  } catch {
    return false;
  }
}
