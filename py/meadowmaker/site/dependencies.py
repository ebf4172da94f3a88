"""Follows imports, so that a page downloads only its own code, and all of it at once."""

import ast
import functools
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator

from meadowmaker.site.js_modules import static_specifiers
from meadowmaker.site.sources import Files

_THREE = "vendor/three/three.js"
_THREE_EXTRAS = "vendor/three/extras.js"
IMPORTER = "js/farm/imports/"
_CODEMIRROR = "vendor/codemirror/codemirror.js"
_PACKAGES = {
    "@pyscript/core": "vendor/pyscript/core.js",
    "@zip.js/zip.js/lib/zip-core-custom.js": "vendor/zip/zip.js",
    "preact": "vendor/preact/preact.js",
    "three": _THREE,
    "pyodide": "vendor/pyodide/pyodide.js",
    "pyodide/pyodide.asm.mjs": "vendor/pyodide/pyodide.asm.js",
}

_THREE_ADDON = re.compile(rb'from "(three/addons/[\w/.-]+)"')
_CODEMIRROR_IMPORT = re.compile(rb'from "(@(?:codemirror|lezer)/[\w-]+)"')


def python_closure(entry: str, sources: Files) -> Files:
    """The module, those beside it or in its panels/, and all that they import, by path in py/."""
    # A page may import the modules beside its entry by name, when it first needs them.
    folder = posixpath.dirname(f"py/{entry.replace('.', '/')}")
    beside = (path for path in sources if posixpath.dirname(path) in (folder, f"{folder}/panels"))
    first = [*_module_files(entry), *beside]
    paths = _closure(first, lambda path: _imported_files(path, sources[path]), sources)
    return {path.removeprefix("py/"): sources[path] for path in paths}


@functools.lru_cache(maxsize=1024)
def _imported_files(path: str, source: bytes) -> frozenset[str]:
    modules = python_imports(path, source)
    return frozenset(file for module in modules for file in _module_files(module))


@functools.lru_cache(maxsize=1024)
def python_imports(path: str, source: bytes) -> frozenset[str]:
    """Every dotted name that a file imports. Some name attributes, not modules."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return frozenset()  # The page that imports this file will say so; the others still work.
    package = path.split("/")[1:-1]
    names: set[str] = set()
    for node in _statements(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            module = ".".join([*base, node.module] if node.module else base)
            names.add(module)
            names.update(f"{module}.{alias.name}" for alias in node.names)
    return frozenset(names)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Expressions, which are most of a tree, cannot hold an import."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)


def _module_files(module: str) -> Iterator[str]:
    """Where a module, and each package above it, might be."""
    path = "py"
    for part in module.split("."):
        path += f"/{part}"
        yield f"{path}.py"
        yield f"{path}/__init__.py"


def script_closure(entries: Iterable[str], sources: Files) -> list[str]:
    """These ES modules and all that they import statically."""

    def imported_files(path: str) -> Iterator[str]:
        if path.startswith("vendor/"):
            return
        for name in static_specifiers(sources[path].decode(errors="replace")):
            if name.startswith("."):
                yield resolve(path, name)
            elif name.startswith("three/"):
                yield from (_addon_file(name), _THREE_EXTRAS, _THREE)
            elif name in _PACKAGES:
                yield _PACKAGES[name]

    return _closure(entries, imported_files, sources)


def resolve(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


def import_map(
    sources: Files, url: Callable[[str], str], moved: dict[str, str]
) -> dict[str, object]:
    """The file behind each npm name, and behind each module that has `moved` into a bundle.

    The importer sees more of Three.js than a start needs.
    """
    scripts = b"".join(source for path, source in sources.items() if path.startswith("js/"))
    addons = sorted(name.decode() for name in _THREE_ADDON.findall(scripts))
    editor = sorted(name.decode() for name in _CODEMIRROR_IMPORT.findall(scripts))
    files = _PACKAGES | {name: _addon_file(name) for name in addons}
    files |= dict.fromkeys(editor, _CODEMIRROR)
    files |= {f"./{url(path)}": entry for path, entry in moved.items()}
    return {
        "imports": {name: f"./{url(path)}" for name, path in files.items()},
        "scopes": {f"./{url(IMPORTER)}": {"three": f"./{url(_THREE_EXTRAS)}"}},
    }


def _addon_file(name: str) -> str:
    return f"vendor/three/{posixpath.basename(name)}"


def _closure(
    start: Iterable[str], following: Callable[[str], Iterable[str]], sources: Files
) -> list[str]:
    """Breadth first, leaving out what does not exist."""
    found: list[str] = []
    waiting = list(start)
    for path in waiting:
        if path in sources and path not in found:
            found.append(path)
            waiting.extend(following(path))
    return found
