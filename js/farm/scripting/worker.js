/**
 * A second Python, which runs one script and is then thrown away. Its other half is
 * workshop/worker.py. Import maps do not reach a worker, so the page sends the URLs.
 */
import { addArchive } from "../../boot/archives.js";
import { useWasmModule } from "../../boot/stand-ins.js";
import { limitMemory, lockDown } from "./lockdown.js";

const MOST_MEMORY_BYTES = 256 * 1024 * 1024;
const LONGEST_MESSAGE = 400_000;
const MODULE = "meadowmaker.browser.farm.workshop.worker";

/** @type {(message: unknown, transfer?: Transferable[]) => void} */
const post = /** @type {any} */ (globalThis.postMessage).bind(globalThis);
/** @type {(job: string, write: (text: string) => void) => (reply: string) => string} */
let begin;
/** @type {(reply: string) => string} */
let resume;

addEventListener("message", async ({ data }) => {
  try {
    if (data.runtime) await start(data.runtime);
    if (data.job) resume = begin(data.job, (text) => send("print", text));
    if (!data.runtime) send("request", resume(data.reply ?? "null"));
  } catch (error) {
    send("crash", data.runtime ? String(error) : "");
  }
});

/**
 * @param {string} type
 * @param {unknown} text
 */
function send(type, text) {
  const isFit = typeof text === "string" && text.length <= LONGEST_MESSAGE;
  post(isFit ? { type, text } : { type: "crash", text: "" });
}

/** @param {import("./sandbox.js").Runtime} runtime */
async function start(runtime) {
  limitMemory(MOST_MEMORY_BYTES);
  const pyodide = await load(runtime);
  addArchive(pyodide, "workshop", runtime.archive);
  addArchive(pyodide, "whole_library", runtime.wholeLibrary);
  let snapshot = null;
  if (!runtime.snapshot) {
    // The library puts these two off. In mid-script, asyncio's import would replace `time.sleep`.
    pyodide.runPython(`import asyncio, _colorize, ${MODULE}`);
    // Taken before any script has run, so that each later worker starts clean, and at once.
    snapshot = /** @type {any} */ (pyodide).makeMemorySnapshot();
  }
  begin = pyodide.pyimport(MODULE).begin;
  lockDown();
  post({ type: "ready", snapshot }, snapshot ? [snapshot.buffer] : []);
}

/**
 * @param {import("./sandbox.js").Runtime} runtime
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function load({ loaderUrl, moduleUrl, wasm, library, lockFile, snapshot }) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(loaderUrl),
    import(moduleUrl),
  ]);
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const restore = useWasmModule(Promise.resolve(wasm), (error) => send("crash", String(error)));
  try {
    return await loadPyodide({
      createPyodideModule,
      indexURL: "data:,",
      lockFileContents: new TextDecoder().decode(lockFile),
      stdLibURL,
      jsglobals: {},
      stdin: () => null,
      stdout: () => {},
      stderr: () => {},
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    });
  } finally {
    restore();
    URL.revokeObjectURL(stdLibURL);
  }
}
