/** An exported farm carries its models' files, in one more key of the save: `modelFiles`. */
import { showNotice } from "../../storage/dialogs.js";
import { app } from "./connect.js";
import { decodeText, fromBase64, isModelFile } from "./files.js";
import { storeModel } from "./library.js";
import { lookUp } from "./store.js";
import { Refusal, say } from "./words.js";

const BYTES_AT_A_TIME = 0x6000;

/** @param {string} save Returned as it is where it is damaged, or none of its models are here. */
export async function bundleModels(save) {
  const farm = parsed(save);
  const modelFiles = [];
  for (const model of Array.isArray(farm?.models) ? farm.models : []) {
    const contents = await lookUp("contents", String(model?.id));
    if (!contents) continue;
    const files = contents.files.map(([path, bytes]) => ({ path, base64: toBase64(bytes) }));
    modelFiles.push({ ...contents, files });
  }
  if (modelFiles.length === 0) return save;
  const text = JSON.stringify({ ...farm, modelFiles });
  if (text.length > app.farms.words.maxFileBytes) throw new Refusal("bundle-too-large");
  return text;
}

/**
 * Splits an exported farm into its save and its models. Nothing is stored until `keepModels`.
 * @param {Uint8Array} bytes
 */
export function unbundleModels(bytes) {
  if (bytes.length > app.farms.words.maxFileBytes) throw new Refusal("bundle-too-large");
  const { modelFiles, ...farm } = parsed(decodeText(bytes)) ?? {};
  // Python says best what is wrong with a file that is no bundle.
  if (modelFiles === undefined) {
    return {
      save: bytes.subarray(0, app.farms.words.maxSaveBytes + 1),
      keepModels: async () => {},
    };
  }
  const save = JSON.stringify(farm);
  app.game.ask("importer.check_save", save);
  const models = readModels(modelFiles, farm.models);

  async function keepModels() {
    for (const { summary, contents } of models) {
      // The player's own copy wins, so that no file can change a model in their other farms.
      if (await lookUp("contents", summary.id)) continue;
      if (!(await storeModel(summary, contents))) showNotice({ text: say("not-kept") });
    }
  }
  return { save, keepModels };
}

/**
 * @param {any} modelFiles
 * @param {Omit<import("./store.js").Summary, "addedAt">[]} listed Checked already.
 */
function readModels(modelFiles, listed) {
  try {
    return listed.flatMap((model) => {
      const bundled = modelFiles.find((/** @type {any} */ each) => each.id === model.id);
      if (!bundled) return [];
      const { main, fit } = bundled;
      app.game.ask("importer.check_fit", fit);
      /** @type {import("./store.js").Contents["files"]} */
      const files = bundled.files.map((/** @type {any} */ file) => [
        String(file.path),
        fromBase64(file.base64),
      ]);
      if (!files.some(([path]) => path === main && isModelFile(path))) throw new RangeError(main);
      const summary = { ...model, addedAt: Date.now() };
      return [{ summary, contents: { id: model.id, main, fit, files } }];
    });
  } catch {
    throw new Refusal("bad-bundle");
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_A_TIME) {
    text += btoa(String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_A_TIME)));
  }
  return text;
}
