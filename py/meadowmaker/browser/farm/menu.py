"""View models for the Menu: its rows, the list of farms, and photo mode."""

from typing import Any

from ...farm import seasons
from ...farm.words import capital
from ..calls import entry_point
from .farms import FIRST_NAME, name_beside
from .hud import View
from .session import current

# Each row's id, label and hint.
GROUPS = {
    "This farm": (
        ("photo", "Photo mode", "Pick the light and save a picture"),
        ("wardrobe", "Dress the farmer", "Hair, outfit, hat and more"),
        ("share", "Share a link", "Let a friend visit"),
        ("export", "Export", "Keep a copy as a file"),
        ("glb", "Save as a 3D model", "A GLB file, for Blender"),
        ("code", "Code", "Run the farm with Python"),
    ),
    "Farms": (
        ("farms", "My farms", "Open, rename or delete"),
        ("new", "New farm", "Start afresh, and keep this one"),
        ("import", "Import", "Add a farm from a file"),
        ("showcase", "Visit the showcase farm", "See what a meadow can become"),
    ),
    "More": (
        ("help", "Help", "Controls, and how things work"),
        ("hollow", "Harvest Hollow", "A board game for 2 to 4 players"),
        ("install", "Install", "Play offline, from your home screen"),
    ),
}

UNNAMED = "Unnamed farm"
TIME_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60))

KEPT_HERE = "Farms are kept in this browser only. Export one to keep it safe or to move it."
NOT_KEPT = {
    "off": "Saving is off, so these farms last until the page closes. Export one to keep it.",
    "blocked": "This browser is blocking storage, so nothing is saved. Export a farm to keep it.",
    "full": "This browser's storage is full. Export a farm and delete it to make room.",
}


def choices(*ids: str) -> list[View]:
    return [{"id": each, "label": capital(each)} for each in ids]


@entry_point
def view() -> View:
    return {
        "title": "Menu",
        "groups": [
            {
                "heading": heading,
                "rows": [{"id": row, "label": label, "hint": hint} for row, label, hint in rows],
            }
            for heading, rows in GROUPS.items()
        ],
        "sound": {"label": "Sound", "choices": choices("on", "off")},
        "quality": {"label": "Quality", "choices": choices("auto", "low", "medium", "high")},
        "licences": "Licences",
    }


@entry_point
def farm_list(slots: list[dict[str, Any]], playing: str | None, now_ms: float, status: str) -> View:
    return {
        "title": "My farms",
        "note": NOT_KEPT.get(status, KEPT_HERE),
        "newFarm": "New farm",
        "farms": [_farm(slot, slot["id"] == playing, now_ms) for slot in slots],
    }


@entry_point
def new_farm(taken: list[str]) -> View:
    note = "The farm you are on stays in My farms."
    return _naming("New farm", name_beside(FIRST_NAME, taken), "Start", note)


@entry_point
def exported(name: str) -> View:
    file_name = f"{name}.farm.json"
    return {"fileName": file_name, "message": f"Exported “{name}” to your downloads."}


@entry_point
def imported() -> str:
    return f"Imported “{current().name}”. Your other farms are in the Menu, under My farms."


@entry_point
def not_imported(file_name: str, cause: str) -> str:
    return f"“{file_name}” was not imported. {cause}"


@entry_point
def photo() -> View:
    return {
        "title": "Photo mode",
        "hint": "Drag or use the arrow keys to look around.",
        "hour": "Hour",
        "season": {"label": "Season", "choices": choices(*seasons.SEASONS)},
        "zoomIn": "Zoom in",
        "zoomOut": "Zoom out",
        "save": "Save photo",
        "leave": "Done",
        "fileName": f"{current().name}.png",
        "saved": "The photo is in your downloads.",
        "failed": "This browser could not make a picture of the meadow.",
    }


def ago(seconds: float) -> str:
    """
    >>> ago(5), ago(60), ago(7_300), ago(-9)
    ('just now', '1 minute ago', '2 hours ago', 'just now')
    """
    for unit, length in TIME_UNITS:
        count = int(seconds // length)
        if count > 0:
            return f"{count:,} {unit}{'' if count == 1 else 's'} ago"
    return "just now"


def _farm(slot: dict[str, Any], is_open: bool, now_ms: float) -> View:
    name = slot["name"] or UNNAMED
    played = f"Played {ago((now_ms - slot['savedAt']) / 1000)}" if slot["savedAt"] else ""
    verbs = ("rename", "export", "delete")
    return {
        "id": slot["id"],
        "name": name,
        "detail": "Playing now" if is_open else played,
        "isOpen": is_open,
        "labels": {"open": "Open"} | {verb: f"{capital(verb)} {name}" for verb in verbs},
        "renaming": _naming("Rename farm", name, "Rename"),
        "deleting": {
            "title": f"Delete “{name}”?",
            "text": "It will be gone for good, unless you have exported it.",
            "confirm": "Delete",
            "cancel": "Keep it",
        },
    }


def _naming(title: str, name: str, confirm: str, note: str = "") -> View:
    return {
        "title": title,
        "label": "Name",
        "name": name,
        "note": note,
        "confirm": confirm,
        "cancel": "Cancel",
    }
