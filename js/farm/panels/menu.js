/** The Menu. Python words its rows, and the table here says what each does. */
import { build } from "../../boot/page.js";
import { canInstall, promptInstall } from "../../offline/install.js";
import { element } from "../dom.js";
import { options, settings } from "../options.js";
import { QUALITY_CHOICES } from "../world/quality.js";
import { openFarmList, startNewFarm } from "./farm-list.js";
import { icon } from "./icons.js";
import { box, button, choiceGroup, section, span } from "./parts.js";
import { oneAtATime } from "./reporting.js";
import { closeSheets, createSheet } from "./sheet.js";
import { exportFarm, pickFarmFile } from "./transfer.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("./parts.js").Choice} Choice
 * @typedef {Choice & {hint: string}} RowView
 *
 * @typedef {object} Row
 * @property {string} icon
 * @property {(app: App) => unknown} [run]
 * @property {string} [href] For a row that is a link.
 * @property {boolean} [closes] The Menu makes way for it.
 * @property {() => boolean} [isOffered]
 *
 * @typedef {object} MenuView
 * @property {string} title
 * @property {{heading: string, rows: RowView[]}[]} groups
 * @property {{label: string, choices: Choice[]}} sound
 * @property {{label: string, choices: Choice[]}} quality
 * @property {string} licences
 */

/** @type {Record<string, Row>} */
const ROWS = {
  photo: {
    icon: "camera",
    closes: true,
    run: async (app) => (await import("./photo.js")).startPhotoMode(app),
  },
  wardrobe: {
    icon: "shirt",
    closes: true,
    run: async (app) => (await import("./shop.js")).openShop(app, "wardrobe"),
  },
  share: { icon: "link", run: async (app) => (await import("./share.js")).openShare(app) },
  export: { icon: "download", run: exportFarm },
  glb: {
    icon: "cube",
    run: async () => (await import("../imports/export-farm.js")).exportFarmModel(),
  },
  code: {
    icon: "code",
    closes: true,
    isOffered: () => Object.hasOwn(build.files, "js/farm/scripting/panel.js"),
    run: async (app) => (await import("../scripting/panel.js")).openCodePanel(app),
  },
  farms: { icon: "house", run: openFarmList },
  new: { icon: "sprout", run: startNewFarm },
  import: { icon: "upload", run: pickFarmFile },
  showcase: {
    icon: "star",
    closes: true,
    run: async () => (await import("./visit.js")).visitShowcase(),
  },
  help: { icon: "help", run: async (app) => (await import("./help.js")).openHelp(app) },
  hollow: { icon: "dice", href: "hollow.html" },
  install: { icon: "phone", closes: true, isOffered: canInstall, run: promptInstall },
};

let quality = options.quality ?? settings.get("quality") ?? "auto";

/** @param {App} app */
export async function openMenu(app) {
  /** @type {MenuView} */
  const view = app.game.ask("menu.view");
  const sheet = await createSheet(view.title, "menu");
  sheet.extras.append(span("farm-name", app.farms.name));
  for (const { heading, rows } of view.groups) {
    const offered = rows.filter(({ id }) => ROWS[id].isOffered?.() ?? true);
    sheet.page.append(section(heading, box("rows", ...offered.map((each) => row(app, each)))));
  }
  const licences = { href: "THIRD-PARTY-LICENSES.txt", target: "_blank", class: "small-print" };
  sheet.page.append(
    box("settings", ...settingGroups(app, view), element("a", licences, view.licences)),
  );
  sheet.show();
}

/**
 * @param {App} app
 * @param {RowView} view
 */
function row(app, { id, label, hint }) {
  const { run, href, closes } = ROWS[id];
  const attributes = { class: "card row" };
  const children = [icon(ROWS[id].icon), span("name", label), span("note", hint)];
  if (href) return element("a", { ...attributes, href }, ...children);

  function choose() {
    if (closes) closeSheets();
    return run?.(app);
  }
  return button(attributes, oneAtATime(choose), ...children);
}

/**
 * @param {App} app
 * @param {MenuView} view
 */
function settingGroups({ sounds, world }, view) {
  const sound = choiceGroup({ ...view.sound, chosen: sounds.isMuted ? "off" : "on" }, (choice) => {
    sounds.isMuted = choice === "off";
  });
  const chosen = QUALITY_CHOICES.includes(quality) ? quality : "auto";
  const detail = choiceGroup({ ...view.quality, chosen }, (choice) => {
    quality = choice;
    settings.set("quality", choice);
    world.setQuality(choice);
  });
  return [sound, detail];
}
