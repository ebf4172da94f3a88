/** Installs the content packs that the site was published with. No other site loads this. */
import { hasCrashed } from "../boot/calls.js";
import { download } from "../boot/download.js";
import { loadMicropip } from "../boot/micropip.js";
import { build } from "../boot/page.js";
import { interpreter } from "../boot/python.js";
import { addModelSource, loadFromKit } from "../kit/models.js";
import { showNotice } from "../storage/dialogs.js";
import { loadWorkshop } from "./scripting/workshop.js";

const KIT_SIGNATURE = '"generator":"Meadow Maker art kit"';

/**
 * A pack that fails is named in a notice, and the game goes on without it.
 * @param {import("./game.js").Game} game
 */
export async function installPacks(game) {
  const micropip = loadMicropip();
  // Its failure is reported below, once for each pack.
  micropip.catch(() => {});
  await loadWorkshop();
  const models = Object.keys(build.files).flatMap(
    (path) => path.match(/^models\/(.+)\.glb$/)?.[1] ?? [],
  );
  for (const { name, path } of build.packs ?? []) {
    addModelSource(`${name}/`, loadPackModel);
    const failure = await install(path, micropip).catch(({ message }) => String(message));
    try {
      if (failure === undefined) game.ask("workshop.packs.add", name, models);
      else showNotice({ text: game.ask("workshop.packs.not_installed", name, failure) });
    } catch (error) {
      if (hasCrashed()) throw error;
      showNotice({ text: /** @type {Error} */ (error).message });
    }
  }
}

/** @param {string} name */
async function loadPackModel(name) {
  const bytes = await download(`models/${name}.glb`);
  if (new TextDecoder("latin1").decode(bytes).includes(KIT_SIGNATURE)) return loadFromKit(name);
  return (await import("./pack-models.js")).readPackModel(name, bytes);
}

/**
 * @param {string} path
 * @param {Promise<any>} loadingMicropip
 */
async function install(path, loadingMicropip) {
  const [pyodide, micropip, wheel] = await Promise.all([
    interpreter,
    loadingMicropip,
    download(path),
  ]);
  const file = `/tmp/${path.split("/").pop()}`;
  pyodide?.FS.writeFile(file, new Uint8Array(wheel));
  // Without its dependencies, which could only come from another host.
  await micropip.install.callKwargs(`emfs:${file}`, { deps: false });
  pyodide?.FS.unlink(file);
}
