"""Bytecode for the modules that the farm starts with, which spares a first visit compiling them.

Only Pyodide's Python can make it and publishing needs no Node, so it is kept in the repository:
`node scripts/compile_start.js` rebuilds it. A module edited since is published as source alone.
"""

import io
import zipfile
import zlib

from meadowmaker.errors import InputError
from meadowmaker.site.sources import BYTECODE, Files, fingerprint

# It names the version of Python that the pages run.
_RUNTIME = "vendor/pyodide/pyodide-lock.json"


def entry_name(path: str, sources: Files) -> str:
    """For a path such as "meadowmaker/errors.py". It changes with the file and with the runtime."""
    made_from = sources[_RUNTIME] + sources[f"py/{path}"]
    return f"{path}.{fingerprint(made_from)}"


def with_bytecode(modules: Files, sources: Files) -> Files:
    """Adds "name.py.code" beside each "name.py" whose bytecode is up to date."""
    bytecode = _unpack(sources[BYTECODE]) if BYTECODE in sources else {}
    files = dict(modules)
    for path in modules:
        if code := bytecode.get(entry_name(path, sources)):
            files[f"{path}.code"] = code
    return files


def _unpack(content: bytes) -> Files:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error) as error:
        advice = "Delete it, or run: node scripts/compile_start.js"
        raise InputError(f"{BYTECODE} is damaged. {advice}") from error
