/** The only part of the importer that every start loads. The rest comes when a model is needed. */
import { addModelSource } from "../../kit/models.js";

/** The page that the importer works in. */
export const app = /** @type {import("../main.js").App} */ ({});

/** @param {import("../main.js").App} running */
export function connectImports(running) {
  Object.assign(app, running);
  addModelSource("import:", async (id) => (await import("./library.js")).loadImported(id));
}
