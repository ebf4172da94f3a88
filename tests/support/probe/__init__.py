"""The smallest page that runs Python, for testing the start without either game."""

from pathlib import Path

from meadowmaker.site.sources import read_sources

_GAME_FOLDERS = ("js/farm/", "js/gallery/", "js/hollow/", "models/")
_PLACES = {
    "probe.html": "index.html",
    "probe.js": "js/probe.js",
    "probe.py": "py/meadowmaker/browser/probe.py",
}


def probe_sources():
    """The project's sources, with the probe as index.html and, without Python, as plain.html."""
    sources = {
        path: content
        for path, content in read_sources().items()
        if not path.endswith(".html") and not path.startswith(_GAME_FOLDERS)
    }
    for name, place in _PLACES.items():
        sources[place] = Path(__file__).with_name(name).read_bytes()
    sources["plain.html"] = sources["index.html"].replace(b"python-entry", b"no-python")
    return sources
