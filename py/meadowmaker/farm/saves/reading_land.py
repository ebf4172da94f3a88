"""Reads a save's tiles and animals, and holds them to the same rules as building does."""

from collections import Counter
from typing import Any

from ...errors import InputError
from .. import checks
from ..content import PAINTS
from ..edits import ThingEdit
from ..grid import WORLD_SIZE, Point, Tile, distance
from ..herd import ACTIVITIES, Animal
from ..land import Thing
from ..state import Farm, Refusal
from ..tuning import ANIMAL_RADIUS, ANIMAL_STRIDE, MAX_ANIMALS, MAX_TICK, ticks
from .format import MAX_TALLY

TILE_EXTRAS = frozenset({"ground", "thing", "turn", "paint", "worn", "since"})
LONGEST_PLAN = ticks(600)
# Allows for rounding, so that a walk which the game planned is never refused.
LEEWAY = 0.01


def read_tiles(farm: Farm, value: object) -> None:
    things = []
    seen: set[Tile] = set()
    for index, entry in enumerate(checks.sequence(value, "tiles", WORLD_SIZE**2)):
        field = f"tiles[{index}]"
        fields = checks.record(entry, field, ("x", "z"), TILE_EXTRAS)
        tile = checks.tile(fields["x"], fields["z"], f"{field}.")
        if tile in seen:
            raise InputError(f"{field} repeats the tile {tile[0]},{tile[1]}.")
        seen.add(tile)
        if "ground" in fields:
            ground = checks.choice(fields["ground"], f"{field}.ground", farm.content.grounds)
            farm.land.set_ground(tile, ground)
        if "thing" in fields:
            things.append((field, _thing(farm, tile, fields, field)))

    # Only now is the ground under every footprint known.
    for field, thing in things:
        try:
            ThingEdit(None, thing).check(farm)
        except Refusal as refusal:
            where = f"{field}, the {thing.kind.name} at {thing.x},{thing.z}"
            # The rest of a refusal is advice for someone who is building.
            cause = str(refusal).partition(". ")[0].rstrip(".")
            raise InputError(f"{where}, does not fit. {cause}.") from refusal
        farm.land.put(thing)

    counts = Counter(thing.kind.id for _, thing in things)
    for kind in farm.content.things.values():
        if kind.fixed and counts[kind.id] != 1:
            raise InputError(f"tiles must hold one {kind.name}, not {counts[kind.id]}.")


def _thing(farm: Farm, tile: Tile, fields: dict[str, Any], field: str) -> Thing:
    kind = checks.choice(fields["thing"], f"{field}.thing", farm.content.things)
    paint = fields.get("paint")
    return Thing(
        farm.content.things[kind],
        *tile,
        turn=checks.whole(fields.get("turn", 0), f"{field}.turn", 0, 3),
        paint=None if paint is None else checks.choice(paint, f"{field}.paint", PAINTS),
        worn=checks.flag(fields.get("worn", False), f"{field}.worn"),
        since=checks.whole(fields.get("since", 0), f"{field}.since", -MAX_TICK, farm.growth_tick),
    )


def read_animals(farm: Farm, value: object) -> None:
    for index, entry in enumerate(checks.sequence(value, "animals", MAX_ANIMALS)):
        animal = _animal(farm, entry, f"animals[{index}]")
        if animal.id in farm.herd.animals:
            raise InputError(f"animals[{index}] repeats the id {animal.id}.")
        farm.herd.add(animal)


def _animal(farm: Farm, entry: object, field: str) -> Animal:
    number, kind, home, activity, start, end, began, ends = checks.sequence(entry, field, 8, 8)
    home_x, home_z = checks.sequence(home, f"{field}.home", 2, 2)
    checks.choice(activity, f"{field}.activity", ACTIVITIES)
    animal = Animal(
        checks.whole(number, f"{field}.id", 1, MAX_TALLY - 1),
        farm.content.animals[checks.choice(kind, f"{field}.kind", farm.content.animals)],
        checks.tile(home_x, home_z, f"{field}.home."),
        _point(start, f"{field}.start"),
        _point(end, f"{field}.end"),
        activity,
        checks.whole(began, f"{field}.began", 0, farm.tick),
        checks.whole(ends, f"{field}.ends", farm.tick + 1, farm.tick + LONGEST_PLAN),
    )
    if distance(animal.start, animal.end) > ANIMAL_STRIDE + LEEWAY:
        raise InputError(f"{field} walks further than {ANIMAL_STRIDE:g} tiles at a time.")
    if not farm.herd.is_open(animal.position(farm.tick), animal.end, ANIMAL_RADIUS - LEEWAY):
        raise InputError(f"{field} stands in or walks through water or something solid.")
    return animal


def _point(value: object, field: str) -> Point:
    x, z = checks.sequence(value, field, 2, 2)
    return checks.position(x, f"{field}.x"), checks.position(z, f"{field}.z")
