/** Reading from node_modules and writing to vendor/. */
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} name An installed npm package.
 * @param {string} path
 */
export function packageFile(name, path) {
  return readFileSync(join(ROOT, "node_modules", name, path));
}

/**
 * @template T
 * @param {(folder: string) => T} work
 */
export function inTemporaryFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "meadow-vendor-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Makes vendor/FOLDER hold exactly these files.
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files
 */
export function replaceFolder(folder, files) {
  const directory = join(ROOT, "vendor", folder);
  mkdirSync(directory, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(directory, name), content);
  }
  for (const name of readdirSync(directory)) {
    if (!(name in files)) rmSync(join(directory, name), { recursive: true });
  }
  console.log(`vendor/${folder}: ${Object.keys(files).join(", ")}`);
}

/**
 * A package's script, without the pointer to a source map that we do not ship.
 * @param {string} name
 * @param {string} path
 */
export function packageScript(name, path) {
  return String(packageFile(name, path)).replace(/^\/\/# sourceMappingURL=.*\n?/m, "");
}

/**
 * @param {string} name
 * @returns {{version: string, license: string, dependencies?: Record<string, string>}}
 */
export function packageFacts(name) {
  return JSON.parse(String(packageFile(name, "package.json")));
}

/**
 * One part of a LICENSE file.
 * @param {string} title
 * @param {string | Uint8Array} text
 */
export function licenceSection(title, text) {
  const rule = "=".repeat(79);
  return `${rule}\n${title}\n${rule}\n\n${Buffer.from(text).toString().trim()}\n\n`;
}
