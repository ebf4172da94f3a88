/** Brings back the part of the standard library that the games do without. */

/** Where the caller writes vendor/micropip/whole_library.zip. */
export const WHOLE_LIBRARY = "/whole_library.zip";

const ADD_FINDER = `
import sys, zipimport

class WholeLibrary:
    def find_spec(self, name, path=None, target=None):
        folder = name.rpartition(".")[0].replace(".", "/")
        return zipimport.zipimporter(f"${WHOLE_LIBRARY}/{folder}").find_spec(name)

sys.meta_path.append(WholeLibrary())
`;

/** @param {import("pyodide").PyodideAPI} pyodide */
export function useWholeLibrary(pyodide) {
  pyodide.runPython(ADD_FINDER);
}
