/**
 * Pyodide without its support for compiled extensions, which the games never load. For their sake
 * it exports 8,000 symbols, links them all at each start, and carries SDL, OpenGL and libc++.
 */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, inTemporaryFolder } from "./files.js";
import { shakeGlue, wordsIn } from "./shake_glue.js";

const PRUNER = join(ROOT, "node_modules/binaryen/bin/wasm-metadce");
// What the stock file uses, so that none newer is written.
const FEATURES = [
  "bulk-memory",
  "exception-handling",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
];

/**
 * @param {Uint8Array<ArrayBuffer>} stockWasm
 * @param {string} stockGlue
 * @param {string} users Any other code that reaches into Emscripten's module.
 */
export function trimRuntime(stockWasm, stockGlue, users) {
  const imports = importsOf(stockWasm);
  const wanted = new Set([...wordsIn(shakeGlue(stockGlue, imports, users)), ...imports]);
  const wasm = exportingOnly(wanted, stockWasm);
  return { wasm, glue: shakeGlue(stockGlue, importsOf(wasm), users) };
}

/** @param {Uint8Array<ArrayBuffer>} wasm */
function importsOf(wasm) {
  return new Set(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name));
}

/**
 * @param {Set<string>} names
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
function exportingOnly(names, wasm) {
  const roots = WebAssembly.Module.exports(new WebAssembly.Module(wasm))
    .filter(({ name }) => names.has(name))
    .map(({ name }) => ({ name, export: name, root: true }));
  return inTemporaryFolder((cwd) => {
    writeFileSync(join(cwd, "stock.wasm"), wasm);
    writeFileSync(join(cwd, "roots.json"), JSON.stringify(roots));
    const files = ["stock.wasm", "--graph-file=roots.json", "--output=trimmed.wasm"];
    const options = ["--optimize-stack-ir", ...FEATURES.map((name) => `--enable-${name}`)];
    execFileSync(process.execPath, [PRUNER, ...files, ...options], {
      cwd,
      stdio: ["ignore", "ignore", "inherit"],
    });
    return new Uint8Array(readFileSync(join(cwd, "trimmed.wasm")));
  });
}
