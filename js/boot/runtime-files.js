/** Pyodide's large files, which are on their way before PyScript asks for the interpreter. */
import { download, downloadWasm } from "./download.js";
import { loadSnapshot } from "./snapshot.js";

/** @type {ReturnType<typeof startDownloads> | null} */
let files = null;

function startDownloads() {
  return {
    wasm: downloadWasm("vendor/pyodide/pyodide.asm.wasm"),
    library: download("vendor/pyodide/python_stdlib.zip"),
    lockFile: download("vendor/pyodide/pyodide-lock.json"),
    snapshot: loadSnapshot(),
  };
}

/** Rejects as soon as any of them does. */
export async function fetchRuntimeFiles() {
  files = startDownloads();
  await Promise.all(Object.values(files));
}

/** Hands them over for good, so that their memory is freed once Python runs. */
export function takeRuntimeFiles() {
  const taken = files ?? startDownloads();
  files = null;
  return taken;
}
