"""A farm as the text of a save."""

import json
from typing import Any

from ..farmer import Farmer
from ..grid import FIRST_TILE, LAST_TILE
from ..herd import Animal
from ..imports import imported_kinds
from ..land import Land, Thing
from ..state import Farm
from .format import FORMAT, LATEST_WALL_CLOCK, MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, VERSION

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def save_farm(farm: Farm, *, name: str = "", saved_at: float | None = None) -> str:
    """`saved_at` is the wall clock in seconds since 1970, so that crops can grow meanwhile."""
    progress = farm.progress
    head = {
        "format": FORMAT,
        "version": VERSION,
        "name": name[:MAX_NAME_LENGTH],
        "savedAt": saved_at if saved_at and 0 < saved_at <= LATEST_WALL_CLOCK else None,
        "seed": farm.seed,
        "tick": farm.tick,
        "ticksAway": farm.ticks_away,
        "farmer": _stance(farm.farmer) | {"look": farm.look},
        "tool": farm.tool,
        "placingTurn": farm.placing_turn,
        "cameraTurn": farm.view_turn,
        "message": farm.message[:MAX_MESSAGE_LENGTH],
        "goods": _without_zeros(farm.goods),
        "progress": {
            "level": progress.level,
            "xp": progress.xp,
            "xpOwed": progress.xp_owed,
            "questsDone": progress.quests_done,
            "goalsMet": progress.goals_met,
            "tallies": _without_zeros(progress.tallies),
        },
        "orders": [
            {"number": order.number, "wants": _without_zeros(dict(order.wants))}
            for order in farm.orders
        ],
        "models": [
            {"id": kind.id, "name": kind.name, "size": {"x": kind.size[0], "z": kind.size[1]}}
            for kind in imported_kinds(farm)
        ],
        "nextAnimalId": farm.herd.next_id,
        "animals": [_animal(farm.herd.animals[key]) for key in sorted(farm.herd.animals)],
    }
    if farm.hand or farm.scripts or farm.lessons_done:
        head["farmhand"] = {
            "robot": farm.hand and _stance(farm.hand),
            "scripts": farm.scripts,
            "lessonsDone": farm.lessons_done,
        }
    if farm.content.has_packs:
        from .pack_rows import describe_rows_in_use

        if rows := describe_rows_in_use(farm):
            head["packs"] = rows
    return f'{_encode(head)[:-1]},"tiles":[{_tiles(farm.land)}]}}'


def _stance(worker: Farmer) -> dict[str, Any]:
    return {"x": worker.x, "z": worker.z, "facing": {"x": worker.facing[0], "z": worker.facing[1]}}


def _without_zeros(counts: dict[str, int]) -> dict[str, int]:
    return {name: counts[name] for name in sorted(counts) if counts[name]}


def _animal(animal: Animal) -> tuple[Any, ...]:
    plan = (animal.activity, animal.start, animal.end, animal.began, animal.ends)
    return (animal.id, animal.kind.id, animal.home, *plan)


def _tiles(land: Land) -> str:
    rows = range(FIRST_TILE, LAST_TILE + 1)
    for z in rows:
        if z not in land.saved_rows:
            land.saved_rows[z] = _row(land, z)
    return ",".join(land.saved_rows[z] for z in rows if land.saved_rows[z])


def _row(land: Land, z: int) -> str:
    tiles = []
    for x in range(FIRST_TILE, LAST_TILE + 1):
        contents: dict[str, Any] = {}
        if (x, z) in land.grounds:
            contents["ground"] = land.grounds[x, z]
        thing = land.things.get((x, z))
        if thing and thing.tile == (x, z):
            contents |= _thing(thing)
        if contents:
            tiles.append({"x": x, "z": z, **contents})
    return _encode(tiles)[1:-1]


def _thing(thing: Thing) -> dict[str, Any]:
    extras = {"turn": thing.turn, "paint": thing.paint, "worn": thing.worn, "since": thing.since}
    return {"thing": thing.kind.id} | {name: value for name, value in extras.items() if value}
