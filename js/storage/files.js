/** Files in and out. They stay raw bytes, because Python works out the encoding. */

/**
 * `bytes` stops one byte past the limit: enough for Python to refuse the file and say why.
 * It is empty where the file cannot be read, as with a folder.
 * @typedef {{name: string, bytes: Uint8Array}} ChosenFile
 */

const KEEP_DOWNLOAD_URL_MS = 60_000;

/**
 * @param {string} name Characters that no file name may hold are replaced.
 * @param {BlobPart} content
 */
export function downloadFile(name, content, type = "application/json") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_URL_MS);
}

/**
 * Shows the browser's file chooser. Call it from a click.
 * @param {{maxBytes: number, accept?: string}} options
 * @returns {Promise<ChosenFile | null>} Null if the player cancels.
 */
export function pickFile({ maxBytes, accept = "" }) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.hidden = true;
  // iOS forgets an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = () => {
      const file = input.files?.[0];
      input.remove();
      resolve(file ? read(file, maxBytes) : null);
    };
    input.addEventListener("change", finish);
    input.addEventListener("cancel", finish);
    input.click();
  });
}

/**
 * Lets a file be dropped anywhere on the page. Of several, the first counts.
 * @param {{maxBytes: number}} options
 * @param {(file: ChosenFile) => void} receive
 */
export function onFileDrop({ maxBytes }, receive) {
  /** @param {boolean} on */
  const highlight = (on) => document.documentElement.classList.toggle("dropping-file", on);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", async (event) => {
    highlight(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    receive(await read(file, maxBytes));
  });
}

/**
 * @param {File} file
 * @param {number} maxBytes
 * @returns {Promise<ChosenFile>}
 */
async function read(file, maxBytes) {
  const start = file.slice(0, maxBytes + 1);
  return { name: file.name, bytes: new Uint8Array(await start.arrayBuffer().catch(() => [])) };
}
