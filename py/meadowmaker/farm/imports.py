"""Models that the player brought. The rules know only an id, a name and a footprint."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from ..errors import InputError
from . import checks
from .changes import Change
from .content import Content, ThingKind
from .edits import ThingEdit
from .game import Game
from .land import Thing
from .state import Farm

PREFIX = "import:"
SHELF = "My models"
MAX_MODELS = 64
MAX_NAME_LENGTH = 40
MAX_FOOTPRINT = 8

_ID = re.compile(r"import:[a-z0-9]{1,32}")


def model_kind(value: object, field: str) -> ThingKind:
    """The catalogue row for `{id, name, size: {x, z}}`."""
    model = checks.record(value, field, required=("id", "name", "size"))
    if not isinstance(model["id"], str) or not _ID.fullmatch(model["id"]):
        expected = f'"{PREFIX}" and up to 32 small letters or digits'
        raise checks.wrong(f"{field}.id", expected, model["id"])
    name = checks.text(model["name"], f"{field}.name", MAX_NAME_LENGTH).strip()
    if not name:
        raise checks.wrong(f"{field}.name", "a name", name)
    size = checks.record(model["size"], f"{field}.size", required=("x", "z"))
    width, depth = (checks.whole(size[n], f"{field}.size.{n}", 1, MAX_FOOTPRINT) for n in "xz")
    return ThingKind(
        id=model["id"], name=name, size=(width, depth), shelf=SHELF, blurb="Your own model."
    )


def imported_kinds(farm: Farm) -> list[ThingKind]:
    return [kind for kind in farm.content.things.values() if kind.id.startswith(PREFIX)]


def copies_of(farm: Farm, model_id: str) -> list[Thing]:
    return [thing for thing in farm.land.each_thing() if thing.kind.id == model_id]


def add_model(game: Game, kind: ThingKind) -> None:
    """Makes it something to build. One that the farm has already keeps its footprint."""
    farm = game.farm
    if kind.id in farm.content.things:
        rename_model(game, kind.id, kind.name)
        return
    known = imported_kinds(farm)
    if len(known) >= MAX_MODELS:
        placed = {thing.kind.id for thing in farm.land.each_thing()}
        unused = next((each for each in known if each.id not in placed), None)
        if unused is None:
            raise InputError(
                f"This farm already has {MAX_MODELS} different models of yours on it. "
                "Remove every copy of one to make room."
            )
        remove_model(game, unused.id)
    farm.content = farm.content.extended([kind])


def rename_model(game: Game, model_id: str, name: str) -> None:
    """Things hold their kind, so each copy is renamed too, on the meadow and in the history."""
    farm, history = game.farm, game.history
    old = farm.content.things.get(model_id)
    if old is None or old.name == name:
        return
    new = replace(old, name=name)

    def renamed(thing: Thing | None) -> Thing | None:
        return replace(thing, kind=new) if thing and thing.kind.id == model_id else thing

    farm.content = Content(new if row is old else row for row in farm.content.rows)
    farm.carrying = renamed(farm.carrying)
    for thing in copies_of(farm, model_id):
        farm.land.put(replace(thing, kind=new))
    for step in (*history.done, *history.undone):
        for index, change in enumerate(step):
            if isinstance(change.edit, ThingEdit):
                edit = ThingEdit(renamed(change.edit.before), renamed(change.edit.after))
                step[index] = replace(change, edit=edit)


def remove_model(game: Game, model_id: str) -> None:
    """Takes away every copy. Undo forgets it too, since it could not be drawn again."""
    farm, history = game.farm, game.history
    kind = farm.content.things.get(model_id)
    if kind is None:
        return
    for thing in copies_of(farm, model_id):
        farm.land.take(thing)
    if farm.tool == model_id:
        game.select("hoe")
    if farm.carrying and farm.carrying.kind.id == model_id:
        farm.carrying = None
    farm.content = Content(row for row in farm.content.rows if row is not kind)
    farm.progress.tallies.pop(f"built:{model_id}", None)

    def without_it(steps: Iterable[list[Change]]) -> list[list[Change]]:
        kept = ([each for each in step if not _concerns(each, model_id)] for step in steps)
        return [step for step in kept if step]

    history.begin_step()
    history.done = deque(without_it(history.done), history.done.maxlen)
    history.undone = without_it(history.undone)


def _concerns(change: Change, model_id: str) -> bool:
    edit = change.edit
    things = (edit.before, edit.after) if isinstance(edit, ThingEdit) else ()
    return any(thing and thing.kind.id == model_id for thing in things)
