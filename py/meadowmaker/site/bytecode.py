"""Bytecode for the modules that the farm starts with, which spares a first visit compiling them.

Only Pyodide's Python can make it and publishing needs no Node, so it is kept in the repository:
`node scripts/compile_start.js` rebuilds it. A module edited since is published as source alone.
"""

import io
import zipfile

from meadowmaker.site.sources import BYTECODE, Files, fingerprint

# It names the version of Python that the pages run.
_RUNTIME = "vendor/pyodide/pyodide-lock.json"


def entry_name(path: str, sources: Files) -> str:
    """For a path such as "meadowmaker/errors.py". It changes with the file and with the runtime."""
    made_from = sources[_RUNTIME] + sources[f"py/{path}"]
    return f"{path}.{fingerprint(made_from)}"


def with_bytecode(modules: Files, sources: Files) -> Files:
    """Adds "name.py.code" beside each "name.py" whose bytecode is up to date."""
    files = dict(modules)
    if BYTECODE not in sources:
        return files
    with zipfile.ZipFile(io.BytesIO(sources[BYTECODE])) as archive:
        entries = set(archive.namelist())
        for path in modules:
            if (name := entry_name(path, sources)) in entries:
                files[f"{path}.code"] = archive.read(name)
    return files
