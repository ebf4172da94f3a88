"""The start without each of its tricks, against the start with them all."""

import io
import zipfile
from contextlib import ExitStack
from operator import attrgetter
from unittest.mock import patch

from bench.report import Row, in_turns
from bench.start import visit_twice
from harness.hosting import Host
from meadowmaker.site import Files, build_site
from meadowmaker.site.build import LIBRARY
from meadowmaker.site.bundles import Bundle
from meadowmaker.site.installable import WORKER_SOURCE
from meadowmaker.site.sources import WEB_ROOT, read_sources, zip_files

_LOADER = "py/meadowmaker/browser/loader.py"
_PUT_OFF = b"import _colorize, asyncio, base64, html, inspect, shutil, tempfile, zipfile\n"
_SNAPSHOT = b"""
import { placeGame } from "./archives.js";
import { build } from "./page.js";
export const loadSnapshot = async () => null;
export async function loadWithSnapshot(loadPyodide, _, game) {
  const pyodide = await loadPyodide({});
  placeGame(pyodide, build.python.entry, await game);
  return pyodide;
}
"""
_VISITS = {"First": attrgetter("first.playable"), "Repeat": attrgetter("repeat.playable")}


def without_patches(sources: Files) -> Files:
    """All that the patches put off is sent and imported, as it would be without them."""
    library = _unzipped(sources[LIBRARY])
    rest = _unzipped(sources["vendor/micropip/whole_library.zip"])
    library |= {path: code for path, code in rest.items() if path.endswith(".pyc")}
    changed = {LIBRARY: zip_files(library), _LOADER: _PUT_OFF + sources[_LOADER]}
    (core,) = (path for path in sources if path.startswith("vendor/pyscript/core-"))
    changed[core] = _stock(f"@pyscript/core/dist/{core.rpartition('/')[2]}")
    return build_site(sources=sources | changed)


def without_trimming(sources: Files) -> Files:
    changed = {
        "vendor/pyodide/pyodide.asm.js": _stock("pyodide/pyodide.asm.mjs"),
        "vendor/pyodide/pyodide.asm.wasm": _stock("pyodide/pyodide.asm.wasm"),
    }
    return build_site(sources=sources | changed)


def without_machine_code(sources: Files) -> Files:
    worker = sources[WORKER_SOURCE].replace(b'path.endsWith(".wasm")', b"false")
    return build_site(sources=sources | {WORKER_SOURCE: worker})


def without_snapshot(sources: Files) -> Files:
    return build_site(sources=sources | {"js/boot/snapshot.js": _SNAPSHOT})


def without_joiner(sources: Files) -> Files:
    def alone(entry: str, sources: Files, **_: object) -> Bundle:
        return Bundle(entry, (entry,), sources[entry])

    with patch("meadowmaker.site.pages.bundle", alone):
        return build_site(sources=sources)


def _stock(path: str) -> bytes:
    return (WEB_ROOT / "node_modules" / path).read_bytes()


def _unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def rows(repeats: int) -> list[Row]:
    sources = read_sources()
    tricks = {
        "the patches": without_patches,
        "the trimmed runtime": without_trimming,
        "the memory snapshot": without_snapshot,
        "the kept machine code": without_machine_code,
        "joined modules": without_joiner,
    }
    sites = [build_site(), *(without(sources) for without in tricks.values())]
    with ExitStack() as stack:
        hosts = [stack.enter_context(Host(site)) for site in sites]
        turns = in_turns(visit_twice, hosts, repeats)
    return [
        Row.of(
            f"{visit} visit without {trick}",
            [(seconds(turn[side]), seconds(turn[0])) for turn in turns],
            "s",
        )
        for side, trick in enumerate(tricks, start=1)
        for visit, seconds in _VISITS.items()
    ]
