/**
 * The first script of every page: makes `window.gameReady` and the loading screen, and explains
 * a start that fails. It is a classic script, and `publish` inlines it, so that it still works
 * when nothing else does.
 */
(() => {
  "use strict";

  const SERVE_ADVICE =
    "In the project's folder, run “python3 publish.py --serve” and open the address that it prints.";
  const FILE_ADVICE =
    "Check your connection and try again. If this is your site, publish and upload it again, whole.";
  // A browser may remember a module's failure until the page is loaded again.
  const LATE_ADVICE = "It needs a connection: go online, then reload the page.";
  const FILE_PROBLEMS = {
    missing: "is missing",
    damaged: "is damaged",
    unreachable: "could not be downloaded",
  };
  const DOWNLOAD_SHARE = 0.9;
  const REPAINT_MS = 200;
  const PATIENCE_MS = 30_000;
  // Something that a host has added may keep a page loading for long.
  const LOAD_PATIENCE_MS = 100;

  /** A reason for not starting that comes with advice. */
  class StartError extends Error {
    /**
     * @param {string} message
     * @param {string} advice
     */
    constructor(message, advice) {
      super(message);
      this.advice = advice;
    }
  }

  /** @type {import("./page.js").Build} */
  const build = JSON.parse(document.getElementById("build")?.textContent ?? "null");
  /** @type {"starting" | "failed" | "playing"} */
  let phase = "starting";
  let wasLaunched = false;
  let repaintTimer = 0;
  let downloadedShare = 0;
  let stallTimer = setTimeout(sayStalled, PATIENCE_MS);
  /** @type {Set<string>} */
  const brokenFiles = new Set();
  /** @type {{resolve: (value?: unknown) => void, reject: (error: Error) => void}} */
  let ready;
  const gameReady = new Promise((resolve, reject) => (ready = { resolve, reject }));
  gameReady.catch(() => "The screen says why, so nobody else has to listen.");

  const screen = document.createElement("div");
  screen.className = "boot";
  screen.innerHTML = `
    <div class="boot-sun"></div>
    <div class="boot-cloud"></div>
    <div class="boot-cloud"></div>
    <div class="boot-hills"></div>
    <div class="boot-hills"></div>
    <div class="boot-hills"></div>
    <div class="boot-card">
      <div class="boot-carrots"><i></i><i></i><i></i></div>
      <p class="boot-title"></p>
      <progress class="boot-bar" max="1" value="0" aria-label="Loading"></progress>
      <p class="boot-status">Loading…</p>
    </div>`;

  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (screen.querySelector(`.boot-${name}`));

  function attach() {
    if (!document.body) {
      requestAnimationFrame(attach);
    } else if (phase === "starting") {
      part("title").textContent = document.title.split(/ [-–—|·] |: /)[0];
      document.body.append(screen);
    }
  }

  function linkManifest() {
    const template = document.getElementById("manifest");
    if (template instanceof HTMLTemplateElement) template.replaceWith(template.content);
  }

  /** @type {import("./page.js").BootScreen["progress"]} */
  function progress(loadedBytes, totalBytes) {
    if (phase !== "starting") return;
    downloadedShare = loadedBytes / totalBytes;
    // Without a GPU, each repaint slows the start. The last cannot wait: Python is about to block.
    if (downloadedShare === 1) paintProgress();
    else repaintTimer ||= setTimeout(paintProgress, REPAINT_MS);
  }

  function paintProgress() {
    clearTimeout(repaintTimer);
    repaintTimer = 0;
    if (phase !== "starting") return;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(sayStalled, PATIENCE_MS);
    const bar = /** @type {HTMLProgressElement} */ (part("bar"));
    bar.value = Math.max(bar.value, DOWNLOAD_SHARE * downloadedShare);
    const percent = Math.round(bar.value * 100);
    part("status").textContent =
      downloadedShare < 1 ? `Loading… ${percent}%` : "Waking everyone up…";
  }

  /** Not a failure: on a poor line the rest may still come. */
  function sayStalled() {
    part("status").textContent = "This is taking a while. Check your connection, or reload.";
  }

  /** @param {string} path A path in the source tree, such as "models/cow.glb". */
  function assetUrl(path) {
    const [, folder] = build.roots.find(([prefix]) => path.startsWith(prefix)) ?? [];
    return new URL(folder + path, document.baseURI).href;
  }

  /** @type {import("./page.js").BootScreen["isIntact"]} */
  async function isIntact(path, bytes) {
    const [size, hash] = build.files[path];
    // Browsers offer no hashing on plain http, except on localhost.
    if (bytes.byteLength !== size || !crypto.subtle) return bytes.byteLength === size;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"));
    return hex.join("").startsWith(hash);
  }

  /** @type {import("./page.js").BootScreen["fileError"]} */
  function fileError(path, problem) {
    brokenFiles.add(path);
    const advice = phase === "playing" ? ` ${LATE_ADVICE}` : "";
    return new StartError(`The file ${path} ${FILE_PROBLEMS[problem]}.${advice}`, FILE_ADVICE);
  }

  /** @type {import("./page.js").BootScreen["explainLateModule"]} */
  function explainLateModule(error) {
    // A module that could not be fetched gives a TypeError, in different words in each browser.
    if (!(error instanceof TypeError)) throw error;
    console.warn(error);
    throw new Error(`This part of the game could not be downloaded. ${LATE_ADVICE}`);
  }

  /** Browsers do not say which module of a graph broke, so look at each. */
  async function findBrokenFile() {
    const checks = build.start.map(async (path) => {
      try {
        const response = await fetch(assetUrl(path));
        if (!response.ok) return fileError(path, "missing");
        const intact = await isIntact(path, await response.arrayBuffer());
        return intact ? null : fileError(path, "damaged");
      } catch {
        return fileError(path, "unreachable");
      }
    });
    return (await Promise.all(checks)).find(Boolean);
  }

  /** @param {unknown} error */
  async function fail(error) {
    if (phase !== "starting") return;
    phase = "failed";
    const cause = error instanceof StartError ? error : await findBrokenFile();
    const known = cause instanceof StartError;
    if (!known) console.error(error);
    const tooOld = document.getElementById("too-old");
    if (tooOld && !known) {
      tooOld.querySelector("button")?.remove();
      tooOld.style.display = "";
      return ready.reject(new Error(tooOld.textContent, { cause: error }));
    }
    tooOld?.remove();
    const message = known ? cause.message : lastLine(error);
    const advice = known
      ? cause.advice
      : "Try again, or use an up-to-date Chrome, Edge, Firefox or Safari.";
    await showProblem("The game could not start", message, advice, "Try again");
    ready.reject(new Error(`${message} ${advice}`, { cause: error }));
  }

  /** @param {unknown} error Python puts the point of a traceback at its end. */
  function lastLine(error) {
    const text = error instanceof Error ? error.message : String(error);
    return text.trim().split("\n").pop() ?? "";
  }

  /** @param {unknown} error */
  function crash(error) {
    if (phase !== "playing") return fail(error);
    console.error(error);
    const advice = "Saving has stopped, so your last good save is safe. Reload to go on from it.";
    return showProblem("Something went wrong", lastLine(error), advice, "Reload");
  }

  /**
   * @param {string} title
   * @param {string} message
   * @param {string} advice
   * @param {string} action
   */
  async function showProblem(title, message, advice, action) {
    if (!document.body) {
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    }
    const dialog = document.createElement("dialog");
    dialog.className = "dialog boot-problem";
    dialog.setAttribute("role", "alertdialog");
    dialog.setAttribute("aria-label", title);
    dialog.innerHTML = `<h2></h2><p role="alert"></p><p></p>
      <div class="dialog-actions"><button class="button primary"></button></div>`;
    const texts = [title, message, advice, action];
    dialog.querySelectorAll("h2, p, button").forEach((element, index) => {
      element.textContent = texts[index];
    });
    dialog.addEventListener("cancel", (event) => event.preventDefault());
    dialog.querySelector("button")?.addEventListener("click", retry);
    part("card").hidden = true;
    document.body.append(dialog);
    dialog.showModal();
  }

  /**
   * Adds a button to the problem that is showing.
   * @param {string} label
   * @param {() => void} run
   */
  function addAction(label, run) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.className = "button";
    button.addEventListener("click", run);
    document.querySelector(".boot-problem .dialog-actions")?.prepend(button);
  }

  /** Broken files are fetched afresh, or the HTTP cache would keep serving them. */
  async function retry() {
    if (brokenFiles.size > 0) await findBrokenFile();
    const refreshed = [...brokenFiles].map(async (path) => {
      await (await fetch(assetUrl(path), { cache: "reload" })).blob();
    });
    await Promise.allSettled(refreshed);
    location.reload();
  }

  /**
   * They are already on their way. As tags in the page they would hold up its load event, until
   * which the browser animates its own signs of loading: a twentieth of a start without a GPU.
   */
  async function runModules() {
    await new Promise((resolve) => {
      addEventListener("load", () => setTimeout(resolve));
      // The page is parsed by then, and DOMContentLoaded would wait for a host's deferred script.
      document.addEventListener("readystatechange", () => setTimeout(resolve, LOAD_PATIENCE_MS));
    });
    const runs = build.entries.map((path) => {
      const script = document.head.appendChild(document.createElement("script"));
      Object.assign(script, { type: "module", src: assetUrl(path) });
      return new Promise((resolve) => script.addEventListener("load", resolve));
    });
    await Promise.all(runs);
    // One that was cut short can run without any error.
    const broken = !wasLaunched && (await findBrokenFile());
    if (broken) fail(broken);
  }

  const reveal = () => screen.classList.add("boot-revealed");

  /** @param {string} src */
  function showPicture(src) {
    const picture = Object.assign(new Image(), { className: "boot-picture", alt: "" });
    Object.assign(picture, { fetchPriority: "high", src });
    picture.addEventListener("load", () => {
      screen.prepend(picture);
      reveal();
    });
  }

  /** @type {import("./page.js").BootScreen} */
  const bootScreen = {
    build,
    // itch.io moves a game with each upload.
    site: location.hostname.endsWith(".itch.zone") ? "itch" : new URL(".", location.href).pathname,
    assetUrl,
    isIntact,
    fileError,
    explainLateModule,
    progress,
    fail,
    crash,
    addAction,
    launched: () => (wasLaunched = true),
    reveal,
    showPicture,
    finish() {
      if (phase !== "starting") return;
      phase = "playing";
      clearTimeout(stallTimer);
      screen.remove();
      linkManifest();
      ready.resolve();
    },
    failForWebGL() {
      const advice =
        "Turn on hardware acceleration in the browser's settings, or try another browser.";
      fail(new StartError("This browser has no WebGL 2, which draws the game.", advice));
    },
  };
  Object.assign(window, { gameReady, bootScreen });
  attach();
  // Chromium animates its offer to install, which would take a tenth of a start without a GPU.
  // Other browsers may look for the manifest only once, as the page loads.
  if (!("onbeforeinstallprompt" in window)) linkManifest();

  if (location.protocol === "file:") {
    const message =
      "This page was opened as a file (file://), and browsers only run it from a web server.";
    const advice = build
      ? "In this folder, run “python3 -m http.server” and open http://localhost:8000."
      : SERVE_ADVICE;
    fail(new StartError(message, advice));
  } else if (!build) {
    fail(
      new StartError("This is the game's source, which has to be published first.", SERVE_ADVICE),
    );
  } else if (typeof WebAssembly !== "object") {
    const advice = "Allow it for this site (lockdown modes turn it off), or try another browser.";
    fail(new StartError("This browser has no WebAssembly, which runs the game.", advice));
  } else {
    /** @param {Event} event Only our own scripts count: hosts and extensions add theirs. */
    const onError = (event) => {
      const script = event.target instanceof HTMLScriptElement ? event.target.src : "";
      const { filename = script, error, message } = /** @type {ErrorEvent} */ (event);
      if (build.roots.some(([, folder]) => filename.includes(folder))) {
        fail(error ?? new Error(message ?? "One of the game's scripts did not load."));
      }
    };
    addEventListener("error", onError, true);
    runModules();
  }
})();
