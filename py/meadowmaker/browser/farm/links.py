"""A farm packed into the text of a link, and back. docs/farms.md describes the format.

Only the fields named here travel, and only the game's own content. A link therefore holds
nothing that could run, and what comes out of it is checked like any other save.
"""

import base64
import json
import re
import zlib
from typing import Any

from ...errors import InputError
from ...farm import checks
from ...farm.content import STANDARD
from ...farm.game import Game
from ...farm.grid import FIRST_TILE, LAST_TILE
from ...farm.herd import Animal
from ...farm.saves import SavedFarm, load_farm, save_farm
from ...farm.state import Farm
from ...farm.tuning import MAX_ANIMALS, ticks
from ...savefile import NewerSaveError, read_save

FORMAT = "meadow-maker-link"
VERSION = 1
MAX_LINK_LENGTH = 60_000
MAX_UNPACKED_BYTES = 1_000_000
MAX_PALETTE_ENTRY_LENGTH = 200

SHARED_FIELDS = (
    *("version", "name", "seed", "tick", "ticksAway", "farmer", "cameraTurn"),
    *("goods", "progress", "orders"),
)
TILES = [(x, z) for z in range(FIRST_TILE, LAST_TILE + 1) for x in range(FIRST_TILE, LAST_TILE + 1)]

DAMAGED = "This link is damaged or cut short. Ask for it again, and copy all of it."
NEWER = "This link comes from a newer version of the game. Update the game to open it."
TOO_LARGE = "This link is too large to be a farm: the limit is {limit:,} {unit}."


class LinkError(InputError):
    """The text says why a link cannot be made or opened."""


def pack(farm: Farm, name: str) -> str:
    save = json.loads(save_farm(farm, name=name))
    shared = {field: save[field] for field in SHARED_FIELDS}
    _drop_added_content(shared)
    contents = {(tile["x"], tile["z"]): _contents(farm, tile) for tile in save["tiles"]}
    palette: dict[tuple[tuple[str, Any], ...], int] = {}
    grid = [palette.setdefault(contents.get(tile, ()), len(palette)) for tile in TILES]
    animals = [each for each in farm.herd.animals.values() if each.kind.id in STANDARD.animals]
    link = {
        "format": FORMAT,
        "version": VERSION,
        "farm": shared,
        "palette": [dict(entry) for entry in palette],
        "grid": grid,
        "animals": [_resting_place(animal) for animal in animals],
    }
    packed = zlib.compress(json.dumps(link, separators=(",", ":")).encode(), 9)
    code = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if len(code) > MAX_LINK_LENGTH:
        raise LinkError("This farm is too large for a link. Export it as a file instead.")
    return code


def unpack(code: str) -> SavedFarm:
    """Raises `LinkError`, and nothing else, for a link that is not a whole farm."""
    data = _inflate(code)
    try:
        link = read_save(
            data, kind=FORMAT, version=VERSION, migrations={}, max_bytes=MAX_UNPACKED_BYTES
        )
        return load_farm(json.dumps(_as_save(link)))
    except NewerSaveError as error:
        raise LinkError(NEWER) from error
    except InputError as error:
        raise LinkError(DAMAGED) from error


def has_added_content(farm: Farm) -> bool:
    """Whether the meadow holds something that a link leaves behind."""
    things = {thing.kind.id for thing in farm.land.things.values()}
    animals = {animal.kind.id for animal in farm.herd.animals.values()}
    return not {*things, *animals, *farm.land.grounds.values()} <= STANDARD.items.keys()


def _drop_added_content(shared: dict[str, Any]) -> None:
    goods, progress = STANDARD.goods.keys(), shared["progress"]
    shared["goods"] = {good: count for good, count in shared["goods"].items() if good in goods}
    shared["orders"] = [order for order in shared["orders"] if order["wants"].keys() <= goods]
    progress["goalsMet"] = [goal for goal in progress["goalsMet"] if goal in STANDARD.goals]


def _contents(farm: Farm, tile: dict[str, Any]) -> tuple[tuple[str, Any], ...]:
    """A save's tile without its place, and as like the others as can be."""
    contents = {"ground": tile["ground"]} if tile.get("ground") in STANDARD.grounds else {}
    if tile.get("thing") in STANDARD.things:
        contents |= {key: tile[key] for key in ("thing", "turn", "paint", "worn") if key in tile}
        if yields := STANDARD.things[tile["thing"]].yields:
            age = min(farm.growth_tick - tile.get("since", 0), ticks(yields.seconds))
            contents["since"] = farm.growth_tick - (age - age % ticks(1))
    return tuple(contents.items())


def _resting_place(animal: Animal) -> list[Any]:
    # Rounded by less than the leeway that a save allows beside a fence.
    return [animal.kind.id, *animal.home, *(round(along * 200) / 200 for along in animal.end)]


def _inflate(code: str) -> bytes:
    if len(code) > MAX_LINK_LENGTH:
        raise LinkError(TOO_LARGE.format(limit=MAX_LINK_LENGTH, unit="characters"))
    # A link at the end of a sentence is often copied with its punctuation.
    code = code.rstrip(".,;:!?)]'\"=")
    if not re.fullmatch(r"[A-Za-z0-9_-]+", code):
        raise LinkError(DAMAGED)
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(code + "=="), MAX_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise LinkError(DAMAGED) from error
    if len(data) > MAX_UNPACKED_BYTES:
        raise LinkError(TOO_LARGE.format(limit=MAX_UNPACKED_BYTES, unit="bytes unpacked"))
    if not stream.eof:
        raise LinkError(DAMAGED)
    return data


def _as_save(link: dict[str, Any]) -> dict[str, Any]:
    checks.record(link, "link", ("format", "version", "farm", "palette", "grid", "animals"))
    shared = checks.record(link["farm"], "farm", SHARED_FIELDS)
    tick = checks.whole(shared["tick"], "tick", 0, 2**53)
    entries = checks.sequence(link["palette"], "palette", len(TILES), 1)
    palette = [checks.mapping(entry, "palette") for entry in entries]
    grid = checks.sequence(link["grid"], "grid", len(TILES), len(TILES))
    filled = [palette[checks.whole(index, "grid", 0, len(palette) - 1)] for index in grid]
    # Each entry may be copied to every tile, so a long one would unpack without bound.
    if any(len(json.dumps(entry)) > MAX_PALETTE_ENTRY_LENGTH for entry in palette):
        raise LinkError(DAMAGED)

    animals = []
    for number, entry in enumerate(checks.sequence(link["animals"], "animals", MAX_ANIMALS), 1):
        kind, home_x, home_z, *place = checks.sequence(entry, "animal", 5, 5)
        animals.append([number, kind, [home_x, home_z], "idle", place, place, tick, tick + 1])

    # Whatever does not travel is as on a new farm.
    return {
        **json.loads(save_farm(Game.new().farm)),
        **shared,
        "nextAnimalId": len(animals) + 1,
        "animals": animals,
        "tiles": [
            {**entry, "x": x, "z": z} for (x, z), entry in zip(TILES, filled, strict=True) if entry
        ],
    }
