/** Builds vendor/codemirror: one minified module that holds only what js/ imports. */
import { bundle, importedNames } from "./bundling.js";
import { licenceSection, packageFacts, packageFile, replaceFolder } from "./files.js";

const NAMED_IMPORT = /^import\s*\{([^}]*)\}\s*from\s*"(@(?:codemirror|lezer)\/[^"]+)"/gm;
const PACKAGE = /node_modules\/((?:@[^/]+\/)?[^/]+)\//;

export async function vendorCodeMirror() {
  const { contents, inputs } = await bundle(importedNames(NAMED_IMPORT));
  const packages = new Set(inputs.flatMap((path) => path.match(PACKAGE)?.[1] ?? []));
  const licences = [...packages].sort().map((name) => {
    const { version, license } = packageFacts(name);
    return licenceSection(`${name} ${version} (${license})`, packageFile(name, "LICENSE"));
  });
  replaceFolder("codemirror", { "codemirror.js": contents, LICENSE: licences.join("") });
}
