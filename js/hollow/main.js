import { callPython } from "../boot/calls.js";
import { launch } from "../boot/launch.js";
import { App } from "./app.js";
import { motionOn } from "./options.js";
import { createPainter } from "./scene/painter.js";
import { drawMarkedIcons } from "./ui/icons.js";
import { usePortraits } from "./ui/portraits.js";
import { Village } from "./ui/village.js";

launch({ needsWebGL: false }, async ({ python: starting }) => {
  drawMarkedIcons();
  document.body.classList.toggle("still", !motionOn());
  const [page, painter] = await Promise.all([starting, createPainter()]);

  /** Each look-up makes a proxy, so each function is looked up once. @type {Record<string, any>} */
  const entryPoints = {};
  /** @type {import("./types.js").Python} */
  const python = (name, ...args) => callPython((entryPoints[name] ??= page[name]), ...args);

  /** @type {import("./types.js").Guide} */
  const guide = python("guide_model");
  usePortraits(painter.paintPortraits(guide.setup.clans, guide.buildings));

  const village = new Village(painter);
  const app = new App(python, guide, village);
  await app.start();
  village.paint();
  Object.assign(window, app.api());
});
