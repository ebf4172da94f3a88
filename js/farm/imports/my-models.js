/** This browser's models, for browser/farm/panels/my_models.py. */
import { port } from "../../boot/calls.js";
import { canvasOf } from "../../kit/thumbnail-element.js";
import { chooseFiles } from "../../storage/files.js";
import { app } from "./connect.js";
import { importFiles } from "./dialog.js";
import { takeInHand, THUMBNAIL_SIZE, unload } from "./library.js";
import { discard, keep, listSummaries, lookUp } from "./store.js";

/** @type {py.farm.panels.my_models.Library} */
const library = {
  listed: async () => (await listSummaries()).map(({ id, name, size }) => ({ id, name, size })),
  add: async (standsFor) => importFiles(await chooseFiles({ multiple: true }), { standsFor }),
  take_in_hand: takeInHand,
  async rename(id, name) {
    const summary = await lookUp("summaries", id);
    if (summary) await keep({ ...summary, name });
  },
  discard,
  unload,
};
app.game.ask("panels.my_models.connect", port(library));

/**
 * The picture that was stored with it spares reading the model.
 * @param {HTMLElement} host
 * @param {string} id
 */
export async function showPicture(host, id) {
  const pixels = (await lookUp("summaries", id))?.thumbnail;
  const picture = pixels
    ? canvasOf(new ImageData(pixels, THUMBNAIL_SIZE))
    : document.createElement("model-thumbnail");
  picture.setAttribute("model", id);
  picture.className = "thumbnail";
  host.replaceChildren(picture);
}
