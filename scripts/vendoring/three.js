/**
 * Builds vendor/three, cut down to the names that js/ imports.
 *
 *   three.js     what the pages start with
 *   extras.js    that, and the classes that only the importer or an addon needs
 *   NAME.js      one for each addon, such as GLTFLoader.js
 *
 * extras.js takes every class that three.js has from there, so `instanceof` and ids stay true.
 */
import { readFileSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { build } from "esbuild";
import { BUNDLING, exportLine, importedNames } from "./bundling.js";
import {
  licenceSection,
  packageFacts,
  packageFile,
  packageScript,
  replaceFolder,
  ROOT,
} from "./files.js";

/** @typedef {Map<string, Set<string>>} Names By module. */

const NAMED_IMPORT = /^import\s*\{([^}]*)\}\s*from\s*"(three(?:\/addons\/[^"]+)?)"/gm;
const MINIFIED_IMPORT = /import\s*\{([^}]*)\}\s*from\s*"([^"]+)"/g;
const IMPORTER = "farm/imports/";
const START = "./three.js";
const EXTRAS = "./extras.js";
const SOURCE = "three/src/Three.js";
/** They hold no classes and no state, so each bundle may inline what it uses. */
const INLINED = /\/src\/(constants|utils|Three|Three\.Core)\.js$/;
const DECODERS = [
  "draco/gltf/draco_wasm_wrapper.js",
  "draco/gltf/draco_decoder.wasm",
  "basis/basis_transcoder.js",
  "basis/basis_transcoder.wasm",
];

export async function vendorThree() {
  replaceFolder("three", await threeFiles());
}

/** @returns {Promise<Record<string, string | Uint8Array>>} */
export async function threeFiles() {
  const everywhere = importedNames(NAMED_IMPORT);
  const atStart = importedNames(NAMED_IMPORT, (path) => !path.startsWith(IMPORTER)).get("three");
  const wanted = new Set(everywhere.get("three"));
  everywhere.delete("three");

  /** @type {Record<string, string | Uint8Array>} */
  const files = {};
  for (const [module, names] of everywhere) {
    const { text } = await bundle(exportLine(module, names), [leaveOutThree]);
    for (const name of importsOf(text).get(EXTRAS) ?? []) wanted.add(name);
    files[basename(module)] = text;
  }
  Object.assign(files, await splitCore(atStart ?? new Set(), wanted));
  for (const path of DECODERS) {
    const read = path.endsWith(".js") ? packageScript : packageFile;
    files[basename(path)] = read("three", `examples/jsm/libs/${path}`);
  }
  return { ...files, LICENSE: licences() };
}

/**
 * @param {Set<string>} atStart
 * @param {Set<string>} wanted
 */
async function splitCore(atStart, wanted) {
  const startEntry = exportLine(SOURCE, atStart);
  const later = [...wanted].filter((name) => !atStart.has(name));
  const extrasEntry = `export * from "${START}";\n${exportLine(SOURCE, later)}`;

  // A first pass learns which names extras.js needs from the modules that three.js holds.
  const held = (await bundle(startEntry)).modules;
  const draft = await bundle(extrasEntry, [leaveOut(held, (path) => path)]);
  const lent = [...importsOf(draft.text)].map(([path, names]) =>
    exportLine(
      `./${path}`,
      [...names].filter((name) => !atStart.has(name)),
    ),
  );
  const start = await bundle([startEntry, ...lent].join("\n"));
  const extras = await bundle(extrasEntry, [leaveOut(held, () => START)]);

  const twice = [...extras.modules].filter((path) => start.modules.has(path) && !held.has(path));
  if (twice.length > 0) throw new Error(`Bundled twice: ${twice.join(", ")}`);
  return { "three.js": start.text, "extras.js": extras.text };
}

/**
 * @param {string} entry
 * @param {import("esbuild").Plugin[]} [plugins]
 */
async function bundle(entry, plugins = []) {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    stdin: { contents: entry, resolveDir: ROOT },
    external: [START],
    plugins: [...plugins, tidyShaders],
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  return { text: outputFiles[0].text, modules: new Set(used.filter(isSharedModule)) };
}

/** @param {string} path */
function isSharedModule(path) {
  return path.includes("/three/src/") && !INLINED.test(path);
}

/**
 * @param {string} text A minified module.
 * @returns {Names}
 */
function importsOf(text) {
  /** @type {Names} */
  const names = new Map();
  for (const [, list, module] of text.matchAll(MINIFIED_IMPORT)) {
    const found = list.split(",").map((entry) => entry.split(" ")[0]);
    names.set(module, new Set([...(names.get(module) ?? []), ...found.filter(Boolean)]));
  }
  return names;
}

/** @type {import("esbuild").Plugin} */
const leaveOutThree = {
  name: "leave out three",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^three$/ }, () => ({ path: EXTRAS, external: true })),
};

/**
 * @param {Set<string>} modules
 * @param {(path: string) => string} whereInstead
 * @returns {import("esbuild").Plugin}
 */
function leaveOut(modules, whereInstead) {
  return {
    name: "leave out what the start holds",
    setup({ onResolve, onLoad }) {
      // A stand-in that names each export, because `export *` cannot see into another bundle.
      onLoad({ filter: /three.src./ }, async (file) => {
        const path = relative(ROOT, file.path).replaceAll(sep, "/");
        if (!modules.has(path)) return undefined;
        const names = Object.keys(await import(`../../${path}`));
        return { contents: exportLine(`held:${path}`, names) };
      });
      onResolve({ filter: /^held:/ }, ({ path }) => ({
        path: whereInstead(path.slice("held:".length)),
        external: true,
        sideEffects: false,
      }));
    },
  };
}

/** @type {import("esbuild").Plugin} Drops comments and indents, as Three.js's own build does. */
const tidyShaders = {
  name: "tidy shaders",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.glsl\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(/\/\*[\s\S]*?\*\/|[ \t]*\/\/.*/g, "")
        .replace(/\s*\n\s*/g, "\n"),
    })),
};

function licences() {
  // Three.js ships its decoders without their licences, so these come from other packages.
  const apache = packageFile("gltf-validator", "LICENSE");
  return [
    licenceSection(
      `Three.js ${packageFacts("three").version} (MIT)`,
      packageFile("three", "LICENSE"),
    ),
    licenceSection("KTX-Parse (MIT)", packageFile("ktx-parse", "LICENSE")),
    licenceSection(
      "Basis Universal's notices",
      packageFile("ktx2-encoder", "THIRD_PARTY_NOTICES.md"),
    ),
    licenceSection("The Meshopt decoder (MIT)", packageFile("meshoptimizer", "LICENSE.md")),
    licenceSection(
      "The Draco decoder, by Google, and the Basis transcoder, by Binomial LLC (Apache-2.0)",
      apache,
    ),
  ].join("");
}
