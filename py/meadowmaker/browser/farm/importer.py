"""The calls and view models of the model importer, and of the Shop's "My models"."""

import re
from collections import Counter
from typing import Any

from ...farm import checks, commands, imports
from ...farm.content import ThingKind
from ...farm.land import WATER
from ...farm.saves import load_farm
from ...farm.words import capital, listed
from ..calls import entry_point
from . import session
from .hud import View
from .importer_words import FORMATS, LIMITS, worded
from .session import current

TIMES = "\N{MULTIPLICATION SIGN}"
FOOTPRINTS = (1, 2, 3, 4, 6, imports.MAX_FOOTPRINT)
STEPS = ("opening", "reading", "shaping", "adding")
UP_AXES = ("y", "z", "-y", "-z", "x", "-x")


@entry_point
def limits() -> dict[str, int]:
    return LIMITS


@entry_point
def say(code: str, details: dict[str, object]) -> str:
    return worded(code, details)


def tidy_name(text: str) -> str:
    """
    >>> tidy_name("  old \\n cart "), tidy_name("")
    ('old cart', 'model')
    """
    printable = "".join(each if each.isprintable() else " " for each in text)
    return " ".join(printable.split())[: imports.MAX_NAME_LENGTH].rstrip() or "model"


@entry_point
def name_for(file_name: str) -> str:
    return tidy_name(re.sub(r"[-_]+", " ", file_name.rpartition(".")[0]))


@entry_point
def tidy(name: str) -> str:
    return tidy_name(name)


@entry_point
def check_options(options: object) -> View:
    """The second argument of `importModel`."""
    fields = checks.record(options, "options", (), ("model", "name", "footprint", "up", "turn"))
    for text in ("model", "name"):
        checks.text(fields.get(text, ""), text, 1_000)
    _check_stance(fields)
    return fields


@entry_point
def check_fit(fit: object) -> None:
    """How a model in an exported farm stands on its tiles."""
    fields = checks.record(fit, "fit", ("footprint", "up", "turn", "moves"), ("plot",))
    _check_stance(fields)
    checks.flag(fields["moves"], "moves")
    if "plot" in fields:
        for side, tiles in checks.record(fields["plot"], "plot", ("x", "z")).items():
            checks.whole(tiles, side, 1, imports.MAX_FOOTPRINT)


def _check_stance(fields: View) -> None:
    checks.whole(fields.get("footprint", 1), "footprint", 1, imports.MAX_FOOTPRINT)
    checks.choice(fields.get("up", "y"), "up", UP_AXES)
    checks.whole(fields.get("turn", 0), "turn", 0, 3)


@entry_point
def check_save(save: str) -> None:
    load_farm(save, session.content)


@entry_point
def model_ids() -> list[str]:
    return [kind.id for kind in imports.imported_kinds(current().game.farm)]


@entry_point
def take(model: object) -> None:
    """Puts one of the player's models in hand."""
    kind, game = imports.model_kind(model, "model"), current().game
    imports.add_model(game, kind)
    commands.run(game, {"type": "select", "tool": kind.id})


@entry_point
def rename(model_id: str, name: str) -> None:
    game = current().game
    imports.rename_model(game, model_id, tidy_name(name))
    game.revision += 1


@entry_point
def remove(model_id: str, name: str) -> None:
    game = current().game

    def delete() -> str:
        imports.remove_model(game, model_id)
        return f"Deleted the {name}."

    game.attempt(delete)


@entry_point
def missing(model_id: str) -> View:
    """What to show in place of a model that this browser does not have."""
    kind = current().game.farm.content.things.get(model_id)
    name, size = (kind.name, kind.size) if kind else ("model", (1, 1))
    return {
        "name": name,
        "size": {"x": size[0], "z": size[1]},
        "sign": "Missing model",
    }


