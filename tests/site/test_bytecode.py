"""The bytecode that the farm starts from always matches the source beside it."""

import io
import subprocess
import zipfile

import pytest

from meadowmaker.errors import InputError
from meadowmaker.site import build_site
from meadowmaker.site.sources import BYTECODE, WEB_ROOT

GAME = "meadowmaker/farm/game.py"


def compiled_modules(site):
    (archive,) = (content for path, content in site.items() if path.endswith("py/index.zip"))
    names = zipfile.ZipFile(io.BytesIO(archive)).namelist()
    compiled = {name.removesuffix(".code") for name in names if name.endswith(".code")}
    assert compiled <= set(names), "tracebacks quote the source"
    return compiled


def test_it_is_what_the_sources_compile_to(sources, tmp_path):
    rebuilt = tmp_path / "bytecode.zip"
    subprocess.run(["node", WEB_ROOT / "scripts/compile_start.js", rebuilt], check=True)
    is_current = rebuilt.read_bytes() == sources[BYTECODE]
    assert is_current, "run: node scripts/compile_start.js"


def test_an_edited_module_alone_loses_its_bytecode(site, sources):
    edited = {**sources, f"py/{GAME}": sources[f"py/{GAME}"] + b"SPEED = 2\n"}
    assert compiled_modules(site) - compiled_modules(build_site(sources=edited)) == {GAME}


def test_another_runtime_gets_only_source(sources):
    lock_file = "vendor/pyodide/pyodide-lock.json"
    updated = {**sources, lock_file: sources[lock_file] + b"\n"}
    assert compiled_modules(build_site(sources=updated)) == set()


def test_the_site_is_published_without_it_too(sources):
    without = {path: content for path, content in sources.items() if path != BYTECODE}
    assert compiled_modules(build_site(sources=without)) == set()


@pytest.mark.parametrize("damaged", [slice(None), slice(5000, None), slice(100, 101)])
def test_a_damaged_copy_is_named(sources, damaged):
    content = bytearray(sources[BYTECODE])
    content[damaged] = bytes(byte ^ 0xFF for byte in content[damaged])
    with pytest.raises(InputError, match=r"bytecode\.zip is damaged"):
        build_site(sources={**sources, BYTECODE: bytes(content)})
