/** Prints, as JSON, what Khronos's validator has against each GLB file named. */
import { readFile } from "node:fs/promises";
import validator from "gltf-validator";

const WARNING = 1;

const problems = {};
for (const path of process.argv.slice(2)) {
  const report = await validator.validateBytes(new Uint8Array(await readFile(path)));
  problems[path] = report.issues.messages.filter(({ severity }) => severity <= WARNING);
}
console.log(JSON.stringify(problems));
