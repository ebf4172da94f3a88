"""Reads a file that was named on the command line."""

from pathlib import Path

from meadowmaker.errors import InputError


def read_limited(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise InputError(f"{path} is too large: the limit is {most_bytes:,} bytes.")
    return data
