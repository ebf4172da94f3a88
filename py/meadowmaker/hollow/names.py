"""Players' names: any script, trimmed, short, visible and distinct."""

import unicodedata

from meadowmaker.errors import InputError

from .content import MAX_PLAYERS, MIN_PLAYERS

MAX_NAME_LENGTH = 24
_MAX_RAW_LENGTH = 1000

# These reorder the text that follows them, so one name could garble a whole line of the log.
_DIRECTION_CONTROLS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))
# Letters, symbols and marks that draw nothing: Hangul fillers, blank Braille, variation selectors.
_BLANKS = frozenset(
    map(chr, [0x034F, 0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)])
)


def clean_name(name: object, field: str = "name") -> str:
    """The name as it will be shown, or an InputError that names `field`.

    >>> clean_name("  Ada   Oak ")
    'Ada Oak'
    """
    if not isinstance(name, str):
        raise InputError(f"{field} must be text")
    too_long = f"{field} must be at most {MAX_NAME_LENGTH} characters long"
    if len(name) > _MAX_RAW_LENGTH:
        raise InputError(too_long)
    cleaned = unicodedata.normalize("NFC", " ".join(name.split()))
    if len(cleaned) > MAX_NAME_LENGTH:
        raise InputError(too_long)
    for character in cleaned:
        if unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_CONTROLS:
            raise InputError(f"{field} must not contain control characters")
    if all(unicodedata.category(character)[0] in "MZ" for character in name_key(cleaned)):
        raise InputError(f"{field} must not be empty")
    return cleaned


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or invisible characters."""
    visible = "".join(
        character
        for character in name
        if character not in _BLANKS and unicodedata.category(character) != "Cf"
    )
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def clean_names(names: object) -> tuple[str, ...]:
    """The names of a whole table, cleaned, or an InputError."""
    if not isinstance(names, list | tuple) or not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise InputError(f"players must be a list of {MIN_PLAYERS} to {MAX_PLAYERS} names")
    by_key: dict[str, str] = {}
    for number, name in enumerate(names, start=1):
        cleaned = clean_name(name, f"players: name {number}")
        if name_key(cleaned) in by_key:
            raise InputError(f"players must have different names, but two are called {cleaned}")
        by_key[name_key(cleaned)] = cleaned
    return tuple(by_key.values())
