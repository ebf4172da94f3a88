/**
 * The `interpreter` that PyScript is configured with: stock Pyodide, fed with files that are
 * already on their way and checked. Left to itself, Pyodide fetches them late, shows no progress,
 * and hangs for ever on a broken wasm file.
 */
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as loadStockPyodide, version } from "pyodide";
import { assetUrl } from "./download.js";
import { bootScreen, build } from "./page.js";
import { runtimeFiles } from "./runtime-files.js";
import { useWasmModule } from "./stand-ins.js";

export { version };

/** @param {object} options What PyScript asks for. */
export async function loadPyodide(options) {
  const { wasm, library, lockFile } = runtimeFiles();
  const libraryUrl = URL.createObjectURL(new Blob([await library]));
  const restore = useWasmModule(wasm, bootScreen.fail);
  try {
    return await loadStockPyodide({
      ...options,
      createPyodideModule,
      // Pyodide always requests its wasm file under this URL. This way that costs nothing.
      indexURL: "data:,",
      stdLibURL: libraryUrl,
      lockFileContents: new TextDecoder().decode(await lockFile),
      packageBaseUrl: assetUrl("vendor/micropip/"),
      env: { PYTHON_ENTRY: build.python?.entry ?? "" },
    });
  } catch (error) {
    bootScreen.fail(error);
    throw error;
  } finally {
    restore();
    URL.revokeObjectURL(libraryUrl);
  }
}
