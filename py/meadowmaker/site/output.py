"""Writes a built site to disk without ever harming a file that it did not write."""

import contextlib
import json
import zipfile
from pathlib import Path

from meadowmaker.errors import InputError
from meadowmaker.site.sources import ASSET_FOLDERS, WEB_ROOT, Files, fingerprint, zip_files

RECORD = ".published.json"
"""Lists what the last run wrote, so that the next one knows what is its own to replace."""


def write_folder(site: Files, folder: Path) -> None:
    """Add the site to the folder, and remove what an earlier release left there."""
    if folder.resolve() == WEB_ROOT or _is_among_the_sources(folder):
        raise InputError(f"{folder} holds the game's source. Choose another folder, such as dist.")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, not a folder.")
    ours = _still_as_written(folder)
    for path, content in site.items():
        _refuse_to_overwrite(folder / path, content, is_ours=path in ours)

    # Until the new record stands, this one keeps an interrupted run's files ours.
    checksums = {path: [fingerprint(content)] for path, content in site.items()}
    _write_record(folder, {**ours, **{p: checksums[p] + ours.get(p, []) for p in checksums}})
    # Pages last: a folder that is being served never names a file that is not there yet.
    for path in sorted(site, key=lambda path: "/" not in path):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(site[path])
    for path in ours.keys() - site.keys():
        _remove(folder, path)
    _write_record(folder, checksums)


def write_zip(site: Files, target: Path) -> None:
    """With index.html at its root, as itch.io wants it."""
    if _is_among_the_sources(target):
        raise InputError(f"{target} is among the game's source. Choose another place for it.")
    if target.is_file() and target.stat().st_size and not _is_a_zipped_site(target):
        raise InputError(
            f"{target} is in the way: it was not written by publish. "
            "Move it, or choose another name."
        )
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(zip_files(site))


def _is_among_the_sources(path: Path) -> bool:
    """Whatever was written there would be published with the next release."""
    return any(path.resolve().is_relative_to(WEB_ROOT / name) for name in (*ASSET_FOLDERS, "py"))


def _is_a_zipped_site(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return {"index.html", "hollow.html", "sw.js"} <= set(archive.namelist())
    except zipfile.BadZipFile:
        return False


def _still_as_written(folder: Path) -> dict[str, list[str]]:
    """The recorded files that lie inside the folder and that nobody has changed since."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    ours = {}
    for path, checksums in record.items() if isinstance(record, dict) else ():
        file = folder / path
        if file.is_file() and file.resolve().is_relative_to(folder.resolve()):
            checksum = fingerprint(file.read_bytes())
            if isinstance(checksums, list) and checksum in checksums:
                ours[path] = [checksum]
    return ours


def _refuse_to_overwrite(file: Path, content: bytes, *, is_ours: bool) -> None:
    if is_ours or not file.exists() or (file.is_file() and file.read_bytes() == content):
        return
    raise InputError(
        f"{file} is in the way: it was not written by publish, or has been changed since. "
        "Move it, or choose another folder. Nothing was written."
    )


def _write_record(folder: Path, checksums: dict[str, list[str]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RECORD).write_bytes(json.dumps(checksums, indent=0, sort_keys=True).encode())


def _remove(folder: Path, path: str) -> None:
    (folder / path).unlink()
    with contextlib.suppress(OSError):  # Raised by the first folder that is not empty.
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()
