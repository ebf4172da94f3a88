/**
 * Keeps one whole release, so that both games start without the server. `publish` writes this
 * file as sw.js, with the release filled in. It answers only for the site's own files.
 */
"use strict";

/**
 * An optional set of files is kept only once the player has used what it is for.
 * @type {{id: string, pages: string[], checksums: Record<string, string>,
 *   optional: Record<string, string[]>}}
 */
const RELEASE = /** @type {any} */ ("publish:release");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE_PREFIX = `meadow-maker-release ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const DOWNLOADS_AT_ONCE = 4;

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.type === "take-over") worker.skipWaiting();
  if (event.data.type === "keep") event.waitUntil(storeOptional(event.data.set));
  if (event.data.type === "started" && event.data.release === RELEASE.id) {
    event.waitUntil(dropOtherReleases());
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
  const stored = await caches.match(path, { cacheName, ignoreVary: true }).catch(() => null);
  return stored ?? fetch(request);
}

/** If any file is missing or belongs to another release, the install fails and is tried again. */
async function storeRelease() {
  const optional = Object.values(RELEASE.optional).flat();
  const files = Object.keys(RELEASE.checksums).filter((path) => !optional.includes(path));
  await store([...files, ...RELEASE.pages]);
  for (const set of Object.keys(RELEASE.optional)) {
    if (await caches.match(`keeps-${set}`)) await storeOptional(set);
  }
}

/** @param {string} set Its entry in the cache tells later releases to keep it too. */
async function storeOptional(set) {
  const cache = await caches.open(CACHE);
  if (await cache.match(`keeps-${set}`)) return;
  await store([...RELEASE.optional[set]]);
  await cache.put(`keeps-${set}`, new Response());
}

/** @param {string[]} waiting */
async function store(waiting) {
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
