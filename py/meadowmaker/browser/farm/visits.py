"""Sharing the open farm, and visiting someone else's."""

from ...farm.game import Game
from ..calls import entry_point
from . import links
from .farms import FIRST_NAME
from .hud import View
from .session import current, open_farm

SHOWCASE = "showcase"
SHOWCASE_NAME = "The showcase farm"
# Chat apps cut messages at about this length.
SHORT_LINK_LENGTH = 2_000


@entry_point
def share() -> View:
    farm = current().game.farm
    code = links.pack(farm, current().name)
    notes = ["The link holds the farm as it is now. Visitors cannot change yours."]
    if links.has_added_content(farm):
        notes.append("Your own models, and things added by code, are left out.")
    if len(code) > SHORT_LINK_LENGTH:
        notes.append("It is a long link: if a chat cuts it short, send it by email.")
    return {
        "title": "Share a link",
        "label": f"Link to {current().name}",
        "code": code,
        "note": " ".join(notes),
        "copy": "Copy link",
        "send": "Send",
        "copied": "Copied!",
        "copyByHand": "The link is selected. Copy it from there.",
    }


@entry_point
def begin(code: str) -> None:
    """Replaces the farm on the screen, unless the link is refused."""
    if code == SHOWCASE:
        from ...showcase import showcase_farm

        farm, name = showcase_farm(), SHOWCASE_NAME
    else:
        saved = links.unpack(code)
        farm, name = saved.farm, saved.name or FIRST_NAME
    farm.message = "Look around and try things. Your own farm is safe at home."
    open_farm(Game(farm), name)


@entry_point
def bar() -> View:
    return {
        "text": f"Visiting “{current().name}”",
        "home": "Go home",
        "keep": "Keep a copy",
        "kept": "This copy is now yours. Your other farms are in the Menu, under My farms.",
    }
