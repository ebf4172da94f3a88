/** Installs the content packs that the site was published with. No other site loads this. */
import { hasCrashed } from "../boot/calls.js";
import { download } from "../boot/download.js";
import { loadMicropip } from "../boot/micropip.js";
import { build } from "../boot/page.js";
import { interpreter } from "../boot/python.js";
import { showNotice } from "../storage/dialogs.js";
import { loadWorkshop } from "./scripting/workshop.js";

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
