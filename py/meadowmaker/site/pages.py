"""Turns a page of the source tree into its published form."""

import html
import json
import re
from dataclasses import dataclass

from meadowmaker.site.assets import Assets
from meadowmaker.site.bundles import Bundle, bundle
from meadowmaker.site.dependencies import import_map, resolve, script_closure
from meadowmaker.site.link_preview import LinkPreview
from meadowmaker.site.packs import listed_packs
from meadowmaker.site.sources import Files, rules_id

AGE_CHECK = "js/boot/too-old.js"
BOOT_STYLES = "css/boot.css"
THUMBNAILS = "models/thumbnails/index.json"
MANIFEST = "manifest.webmanifest"
THEME_COLOUR = "#1f3d2b"

_BOOT_PICTURE = "icons/carrot.svg"
_FONT = "vendor/nunito/latin.woff2"
_HEAD_MARK = "<!-- publish:head -->"
_LOADER = "py/meadowmaker/browser/loader.py"
_PYTHON_STARTER = "js/boot/python.js"
_WASM = "vendor/pyodide/pyodide.asm.wasm"
_INTERPRETER = "js/boot/interpreter.js"
_PYSCRIPT_PLUGINS = [
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
]

_ENTRY = re.compile(r'<meta\s+name="python-entry"\s+content="([\w.]+)"')
_FIRST_MODELS = re.compile(r'<meta\s+name="first-models"\s+content="([^"]+)"')
_CLASSIC_SCRIPT = re.compile(r'<script\s+src="(?:\./)?(js/[^"]+)"\s*></script>\s*')
_MODULE = re.compile(r'<script\s+type="module"\s+src="(?:\./)?(js/[^"]+)"\s*></script>\s*')
_STYLE_SHEET = re.compile(r'<link\s+rel="stylesheet"\s+href="(?:\./)?(css/[^"]+)"\s*/?>\s*')
_RELATIVE_URL = re.compile(r"""url\(["']?(?![a-z]+:|[/#%])([^"')]+)["']?\)""")
_ASSET_LINK = re.compile(r'\b(src|href)="(?:\./)?((?:css|icons|js|models|vendor)/[^"#]+)')


@dataclass(frozen=True)
class Page:
    name: str
    source: str

    @property
    def python_entry(self) -> str | None:
        match = _ENTRY.search(self.source)
        return match[1] if match else None

    @property
    def python_archive(self) -> str:
        return f"py/{self.name.removesuffix('.html')}.modules"

    @property
    def first_models(self) -> list[str]:
        match = _FIRST_MODELS.search(self.source)
        return match[1].split() if match else []

    @property
    def first_models_file(self) -> str:
        return f"models/{self.name.removesuffix('.html')}.glbs"

    @property
    def inlined(self) -> list[str]:
        """Its scripts that are not modules, which run before anything else has arrived."""
        return [AGE_CHECK, *_CLASSIC_SCRIPT.findall(self.source)]

    @property
    def styles(self) -> list[str]:
        """These go into the page too, since nothing is shown or run until all have arrived."""
        return [*_STYLE_SHEET.findall(self.source), BOOT_STYLES]

    @property
    def modules(self) -> list[str]:
        return _MODULE.findall(self.source)

    def bundles(self, sources: Files) -> list[Bundle]:
        """Python's starter has its own, so that it need not wait for the page's."""
        starter = [bundle(_PYTHON_STARTER, sources)] if self.python_entry else []
        early = script_closure([_PYTHON_STARTER], sources) if starter else []
        return starter + [bundle(path, sources, without=early) for path in self.modules]


@dataclass(frozen=True)
class Release:
    """What all pages of one build have in common."""

    id: str
    sources: Files
    assets: Assets
    game_server: str | None
    address: str | None
    preview: LinkPreview
    bundles: dict[Page, list[Bundle]]


