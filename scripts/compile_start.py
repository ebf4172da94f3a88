"""Runs inside Pyodide, for compile_start.js: compiles each module that the farm starts with."""

import marshal
import sys

import meadowmaker.browser.farm.page  # noqa: F401


def compiled_start() -> bytes:
    modules = [module for name, module in sys.modules.items() if name.startswith("meadowmaker")]
    paths = [str(module.__file__).partition("/py/")[2] for module in modules]

    # Only now, so that these do not count as part of the start.
    from meadowmaker.site.bytecode import entry_name
    from meadowmaker.site.sources import read_sources, zip_files

    sources = read_sources()
    entries = {}
    for path in paths:
        code = compile(sources[f"py/{path}"], path, "exec", dont_inherit=True)
        entries[entry_name(path, sources)] = marshal.dumps(code)
    return zip_files(entries)
