"""Cache and security headers, for our own servers and for hosts that read a `_headers` file."""

import base64
import hashlib
import re
from urllib.parse import urlsplit

from meadowmaker.site.assets import STATIC
from meadowmaker.site.sources import Files

KEEP_FOR_EVER = "public, max-age=31536000, immutable"
ALWAYS_CHECK = "no-cache"

_INLINE_SCRIPT = re.compile(rb'<script(?: type="importmap")?>(.*?)</script>', re.S)
_GAME_SERVER = re.compile(rb'<meta name="game-server" content="(http[^"]+)"')


def cache_control(path: str) -> str:
    return KEEP_FOR_EVER if path.startswith(STATIC) else ALWAYS_CHECK


def security_headers(site: Files) -> dict[str, str]:
    """Framing stays allowed: itch.io and blogs show the games in an iframe."""
    pages = b"".join(content for path, content in site.items() if path.endswith(".html"))
    inline_scripts = sorted({_script_hash(script) for script in _INLINE_SCRIPT.findall(pages)})
    policy = {
        "default-src": ["'self'"],
        # PyScript does not start without eval.
        "script-src": ["'self'", "'unsafe-eval'", *inline_scripts],
        # Three.js starts its Draco and KTX2 decoders from blobs.
        "worker-src": ["'self'", "blob:"],
        "style-src": ["'self'", "'unsafe-inline'"],
        "img-src": ["'self'", "blob:", "data:"],
        "connect-src": ["'self'", "blob:", "data:", *_game_server_origins(pages)],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
    }
    return {
        "Content-Security-Policy": "; ".join(" ".join([key, *policy[key]]) for key in policy),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def headers_file(site: Files) -> bytes:
    """In the format of Netlify and Cloudflare Pages."""
    rules = {"/*": security_headers(site), f"/{STATIC}*": {"Cache-Control": KEEP_FOR_EVER}}
    for path in ["", *sorted(path for path in site if not path.startswith(STATIC))]:
        rules[f"/{path}"] = {"Cache-Control": ALWAYS_CHECK}
    lines = []
    for pattern, headers in rules.items():
        lines += [pattern, *(f"  {name}: {value}" for name, value in headers.items())]
    return "\n".join([*lines, ""]).encode()


def _script_hash(script: bytes) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script).digest()).decode()}'"


def _game_server_origins(pages: bytes) -> list[str]:
    match = _GAME_SERVER.search(pages)
    if not match:
        return []
    url = urlsplit(match[1].decode())
    return [f"{url.scheme}://{url.netloc}", f"{url.scheme.replace('http', 'ws')}://{url.netloc}"]
