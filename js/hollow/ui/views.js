import { byId } from "./dom.js";

/** @typedef {"game" | "home" | "setup" | "no-server" | "online" | "lobby" | "finding"} View */

const PAGE_TITLE = document.title;

/**
 * Show the game, or one page of the porch.
 * @param {View} view
 */
export function showView(view, title = PAGE_TITLE) {
  document.title = title;
  const previous = document.body.dataset.view;
  if (previous === view) return;
  document.body.dataset.view = view;
  byId("board").inert = view !== "game";
  if (view !== "game") byId("choice").hidden = true;
  for (const page of byId("porch").querySelectorAll(".porch-page")) {
    page.toggleAttribute("hidden", page.id !== view);
  }
  for (const problem of byId("porch").querySelectorAll(".problem")) problem.replaceChildren();
  if (view !== "game" && previous !== "starting") byId(view).focus();
}
