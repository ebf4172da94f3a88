/** The files that the player gave, and how a model's references find them. Nothing is fetched. */
import { LIMITS, Refusal } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {number} size
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} read
 */

/** Best first: packs often hold each model in several formats. */
const MODEL_ENDINGS = ["glb", "gltf", "vox", "obj"];
const IMAGE_ENDINGS = ["png", "jpg", "jpeg", "webp", "avif", "gif", "bmp", "ktx2"];
const SIDE_ENDINGS = ["bin", "mtl", ...IMAGE_ENDINGS];
const OTHER_MODEL_ENDINGS = ["fbx", "stl", "blend", "dae", "usdz", "ply", "3ds"];
/** What macOS adds to a zip. */
const CLUTTER = /(^|\/)(__MACOSX\/|\._)/;

/** @param {string} path */
export function baseName(path) {
  return path.slice(path.search(/[^/\\]*$/));
}

/** @param {string} path */
export function endingOf(path) {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** @param {string} path */
export function isModelFile(path) {
  return MODEL_ENDINGS.includes(endingOf(path));
}

/** @param {string} path */
export function stemOf(path) {
  return folded(baseName(path)).replace(/\.[^.]*$/, "");
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Entry}
 */
export function entryOfBytes(path, bytes) {
  return { path, size: bytes.length, read: async () => bytes };
}

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Text as editors save it: UTF-8, UTF-16 with its mark, or else the Windows code page.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  const marked = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(bytes[0] << 8) | bytes[1]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export class FileSet {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  #firstName = "";

  /** @param {Entry[]} [entries] */
  constructor(entries = []) {
    for (const entry of entries) this.#entries.set(entry.path, entry);
  }

  /** @param {{file: File, path: string}[]} files A zip is listed now, and unpacked only as needed. */
  async add(files) {
    for (const { file, path } of files) {
      this.#firstName ||= file.name;
      const isZip = endingOf(path) === "zip";
      const entries = isZip
        ? await (await import("./zip.js")).listZip(file, path)
        : [{ path, size: file.size, read: () => readFile(file) }];
      for (const entry of entries) {
        if (!CLUTTER.test(entry.path)) this.#entries.set(entry.path, entry);
      }
      if (this.#entries.size > LIMITS.files) throw new Refusal("too-many-files");
    }
  }

  /** @param {...string} endings */
  withEnding(...endings) {
    return [...this.#entries.values()].filter(({ path }) => endings.includes(endingOf(path)));
  }

  /** The models to choose from, each in its best format. Refuses when there are none. */
  models() {
    /** @type {Map<string, string>} */
    const bestEndings = new Map();
    const models = MODEL_ENDINGS.flatMap((ending) =>
      this.withEnding(ending).filter(({ path }) => {
        if (!bestEndings.has(stemOf(path))) bestEndings.set(stemOf(path), ending);
        return bestEndings.get(stemOf(path)) === ending;
      }),
    );
    if (models.length === 0) throw this.#whyNoModel();
    const { compare } = new Intl.Collator("en", { numeric: true });
    return models.sort((a, b) => compare(baseName(a.path), baseName(b.path)));
  }

  /**
   * The file that a reference means, whatever its folder, case, slashes or escapes. Of several
   * with the name, the one that best fits the reference wins, and then the nearest.
   * @param {string} reference
   * @param {Entry} from The file that holds the reference.
   * @returns {Entry | undefined}
   */
  find(reference, from) {
    const folder = segments(from.path).slice(0, -1);
    for (const spelling of new Set([reference, unescaped(reference)])) {
      const wanted = segments([...folder, spelling].join("/"));
      const ranked = [...this.#entries.values()]
        .filter(({ path }) => folded(baseName(path)) === wanted.at(-1))
        .map((entry) => ({ entry, rank: likeness(segments(entry.path), wanted) }))
        .sort((a, b) => b.rank - a.rank || a.entry.path.length - b.entry.path.length);
      if (ranked.length > 0) return ranked[0].entry;
    }
    return undefined;
  }

  /**
   * Like `find`. Packs also convert their textures without telling their models.
   * @param {string} reference
   * @param {Entry} from
   */
  findImage(reference, from) {
    const stem = reference.replace(/\.[^./\\]*$/, "");
    const spellings = [reference, ...IMAGE_ENDINGS.map((ending) => `${stem}.${ending}`)];
    const found = spellings.map((spelling) => this.find(spelling, from)).filter(Boolean);
    return found.find((entry) => entry && IMAGE_ENDINGS.includes(endingOf(entry.path))) ?? found[0];
  }

  /** @param {string} name A model's file name, or more of its path. */
  findModel(name) {
    const entry = this.find(name, entryOfBytes("", new Uint8Array()));
    if (!entry || !isModelFile(entry.path)) throw new Refusal("no-such-model", { file: name });
    return entry;
  }

  #whyNoModel() {
    const [other] = this.withEnding(...OTHER_MODEL_ENDINGS);
    if (other) return new Refusal("other-format", { file: baseName(other.path) });
    const file = this.#firstName;
    return new Refusal(SIDE_ENDINGS.includes(endingOf(file)) ? "side-file" : "no-model", { file });
  }
}

/** @param {string} reference As a URL would be written. */
export function unescaped(reference) {
  const path = reference.replace(/[?#].*/, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** @param {File} file */
async function readFile(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal("unreadable", { file: file.name });
  }
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFC").toLowerCase();
}

/** @param {string} path */
function segments(path) {
  const kept = [];
  for (const segment of folded(path).split(/[/\\]/)) {
    if (segment === "..") kept.pop();
    else if (segment && segment !== ".") kept.push(segment);
  }
  return kept;
}

/**
 * @param {string[]} path
 * @param {string[]} wanted
 */
function likeness(path, wanted) {
  let [ending, beginning] = [0, 0];
  while (ending < path.length && path.at(-1 - ending) === wanted.at(-1 - ending)) ending++;
  while (beginning < path.length && path[beginning] === wanted[beginning]) beginning++;
  return ending * 1000 + beginning;
}
