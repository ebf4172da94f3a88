"""Components that show something. A string is always text, never markup."""

import json
from collections.abc import Iterable, Mapping
from typing import Literal, Unpack

from .icons import Icon
from .nodes import Child, Extras, Node, node

Tag = Literal[
    "div", "section", "header", "footer", "nav", "p", "ul", "ol", "li", "dl", "dt", "dd", "table",
    "thead", "tbody", "tfoot", "tr", "th", "td", "h1", "h2", "h3", "h4", "pre", "details",
    "summary",
]  # fmt: skip
InlineTag = Literal["span", "strong", "small", "code", "kbd", "bdi", "time"]


def box(look: str, *children: Child, tag: Tag = "div", **extras: Unpack[Extras]) -> Node:
    """`look` is CSS classes. Those of css/ui/kit.css include stack, row, grid and card."""
    return node(tag, look, children, extras)


def text(look: str, *children: Child, tag: InlineTag = "span", **extras: Unpack[Extras]) -> Node:
    return node(tag, look, children, extras)


def paragraph(*children: Child, look: str = "", **extras: Unpack[Extras]) -> Node:
    return node("p", look, children, extras)


def note(words: str) -> Node | None:
    return paragraph(words, look="note") if words else None


def spoken(words: str) -> Node:
    """Only a screen reader meets it."""
    return text("visually-hidden", words)


def status(words: str, look: str = "", **extras: Unpack[Extras]) -> Node:
    """A screen reader says its changes, so draw it even while it is empty."""
    return node("p", f"status {look}", words, extras, {"role": extras.get("role", "status")})


def section(heading: str, *children: Child, look: str = "", **extras: Unpack[Extras]) -> Node:
    return node("section", look, (box("", heading, tag="h3"), children), extras)


def terms(rows: Iterable[tuple[Child, Child]], look: str = "card") -> Node:
    """Words, and what each means."""
    entries = (
        box("term", box("", term, tag="dt"), box("", meaning, tag="dd")) for term, meaning in rows
    )
    return box(f"terms {look}", entries, tag="dl")


def icon(name: Icon) -> Node:
    """Whatever it means must also be there in words."""
    return node("icon", own={"name": name})


def thumbnail(model: str, paint: str | None = None, look: str = "") -> Node:
    return node("model-thumbnail", f"thumbnail {look}", own={"model": model, "paint": paint})


def progress(share: float, name: str) -> Node:
    return node("progress", "progress", None, {"name": name}, {"value": share})


def island(
    kind: str, given: Mapping[str, object] | None = None, look: str = "", **extras: Unpack[Extras]
) -> Node:
    """An element that the page's JavaScript fills, and fills again when `given` changes."""
    return node(
        "island", f"island {look}", None, extras, {"kind": kind, "given": json.dumps(given or {})}
    )
