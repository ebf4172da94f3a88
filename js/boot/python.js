/**
 * Starts the page's Python through PyScript. `publish` loads this module ahead of the page's own,
 * so that Python is on its way while they are still downloading.
 */
import { download } from "./download.js";
import { afterStart, bootScreen, build } from "./page.js";
import { fetchRuntimeFiles } from "./runtime-files.js";
import { useEmptyDatabase } from "./stand-ins.js";
import { StartCacheEntry } from "./start-cache.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const WASM = "vendor/pyodide/pyodide.asm.wasm";

/** @type {Promise<Pyodide> | null} Null on a page without Python. */
export const interpreter = build.python && start(build.python);

/** @type {Promise<any> | null} The page's entry module. */
export const python = interpreter && interpreter.then((pyodide) => pyodide.globals.get("entry"));
python?.catch(bootScreen.fail);

/** @param {{entry: string, archive: string}} game */
async function start({ entry, archive }) {
  const bytecode = new StartCacheEntry(`${archive}.bytecode`, [archive, WASM]);
  const runtime = fetchRuntimeFiles();
  const files = Promise.all([download(archive), bytecode.load()]).then(([source, compiled]) => ({
    "/game.entry": entry,
    "/game.zip": new Uint8Array(source),
    "/game.bytecode": compiled ?? "",
  }));
  const [pyodide] = await Promise.all([runPyScript(files), files, runtime]);
  afterStart(() => {
    const keep = () => keepCompiledCode(pyodide, bytecode);
    keep();
    // By then the game may have imported more.
    document.addEventListener("visibilitychange", () => document.hidden && keep());
  });
  return pyodide;
}

/**
 * Lets PyScript run the page's `<script type="py">`, which is meadowmaker/browser/loader.py.
 * @param {Promise<Record<string, string | Uint8Array>>} files What the loader reads.
 * @returns {Promise<Pyodide>}
 */
async function runPyScript(files) {
  const restoreDatabase = useEmptyDatabase();
  addEventListener("py:progress", restoreWhenOpened);
  /** @param {Event} event */
  function restoreWhenOpened(event) {
    if (/** @type {CustomEvent} */ (event).detail === "Loaded Storage") restoreDatabase();
  }

  skipMicroPythonPlugins();
  // Imported here too, because PyScript does not report an interpreter that fails to load.
  await import("./interpreter.js");
  const { hooks } = await import("@pyscript/core");
  return new Promise((resolve, reject) => {
    /** @param {{interpreter: Pyodide, io: {stderr: (problem: unknown) => void}}} runtime */
    async function onReady({ interpreter: pyodide, io }) {
      for (const [path, content] of Object.entries(await files)) {
        pyodide.FS.writeFile(path, content);
      }
      // Our library holds this package compiled. Otherwise PyScript would compile it next.
      pyodide.pyimport("pyscript").destroy();
      io.stderr = (problem) =>
        problem instanceof Error ? reject(problem) : console.error(problem);
      addEventListener("py:done", () => resolve(pyodide), { once: true });
    }
    hooks.main.onReady.add((/** @type {any} */ runtime) => onReady(runtime).catch(reject));
  });
}

/** PyScript loads its editor and terminal unless its MicroPython side is also told not to. */
function skipMicroPythonPlugins() {
  const config = document.querySelector("script[type=py]")?.getAttribute("config");
  const element = document.createElement("mpy-config");
  element.textContent = JSON.stringify({ plugins: JSON.parse(config ?? "{}").plugins });
  document.head.append(element);
}

/**
 * @param {Pyodide} pyodide
 * @param {StartCacheEntry} cacheEntry
 */
function keepCompiledCode(pyodide, cacheEntry) {
  const importer = pyodide.globals.get("importer");
  const bytecode = importer.new_bytecode();
  if (bytecode) cacheEntry.replace(bytecode.toJs());
  bytecode?.destroy();
  importer.destroy();
}
