"""Opens a saved game of either kind: text encoding, limits, header and migrations.

A save is one JSON object that begins ``{"format": kind, "version": n}``. What the rest means
is each game's own business.
"""

import codecs
import json
import math
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from meadowmaker.errors import InputError

SaveData = dict[str, Any]
Migration = Callable[[SaveData], SaveData]

MAX_NESTING = 32
MAX_NUMBER_DIGITS = 100

_KIND_NAMES = {
    "meadow-maker-farm": "a Meadow Maker farm",
    "harvest-hollow-game": "a Harvest Hollow game",
}

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class SaveError(InputError):
    """The data is not a save that this game can load. The text says why."""


class NewerSaveError(SaveError):
    """The save comes from a later release. It is probably fine, so never overwrite it."""


def read_save(
    data: str | bytes,
    *,
    kind: str,
    version: int,
    migrations: Mapping[int, Migration],
    max_bytes: int,
) -> SaveData:
    """Return the save as a dict of the given version, or raise `SaveError`.

    ``migrations[n]`` turns a save of version n into one of version n + 1. It may assume a
    well-formed save: whatever it trips over is reported as damage.

    >>> read_save(b'{"format": "demo", "version": 1}', kind="demo", version=2,
    ...           migrations={1: lambda save: {**save, "coins": 0}}, max_bytes=100)
    {'format': 'demo', 'version': 2, 'coins': 0}
    """
    save = _parse(_decode(data, max_bytes))
    _check_kind(save, kind)
    for step in range(_saved_version(save, version), version):
        save = _migrate(save, step, migrations)
    return save


def _decode(data: str | bytes, max_bytes: int) -> str:
    if not isinstance(data, str | bytes):
        raise SaveError("A save must be text.")
    if len(data) > max_bytes:
        raise SaveError(f"This file is too large to be a save: the limit is {max_bytes:,} bytes.")
    if isinstance(data, bytes):
        try:
            data = data.decode(_encoding_of(data))
        except UnicodeDecodeError:
            raise SaveError("This file is not a save: it is not UTF-8 or UTF-16 text.") from None
    return data.lstrip("\ufeff")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # JSON starts with an ASCII character, so a zero byte gives away UTF-16 without a mark.
    if data[:1] == b"\0":
        return "utf-16-be"
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-8"


def _parse(text: str) -> SaveData:
    if not text.strip():
        raise SaveError("This file is empty.")
    if not text.lstrip().startswith("{"):
        raise SaveError("This file is not a save: it does not hold a JSON object.")
    _check_nesting(text)
    try:
        save: SaveData = json.loads(
            text,
            parse_constant=_refuse_number,
            parse_float=_finite_float,
            parse_int=_short_int,
        )
    except json.JSONDecodeError as error:
        if not text.rstrip().endswith("}") and error.msg != "Extra data":
            raise SaveError("This save is cut short: its end is missing.") from None
        raise SaveError(
            f"This save is damaged or cut short: its JSON breaks at line {error.lineno}, "
            f"column {error.colno}."
        ) from None
    return save


def _check_nesting(text: str) -> None:
    """Refuse deep nesting before the parser recurses: in a browser that overflows the stack."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2]).encode("ascii", "ignore")
    other_bytes = bytes(byte for byte in range(256) if byte not in b"[]{}")
    depth = 0
    for bracket in outside_strings.translate(None, other_bytes):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_NESTING:
            raise SaveError(f"This save is nested too deeply: the limit is {MAX_NESTING} levels.")


def _refuse_number(spelling: str) -> NoReturn:
    raise SaveError(f"This save is damaged: {spelling[:20]} is not a number that it can hold.")


def _finite_float(spelling: str) -> float:
    number = float(spelling)
    return number if math.isfinite(number) else _refuse_number(spelling)


def _short_int(spelling: str) -> int:
    return int(spelling) if len(spelling) <= MAX_NUMBER_DIGITS else _refuse_number(spelling)


def _check_kind(save: SaveData, kind: str) -> None:
    found = save.get("format")
    if found == kind:
        return
    wanted = _KIND_NAMES.get(kind, kind)
    if isinstance(found, str) and found in _KIND_NAMES:
        raise SaveError(f"This file is {_KIND_NAMES[found]}, not {wanted}.")
    raise SaveError(f'This file is not {wanted}: its "format" should be "{kind}".')


def _saved_version(save: SaveData, newest: int) -> int:
    found = save.get("version")
    if type(found) is not int or found < 1:
        raise SaveError('This save is damaged: its "version" should be a whole number from 1 up.')
    if found > newest:
        raise NewerSaveError(
            f"This save comes from a newer version of the game (format {found}; this one reads "
            f"up to {newest}). Update the game to open it."
        )
    return found


def _migrate(save: SaveData, step: int, migrations: Mapping[int, Migration]) -> SaveData:
    if step not in migrations:
        raise SaveError(f"This save is too old: version {step} can no longer be read.")
    try:
        return {**migrations[step](save), "version": step + 1}
    except SaveError:
        raise
    except (AttributeError, ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise SaveError(f"This save is damaged: it is not a whole version {step} save.") from error
