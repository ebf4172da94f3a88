/** Builds vendor/zip: the reader of zip.js, which leaves the inflating to the browser. */
import { bundle, importedNames } from "./bundling.js";
import { licenceSection, packageFacts, packageFile, replaceFolder } from "./files.js";

const PACKAGE = "@zip.js/zip.js";
const NAMED_IMPORT = /^import\s*\{([^}]*)\}\s*from\s*"(@zip\.js\/[^"]+)"/gm;

export async function vendorZip() {
  const { contents } = await bundle(importedNames(NAMED_IMPORT));
  const { version, license } = packageFacts(PACKAGE);
  replaceFolder("zip", {
    "zip.js": contents,
    LICENSE: licenceSection(`zip.js ${version} (${license})`, packageFile(PACKAGE, "LICENSE")),
  });
}
