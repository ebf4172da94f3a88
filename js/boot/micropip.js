/** Installing Python packages while the page runs. No ordinary start loads any of this. */
import { download } from "./download.js";
import { interpreter } from "./python.js";
import { useWholeLibrary, WHOLE_LIBRARY } from "./whole-library.js";

/**
 * Loads micropip, and the whole standard library, which it needs.
 * @returns {Promise<any>} The `micropip` module.
 */
export async function loadMicropip() {
  const [pyodide, library] = await Promise.all([
    interpreter,
    download("vendor/micropip/whole_library.zip"),
  ]);
  if (!pyodide) throw new Error("This page has no Python.");
  pyodide.FS.writeFile(WHOLE_LIBRARY, new Uint8Array(library));
  useWholeLibrary(pyodide);
  await pyodide.loadPackage("micropip");
  return pyodide.pyimport("micropip");
}
