"""Refusals that several rules share. Each says what is wrong, and what to try instead."""

from .content import DRY_LAND, AnimalKind, Goods, ThingKind
from .land import GRASS, WATER, Thing
from .state import Farm, Refusal
from .words import a, capital

EDGE = "That is past the edge of the meadow."
OWN_TILE = "You can't build on your own tile. Step aside first."


def occupied(farm: Farm, thing: Thing) -> Refusal:
    advice = "Stand beside it and use Do." if farm.is_ripe(thing) else "Try an empty tile."
    state = "ripe " if thing.kind.is_crop and farm.is_ripe(thing) else ""
    return Refusal(f"That tile is occupied by the {state}{thing.kind.name}. {advice}")


def wrong_ground(kind: ThingKind | AnimalKind, ground: str) -> Refusal:
    allowed = kind.stands_on if isinstance(kind, ThingKind) else DRY_LAND
    if allowed == {"soil"}:
        return Refusal("Seeds need tilled soil. Use the Hoe on grass first.")
    if allowed == {WATER}:
        return Refusal(f"{capital(a(kind))} goes on water. Dig a pond first.")
    place = "a path" if ground == "path" else ground
    places = "grass or a path" if "path" in allowed else GRASS
    return Refusal(f"{capital(a(kind))} can't go on {place}. Try {places}.")


def shortage(farm: Farm, missing: Goods) -> Refusal:
    good = farm.content.goods[next(iter(missing))]
    advice = " Get some in the Shop." if good.buys_for else ""
    return Refusal(f"Not enough {good.many}: you need {missing[good.id]:,} more.{advice}")
