/** Shows the open farm as a link. */
import { element, setText } from "../dom.js";
import { box, button, note } from "./parts.js";
import { createSheet } from "./sheet.js";
import { linkTo } from "./visit.js";

/** @param {import("../main.js").App} app */
export async function openShare({ game }) {
  /** @type {Record<string, string>} */
  const view = game.ask("visits.share");
  const url = linkTo(view.code);
  const sheet = await createSheet(view.title);
  const field = element("input", { class: "field", readonly: "", value: url });
  field.addEventListener("focus", () => field.select());
  const outcome = element("p", { class: "outcome", role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setText(outcome, view.copied);
    } catch {
      // There is no clipboard on plain http, and an iframe may be denied it.
      field.focus();
      setText(outcome, view.copyByHand);
    }
  }

  async function send() {
    try {
      await navigator.share({ url });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) await copy();
    }
  }

  const copier = button({ class: "button primary" }, copy, view.copy);
  const sender = "share" in navigator ? button({}, send, view.send) : "";
  sheet.page.append(
    element("label", { class: "labelled" }, view.label, field),
    note(view.note),
    box("dialog-actions", outcome, sender, copier),
  );
  sheet.show(copier);
}
