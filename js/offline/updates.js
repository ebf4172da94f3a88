/** Installs the service worker, and offers each new release once all of it has arrived. */
import { build } from "../boot/page.js";
import { showNotice } from "../storage/dialogs.js";

export async function keepOfflineCopy() {
  const registration = await register();
  if (!registration) return;
  registration.active?.postMessage({ type: "started", release: build.id });

  const offerIfWaiting = () => {
    if (registration.waiting && navigator.serviceWorker.controller) offer(registration);
  };
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  // An installed app can stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || lookForUpdate(registration),
  );
  if (!registration.installing) lookForUpdate(registration);
}

/**
 * Adds the script editor or the model importer to the offline copy, where there is one.
 * @param {"scripts" | "models"} set
 */
export async function keepOffline(set) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage({ type: "keep", set });
    return true;
  } catch {
    return false;
  }
}

/** Plain http and some iframes have no service workers. The games do not need one. */
async function register() {
  try {
    return await navigator.serviceWorker.register("sw.js");
  } catch {
    return undefined;
  }
}

/** @param {ServiceWorkerRegistration} registration */
async function lookForUpdate(registration) {
  try {
    await registration.update();
  } catch (error) {
    // A server that answers, but without sw.js, now holds something else: stop hiding it.
    if (/\b(404|410)\b/.test(String(error).replaceAll(registration.scope, ""))) {
      await registration.unregister();
    }
  }
}

/** @param {ServiceWorkerRegistration} registration */
function offer(registration) {
  function update() {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage({ type: "take-over" });
  }
  showNotice({
    id: "update",
    text: "A new version is ready.",
    action: { label: "Update now", run: update },
  });
}
