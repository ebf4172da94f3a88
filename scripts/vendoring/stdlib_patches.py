"""Changes to the cut library. Each moves an import from every start to its first use.

Importing asyncio then also sets up Pyodide's event loop, which replaces `time.sleep`.
`Deferred` is in sitecustomize.py.
"""

from collections.abc import Callable

Patch = Callable[[str], str]


def replace(old: str, new: str) -> Patch:
    def patch(source: str) -> str:
        if old not in source:
            raise ValueError(f"A patch no longer fits: {old!r} is gone.")
        return source.replace(old, new)

    return patch


def append(code: str) -> Patch:
    return lambda source: f"{source}\n{code}\n"


def defer(statement: str, *modules: str) -> Patch:
    """On one line, as the import was, so that tracebacks keep their line numbers."""
    bindings = "; ".join(f"{module} = _Deferred({module!r})" for module in modules)
    return replace(
        f"{statement}\n", f"from sitecustomize import Deferred as _Deferred; {bindings}\n"
    )


PATCHES: dict[str, list[Patch]] = {
    # The event loop is set up by whichever of asyncio and pyodide.webloop is imported first.
    "pyodide/__init__.py": [
        # A memory snapshot expects Python to hold this object of JavaScript's, as webloop did.
        replace(
            "from .webloop import _initialize_event_loop\n",
            "from pyodide_js._api import scheduleCallback as _schedule_callback\n",
        ),
        # From here on, `import asyncio` gets the real module and not sitecustomize's stand-in.
        replace(
            "_initialize_event_loop()\ndel _initialize_event_loop\n",
            "del __import__('sys').modules['asyncio']\n",
        ),
    ],
    "asyncio/__init__.py": [append("__import__('pyodide.webloop')")],
    "pyodide/webloop.py": [append("_initialize_event_loop()")],
    # Only installing a package unpacks archives.
    "pyodide/_package_loader.py": [
        defer("import shutil", "shutil"),
        defer("from tempfile import NamedTemporaryFile", "tempfile"),
        defer("from zipfile import ZipFile", "zipfile"),
        replace("NamedTemporaryFile", "tempfile.NamedTemporaryFile"),
        replace("ZipFile", "zipfile.ZipFile"),
        replace("if IN_PYODIDE:\n    shutil.", "def _register_wheels():\n    shutil."),
    ],
    "pyodide/common.py": [defer("import shutil", "shutil")],
    "shutil.py": [
        append("__import__('pyodide._package_loader')._package_loader._register_wheels()")
    ],
    "traceback.py": [defer("import _colorize", "_colorize")],
    "pyscript/display.py": [defer("import base64,html,io", "base64", "html", "io")],
    "pyscript/events.py": [defer("import asyncio,inspect", "asyncio", "inspect")],
}


def patched(sources: dict[str, str]) -> dict[str, str]:
    result = dict(sources)
    for path, patches in PATCHES.items():
        for patch in patches:
            result[path] = patch(result[path])
    return result
