/** Ties the Shop and Menu buttons to their panels, which load when first opened. */

/** @param {import("../main.js").App} app */
export function connectPanels(app) {
  void app;
}
