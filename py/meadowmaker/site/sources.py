"""Finds and reads the files that the site is made from."""

import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents by path. Paths are relative and use forward slashes."""

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the pages inside the package; a checkout has them at its top.
_BUNDLED = _PACKAGE / "site" / "web"
WEB_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]

ASSET_FOLDERS = ("css", "icons", "js", "models", "vendor")
BYTECODE = "py/meadowmaker/site/bytecode.zip"
_UNPUBLISHED_ENDINGS = (".d.ts", ".md", "~", ".tmp")
_TEXT_ENDINGS = (".css", ".html", ".js", ".json", ".py", ".svg")


def read_sources() -> Files:
    """Pages, assets and Python, with paths as in a checkout."""
    paths = {page.name: page for page in WEB_ROOT.glob("*.html")}
    for folder in ASSET_FOLDERS:
        for path in (WEB_ROOT / folder).rglob("*"):
            hidden = path.name.startswith(".")
            if path.is_file() and not hidden and not path.name.endswith(_UNPUBLISHED_ENDINGS):
                paths[path.relative_to(WEB_ROOT).as_posix()] = path
    bytecode = _PACKAGE.glob(BYTECODE.removeprefix("py/meadowmaker/"))
    for path in (*_PACKAGE.rglob("*.py"), *bytecode):
        paths[f"py/meadowmaker/{path.relative_to(_PACKAGE).as_posix()}"] = path
    return {name: _read(paths[name]) for name in sorted(paths)}


def _read(path: Path) -> bytes:
    content = path.read_bytes()
    # The same commit gives the same site, whichever line endings it was checked out with.
    return content.replace(b"\r\n", b"\n") if path.name.endswith(_TEXT_ENDINGS) else content


def fingerprint(content: bytes) -> str:
    """The start of the SHA-256, in hex."""
    return hashlib.sha256(content).hexdigest()[:16]


def fingerprint_all(files: Files) -> str:
    listing = "".join(f"{path} {fingerprint(files[path])}\n" for path in sorted(files))
    return fingerprint(listing.encode())


def zip_files(files: Files) -> bytes:
    """A zip that depends on nothing but the names and contents."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
