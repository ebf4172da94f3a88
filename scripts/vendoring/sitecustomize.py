"""Runs as Python starts from the cut library, and makes the rest of that start shorter."""

import gc
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec  # importlib.machinery would take the slow way in.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

_BYTECODE_HEADER = 16


class LibraryImporter:
    """Goes straight to a module of the library. zipimport unpacks each one twice."""

    def __init__(self, archive: str) -> None:
        self._archive = zipimport.zipimporter(archive)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        try:
            is_package = self._archive.is_package(stem)
        except ImportError:
            return None
        place = f"{self._archive.archive}/{stem}"
        origin = f"{place}/__init__.pyc" if is_package else f"{place}.pyc"
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [place] if is_package else None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        namespace = vars(module)
        bytecode = self._archive.get_data(namespace["__file__"])
        exec(marshal.loads(bytecode[_BYTECODE_HEADER:]), namespace)

    def __getattr__(self, name: str) -> object:
        """The rest of a loader's methods, such as `get_code` and `get_data`."""
        return getattr(self._archive, name)


class Deferred:
    """Stands for a module, and imports it when something in it is first asked for."""

    __spec__ = None

    def __init__(self, name: str) -> None:
        self.__name = name

    def __getattr__(self, attribute: str) -> object:
        __import__(self.__name)
        return getattr(sys.modules[self.__name], attribute)


# Starting makes many objects and little garbage. The page's loader turns collection back on.
gc.disable()
# After the built-in and frozen modules, and ahead of sys.path.
sys.meta_path.insert(-1, LibraryImporter(__file__.rpartition("/")[0]))
# Pyodide's C code imports asyncio next, but needs it only to await something. It gets this
# stand-in, which `pyodide/__init__.py` then takes out again (see stdlib_patches.py).
sys.modules["asyncio"] = Deferred("asyncio")  # type: ignore[assignment]
