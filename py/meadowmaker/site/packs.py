"""Puts content packs among a site's sources. Their code runs only in the page, never here."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from meadowmaker.errors import InputError
from meadowmaker.site.reading import read_limited
from meadowmaker.site.sources import Files

PACKS = "packs/"
MOST_BYTES = 20_000_000

_WHEEL_NAME = re.compile(r"[A-Za-z0-9][\w.]*(-[\w.!+]+){4,5}\.whl", re.ASCII)
_MODEL = re.compile(r"(?:^|/)models/([a-z0-9-]+)\.glb$")


def pack_name(wheel_name: str) -> str:
    """
    >>> pack_name("Meadow_Orchard-1.0-py3-none-any.whl")
    'meadow-orchard'
    """
    return re.sub(r"[_.]+", "-", wheel_name.partition("-")[0]).lower()


def with_packs(sources: Files, wheels: Iterable[Path]) -> Files:
    """Each wheel, in the order given, and its models in a folder of their own."""
    sources = dict(sources)
    for wheel in wheels:
        content, name = _read_wheel(wheel), pack_name(wheel.name)
        if any(pack["name"] == name for pack in listed_packs(sources)):
            raise InputError(f"The pack {name} is given twice.")
        sources[PACKS + wheel.name] = content
        for model, data in _models(wheel, content).items():
            sources[f"models/{name}/{model}.glb"] = data
    return sources


def listed_packs(sources: Files) -> list[dict[str, str]]:
    paths = [path for path in sources if path.startswith(PACKS)]
    return [{"name": pack_name(path.removeprefix(PACKS)), "path": path} for path in paths]


def model_names(sources: Files) -> set[str]:
    models = (path for path in sources if path.startswith("models/") and path.endswith(".glb"))
    return {path.removeprefix("models/").removesuffix(".glb") for path in models}


def _read_wheel(wheel: Path) -> bytes:
    if not _WHEEL_NAME.fullmatch(wheel.name):
        raise InputError(f"{wheel} is not named like a wheel: orchard-1.0-py3-none-any.whl.")
    return read_limited(wheel, MOST_BYTES)


def _models(wheel: Path, content: bytes) -> Files:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
                raise InputError(f"The pack {wheel} unpacks to more than {MOST_BYTES:,} bytes.")
            matches = filter(None, map(_MODEL.search, archive.namelist()))
            return {match[1]: archive.read(match.string) for match in matches}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"The pack {wheel} is not a wheel, or is damaged: {error}.") from None
