/** Bundles a library down to the names that js/ imports from it. */
import { readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./files.js";

/**
 * @param {RegExp} namedImport Captures the list of names, and then the module.
 * @param {(path: string) => boolean} [counts] Which files to look in, by their paths within js/.
 * @returns {Map<string, Set<string>>} The names that js/ imports, by module.
 */
export function importedNames(namedImport, counts = () => true) {
  /** @type {Map<string, Set<string>>} */
  const names = new Map();
  const files = readdirSync(join(ROOT, "js"), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith(".js"))) {
    if (!counts(file.replaceAll(sep, "/"))) continue;
    const source = readFileSync(join(ROOT, "js", file), "utf8");
    for (const [, list, module] of source.matchAll(namedImport)) {
      const found = list.split(",").map((entry) => entry.trim().split(/\s+/)[0]);
      names.set(module, new Set([...(names.get(module) ?? []), ...found.filter(Boolean)]));
    }
  }
  return names;
}

export const BUNDLING = /** @type {const} */ ({
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  write: false,
  metafile: true,
});

/**
 * @param {string} module
 * @param {Iterable<string>} names
 */
export function exportLine(module, names) {
  return `export { ${[...names].sort()} } from "${module}";`;
}

/**
 * One minified module that exports these names, and the files that went into it.
 * @param {Map<string, Set<string>>} names
 */
export async function bundle(names) {
  const entry = [...names.keys()]
    .sort()
    .map((module) => exportLine(module, names.get(module) ?? []))
    .join("\n");
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    stdin: { contents: entry, resolveDir: ROOT },
  });
  return { contents: outputFiles[0].contents, inputs: Object.keys(metafile.inputs) };
}