@entry_point
def missing_notice(model_ids: list[str]) -> str:
    things = current().game.farm.content.things
    names = [f"“{things[each].name}”" for each in model_ids if each in things]
    if not names:
        return ""
    shown = names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"]
    subject = f"model {shown[0]} is" if len(names) == 1 else f"models {listed(shown)} are"
    return (
        f"The {subject} missing from this browser. A sign marks each place. "
        f"Add the file again in the Shop, under {imports.SHELF}."
    )


@entry_point
def dialog() -> View:
    return {
        "title": "Add a model",
        "which": "Model",
        "name": "Name",
        "longestName": imports.MAX_NAME_LENGTH,
        "footprint": {
            "label": "Size in tiles",
            "choices": [{"id": str(each), "label": str(each)} for each in FOOTPRINTS],
        },
        "movement": {
            "label": "Movement",
            "choices": [{"id": "on", "label": "Moves"}, {"id": "off", "label": "Still"}],
        },
        "turn": "Turn",
        "tip": "Tip over",
        "preview": "The model on its tiles, beside the farmer",
        "addFiles": "Add files",
        "addAll": "Add all",
        "place": "Place it",
        "steps": {step: f"{capital(step)}…" for step in STEPS},
    }


@entry_point
def facts(size: dict[str, int], triangles: int) -> str:
    return f"{size['x']} {TIMES} {size['z']} · {triangles:,} triangle{'s' * (triangles != 1)}"


@entry_point
def added_all(count: int, problems: list[str]) -> str:
    done = f"Added {count:,} model{'s' * (count != 1)} to the Shop, under {imports.SHELF}."
    more = f"{len(problems) - 1:,} more had problems too." if len(problems) > 1 else ""
    return " ".join(filter(None, [done, *problems[:1], more]))


@entry_point
def shelf(stored: list[dict[str, Any]]) -> View:
    """`stored` are the browser's models. Those that only the farm knows are missing."""
    farm = current().game.farm
    kinds = {kind.id: kind for kind in (imports.model_kind(each, "model") for each in stored)}
    lost = [kind for kind in imports.imported_kinds(farm) if kind.id not in kinds]
    placed = Counter(thing.kind.id for thing in farm.land.each_thing())
    return {
        "add": "Add a model",
        "hint": f"{FORMATS}, or a zip of them. Choose its side files too, "
        "or drop them all on the meadow.",
        "cards": [
            _card(kind, placed[kind.id], is_missing=kind.id not in kinds)
            | {"isInHand": farm.tool == kind.id}
            for kind in (*lost, *kinds.values())
        ],
    }


def _card(kind: ThingKind, copies: int, *, is_missing: bool) -> View:
    on_farm = f"{copies:,} on this farm" if copies else ""
    consequence = f"The {on_farm} will be removed. " if copies else ""
    return {
        "id": kind.id,
        "name": kind.name,
        "size": {"x": kind.size[0], "z": kind.size[1]},
        "tiles": f"{kind.size[0]} {TIMES} {kind.size[1]}",
        "note": "Missing. Choose its file." if is_missing else on_farm,
        "isMissing": is_missing,
        "labels": {verb: f"{capital(verb)} {kind.name}" for verb in ("rename", "delete")},
        "naming": {
            "title": "Rename model",
            "label": "Name",
            "name": kind.name,
            "note": "",
            "confirm": "Rename",
            "cancel": "Cancel",
        },
        "longestName": imports.MAX_NAME_LENGTH,
        "deleting": {
            "title": f"Delete “{kind.name}”?",
            "text": f"{consequence}Other farms that use it will show a sign in its place.",
            "confirm": "Delete",
            "cancel": "Keep it",
        },
    }


@entry_point
def farm_export() -> View:
    name, farm = current().name, current().game.farm
    return {
        "name": name,
        "water": [tile for tile, ground in farm.land.grounds.items() if ground == WATER],
        "names": {kind.id: kind.name for kind in imports.imported_kinds(farm)},
        "fileName": f"{name}.glb",
        "working": "Making a 3D model of the farm…",
        "done": f"“{name}.glb” is in your downloads. In Blender, choose File, Import, glTF 2.0.",
    }
