/** Installing Python packages while the page runs. No ordinary start loads any of this. */
import { download } from "./download.js";
import { interpreter } from "./python.js";

const USE_WHOLE_LIBRARY = `
import sys, zipimport

class WholeLibrary:
    def find_spec(self, name, path=None, target=None):
        folder = name.rpartition(".")[0].replace(".", "/")
        return zipimport.zipimporter(f"/whole_library.zip/{folder}").find_spec(name)

sys.meta_path.append(WholeLibrary())
`;

/**
 * Brings back the part of the standard library that the games do without, then loads micropip.
 * @returns {Promise<any>} The `micropip` module.
 */
export async function loadMicropip() {
  const [pyodide, library] = await Promise.all([
    interpreter,
    download("vendor/micropip/whole_library.zip"),
  ]);
  if (!pyodide) throw new Error("This page has no Python.");
  pyodide.FS.writeFile("/whole_library.zip", new Uint8Array(library));
  pyodide.runPython(USE_WHOLE_LIBRARY);
  await pyodide.loadPackage("micropip");
  return pyodide.pyimport("micropip");
}
