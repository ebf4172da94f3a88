/** `importModel`: the dialog's work, with no dialog. docs/importing.md describes it. */
import { app } from "./connect.js";
import { baseName, FileSet } from "./files.js";
import { addAndTake } from "./library.js";
import { withPaths } from "./picking.js";
import { readModel } from "./read.js";
import { Refusal, say } from "./words.js";

/**
 * @param {unknown} given Files.
 * @param {unknown} [options]
 */
export async function importModel(given, options = {}) {
  const { model, name, ...choices } = app.game.ask("importer.check_options", options);
  const files = new FileSet();
  await files.add(withPaths(asFiles(given)));
  const models = files.models();
  const main = model === undefined ? models[0] : files.findModel(model);
  const file = baseName(main.path);

  const reading = await readModel(files, main);
  const fit = { footprint: 1, up: reading.up, turn: 0, moves: true, ...choices };
  const called = name ?? app.game.ask("importer.name_for", file);
  const { summary, warnings } = await addAndTake(reading, called, fit);
  if (model === undefined && models.length > 1) {
    const others = models.slice(1).map(({ path }) => baseName(path));
    warnings.push(say("one-of-several", { count: models.length, file, others: others.join(", ") }));
  }
  return { id: summary.id, warnings };
}

/** @param {any} given A file, or any list of them. */
function asFiles(given) {
  const files = typeof given?.[Symbol.iterator] === "function" ? [...given] : [given];
  if (files.length === 0 || !files.every((file) => file instanceof File)) {
    throw new Refusal("not-files");
  }
  return files;
}
