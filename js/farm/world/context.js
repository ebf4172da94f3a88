/** Opens the WebGL context, and finds out whether a GPU is behind it. */

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/**
 * Asked for here because Three.js logs errors of its own when there is none to be had.
 * @param {HTMLCanvasElement} canvas
 * @param {string} quality
 */
export function openContext(canvas, quality) {
  const isSoftware = runsInSoftware();
  // Antialiasing is nearly free on a GPU and doubles a frame without one. It is fixed from here on.
  const antialias = !isSoftware || quality === "medium" || quality === "high";
  const context = canvas.getContext("webgl2", { alpha: false, antialias });
  if (!context) throw new Error("WebGL 2 is not available.");
  return { context, isSoftware };
}

function runsInSoftware() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const probe = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!probe) return false;

  let name = probe.getParameter(probe.RENDERER);
  // Firefox names the renderer outright, and warns about the extension.
  if (name === "WebKit WebGL") {
    const details = probe.getExtension("WEBGL_debug_renderer_info");
    name = details ? probe.getParameter(details.UNMASKED_RENDERER_WEBGL) : name;
  }
  return SOFTWARE_RENDERERS.test(name);
}
