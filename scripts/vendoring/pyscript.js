/** Builds vendor/pyscript: the core and the one plugin that cannot be switched off. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  ROOT,
  licenceSection,
  packageFacts,
  packageFile,
  packageScript,
  replaceFolder,
} from "./files.js";

const PACKAGE = "@pyscript/core";
const NEEDED = /^(core|core-[\w-]+|error-[\w-]+)\.js$/;
// A dependency of PyScript's dependencies that only runs under Node.
const NOT_BUNDLED = new Set(["ws"]);
// Python that writes out the `pyscript` package and imports it, before every script. Here the
// package is in the cut library, compiled, for whoever imports it.
const PRELUDE = /=\["import os as _os",[^\]]*\],([\w$]+)=new class.*?\.push\("\\n"\);/s;
const CHANGES = "Its Python package is in Pyodide's library, and is imported only on request.";

/** @param {string} path */
function filesIn(path) {
  return readdirSync(join(ROOT, "node_modules", path)).sort();
}

/** PyScript's published bundle has its dependencies inside, so their notices come along. */
function licences() {
  const packages = new Set([PACKAGE]);
  for (const name of packages) {
    const dependencies = Object.keys(packageFacts(name).dependencies ?? {});
    dependencies.filter((other) => !NOT_BUNDLED.has(other)).forEach((other) => packages.add(other));
  }
  const sections = [...packages].map((name) => {
    const { version, license } = packageFacts(name);
    const file = filesIn(name).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? packageFile(name, file) : `Published under the ${license} licence.`;
    return licenceSection(`${name} ${version} (${license})`, text);
  });
  return sections.join("") + licenceSection(`Changes to ${PACKAGE}`, CHANGES);
}

/** @param {string} name */
function script(name) {
  const text = packageScript(PACKAGE, `dist/${name}`);
  if (!name.startsWith("core-")) return text;
  if (!PRELUDE.test(text)) throw new Error(`A patch no longer fits: ${name} has no prelude.`);
  return text.replace(PRELUDE, "=[],$1=[];");
}

export function vendorPyScript() {
  const scripts = filesIn(`${PACKAGE}/dist`)
    .filter((name) => NEEDED.test(name))
    .map((name) => [name, script(name)]);
  replaceFolder("pyscript", { ...Object.fromEntries(scripts), LICENSE: licences() });
}
