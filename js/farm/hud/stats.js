/** The `?stats` readout. */
import { interpreter } from "../../boot/python.js";
import { element } from "../dom.js";

const REFRESH_MS = 500;
const MEGABYTE = 1024 * 1024;

/** @param {import("../main.js").App} app */
export async function showStats({ game, world, loop }) {
  const pyodide = /** @type {any} */ (await interpreter);
  const readout = element("pre", { class: "frame-stats", "data-testid": "stats" });
  document.body.append(readout);
  let since = { time: performance.now(), python: game.pythonTime };
  let frames = 0;

  /** @param {number} now */
  function refresh(now) {
    const frameTime = (now - since.time) / Math.max(1, frames);
    const pythonTime = (game.pythonTime - since.python) / Math.max(1, frames);
    const jsHeap = /** @type {any} */ (performance).memory?.usedJSHeapSize;
    readout.textContent = [
      `frame   ${frameTime.toFixed(1)} ms (${world.tier.name})`,
      `python  ${pythonTime.toFixed(2)} ms (${((100 * pythonTime) / frameTime || 0).toFixed(1)}%)`,
      `draws   ${world.stats.drawCalls} calls (${world.stats.triangles.toLocaleString()} triangles)`,
      `memory  wasm ${megabytes(pyodide._module.HEAP8.length)}, JS ${megabytes(jsHeap)}`,
    ].join("\n");
    since = { time: now, python: game.pythonTime };
    frames = 0;
  }

  refresh(performance.now());
  loop.after.push(() => {
    frames++;
    if (performance.now() - since.time > REFRESH_MS) refresh(performance.now());
  });
}

/** @param {number | undefined} bytes */
function megabytes(bytes) {
  return bytes ? `${Math.round(bytes / MEGABYTE)} MB` : "unknown";
}
