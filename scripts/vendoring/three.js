/** Builds vendor/three: one minified module that holds only what js/ imports. */
import { bundle, importedNames } from "./bundling.js";
import { licenceSection, packageFacts, packageFile, replaceFolder } from "./files.js";

const NAMED_IMPORT = /^import\s*\{([^}]*)\}\s*from\s*"(three(?:\/addons\/[^"]+)?)"/gm;

/** @param {{everything: boolean}} options `everything` keeps all of "three", for trying things. */
export async function vendorThree({ everything }) {
  const names = importedNames(NAMED_IMPORT);
  if (everything) {
    names.set("three", new Set(Object.keys(await import("three"))));
    names.set("three/addons/loaders/GLTFLoader.js", new Set(["GLTFLoader"]));
  }
  const { contents } = await bundle(names);
  replaceFolder("three", {
    "three.js": contents,
    LICENSE: licenceSection(
      `Three.js ${packageFacts("three").version} (MIT)`,
      packageFile("three", "LICENSE"),
    ),
  });
}
