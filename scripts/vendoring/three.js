/** Builds vendor/three: one minified module that holds only what js/ imports. */
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT, licenceSection, packageFacts, packageFile, replaceFolder } from "./files.js";

const NAMED_IMPORT = /^import\s*\{([^}]*)\}\s*from\s*"(three(?:\/addons\/[^"]+)?)"/gm;

/** @returns {Map<string, Set<string>>} The names that js/ imports, by module. */
function importedNames() {
  /** @type {Map<string, Set<string>>} */
  const names = new Map();
  const files = readdirSync(join(ROOT, "js"), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith(".js"))) {
    const source = readFileSync(join(ROOT, "js", file), "utf8");
    for (const [, list, module] of source.matchAll(NAMED_IMPORT)) {
      const found = list.split(",").map((entry) => entry.trim().split(/\s+/)[0]);
      names.set(module, new Set([...(names.get(module) ?? []), ...found.filter(Boolean)]));
    }
  }
  return names;
}

/** @param {{everything: boolean}} options `everything` keeps all of "three", for trying things. */
export async function vendorThree({ everything }) {
  const names = importedNames();
  if (everything) {
    names.set("three", new Set(Object.keys(await import("three"))));
    names.set("three/addons/loaders/GLTFLoader.js", new Set(["GLTFLoader"]));
  }
  const entry = [...names.keys()]
    .sort()
    .map((module) => `export { ${[...(names.get(module) ?? [])].sort()} } from "${module}";`)
    .join("\n");
  const { outputFiles } = await build({
    stdin: { contents: entry, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  replaceFolder("three", {
    "three.js": outputFiles[0].contents,
    LICENSE: licenceSection(
      `Three.js ${packageFacts("three").version} (MIT)`,
      packageFile("three", "LICENSE"),
    ),
  });
}
