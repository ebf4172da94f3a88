/** Builds vendor/nunito: the Latin letters of the games' typeface, in every weight. */
import { licenceSection, packageFacts, packageFile, replaceFolder } from "./files.js";

const PACKAGE = "@fontsource-variable/nunito";

export function vendorNunito() {
  const { version, license } = packageFacts(PACKAGE);
  replaceFolder("nunito", {
    "latin.woff2": packageFile(PACKAGE, "files/nunito-latin-wght-normal.woff2"),
    "latin-ext.woff2": packageFile(PACKAGE, "files/nunito-latin-ext-wght-normal.woff2"),
    LICENSE: licenceSection(`Nunito ${version} (${license})`, packageFile(PACKAGE, "LICENSE")),
  });
}
