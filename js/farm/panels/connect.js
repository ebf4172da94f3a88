/** Ties the Shop and Menu buttons, and dropped files, to their panels, which load at first use. */
import "../../offline/install.js";
import { byId } from "../dom.js";
import { reporting } from "./reporting.js";

/** @param {import("../main.js").App} app */
export function connectPanels(app) {
  let isOpening = false;

  /** @param {() => Promise<unknown>} openPanel */
  async function open(openPanel) {
    // On a slow network, a second press would otherwise open a second panel.
    if (isOpening) return;
    isOpening = true;
    app.controls.releaseAll(performance.now());
    await reporting(openPanel);
    isOpening = false;
  }

  byId("shop-button").addEventListener("click", () =>
    open(async () => (await import("./shop.js")).openShop(app)),
  );
  byId("menu-button").addEventListener("click", () =>
    open(async () => (await import("./menu.js")).openMenu(app)),
  );
  onDrop((files) => reporting(async () => (await import("./transfer.js")).takeDrop(app, files)));
}

/** @param {(files: File[]) => void} receive All of them, because a model may be several. */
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
    receive(files);
  });
}