def publish_page(page: Page, release: Release) -> str:
    text = page.source
    for tag in (_STYLE_SHEET, _CLASSIC_SCRIPT, _MODULE):
        text = tag.sub("", text)
    text = _ASSET_LINK.sub(lambda link: f'{link[1]}="{release.assets.url(link[2])}', text)
    text = release.preview.applied_to(text, page.name, release.address)
    return text.replace(_HEAD_MARK, "\n    ".join(_head(page, release)))


def _head(page: Page, release: Release) -> list[str]:
    url = release.assets.url
    joined = {path: each.entry for each in release.bundles[page] for path in each.modules}
    moved = {path: entry for path, entry in joined.items() if path != entry}
    scripts = [path for path in _start_scripts(page, release.sources) if path not in moved]
    wasm = [_WASM] if page.python_entry else []
    build: dict[str, object] = {
        "id": release.id,
        "rules": rules_id(release.sources),
        "address": release.address,
        "roots": release.assets.roots,
        "files": release.assets.checksums,
        "start": [path for path in (*scripts, *wasm) if path in release.assets.files],
        "entries": [each.entry for each in release.bundles[page]],
        "python": page.python_entry
        and {"entry": page.python_entry, "archive": page.python_archive},
    }
    if page.first_models:
        build["firstModels"] = {"path": page.first_models_file, "names": page.first_models}
    if THUMBNAILS in release.sources:
        build["thumbnails"] = json.loads(release.sources[THUMBNAILS])
    if packs := listed_packs(release.sources):
        build["packs"] = packs
    tags = [
        f'<script type="importmap">{_json(import_map(release.sources, url, moved))}</script>',
        f'<script type="application/json" id="build">{_json(build)}</script>',
        f'<template id="manifest"><link rel="manifest" href="{MANIFEST}" /></template>',
        *(f"<script>{release.sources[path].decode()}</script>" for path in page.inlined),
        *([_python_tag(release)] if page.python_entry else []),
        f'<link rel="preload" as="image" fetchpriority="high" href="{url(_BOOT_PICTURE)}" />',
        f'<link rel="preload" as="font" crossorigin href="{url(_FONT)}" />',
        *(f'<link rel="modulepreload" href="{url(path)}" />' for path in scripts),
        f"<style>{''.join(_placed_in_a_page(path, release) for path in page.styles)}</style>",
        f'<link rel="icon" href="{url("icons/icon-48.png")}" />',
        f'<link rel="apple-touch-icon" href="{url("icons/icon-180.png")}" />',
    ]
    if 'name="theme-color"' not in page.source:
        tags.append(f'<meta name="theme-color" content="{THEME_COLOUR}" />')
    if release.game_server:
        tags.append(f'<meta name="game-server" content="{html.escape(release.game_server)}" />')
    return tags


def _placed_in_a_page(style_sheet: str, release: Release) -> str:
    return _RELATIVE_URL.sub(
        lambda link: f'url("{release.assets.url(resolve(style_sheet, link[1]))}")',
        release.sources[style_sheet].decode(),
    )


def _start_scripts(page: Page, sources: Files) -> list[str]:
    """Python's starter first: everything slow waits for it."""
    if not page.python_entry:
        return script_closure(page.modules, sources)
    pyscript = [path for path in sources if re.fullmatch(r"vendor/pyscript/.*\.js", path)]
    groups = ([_PYTHON_STARTER], [_INTERPRETER, *pyscript], page.modules)
    return list(dict.fromkeys(path for group in groups for path in script_closure(group, sources)))


def _python_tag(release: Release) -> str:
    config = {
        "interpreter": f"./{release.assets.url(_INTERPRETER)}",
        "packages_cache": "never",
        "plugins": [f"!{plugin}" for plugin in _PYSCRIPT_PLUGINS],
    }
    # As a string, it is not even parsed where a memory snapshot has run it already.
    loader = f'if "entry" not in globals(): exec({release.sources[_LOADER].decode()!r})'
    return f"""<script type="py" async="false" config='{_json(config)}'>\n{loader}</script>"""


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
