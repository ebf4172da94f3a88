import { download, downloadWasm } from "./download.js";

function startDownloads() {
  return {
    wasm: downloadWasm("vendor/pyodide/pyodide.asm.wasm"),
    library: download("vendor/pyodide/python_stdlib.zip"),
    lockFile: download("vendor/pyodide/pyodide-lock.json"),
  };
}

/** @type {ReturnType<typeof startDownloads> | undefined} */
let files;

/** Pyodide's large files. The first call starts their download. */
export function runtimeFiles() {
  files ??= startDownloads();
  return files;
}
