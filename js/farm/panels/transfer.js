/** Farms as files: export, import, and whatever is dropped on the page. */
import { downloadFile, pickFile } from "../../storage/files.js";
import { mayLeave } from "./leaving.js";
import { tell } from "./reporting.js";
import { closeSheets } from "./sheet.js";

/** @typedef {import("../main.js").App} App */

/** Models and their side files, and formats that the importer can at least explain. */
const MODEL_FILE = /\.(glb|gltf|obj|vox|zip|mtl|bin|png|jpe?g|webp|ktx2|fbx|stl|blend|dae|usdz)$/i;
const MODEL_MENTION = '"import:';

/** @param {App} app */
export async function exportFarm(app) {
  await downloadSave(app, app.farms.name, app.farms.text());
}

/**
 * @param {App} app
 * @param {string} name
 * @param {string} save
 */
export async function downloadSave(app, name, save) {
  const text = save.includes(MODEL_MENTION)
    ? await (await import("../imports/bundle.js")).bundleModels(save)
    : save;
  const { fileName, message } = app.game.ask("menu.exported", name);
  downloadFile(fileName, text);
  tell(message);
}

/** @param {App} app */
export async function pickFarmFile(app) {
  const file = await pickFile({ maxBytes: app.farms.words.maxFileBytes });
  if (!file) return;
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (file.bytes);
  if (MODEL_FILE.test(file.name)) await takeDrop(app, [new File([bytes], file.name)], []);
  else await importFarm(app, file);
}

/**
 * @param {App} app
 * @param {File[]} files
 * @param {FileSystemDirectoryEntry[]} folders
 */
export async function takeDrop(app, files, folders) {
  if (folders.length > 0 || files.some(({ name }) => MODEL_FILE.test(name))) {
    await (await import("../imports/dialog.js")).importFiles(files, { folders });
    return;
  }
  for (const file of files) {
    const start = file.slice(0, app.farms.words.maxFileBytes + 1);
    const bytes = new Uint8Array(await start.arrayBuffer().catch(() => []));
    await importFarm(app, { name: file.name, bytes });
  }
}

/**
 * The file becomes a farm beside the others, so nothing is replaced.
 * @param {App} app
 * @param {import("../../storage/files.js").ChosenFile} file
 */
async function importFarm(app, { name, bytes }) {
  const { game, farms } = app;
  try {
    // One byte past the limit is enough for Python to refuse the file and say why.
    const start = bytes.subarray(0, farms.words.maxSaveBytes + 1);
    const { save, keepModels } = mentionsModels(start)
      ? (await import("../imports/bundle.js")).unbundleModels(bytes)
      : { save: start, keepModels: undefined };
    if (!(await mayLeave(farms))) return;
    await keepModels?.();
    farms.add(save);
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    throw new Error(game.ask("menu.not_imported", name, cause), { cause: error });
  }
  closeSheets();
  tell(game.ask("menu.imported"));
}

/** @param {Uint8Array} bytes */
function mentionsModels(bytes) {
  // Without its zeros, UTF-16 reads as ASCII too.
  return new TextDecoder("latin1").decode(bytes).replaceAll("\0", "").includes(MODEL_MENTION);
}
