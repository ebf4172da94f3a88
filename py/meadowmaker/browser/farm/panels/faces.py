"""Small signs of a resident or an animal: a portrait, hearts, and needs."""

from collections.abc import Collection
from functools import cache
from typing import Literal

from ....farm.rows import Resident
from ....farm.words import listed
from ....farm.world.pasture import NEEDS, Need
from ...ui import Icon, Node, icon, island, text, thumbnail
from ...ui.nodes import Value
from ..figures import figure

PLAIN = "#d5c191"
NEED_ICONS: dict[Need, Icon] = {
    "room": "area",
    "water": "drop",
    "company": "people",
    "shelter": "home",
}


def face(resident: Resident) -> Node:
    style: dict[str, Value] = {
        "style": f"--face-colour: {resident.colour or PLAIN}",
        "aria-hidden": True,
    }
    return text("initial", island("portrait", figure(resident)), attributes=style)


@cache
def marks(mark: Literal["heart", "star"], earned: int, out_of: int) -> Node:
    each = (thumbnail(mark, look="" if at < earned else "unearned") for at in range(out_of))
    return text("marks", each, role="img", name=f"{earned} of {out_of} {mark}s")


def hearts(earned: int, out_of: int) -> Node:
    return marks("heart", earned, out_of)


def needs(lacks: Collection[Need]) -> Node:
    """Only what is lacking is shown, so that a full list is never read."""
    if not lacks:
        return text("needs", text("need met", icon("check"), "Content"))
    signs = (text("need", icon(NEED_ICONS[need]), need) for need in NEEDS if need in lacks)
    return text("needs", "Wants", signs, role="img", name=f"Wants {listed(list(lacks))}")
