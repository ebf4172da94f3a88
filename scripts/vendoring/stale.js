/** Prints each file of vendor/three that differs from what js/ now calls for. A test runs this. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./files.js";
import { threeFiles } from "./three.js";

const folder = join(ROOT, "vendor/three");
const wanted = await threeFiles();
const present = readdirSync(folder);
for (const name of new Set([...present, ...Object.keys(wanted)])) {
  const isInBoth = present.includes(name) && name in wanted;
  const isSame = isInBoth && readFileSync(join(folder, name)).equals(Buffer.from(wanted[name]));
  if (!isSame) console.log(name);
}
