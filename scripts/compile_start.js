/**
 * Rebuilds the bytecode that the farm starts from. The same sources give the same bytes.
 *
 *   node scripts/compile_start.js [FILE]
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { ROOT } from "./vendoring/files.js";

const target = process.argv[2] ?? join(ROOT, "py/meadowmaker/site/bytecode.zip");
// Without columns, bytecode is far smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/project", ROOT);
try {
  const archive = pyodide.runPython(`
    import sys
    sys.dont_write_bytecode = True
    sys.path += ["/project/py", "/project/scripts"]
    from compile_start import compiled_start
    compiled_start()
  `);
  writeFileSync(target, archive.toJs());
} catch (error) {
  // Left uncaught, it would be printed under the whole of Pyodide's one-line source.
  console.error(String(error));
  process.exitCode = 1;
}
