"""The script that PyScript runs: imports the page's entry module from its zip.

`publish` copies this file into each page. A first visit also runs it just before the memory
snapshot is taken, so that later visits find everything imported already.
"""

import gc
import importlib
import marshal
import sys
import zipimport
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType


class GameImporter:
    """Loads the `meadowmaker` package, from bytecode where there is some (see site/bytecode.py)."""

    def __init__(self, archive: str) -> None:
        self._archive = zipimport.zipimporter(archive)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != "meadowmaker":
            return None
        try:
            is_package = self._archive.is_package(name.replace(".", "/"))
        except ImportError:
            return None
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        path = name.replace(".", "/") + ("/__init__.py" if hasattr(module, "__path__") else ".py")
        try:
            code = marshal.loads(self._archive.get_data(f"{path}.code"))
        except OSError:
            code = compile(self.get_source(name), path, "exec", dont_inherit=True)
        exec(code, module.__dict__)

    def get_source(self, name: str) -> str:
        """Also lets tracebacks quote their lines."""
        return self._archive.get_source(name.replace(".", "/")) or ""


if __name__ == "__main__":
    if "meadowmaker" not in sys.modules:
        sys.meta_path.insert(0, GameImporter("/game.zip"))
    entry = importlib.import_module(Path("/game.entry").read_text())
    # Collection has been off since Python began (see the library's sitecustomize). What exists by
    # now stays for good, so later collections need not look at it.
    gc.freeze()
    gc.enable()
