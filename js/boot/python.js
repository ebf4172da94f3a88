/**
 * Starts the page's Python through PyScript. `publish` loads this module ahead of the page's own,
 * so that Python is on its way while they are still downloading.
 */
import { keepBytecode, loadBytecode } from "./bytecode-cache.js";
import { download } from "./download.js";
import { bootScreen, build, gameReady } from "./page.js";
import { runtimeFiles } from "./runtime-files.js";
import { useEmptyDatabase } from "./stand-ins.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/** @type {Promise<Pyodide> | null} Null on a page without Python. */
export const interpreter = build.python && start(build.python.archive);

/** @type {Promise<any> | null} The page's entry module. */
export const python = interpreter && interpreter.then((pyodide) => pyodide.globals.get("entry"));
python?.catch(bootScreen.fail);

/** @param {string} archive */
async function start(archive) {
  const game = Promise.all([download(archive), loadBytecode(archive)]);
  const [pyodide] = await Promise.all([runPyScript(game), game, ...Object.values(runtimeFiles())]);
  gameReady.then(
    () => setTimeout(() => saveCompiledCode(pyodide, archive)),
    () => "A game that did not start has nothing worth keeping.",
  );
  return pyodide;
}

/**
 * Lets PyScript run the page's `<script type="py">`, which is meadowmaker/browser/loader.py.
 * @param {Promise<[source: ArrayBuffer, bytecode: Uint8Array]>} game
 * @returns {Promise<Pyodide>}
 */
async function runPyScript(game) {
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
      const [source, bytecode] = await game;
      pyodide.FS.writeFile("/game.zip", new Uint8Array(source));
      pyodide.FS.writeFile("/game.bytecode", bytecode);
      io.stderr = (problem) =>
        problem instanceof Error ? reject(problem) : console.error(problem);
      addEventListener("py:done", () => resolve(pyodide), { once: true });
    }
    hooks.main.onReady.add(onReady);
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
 * @param {string} archive
 */
function saveCompiledCode(pyodide, archive) {
  const importer = pyodide.globals.get("importer");
  const bytecode = importer.new_bytecode();
  if (bytecode) keepBytecode(archive, bytecode.toJs());
  bytecode?.destroy();
  importer.destroy();
}
