"""Assembles the whole site in memory. The same sources always give the same bytes."""

import io
import marshal
import sys
import zipfile
import zlib
from collections.abc import Callable
from functools import lru_cache

from meadowmaker.errors import InputError
from meadowmaker.site import installable
from meadowmaker.site.addresses import game_server_url, public_address
from meadowmaker.site.assets import Assets
from meadowmaker.site.bytecode import CannotCompile, compiled
from meadowmaker.site.dependencies import python_closure
from meadowmaker.site.headers import headers_file
from meadowmaker.site.late_modules import with_late_modules_explained
from meadowmaker.site.link_preview import OWN_PICTURE, LinkPreview
from meadowmaker.site.pages import MANIFEST, Page, Release, publish_page
from meadowmaker.site.sources import Files, fingerprint_all, read_sources

LICENCES = "THIRD-PARTY-LICENSES.txt"
LIBRARY = "vendor/pyodide/python_stdlib.zip"
# With the modules beside it, the Python behind scripts.
SCRIPTING = "meadowmaker.browser.farm.scripting.worker"
SCRIPTING_ARCHIVE = "py/scripting.modules"
# Shared farms run in the page, so their archive leaves out what the farm's own has.
FARM = "meadowmaker.browser.farm.page"
TOGETHER = "meadowmaker.browser.farm.together.entry"
TOGETHER_ARCHIVE = "py/together.modules"
# The same bytes from every Python.
_PLAIN_MARSHAL = 2
# Most of it is the same after an edit.
_deflated = lru_cache(maxsize=16)(zlib.compress)


def build_site(
    *,
    game_server: str | None = None,
    address: str | None = None,
    preview: LinkPreview | None = None,
    sources: Files | None = None,
    compiler: Callable[[Files, Files], Files] | None = None,
) -> Files:
    """Every file of the published site, by path.

    `game_server` is where the pages find the game server: a full URL, or "./" for the
    site's own address. Without it they offer no online play. `address` is where shared links lead.
    `compiler` stands in for `bytecode.compiled`.
    """
    preview = preview or LinkPreview()
    sources = read_sources() if sources is None else sources
    sources = {
        path: with_late_modules_explained(content) if path.startswith("js/") else content
        for path, content in sources.items()
    }
    pages = [Page(path, sources[path].decode()) for path in sources if _is_page(path)]
    server = None if game_server is None else game_server_url(game_server)
    address = None if address is None else public_address(address)
    bundles = {page: page.bundles(sources) for page in pages}
    files = _asset_files(pages, sources) | _python_archives(pages, sources, compiler or compiled)
    files.update((each.entry, each.source) for page in pages for each in bundles[page])
    options = repr((server, address, preview.title, preview.description, preview.picture_path))
    release_id = fingerprint_all({**sources, **files, "options": options.encode()})
    release = Release(release_id, sources, Assets(files), server, address, preview, bundles)

    site = release.assets.published() | preview.files(sources)
    site.update((page.name, publish_page(page, release).encode()) for page in pages)
    site[MANIFEST] = installable.web_manifest(release)
    site["sw.js"] = installable.service_worker(release, pages)
    site[LICENCES] = b"".join(sources[path] for path in sources if _is_licence(path))
    site["_headers"] = headers_file(site)
    site[".nojekyll"] = b""
    return dict(sorted(site.items()))


def _asset_files(pages: list[Page], sources: Files) -> Files:
    inlined = (path for page in pages for path in (*page.inlined, *page.styles))
    apart = (*inlined, installable.WORKER_SOURCE, OWN_PICTURE, LIBRARY)
    files = {
        path: content
        for path, content in sources.items()
        if not (_is_page(path) or _is_licence(path) or path.startswith("py/") or path in apart)
    }
    files[f"{LIBRARY}.deflated"] = _deflated_as_one(sources[LIBRARY])
    for page in pages:
        if page.first_models:
            files[page.first_models_file] = _join_first_models(page, sources)
    return files


@lru_cache(maxsize=1)
def _deflated_as_one(library: bytes) -> bytes:
    """A tenth smaller than file by file, and Python has nothing to inflate as it imports."""
    stored = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(library)) as given, zipfile.ZipFile(stored, "w") as archive:
        for entry in given.infolist():
            archive.writestr(entry, given.read(entry), zipfile.ZIP_STORED)
    return zlib.compress(stored.getvalue())


def _python_archives(
    pages: list[Page], sources: Files, compiler: Callable[[Files, Files], Files]
) -> Files:
    course = {path.removeprefix("py/"): sources[path] for path in sources if path.endswith(".toml")}
    together, farm = python_closure(TOGETHER, sources), python_closure(FARM, sources)
    archives = {
        page.python_archive: python_closure(page.python_entry, sources)
        for page in pages
        if page.python_entry
    }
    archives[SCRIPTING_ARCHIVE] = python_closure(SCRIPTING, sources) | course
    archives[TOGETHER_ARCHIVE] = {path: together[path] for path in together.keys() - farm}
    modules = {
        path: files[path] for files in archives.values() for path in files if path not in course
    }
    bytecode = _bytecode(modules, sources, compiler)
    return {name: _pack(files, bytecode) for name, files in archives.items()}


def _pack(files: Files, bytecode: Files) -> bytes:
    """What browser/loader.py reads. Deflated as one, it is a fifth smaller than a zip."""
    packed = {
        f"{path}.code" if path in bytecode else path: bytecode.get(path, files[path])
        for path in sorted(files)
    }
    return _deflated(marshal.dumps(packed, _PLAIN_MARSHAL))


def _bytecode(modules: Files, sources: Files, compiler: Callable[[Files, Files], Files]) -> Files:
    try:
        return compiler(modules, sources)
    except CannotCompile as reason:
        print(
            f"{reason}, so the Python is published as source. It plays the same, "
            "but a first visit starts a little later. Node.js 20 or newer compiles it.",
            file=sys.stderr,
        )
        return {}


def _join_first_models(page: Page, sources: Files) -> bytes:
    """Deflated, because a host would not know to compress this kind of file."""
    paths = [f"models/{name}.glb" for name in page.first_models]
    if missing := [path for path in paths if path not in sources]:
        raise InputError(f"{page.name} names {missing[0]} in first-models, but it is missing.")
    return _deflated(b"".join(sources[path] for path in paths))


def _is_page(path: str) -> bool:
    return path.endswith(".html") and "/" not in path


def _is_licence(path: str) -> bool:
    return path.startswith("vendor/") and path.endswith("/LICENSE")
