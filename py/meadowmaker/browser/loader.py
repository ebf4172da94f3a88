"""The script that PyScript runs: imports the page's entry module from its zip.

Publishing needs no Python 3.14, so the game ships as source. What is compiled here is handed
back to the page, which keeps it for the next visit. `publish` copies this file into each page.
"""

import gc
import importlib
import marshal
import sys
import zipimport
import zlib
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType


class GameImporter:
    """Finds and loads the `meadowmaker` package, compiling each module at most once."""

    def __init__(self, archive: str, bytecode: bytes) -> None:
        self._archive = zipimport.zipimporter(archive)
        intact = bytecode[:4] == _checksum(bytecode[4:])
        self._compiled: dict[str, CodeType] = marshal.loads(bytecode[4:]) if intact else {}
        self.reused_modules = len(self._compiled)
        self._count_when_asked = self.reused_modules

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
        if name not in self._compiled:
            path = name.replace(".", "/") + (
                "/__init__.py" if hasattr(module, "__path__") else ".py"
            )
            self._compiled[name] = compile(self.get_source(name), path, "exec", dont_inherit=True)
        exec(self._compiled[name], module.__dict__)

    def get_source(self, name: str) -> str:
        """Also lets tracebacks quote their lines."""
        return self._archive.get_source(name.replace(".", "/")) or ""

    def new_bytecode(self) -> bytes | None:
        """What to pass as `bytecode` next time, if anything has been compiled since last asked."""
        if len(self._compiled) == self._count_when_asked:
            return None
        self._count_when_asked = len(self._compiled)
        code = marshal.dumps(self._compiled)
        return _checksum(code) + code


def _checksum(data: bytes) -> bytes:
    return zlib.adler32(data).to_bytes(4)


if __name__ == "__main__":
    importer = GameImporter("/game.zip", Path("/game.bytecode").read_bytes())
    sys.meta_path.insert(0, importer)
    entry = importlib.import_module(Path("/game.entry").read_text())
    # Collection has been off since Python began (see the library's sitecustomize). What exists by
    # now stays for good, so later collections need not look at it.
    gc.freeze()
    gc.enable()
