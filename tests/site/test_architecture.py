"""Imports point toward the rules, and never back."""

import re
import subprocess
import sys

import pytest

from meadowmaker.site.imports import python_imports
from meadowmaker.site.sources import WEB_ROOT

SHARED = {"errors", "savefile"}
MAY_IMPORT = {
    "errors": set(),
    "savefile": {"errors"},
    "farm": SHARED,
    "hollow": SHARED,
    "showcase": SHARED | {"farm"},
    "packs": SHARED | {"farm"},
    "farmhand": SHARED | {"farm", "packs", "site"},
    "browser": SHARED | {"farm", "farmhand", "hollow", "packs", "showcase"},
    "art": {"errors"},
    "site": {"errors"},
    "server": SHARED | {"hollow", "site"},
    "cli": {"errors", "site"},
}
# No browser, no input or output, no wall clock.
PURE_LIBRARY = """
    __future__ array base64 bisect codecs collections dataclasses enum functools heapq itertools
    json math operator random re struct types typing unicodedata zlib
"""


def imports_of(part, sources):
    return {
        (path, module)
        for path, source in sources.items()
        if re.match(rf"py/meadowmaker/{part}(/|\.py)", path)
        for module in python_imports(path, source)
    }


def test_every_part_has_a_place(sources):
    parts = {path.split("/")[2].removesuffix(".py") for path in sources if path.startswith("py/")}
    assert parts - {"__init__"} == set(MAY_IMPORT)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_a_part_imports_only_the_parts_below_it(sources, part):
    assert not {
        (path, module)
        for path, module in imports_of(part, sources)
        if module.startswith("meadowmaker.")
        and module.split(".")[1] not in MAY_IMPORT[part] | {part}
    }


@pytest.mark.parametrize(
    ("part", "allowed"),
    [
        *((part, PURE_LIBRARY.split()) for part in ("farm", "hollow", "savefile")),
        *((part, sys.stdlib_module_names) for part in ("site", "cli")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_rules_are_pure_and_publishing_needs_no_package(sources, part, allowed):
    assert not {
        (path, module)
        for path, module in imports_of(part, sources)
        if module.partition(".")[0] not in {*allowed, "meadowmaker"}
    }


def test_the_shared_scripts_know_neither_game(sources):
    for path, source in sources.items():
        if re.match(r"js/(boot|kit|offline|storage)/", path):
            assert not re.search(rb'from "[./]+(farm|hollow|gallery)/', source), path


def test_the_three_js_bundles_hold_just_what_is_imported(sources):
    scripts = b"\n".join(source for path, source in sources.items() if path.startswith("js/"))
    clauses = re.findall(r'^import\s+([^;]*?)\s+from "three[/"]', scripts.decode(), re.M)
    assert clauses
    assert all(clause.startswith("{") for clause in clauses), "import Three.js by name"
    check = ["node", WEB_ROOT / "scripts/vendoring/stale.js"]
    stale = subprocess.run(check, capture_output=True, check=True, text=True).stdout
    assert stale.split() == [], "run: node scripts/vendor.js three"
