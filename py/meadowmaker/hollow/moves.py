"""Moves, and their JSON form. Only the shape is checked here; `legality` knows the rules."""

from collections.abc import Collection, Mapping
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from meadowmaker.errors import InputError

from .content import BUILDINGS, MARKET, SPACES, TRADABLE, TRADE_SIZE, YARD
from .goods import RESOURCES, Goods

_LONGEST_QUOTE = 30


class Move(NamedTuple):
    """A placement, or with no `space` the answer to an event's offer."""

    space: str = ""
    pay: tuple[str, ...] = ()  # in the order of RESOURCES
    building: str = ""
    accept: bool = False

    def as_json(self) -> dict[str, Any]:
        space = self.space
        if space == MARKET:
            return {"type": "place", "space": space, "pay": list(self.pay)}
        if space == YARD:
            return {"type": "place", "space": space, "building": self.building}
        if space:
            return {"type": "place", "space": space}
        return {"type": "choose", "accept": self.accept}


ACCEPT = Move(accept=True)
DECLINE = Move(accept=False)
PLACEMENTS = {space: Move(space) for space in SPACES}
BUILDS = {building: Move(YARD, building=building) for building in BUILDINGS}
TRADE_COSTS = {
    Move(MARKET, pay): Goods(*map(pay.count, RESOURCES))
    for pay in combinations_with_replacement(TRADABLE, TRADE_SIZE)
}


def parse_move(data: object) -> Move:
    """Read a move's JSON form, or raise an InputError that names the field at fault."""
    if not isinstance(data, dict):
        raise InputError('move must be an object, such as {"type": "place", "space": "elder-tree"}')
    if _one_of(data.get("type"), "type", ("place", "choose")) == "choose":
        _allow_only(data, ("type", "accept"))
        if not isinstance(data.get("accept"), bool):
            raise InputError("accept must be true or false")
        return ACCEPT if data["accept"] else DECLINE

    space = _one_of(data.get("space"), "space", SPACES)
    if space == MARKET:
        _allow_only(data, ("type", "space", "pay"))
        return Move(MARKET, _parse_payment(data.get("pay")))
    if space == YARD:
        _allow_only(data, ("type", "space", "building"))
        return BUILDS[_one_of(data.get("building"), "building", BUILDINGS)]
    _allow_only(data, ("type", "space"))
    return PLACEMENTS[space]


def _parse_payment(pay: object) -> tuple[str, ...]:
    if not isinstance(pay, list | tuple):
        raise InputError('pay must be a list of resources, such as ["wood", "stone"]')
    resources = [_one_of(item, "each item of pay", RESOURCES) for item in pay]
    return tuple(sorted(resources, key=RESOURCES.index))


def _one_of(value: object, field: str, allowed: Collection[str]) -> str:
    if isinstance(value, str) and value in allowed:
        return value
    raise InputError(f"{field} must be one of: {', '.join(allowed)}")


def _allow_only(data: Mapping[object, object], fields: tuple[str, ...]) -> None:
    for key in data:
        if key not in fields:
            shown = ascii(str(key)[:_LONGEST_QUOTE])
            raise InputError(f"{shown} is not a field of this move, which has: {', '.join(fields)}")
