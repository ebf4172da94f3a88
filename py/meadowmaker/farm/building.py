"""Plans for what each tool does to a tile."""

from dataclasses import replace
from math import ceil

from .changes import Change, negated
from .content import DRY_LAND, AnimalKind, GroundKind, Handtool, Item, ThingKind
from .edits import AnimalEdit, Edit, GroundEdit, ThingEdit
from .grid import Tile, on_meadow
from .land import GRASS, Thing
from .refusals import EDGE, OWN_TILE, occupied, wrong_ground
from .state import Event, Farm, Refusal
from .words import a, capital


def plan_tool(farm: Farm, item: Item, tile: Tile, turn: int = 0) -> Change:
    """What `item` would do to `tile`, already checked. Raises a `Refusal` if it cannot."""
    if not on_meadow(tile):
        raise Refusal(EDGE)
    require_unlocked(farm, item)
    if isinstance(item, GroundKind):
        change = _lay_ground(farm, item, tile)
    elif isinstance(item, ThingKind):
        change = _place_thing(farm, item, tile, turn)
    elif isinstance(item, AnimalKind):
        change = _add_animal(farm, item, tile)
    elif isinstance(item, Handtool) and item.action != "remove":
        change = _restyle(farm, item, tile)
    else:
        change = _remove(farm, tile)
    change.check(farm)
    return change


def plan_move(farm: Farm, thing: Thing, tile: Tile, turn: int) -> Change:
    require_unlocked(farm, farm.content.items["move"])
    moved = replace(thing, x=tile[0], z=tile[1], turn=turn)
    if moved == thing:
        return Change(f"The {thing.kind.name} stays where it is.")
    _require_room_for_farmer(farm, moved)
    event = Event("place", moved.centre, subject=thing.kind.id)
    change = Change(f"Moved the {thing.kind.name}.", event, ThingEdit(thing, moved))
    change.check(farm)
    return change


def thing_at(farm: Farm, tile: Tile, verb: str) -> Thing:
    thing = farm.land.things.get(tile)
    if thing is None:
        raise Refusal(f"There is nothing to {verb} there.")
    return thing


def aim(farm: Farm) -> Tile:
    """Where Build acts: the target, or further out so that a large thing begins at the target."""
    kind = farm.carrying.kind if farm.carrying else farm.item
    x, z = farm.farmer.target
    if not isinstance(kind, ThingKind):
        return x, z
    width, depth = Thing(kind, x, z, farm.placing_turn).size
    dx, dz = farm.farmer.facing
    return x + _clearance(width, dx), z + _clearance(depth, dz)


def lock_reason(farm: Farm, item: Item) -> str | None:
    if farm.progress.has_unlocked(item):
        return None
    if item.goal and item.goal not in farm.progress.goals_met:
        return farm.content.goals[item.goal].text
    return f"Reach level {item.level}"


def require_unlocked(farm: Farm, item: Item) -> None:
    reason = lock_reason(farm, item)
    if reason:
        raise Refusal(f"{capital(item.name)} is locked. {reason} to unlock it.")


def _clearance(length: int, direction: int) -> int:
    if direction > 0:
        return (length - 1) // 2
    return direction * (length // 2)


def _require_room_for_farmer(farm: Farm, thing: Thing) -> None:
    if farm.farmer.tile in thing.footprint():
        raise Refusal(OWN_TILE)


def _purchase(item: Item, message: str, event: Event, edit: Edit) -> Change:
    message = item.placed_message or message
    return Change(message, event, edit, negated(item.cost), {f"built:{item.id}": 1})


def _lay_ground(farm: Farm, kind: GroundKind, tile: Tile) -> Change:
    ground = farm.land.ground(tile)
    thing = farm.land.things.get(tile)
    if thing:
        raise occupied(farm, thing)
    if ground == kind.id:
        state = "tilled. Plant seeds in it!" if kind.id == "soil" else f"{a(kind)}."
        raise Refusal(f"That tile is already {state}")
    if ground not in kind.covers:
        raise Refusal(f"That needs bare grass. Remove the {ground} first.")
    event = Event("dig", tile, subject=kind.id)
    return _purchase(kind, f"Laid {a(kind)}.", event, GroundEdit(tile, ground, kind.id))


def _place_thing(farm: Farm, kind: ThingKind, tile: Tile, turn: int) -> Change:
    thing = Thing(kind, *tile, turn, since=farm.growth_tick if kind.yields else 0)
    _require_room_for_farmer(farm, thing)
    if kind.yields and kind.is_crop:
        message = f"Planted {a(kind)}. It will be ripe in {ceil(kind.yields.seconds)} seconds."
    else:
        message = f"Placed {a(kind)}."
    event = Event("sow" if kind.is_crop else "place", thing.centre, subject=kind.id)
    return _purchase(kind, message, event, ThingEdit(None, thing))


def _add_animal(farm: Farm, kind: AnimalKind, tile: Tile) -> Change:
    thing = farm.land.things.get(tile)
    if thing:
        raise occupied(farm, thing)
    if farm.land.ground(tile) not in DRY_LAND:
        raise wrong_ground(kind, farm.land.ground(tile))
    animal_id = farm.herd.next_id
    edit = AnimalEdit(animal_id, kind, tile, (float(tile[0]), float(tile[1])), arrives=True)
    event = Event("arrive", tile, subject=kind.id, animal=animal_id)
    return _purchase(kind, f"{capital(a(kind))} has moved in!", event, edit)


def _remove(farm: Farm, tile: Tile) -> Change:
    animal = farm.herd.on(tile, farm.tick)
    thing = farm.land.things.get(tile)
    ground = farm.land.ground(tile)
    kind: Item
    edit: Edit
    if animal:
        kind, spot = animal.kind, animal.position(farm.tick)
        edit = AnimalEdit(animal.id, animal.kind, animal.home, spot, arrives=False)
    elif thing and thing.kind.fixed:
        raise Refusal(f"The {thing.kind.name} can't be removed.")
    elif thing:
        kind, edit = thing.kind, ThingEdit(thing, None)
    elif ground != GRASS:
        kind, edit = farm.content.grounds[ground], GroundEdit(tile, ground, GRASS)
    else:
        raise Refusal("There is nothing to remove there.")

    refund = farm.content.amounts(kind.cost)
    message = f"Removed the {kind.name}." + (f" Refunded {refund}." if refund else "")
    event = Event("remove", tile, f"+{refund}" if refund else "", subject=kind.id)
    return Change(message, event, edit, kind.cost)


def _restyle(farm: Farm, tool: Handtool, tile: Tile) -> Change:
    thing = thing_at(farm, tile, "cover in moss" if tool.action == "weather" else tool.action)
    name = thing.kind.name
    if tool.action == "paint":
        if thing.paint == tool.paint:
            raise Refusal(f"The {name} is already {tool.paint or 'its own colour'}.")
        after = replace(thing, paint=tool.paint)
        message = f"The {name} is {tool.paint or 'its own colour'} now."
    elif tool.action == "weather":
        after = replace(thing, worn=not thing.worn)
        message = f"The {name} looks {'old and mossy' if after.worn else 'new again'}."
    else:
        after = replace(thing, turn=(thing.turn + 1) % 4)
        _require_room_for_farmer(farm, after)
        message = f"Turned the {name}."
    return Change(message, Event("place", after.centre), ThingEdit(thing, after))
