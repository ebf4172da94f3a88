/** Photo mode: no HUD, a free camera, any hour and season. Leaving puts everything back. */
import { downloadFile } from "../../storage/files.js";
import { element, setText } from "../dom.js";
import { isDialogOpen, ZOOM_STEP } from "../input/controls.js";
import { box, button, choiceGroup, iconButton } from "./parts.js";
import { loadStyles } from "./styles.js";

/** @typedef {import("../main.js").App} App */

/** @type {Record<string, [yaw: number, pitch: number]>} */
const ORBIT_KEYS = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, 3],
  ArrowDown: [0, -3],
};
const HOUR_STEP = 0.25;
/** Into a season, well before it starts to turn into the next. */
const MID_SEASON = 0.5;

/** @param {App} app */
export async function startPhotoMode(app) {
  await loadStyles("css/farm/panels/controls.css", "css/farm/panels/photo.css");
  const { world } = app;
  const restore = clearTheView(app);
  const listening = new AbortController();
  const bar = toolbar(app, leave);

  function leave() {
    listening.abort();
    bar.remove();
    restore();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isDialogOpen()) return;
    if (event.key === "Escape") leave();
    if (!Object.hasOwn(ORBIT_KEYS, event.code) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    // Otherwise the arrows would also walk the farmer.
    event.stopPropagation();
    world.rig.orbitBy(...ORBIT_KEYS[event.code]);
    world.needsDrawing = true;
  }

  addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
  document.body.append(bar);
  bar.focus();
}

/**
 * @param {App} app
 * @returns {() => void} Undoes it, and whatever has been done to the camera and the light since.
 */
function clearTheView({ game, world, controls }) {
  const { rig, markers, ground } = world;

  /** The zoom that the camera is on its way to. */
  function settledZoom() {
    world.aimCamera({ ...game.moment, elapsed: Infinity });
    return rig.zoom;
  }

  /** @param {boolean} isOn */
  function setMode(isOn) {
    controls.isLookingOnly = isOn;
    markers.isHidden = isOn;
    document.documentElement.classList.toggle("taking-photos", isOn);
    world.invalidate();
  }

  const before = { zoom: settledZoom(), orbit: { ...rig.orbit }, grid: ground.gridStrength.value };
  ground.gridStrength.value = 0;
  setMode(true);

  return () => {
    rig.zoomBy(before.zoom / settledZoom());
    rig.orbit = before.orbit;
    ground.gridStrength.value = before.grid;
    world.staged = {};
    setMode(false);
  };
}

/**
 * @param {App} app
 * @param {() => void} leave
 */
function toolbar(app, leave) {
  const { game, world, controls } = app;
  const view = game.ask("menu.photo");
  const hint = element("p", { class: "photo-hint", role: "status" }, view.hint);

  /** @param {{hour?: number, season?: number}} light */
  function stage(light) {
    world.staged = { ...world.staged, ...light };
    world.needsDrawing = true;
  }

  async function save() {
    downloadFile(view.fileName, await takePhoto(app, view.failed), "image/png");
    setText(hint, view.saved);
  }

  /** @type {string[]} */
  const seasons = view.season.choices.map((/** @type {{id: string}} */ { id }) => id);
  const chosen = seasons[Math.floor(game.moment.season)];
  // The light holds still while the picture is being composed.
  stage({ hour: game.moment.hour, season: game.moment.season });

  return element(
    "section",
    { class: "photo-bar panel", "aria-label": view.title, tabindex: "-1" },
    hint,
    hourSlider(view.hour, game.moment.hour, (hour) => stage({ hour })),
    choiceGroup({ ...view.season, chosen }, (id) =>
      stage({ season: seasons.indexOf(id) + MID_SEASON }),
    ),
    box(
      "photo-actions",
      iconButton("minus", view.zoomOut, () => controls.zoom(ZOOM_STEP)),
      iconButton("plus", view.zoomIn, () => controls.zoom(1 / ZOOM_STEP)),
      button({ class: "button primary" }, save, view.save),
      button({}, leave, view.leave),
    ),
  );
}

/**
 * @param {string} label
 * @param {number} hour
 * @param {(hour: number) => void} choose
 */
function hourSlider(label, hour, choose) {
  const range = { min: "0", max: String(24 - HOUR_STEP), step: String(HOUR_STEP) };
  const input = element("input", { type: "range", ...range, "aria-label": label });
  const clock = element("span", { "aria-hidden": "true" });

  function showTime() {
    const time = new Date(2000, 0, 1, 0, input.valueAsNumber * 60);
    clock.textContent = time.toLocaleTimeString([], { timeStyle: "short" });
    input.setAttribute("aria-valuetext", clock.textContent);
  }

  input.valueAsNumber = hour;
  input.addEventListener("input", () => {
    showTime();
    choose(input.valueAsNumber);
  });
  showTime();
  return box("photo-hour", clock, input);
}

/**
 * @param {App} app
 * @param {string} failure
 * @returns {Promise<Blob>}
 */
function takePhoto({ loop, world }, failure) {
  return new Promise((resolve, reject) => {
    // The canvas keeps its picture only until this task ends.
    loop.drawNow();
    world.renderer.domElement.toBlob((png) => (png ? resolve(png) : reject(new Error(failure))));
  });
}
