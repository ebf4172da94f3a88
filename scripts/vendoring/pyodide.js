/** Builds vendor/pyodide, which every start needs, and vendor/micropip, which none does. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";
import {
  ROOT,
  inTemporaryFolder,
  licenceSection,
  packageFacts,
  packageFile,
  packageScript,
  replaceFolder,
} from "./files.js";
import { trimRuntime } from "./trim_runtime.js";

const MICROPIP = {
  pin: "micropip==0.11.1",
  sha256: "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
};
// Pyodide's npm package has no licence files. This wheel carries Python's, and micropip's the MPL.
const PYTHON_LICENCE_SOURCE = {
  pin: "typing_extensions==4.16.0",
  sha256: "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
};

/** @param {{pin: string, sha256: string}} wheel */
function downloadWheel({ pin, sha256 }) {
  return inTemporaryFolder((folder) => {
    const requirements = join(folder, "requirements.txt");
    writeFileSync(requirements, `${pin} --hash=sha256:${sha256}\n`);
    const options = ["--quiet", "--no-deps", "--python-version=3.14", "--only-binary=:all:"];
    const pip = ["-m", "pip", "download", ...options, "-r", requirements, "-d", folder];
    execFileSync(process.env.PYTHON ?? "python3", pip, { stdio: "pipe" });
    const [name] = readdirSync(folder).filter((entry) => entry.endsWith(".whl"));
    return { name, bytes: new Uint8Array(readFileSync(join(folder, name))) };
  });
}

/** @param {{name: string, bytes: Uint8Array}} micropip */
function lockFile(micropip) {
  const { info, packages } = JSON.parse(String(packageFile("pyodide", "pyodide-lock.json")));
  const sha256 = createHash("sha256").update(micropip.bytes).digest("hex");
  const entry = { ...packages.micropip, file_name: micropip.name, sha256 };
  return { info, packages: { micropip: entry } };
}

/** @returns {Promise<Record<string, string>>} The Python that PyScript's bundle carries as text. */
async function pyScriptPackage() {
  const file = join(ROOT, "node_modules/@pyscript/core/src/stdlib/pyscript.js");
  return (await import(pathToFileURL(file).href)).default.pyscript;
}

export async function vendorPyodide() {
  // Bytecode must come from the Python that will run it. Without columns it is far smaller.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/scripts", join(ROOT, "scripts"));
  pyodide.runPython(`
    import sys
    sys.dont_write_bytecode = True
    sys.path.append("/scripts")
    from vendoring.cut_stdlib import Path, wheel_licence, write_libraries
  `);
  pyodide.globals.set("pyscript_package", pyodide.toPy(await pyScriptPackage()));
  pyodide.runPython("write_libraries(Path('/cut.zip'), Path('/whole.zip'), pyscript_package)");

  /** @param {{bytes: Uint8Array}} wheel */
  const licenceIn = (wheel) => {
    pyodide.FS.writeFile("/wheel.zip", wheel.bytes);
    return pyodide.runPython("wheel_licence(Path('/wheel.zip'))");
  };
  const micropip = downloadWheel(MICROPIP);
  const lock = lockFile(micropip);
  const mozillaLicence = licenceIn(micropip);
  const pythonLicence = licenceIn(downloadWheel(PYTHON_LICENCE_SOURCE));

  const loader = packageScript("pyodide", "pyodide.mjs");
  const { wasm, glue } = trimRuntime(
    packageFile("pyodide", "pyodide.asm.wasm"),
    packageScript("pyodide", "pyodide.asm.mjs"),
    loader,
  );

  replaceFolder("pyodide", {
    // Not .mjs, which many web servers do not know to be JavaScript.
    "pyodide.js": loader,
    "pyodide.asm.js": glue,
    "pyodide.asm.wasm": wasm,
    "pyodide-lock.json": `${JSON.stringify(lock)}\n`,
    "python_stdlib.zip": pyodide.FS.readFile("/cut.zip"),
    LICENSE:
      licenceSection(
        `Pyodide ${packageFacts("pyodide").version} (MPL-2.0)\n` +
          "Source, and that of the libraries it links: https://github.com/pyodide/pyodide\n" +
          "Changes: what only compiled extensions need is left out of pyodide.asm.js and .wasm:\n" +
          "see scripts/vendoring/trim_runtime.js in Meadow Maker's source.",
        mozillaLicence,
      ) +
      licenceSection(
        `Python ${lock.info.python} (PSF-2.0)\n` +
          "Changes: python_stdlib.zip holds only some modules, compiled, without docstrings.\n" +
          "The others are in whole_library.zip, some of them compiled too.\n" +
          "Some imports in it, Pyodide's and PyScript's too, are put off until their first use:\n" +
          "see scripts/vendoring/stdlib_patches.py in Meadow Maker's source.",
        pythonLicence,
      ),
  });
  replaceFolder("micropip", {
    [micropip.name]: micropip.bytes,
    "whole_library.zip": pyodide.FS.readFile("/whole.zip"),
    LICENSE: licenceSection(
      `${MICROPIP.pin.replace("==", " ")} (MPL-2.0)\nSource: the wheel itself`,
      mozillaLicence,
    ),
  });
}
