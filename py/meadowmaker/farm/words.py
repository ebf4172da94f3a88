"""Small pieces of English that several rules share."""

from collections.abc import Sequence

from .content import Item

UNCOUNTED = frozenset({"corn", "hay", "sand", "soil", "stone", "water", "wheat"})
# What the HUD's message line holds on a phone.
LINE_LENGTH = 110


def a(item: Item) -> str:
    """The name with its article: "a fence", "an airship", "wheat"."""
    if item.name in UNCOUNTED:
        return item.name
    return f"{'an' if item.name[0].lower() in 'aeiou' else 'a'} {item.name}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def listed(parts: Sequence[str], last: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}"


def one_line(sentences: Sequence[str]) -> str:
    """The sentences joined, less as many of the first as it takes to fit the HUD."""
    kept = [sentence for sentence in sentences if sentence]
    while len(kept) > 1 and len(" ".join(kept)) > LINE_LENGTH:
        del kept[0]
    return " ".join(kept)
