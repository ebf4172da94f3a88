/** The game server's HTTP routes, as docs/server-api.md describes them. */

const address = document.querySelector('meta[name="game-server"]')?.getAttribute("content");
const base = address ? new URL(address, location.href) : null;

const PATIENCE_MILLISECONDS = 15_000;
export const UNREACHABLE =
  "The game server cannot be reached. Check your connection and try again.";

/** A static host has none, and the page then makes no request. */
export const hasServer = base !== null;

/** The server, or the way to it, said no. The message is fit to show. */
export class Refusal extends Error {}

/**
 * @param {string} path Below `api/`.
 * @param {{method?: string, token?: string | null, body?: unknown}} [request]
 * @returns {Promise<any>}
 */
export async function ask(path, { method = "POST", token, body } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  let answer;
  try {
    // A quiet refusal comes under status 200, which keeps it out of the browser's console.
    const response = await fetch(new URL(`api/${path}?quiet=true`, base ?? undefined), {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    answer = await response.json();
  } catch {
    throw new Refusal(UNREACHABLE);
  }
  if (answer.error) throw new Refusal(answer.reason ?? UNREACHABLE);
  return answer;
}

/**
 * Runs a request, and reports a refusal instead of throwing it.
 * @param {() => Promise<unknown>} request
 * @param {(reason: string) => void} report
 */
export async function orReport(request, report) {
  try {
    await request();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(error.message);
  }
}

/** @param {string} code */
export function socketUrl(code) {
  const url = new URL(`api/games/${code}/live`, base ?? undefined);
  url.protocol = url.protocol.replace("http", "ws");
  return url;
}
