/**
 * Starts the page's Python through PyScript. `publish` loads this module ahead of the page's own,
 * so that Python is on its way while they are still downloading.
 */
import { bootScreen, build } from "./page.js";
import { fetchRuntimeFiles } from "./runtime-files.js";
import { useEmptyDatabase } from "./stand-ins.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/** @type {Promise<Pyodide> | null} Null on a page without Python. */
export const interpreter = build.python && start(build.python);

/** @type {Promise<any> | null} The page's entry module. */
export const python = interpreter && interpreter.then((pyodide) => pyodide.globals.get("entry"));
python?.catch(bootScreen.fail);

/** @param {{archive: string}} game */
async function start({ archive }) {
  const runtime = fetchRuntimeFiles(archive);
  const [pyodide] = await Promise.all([runPyScript(), runtime]);
  return pyodide;
}

/**
 * Lets PyScript run the page's `<script type="py">`, which is meadowmaker/browser/loader.py.
 * @returns {Promise<Pyodide>}
 */
async function runPyScript() {
  const restoreDatabase = useEmptyDatabase();
  addEventListener("py:progress", restoreWhenOpened);
  /** @param {Event} event */
  function restoreWhenOpened(event) {
    if (/** @type {CustomEvent} */ (event).detail === "Loaded Storage") restoreDatabase();
  }

  skipMicroPythonPlugins();
  // PyScript would import the interpreter later, and not report one that fails to load.
  const [{ hooks }] = await Promise.all([import("@pyscript/core"), import("./interpreter.js")]);
  return new Promise((resolve, reject) => {
    /** @param {{interpreter: Pyodide, io: {stderr: (problem: unknown) => void}}} runtime */
    function onReady({ interpreter: pyodide, io }) {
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
