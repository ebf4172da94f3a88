/** Shows a link with ways to pass it on. The field always works: plain http has no clipboard API. */
import { el } from "./dom.js";
import { openSheet, say } from "./sheet.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const ONLY_HERE =
  "This address works only on this computer. To let others in, start the server with --host 0.0.0.0 and open the address that it prints.";

/** @param {string} title @param {string} note @param {string} link */
export function openLinkSheet(title, note, link) {
  const field = /** @type {HTMLInputElement} */ (
    el("input", {
      value: link,
      readonly: true,
      "aria-label": "Link",
      onfocus: () => field.select(),
    })
  );

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      say("Link copied.");
    } catch {
      say(document.execCommand("copy") ? "Link copied." : "Copy the selected link by hand.");
    }
  }

  /** @type {import("../types.js").Action[]} */
  const actions = [{ label: "Copy link", icon: "link", primary: true, run: copy }];
  if ("share" in navigator) {
    const share = () =>
      navigator.share({ url: link }).catch(() => "The player changed their mind.");
    actions.unshift({ label: "Share…", run: share });
  }
  const warning = LOOPBACK.test(new URL(link).hostname) && el("p.note", {}, ONLY_HERE);
  const body = () => [el("p", {}, note), field, warning];
  openSheet(() => ({ kind: "link", title, body, actions }));
}
