/**
 * Most of Pyodide's start is Python setting itself up, the same way each time. So the first visit
 * keeps a copy of its memory, from before any game code has run, and later visits begin from that.
 * The options for this are private to Pyodide: check them when its version changes.
 */
import { afterStart, gameReady } from "./page.js";
import { StartCacheEntry } from "./start-cache.js";

const entry = new StartCacheEntry("python-snapshot", [
  "vendor/pyodide/pyodide.asm.js",
  "vendor/pyodide/pyodide.asm.wasm",
  "vendor/pyodide/python_stdlib.zip",
]);

export const loadSnapshot = () => entry.load();

/**
 * @param {(options: object) => Promise<import("pyodide").PyodideAPI>} loadPyodide
 * @param {Uint8Array | null} snapshot
 */
export async function loadWithSnapshot(loadPyodide, snapshot) {
  if (snapshot) {
    // Whatever spoils this start, the next one does without the snapshot.
    gameReady.catch(() => entry.replace(null));
    const pyodide = await loadPyodide({ _loadSnapshot: snapshot });
    const random = pyodide.pyimport("random");
    random.seed();
    random.destroy();
    return pyodide;
  }

  const pyodide = await loadPyodide({ _makeSnapshot: true });
  keepLater(/** @type {any} */ (pyodide).makeMemorySnapshot());
  // For the snapshot, Python was given a stand-in for `window`.
  pyodide.unregisterJsModule("js");
  pyodide.registerJsModule("js", window);
  return pyodide;
}

/** @param {Uint8Array<ArrayBuffer>} memory */
function keepLater(memory) {
  afterStart(() => entry.replace(withoutUnusedEnd(memory)));
}

/** @param {Uint8Array<ArrayBuffer>} memory Much of it is zeros, as fresh memory will be too. */
function withoutUnusedEnd(memory) {
  const words = new Uint32Array(memory.buffer);
  let length = words.length;
  while (words[length - 1] === 0) length -= 1;
  return memory.subarray(0, length * words.BYTES_PER_ELEMENT);
}
