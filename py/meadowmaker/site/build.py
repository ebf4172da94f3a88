"""Assembles the whole site in memory. The same sources always give the same bytes."""

import zlib
from urllib.parse import urlsplit

from meadowmaker.errors import InputError
from meadowmaker.site import installable
from meadowmaker.site.assets import Assets
from meadowmaker.site.bytecode import with_bytecode
from meadowmaker.site.headers import headers_file
from meadowmaker.site.imports import python_closure
from meadowmaker.site.pages import EARLY_SCRIPT, MANIFEST, Page, Release, publish_page
from meadowmaker.site.sources import Files, fingerprint_all, read_sources, zip_files

LICENCES = "THIRD-PARTY-LICENSES.txt"
# With the modules beside it, the Python behind scripts and content packs.
WORKSHOP = "meadowmaker.browser.farm.workshop.worker"


def build_site(*, game_server: str | None = None, sources: Files | None = None) -> Files:
    """Every file of the published site, by path.

    `game_server` is where the pages find online Harvest Hollow: a full URL, or "./" for the
    site's own address. Without it they offer no online play.
    """
    sources = read_sources() if sources is None else sources
    pages = [Page(path, sources[path].decode()) for path in sources if _is_page(path)]
    server = None if game_server is None else _server_url(game_server)
    release_id = fingerprint_all({**sources, "game server": str(server).encode()})
    bundles = {page: page.bundles(sources) for page in pages}
    files = _asset_files(pages, sources)
    files.update((each.entry, each.source) for page in pages for each in bundles[page])
    release = Release(release_id, sources, Assets(files), server, bundles)

    site = release.assets.published()
    site.update((page.name, publish_page(page, release).encode()) for page in pages)
    site[MANIFEST] = installable.web_manifest(release)
    site["sw.js"] = installable.service_worker(release, pages)
    site[LICENCES] = b"".join(sources[path] for path in sources if _is_licence(path))
    site["_headers"] = headers_file(site)
    site[".nojekyll"] = b""
    return dict(sorted(site.items()))


def _asset_files(pages: list[Page], sources: Files) -> Files:
    inlined = (EARLY_SCRIPT, installable.WORKER_SOURCE)
    files = {
        path: content
        for path, content in sources.items()
        if not (_is_page(path) or _is_licence(path) or path.startswith("py/") or path in inlined)
    }
    for page in pages:
        if page.python_entry:
            modules = python_closure(page.python_entry, sources)
            files[page.python_archive] = zip_files(with_bytecode(modules, sources))
        if page.first_models:
            files[page.first_models_file] = _join_first_models(page, sources)
    files[installable.WORKSHOP_ARCHIVE] = zip_files(python_closure(WORKSHOP, sources))
    return files


def _join_first_models(page: Page, sources: Files) -> bytes:
    """Deflated, because a host would not know to compress this kind of file."""
    paths = [f"models/{name}.glb" for name in page.first_models]
    if missing := [path for path in paths if path not in sources]:
        raise InputError(f"{page.name} names {missing[0]} in first-models, but it is missing.")
    return zlib.compress(b"".join(sources[path] for path in paths))


def _is_page(path: str) -> bool:
    return path.endswith(".html") and "/" not in path


def _is_licence(path: str) -> bool:
    return path.startswith("vendor/") and path.endswith("/LICENSE")


def _server_url(url: str) -> str:
    """The URL with a closing slash, so that "api/games" resolves below it."""
    if url != "./" and not _is_plain_web_address(url):
        raise InputError(
            f"The game server's URL should look like https://games.example.org/, not {url!r}."
        )
    return url.rstrip("/") + "/"


def _is_plain_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_address = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # It also goes into a header, where these characters would mean something else.
    is_plain = url.isascii() and url.isprintable() and not set(url) & set(" \"'<>;,*?#@&\\")
    return parts.scheme in ("http", "https") and has_address and is_plain
