/** What `publish` and early.js have put into the page before any module runs. */

/**
 * @typedef {object} Build
 * @property {string} id Changes whenever any published file does.
 * @property {string} rules Changes whenever the farm's rules do.
 * @property {string | null} address The public address that the publisher gave, ending in "/".
 * @property {Array<[prefix: string, folder: string]>} roots Where source paths were published.
 * @property {Record<string, [size: number, hash: string]>} files By source path.
 * @property {string[]} start The code that this page cannot start without.
 * @property {string[]} entries The modules to run, Python's starter first.
 * @property {{entry: string, archive: string} | null} python
 * @property {{path: string, names: string[]}} [firstModels] Those that come joined in one file.
 * @property {{columns: number, sheets: Record<string, string[]>}} thumbnails What each sheet shows.
 * @property {{name: string, path: string}[]} [packs] Content packs, on a site that has any.
 */

/**
 * @typedef {object} BootScreen
 * @property {Build} build
 * @property {string} site Keeps apart the storage of sites that share an origin.
 * @property {(path: string) => string} assetUrl
 * @property {(path: string, bytes: ArrayBuffer) => Promise<boolean>} isIntact
 * @property {(path: string, problem: "missing" | "damaged" | "unreachable") => Error} fileError
 * @property {(error: unknown) => never} explainLateModule `publish` adds it to each `import()`.
 * @property {() => void} launched
 * @property {(loadedBytes: number, totalBytes: number) => void} progress
 * @property {() => void} reveal
 * @property {(source: string) => void} showPicture Of the game, until that can be played.
 * @property {() => void} finish
 * @property {(error: unknown) => void} fail
 * @property {() => void} failForWebGL
 * @property {(error: unknown) => void} crash
 * @property {(label: string, run: () => void) => void} addAction
 */

/** @type {BootScreen} */
export const bootScreen = /** @type {any} */ (window).bootScreen;

export const { build } = bootScreen;

export const SITE = bootScreen.site;

/** @type {Promise<void>} */
export const gameReady = /** @type {any} */ (window).gameReady;

/** meadowmaker/browser/loader.py */
export const loaderSource = () => document.querySelector("script[type=py]")?.textContent ?? "";

const SETTLING_MS = 1000;

/** @param {() => unknown} chore Runs once the game has started and had its first moment. */
export function afterStart(chore) {
  gameReady.then(
    () => setTimeout(chore, SETTLING_MS),
    () => "The screen says why there was no start.",
  );
}
