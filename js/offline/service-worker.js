/**
 * Keeps one whole release, so that both games start without the server. `publish` writes this
 * file as sw.js, with the release filled in. It answers only for the site's own files.
 */
"use strict";

/** @type {{id: string, pages: string[], checksums: Record<string, string>}} */
const RELEASE = /** @type {any} */ ("publish:release");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE_PREFIX = `meadow-maker-release ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const DOWNLOADS_AT_ONCE = 4;
/** @type {RequestInit} */
const IF_CACHED = { cache: "only-if-cached", mode: "same-origin" };
// The name of a release's cache, or of the one in js/boot/start-cache.js.
const SITE_OF_CACHE = /^meadow-maker-(?:release|start) (\S+)/;
const ITCH_UPLOAD = /^\/html\/(\d+(?:-\d+)?)\//;

let isOwnCopyDamaged = false;

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { data, source } = event;
  if (data.type === "take-over") worker.skipWaiting();
  if (data.type === "update-failed") event.waitUntil(retireIfGone(source));
  if (data.type === "started" && data.release === RELEASE.id) {
    event.waitUntil(dropOtherReleases().then(() => dropDeadCopies(source, data.isFramed)));
  }
});

worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const path = url.slice(SITE.length).split(/[?#]/)[0];
  // Some hosts redirect hollow.html to hollow.
  const page = [path || "index.html", `${path}.html`].find((name) => RELEASE.pages.includes(name));
  if (page || Object.hasOwn(RELEASE.checksums, path)) {
    event.respondWith(answer(event.request, page ?? path, CACHE));
  } else if (path.startsWith("static/")) {
    // A tab that is still on an earlier release.
    event.respondWith(answer(event.request, path));
  }
});

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} [cacheName]
 */
async function answer(request, path, cacheName) {
  const own = path.endsWith(".wasm") && (await browsersOwnCopy(request));
  if (own && own.ok) return own;
  const stored = await caches.match(path, { cacheName, ignoreVary: true }).catch(() => null);
  return stored ?? fetch(request);
}

/**
 * The browser keeps the first visit's machine code with it, which makes the second much quicker.
 * @param {Request} request A page that has found the copy damaged asks for a reload.
 */
async function browsersOwnCopy(request) {
  if (request.cache === "reload") {
    isOwnCopyDamaged = true;
    return fetch(request).catch(() => null);
  }
  return isOwnCopyDamaged ? null : fetch(request.url, IF_CACHED).catch(() => null);
}

/** If any file is missing or belongs to another release, the install fails and is tried again. */
async function storeRelease() {
  const waiting = [...Object.keys(RELEASE.checksums), ...RELEASE.pages];
  const cache = await caches.open(CACHE);
  async function work() {
    for (let path = waiting.shift(); path; path = waiting.shift()) {
      await cache.put(path, await (RELEASE.pages.includes(path) ? getPage(path) : getFile(path)));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/** @param {string} path Hosts add things to pages, so these have no checksum. */
async function getPage(path) {
  const response = await fetch(path, { cache: "no-cache" });
  const text = await response.text();
  if (!response.ok || !text.includes(RELEASE.id) || !text.includes("</html>")) {
    throw new Error(`${path} is not from release ${RELEASE.id}.`);
  }
  // A copy, because browsers do not accept a redirected response for a page.
  return new Response(text, { headers: response.headers });
}

/** @param {string} path */
async function getFile(path) {
  const sources = [
    () => caches.match(path, { ignoreVary: true }),
    () => fetch(path, { cache: "force-cache" }),
    () => fetch(path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (response?.ok && (await checksum(response.clone())).startsWith(RELEASE.checksums[path])) {
      return response;
    }
  }
  throw new Error(`${path} is missing or damaged.`);
}

/** @param {Response} response */
async function checksum(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Only when no other tab could be using one, and none is on its way in. */
async function dropOtherReleases() {
  const tabs = await worker.clients.matchAll();
  const names = await caches.keys();
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * A server that answers, but without sw.js, now holds something else: stop hiding it.
 * @param {ExtendableMessageEvent["source"]} tab It plays on, and deletes the caches as it closes.
 */
async function retireIfGone(tab) {
  if (!(await isGone(SITE))) return;
  if ((await tabsOf(SITE)).length <= 1) {
    tab?.postMessage({ type: "retired", caches: (await cachesBySite()).get(SITE) });
  }
  await worker.registration.unregister();
}

/**
 * Frees what other copies of the site on this origin have kept, if nobody can play them again.
 * @param {ExtendableMessageEvent["source"]} tab Only a page can remove another copy's worker.
 * @param {boolean} isFramed
 */
async function dropDeadCopies(tab, isFramed) {
  for (const [site, names] of await cachesBySite()) {
    if (site === SITE || (await tabsOf(site)).length > 0) continue;
    if (!(isFramed && isEarlierUpload(site)) && !(await isGone(site))) continue;
    tab?.postMessage({ type: "dead-copy", site });
    await Promise.all(names.map((name) => caches.delete(name)));
  }
}

/**
 * itch.io numbers its uploads, may go on serving old ones, and frames only the newest. Should the
 * number be another project's, that only starts more slowly once: its page needs the network anyway.
 * @param {string} site
 */
function isEarlierUpload(site) {
  const [theirs, ours] = [site, SITE].map((url) => new URL(url).pathname.match(ITCH_UPLOAD)?.[1]);
  return Boolean(theirs && ours && theirs.localeCompare(ours, "en", { numeric: true }) < 0);
}

/** @param {string} site No answer, or a server's error, says nothing about it. */
async function isGone(site) {
  const response = await fetch(`${site}sw.js`, { cache: "no-store" }).catch(() => null);
  if (!response || response.redirected) return false;
  // Some hosts answer every unknown path with their front page.
  const isAPage = response.ok && response.headers.get("Content-Type")?.startsWith("text/html");
  return isAPage || [404, 410].includes(response.status);
}

async function cachesBySite() {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const name of await caches.keys()) {
    const place = name.match(SITE_OF_CACHE)?.[1];
    if (!place) continue;
    const site = new URL(place, SITE).href;
    found.set(site, [...(found.get(site) ?? []), name]);
  }
  return found;
}

/** @param {string} site */
async function tabsOf(site) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.split(/[?#]/)[0].replace(/[^/]*$/, "") === site);
}
