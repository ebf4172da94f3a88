"""The smallest page that runs Python, for testing the start without either game."""

from pathlib import Path

from meadowmaker.site.sources import read_sources

_PLACES = {
    "probe.html": "index.html",
    "probe.js": "js/probe.js",
    "probe.py": "py/meadowmaker/browser/probe.py",
}


def probe_sources():
    """The project's sources, with the probe as the only page."""
    sources = {
        path: content
        for path, content in read_sources().items()
        if not path.endswith(".html") and not path.startswith("models/")
    }
    for name, place in _PLACES.items():
        sources[place] = Path(__file__).with_name(name).read_bytes()
    return sources
