/** Lists a zip without unpacking it. Each file unpacks when read, and never past its stated size. */
import { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { LIMITS, Refusal } from "./words.js";

/**
 * @param {File} zip
 * @param {string} path
 * @returns {Promise<import("./files.js").Entry[]>}
 */
export async function listZip(zip, path) {
  const file = zip.name;
  if (zip.size > LIMITS.zipBytes) throw new Refusal("zip-too-large", { file, size: zip.size });
  const entries = [];
  // Names are only ever compared, never written to a disk, so any name is safe.
  const options = { useWebWorkers: false, filenameValidation: /** @type {const} */ ("tolerant") };
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), options).getEntriesGenerator()) {
      if (!entry.directory) entries.push(entry);
      if (entries.length > LIMITS.files) break;
    }
  } catch {
    throw new Refusal("zip-damaged", { file });
  }
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (size > LIMITS.unpackedBytes) throw new Refusal("unpacks-too-large", { file, size });
  return entries.map((entry) => ({
    path: `${path}/${entry.filename.replaceAll("\\", "/")}`,
    size: entry.uncompressedSize,
    read: () => unpack(entry, file),
  }));
}

/**
 * @param {import("@zip.js/zip.js").FileEntry} entry
 * @param {string} file
 */
async function unpack(entry, file) {
  if (entry.encrypted) throw new Refusal("locked", { file });
  const bytes = new Uint8Array(entry.uncompressedSize);
  let length = 0;
  const sink = new WritableStream({
    write(/** @type {Uint8Array} */ chunk) {
      // This throws at the first byte that the zip did not own up to.
      bytes.set(chunk, length);
      length += chunk.length;
    },
  });
  try {
    await entry.getData(sink, { checkSignature: true });
  } catch {
    throw new Refusal("zip-damaged", { file });
  }
  return bytes;
}
