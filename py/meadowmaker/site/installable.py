"""The two files that make the site an app: its manifest and its service worker."""

import json

from meadowmaker.site.imports import IMPORTER, script_closure
from meadowmaker.site.packs import listed_packs
from meadowmaker.site.pages import MANIFEST, THEME_COLOUR, Page, Release
from meadowmaker.site.sources import fingerprint

WORKER_SOURCE = "js/offline/service-worker.js"
WORKSHOP_ARCHIVE = "py/workshop.zip"

_RELEASE_PLACEHOLDER = '"publish:release"'
# Kept offline only on a site with content packs, or only for someone who has run a script.
_FOR_PACKS = ("vendor/micropip/", WORKSHOP_ARCHIVE)
_FOR_SCRIPTS = ("vendor/micropip/whole_library.zip", "vendor/codemirror/", WORKSHOP_ARCHIVE)
# Kept offline only for someone who has imported a model, apart from what a page starts with.
_FOR_MODELS = (IMPORTER, "css/farm/imports", "vendor/three/", "vendor/zip/")


def web_manifest(release: Release) -> bytes:
    icons = [
        {
            "src": release.assets.url(f"icons/{name}-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in [
            ("icon", 192, "any"),
            ("icon", 512, "any"),
            ("maskable", 512, "maskable"),
        ]
    ]
    manifest = {
        "name": "Meadow Maker",
        "short_name": "Meadow Maker",
        "description": "Grow a little farm, or play Harvest Hollow with friends.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#8fd3ff",
        "theme_color": THEME_COLOUR,
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [{"name": "Harvest Hollow", "url": "hollow.html"}],
    }
    return json.dumps(manifest, indent=2).encode()


def service_worker(release: Release, pages: list[Page]) -> bytes:
    """The worker's source, told which files make up this release."""
    has_packs = bool(listed_packs(release.sources))
    checksums = {MANIFEST: fingerprint(web_manifest(release))}
    for_scripts = []
    for path, (_, checksum) in release.assets.checksums.items():
        url = release.assets.url(path)
        if has_packs and path.startswith(_FOR_PACKS):
            checksums[url] = checksum
        elif path.startswith(_FOR_SCRIPTS):
            checksums[url] = checksum
            for_scripts.append(url)
        elif not path.startswith(_FOR_PACKS):
            checksums[url] = checksum
    at_start = script_closure([js for page in pages for js in page.linked(".js")], release.sources)
    for_models = [
        release.assets.url(path)
        for path in release.assets.files
        if path.startswith(_FOR_MODELS) and path not in at_start
    ]
    contents = {
        "id": release.id,
        "pages": [page.name for page in pages],
        "checksums": checksums,
        "optional": {"scripts": for_scripts, "models": for_models},
    }
    source = release.sources[WORKER_SOURCE].decode()
    return source.replace(_RELEASE_PLACEHOLDER, json.dumps(contents, indent=2)).encode()
