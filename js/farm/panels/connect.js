/** Ties the Shop and Menu buttons, and dropped files, to their panels, which load at first use. */
import "../../offline/install.js";
import { byId } from "../dom.js";
import { oneAtATime, reporting } from "./reporting.js";

const gamepadArrives = new Promise((resolve) => addEventListener("gamepadconnected", resolve));

/** @param {import("../main.js").App} app */
export function connectPanels(app) {
  /** @type {Record<string, () => Promise<void>>} */
  const panels = {
    "shop-button": async () => (await import("./shop.js")).openShop(app),
    "menu-button": async () => (await import("./menu.js")).openMenu(app),
  };
  for (const [id, open] of Object.entries(panels)) {
    byId(id).addEventListener("click", () => app.controls.releaseAll(performance.now()));
    byId(id).addEventListener("click", oneAtATime(open));
  }
  onDrop((files, folders) =>
    reporting(async () => (await import("./transfer.js")).takeDrop(app, files, folders)),
  );
  reporting(async () => {
    await gamepadArrives;
    app.loop.before.push((await import("./gamepad.js")).panelPadReader());
  });
}

/**
 * All that is dropped is passed on, because a model may be several files.
 * @param {(files: File[], folders: FileSystemDirectoryEntry[]) => void} receive
 */
function onDrop(receive) {
  const { classList } = document.documentElement;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping-file");
  });
  addEventListener("dragleave", () => classList.remove("dropping-file"));
  addEventListener("drop", (event) => {
    classList.remove("dropping-file");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    // The items cannot be read once the event is over.
    const entries = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry());
    const folders = entries.filter((entry) => entry?.isDirectory);
    receive(files, /** @type {FileSystemDirectoryEntry[]} */ (folders));
  });
}
