/** Links to online games. All is after the `#`, so that a seat's token never reaches a server log. */

const CODE = /^[A-Z0-9]{1,16}$/;
const TOKEN = /^[\w.-]{1,128}$/;

/** @param {string} code @param {string} [token] Makes it a private link to one seat. */
export function gameLink(code, token) {
  const link = new URL(location.pathname, location.href);
  link.hash = `${new URLSearchParams(token ? { game: code, seat: token } : { game: code })}`;
  return link.href;
}

/**
 * Reads a link, or a code as a person types it.
 * @param {string} text
 * @returns {{code: string, token: string | null} | null}
 */
export function readLink(text) {
  const fields = text.includes("#") ? new URLSearchParams(text.split("#")[1].trim()) : null;
  const typed = fields ? (fields.get("game") ?? "") : text;
  const code = typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  const token = fields?.get("seat") ?? "";
  return CODE.test(code) ? { code, token: TOKEN.test(token) ? token : null } : null;
}
