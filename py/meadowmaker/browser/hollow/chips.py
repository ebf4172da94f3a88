"""Chips: an icon and a figure for the eye, with a label that says the same in words."""

from collections.abc import Mapping

from meadowmaker.hollow.state import Json
from meadowmaker.hollow.text.phrases import LABELS

_SINGULAR = {**LABELS, "herbs": "Herb", "coins": "Coin"}


def chip(
    icon: str | None, text: str, label: str = "", *, tone: str | None = None, unit: str = ""
) -> Json:
    """`unit` is shown after the icon where there is room."""
    return {"icon": icon, "text": text, "label": label or text, "tone": tone, "unit": unit}


def figure(count: int, *, signed: bool = False) -> str:
    """With a true minus sign, and a plus sign too if `signed`."""
    return format(count, "+" if signed and count else "").replace("-", "−")


def amount(resource: str, count: int, *, signed: bool = False, tone: str | None = None) -> Json:
    text = figure(count, signed=signed)
    unit = (_SINGULAR if abs(count) == 1 else LABELS)[resource]
    return chip(resource, text, f"{text} {unit}", tone=tone, unit=unit)


def stock(resources: Mapping[str, int]) -> list[Json]:
    return [
        amount(name, count, tone=None if count else "none") for name, count in resources.items()
    ]


def changes(change: Mapping[str, int]) -> list[Json]:
    return [
        amount(name, count, signed=True, tone="good" if count > 0 else "bad")
        for name, count in change.items()
    ]
