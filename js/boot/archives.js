/** Python that arrives after the start, such as the part of the library that the games do without. */

const FINDER = `
import sys, zipimport

class Finder:
    def find_spec(self, name, path=None, target=None):
        folder = name.rpartition(".")[0].replace(".", "/")
        return zipimport.zipimporter(f"ARCHIVE/{folder}").find_spec(name)

sys.meta_path.append(Finder())
`;

/**
 * Makes a zip the last place where Python looks for a module, even one of a package that it has.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} name
 * @param {ArrayBuffer} zip
 */
export function addArchive(pyodide, name, zip) {
  const archive = `/${name}.zip`;
  pyodide.FS.writeFile(archive, new Uint8Array(zip));
  pyodide.runPython(FINDER.replace("ARCHIVE", archive));
}
