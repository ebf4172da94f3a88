"""Joins the modules that a page starts with into one file, because each request slows the start.

Publishing has no Node, so this knows only the forms that our own scripts use: named imports and
exported declarations, each at the start of a line. With any other form the modules stay apart,
which is slower but the same. A bundle replaces its entry module and exports every name in it, and
the page's import map sends later imports of the other modules there.
"""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from meadowmaker.site.sources import Files

_IMPORT = re.compile(r'^import\s+(?:\{([^}]*)\}\s+from\s+)?"([^"]+)";\n', re.M)
_EXPORT = re.compile(
    r"^export\s+(?=const\s+\{([\w\s,]+)\}|(?:const|class|(?:async\s+)?function\*?)\s+(\w+))", re.M
)
_LATE_IMPORT = re.compile(r'\bimport\(\s*"(\.[^"]+)"')
_OTHER_FORMS = re.compile(r"^(?:import|export)\b|^(?:\w.*\W)?await\s|\bimport\.meta\b", re.M)


class _CannotJoin(Exception):
    pass


@dataclass(frozen=True)
class Bundle:
    entry: str
    modules: tuple[str, ...]
    source: bytes


def bundle(entry: str, sources: Files, *, without: Collection[str] = ()) -> Bundle:
    """`entry` and all of ours that it imports statically, but for the modules in `without`."""
    try:
        joiner = _Joiner(entry, sources, without)
    except _CannotJoin:
        return Bundle(entry, (entry,), sources[entry])
    return Bundle(entry, tuple(joiner.bodies), "\n".join(joiner.lines()).encode())


class _Joiner:
    """Each module becomes a function that runs once, in the order that modules would run."""

    def __init__(self, entry: str, sources: Files, without: Collection[str]) -> None:
        self.bodies: dict[str, str] = {}
        self._folder = posixpath.dirname(entry)
        self._sources = sources
        self._without = without
        self._variables: dict[str, str] = {}
        self._outside: list[str] = []
        self._exported_by: dict[str, str] = {}
        self._add(entry)

    def lines(self) -> Iterator[str]:
        yield from self._outside
        yield from self.bodies.values()
        for name, variable in self._exported_by.items():
            # Under another name, so that it cannot hide a global from the other modules.
            yield f"const $_{name} = {variable}.{name}; export {{ $_{name} as {name} }};"

    def _add(self, path: str) -> str:
        if path in self.bodies:
            return self._variables[path]
        if path in self._variables or path not in self._sources:
            raise _CannotJoin  # A cycle, or a mistake that the page will report.
        variable = self._variables[path] = f"${len(self._variables)}"
        source = self._sources[path].decode()

        def bind(found: re.Match[str]) -> str:
            names = " ".join((found[1] or "").split()).replace(" as ", ": ")
            return f"const {{ {names} }} = {self._module(path, found[2])};\n"

        def from_the_bundle(found: re.Match[str]) -> str:
            return f'import("{self._relative(_resolve(path, found[1]))}"'

        exports = re.findall(r"\w+", " ".join(map(" ".join, _EXPORT.findall(source))))
        body = _EXPORT.sub("", _IMPORT.sub(bind, source))
        if _OTHER_FORMS.search(body) or not self._exported_by.keys().isdisjoint(exports):
            raise _CannotJoin
        self._exported_by |= dict.fromkeys(exports, variable)
        body = _LATE_IMPORT.sub(from_the_bundle, body)
        result = f"return {{ {', '.join(exports)} }};"
        self.bodies[path] = f"// {path}\nconst {variable} = (() => {{\n{body}\n{result}\n}})();"
        return variable

    def _module(self, importer: str, specifier: str) -> str:
        """The variable that holds a module's exports."""
        if specifier.startswith("."):
            path = _resolve(importer, specifier)
            if path not in self._without:
                return self._add(path)
            specifier = self._relative(path)
        if specifier not in self._variables:
            variable = self._variables[specifier] = f"${len(self._variables)}"
            self._outside.append(f'import * as {variable} from "{specifier}";')
        return self._variables[specifier]

    def _relative(self, path: str) -> str:
        return f"./{posixpath.relpath(path, self._folder)}"


def _resolve(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))
