"""What the farmhand may do. It uses the player's plans, so its costs and refusals are the same.

Commands come from a script, which is not trusted: every field is checked here.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..farm import building, checks, chores, trade
from ..farm.chores import Chore
from ..farm.content import Handtool, Item, ThingKind
from ..farm.farmer import Hand
from ..farm.game import Game, Outcome
from ..farm.grid import NEIGHBOURS, Tile, distance, neighbours, on_meadow
from ..farm.land import Land, Thing
from ..farm.refusals import EDGE, OWN_TILE
from ..farm.state import Event, Farm, Refusal
from ..farm.tuning import (
    HAND_TURN_SECONDS,
    HAND_WORK_SECONDS,
    MAX_ADVANCE_SECONDS,
    MAX_PURCHASE,
    TICKS_PER_SECOND,
    WALK_SPEED,
    ticks,
)

Command = dict[str, Any]

FIELDS = {
    "step": ("direction",),
    "face": ("direction",),
    "wait": ("seconds",),
    "build": ("tool", "x", "z"),
    "harvest": ("x", "z"),
    "feed": ("kind",),
    "sell": (),
    "buy": ("item", "count"),
}
TOO_FAR = "That is too far away."
FARMER_IN_THE_WAY = "You are standing there. Step aside first."


def summon(farm: Farm) -> Hand:
    """The farm's robot. The first time, it appears beside the farmer."""
    if farm.hand is None:
        x, z = farm.farmer.tile
        choices = [(x + 1, z), (x - 1, z), *neighbours((x, z))]
        x, z = next((tile for tile in choices if not farm.land.blocks_farmer(tile)), (x, z))
        farm.hand = Hand(float(x), float(z), (0, 1))
    return farm.hand


def obstacle(land: Land, start: Tile, direction: Tile) -> Tile | None:
    """The tile that bars one step. Corners are not cut, but a solid can be walked out of."""
    (x, z), (dx, dz) = start, direction
    end = x + dx, z + dz
    if land.blocks_farmer(start):
        return None if on_meadow(end) else end
    for tile in (end, (x + dx, z), (x, z + dz)) if dx and dz else (end,):
        if land.blocks_farmer(tile):
            return tile
    return None


def tools(farm: Farm) -> dict[str, Item]:
    """All that the player can hold, but for Move, which takes two hands."""
    return {
        name: item
        for name, item in farm.content.tools.items()
        if not (isinstance(item, Handtool) and item.action == "move")
    }


def supplies(farm: Farm) -> list[str]:
    return [good.id for good in farm.content.goods.values() if good.buys_for]


def places_beside(item: Item | None, tile: Tile) -> set[Tile]:
    """Where to stand to put `item` on `tile`, or with None to harvest there."""
    area = Thing(item, *tile).footprint() if isinstance(item, ThingKind) else [tile]
    around = {near for each in area for near in neighbours(each)}
    return around | {tile} if item is None else around.difference(area)


def perform(game: Game, command: object, speed: float = 1) -> Outcome:
    """Carry out a command now, and keep the farmhand busy for as long as it takes.

    Raises `InputError` if it is malformed. `speed` hurries everything but waiting.
    """
    farm, hand = game.farm, summon(game.farm)
    name = checks.choice(checks.mapping(command, "command").get("type"), "type", FIELDS)
    fields = checks.record(command, "command", ("type", *FIELDS[name]))
    message, seconds = "", HAND_WORK_SECONDS / speed
    try:
        if name == "wait":
            seconds = checks.number(fields["seconds"], "seconds", 0, MAX_ADVANCE_SECONDS)
        elif name == "face":
            hand.facing, seconds = _direction(fields), HAND_TURN_SECONDS / speed
        elif name == "step":
            seconds = _step(farm, hand, _direction(fields)) / speed
        else:
            message = _carry_out(game, hand, PLANNERS[name](farm, hand, fields))
        outcome = Outcome(True, message)
    except Refusal as refusal:
        farm.events.append(Event("refuse", (hand.x, hand.z), by_hand=True))
        outcome = Outcome(False, str(refusal))
    hand.busy_until = farm.tick + max(1, ticks(seconds))
    return outcome


def advance_to(game: Game, tick: int) -> None:
    game.advance((tick - game.farm.tick) / TICKS_PER_SECOND)


def work_through(game: Game, command: object) -> Outcome:
    """Carry out a command, and let the time that it takes pass."""
    outcome = perform(game, command)
    advance_to(game, summon(game.farm).busy_until)
    return outcome


def _direction(fields: Command) -> Tile:
    return NEIGHBOURS[checks.whole(fields["direction"], "direction", 0, len(NEIGHBOURS) - 1)]


def _step(farm: Farm, hand: Hand, direction: Tile) -> float:
    hand.facing = direction
    if tile := obstacle(farm.land, hand.tile, direction):
        thing = farm.land.things.get(tile)
        raise Refusal(f"The {thing.kind.name} is in the way." if thing else EDGE)
    start, (x, z) = (hand.x, hand.z), hand.target
    hand.x, hand.z = float(x), float(z)
    return distance(start, (x, z)) / WALK_SPEED


def _carry_out(game: Game, hand: Hand, chore: Chore) -> str:
    """Outside the player's undo history, and off the player's message line."""
    event = chore.change.event
    if event:
        at = (hand.x, hand.z) if event.name == "buy" else event.at
        _turn_to(hand, (round(at[0]), round(at[1])))
        event = replace(event, at=at, by_hand=True)
    message = game.perform(
        replace(chore, change=replace(chore.change, event=event)), undoable=False
    )
    game.revision += 1
    game.conclude("")
    return message


def _turn_to(hand: Hand, tile: Tile) -> None:
    (x, z), (from_x, from_z) = tile, hand.tile
    direction = (x > from_x) - (x < from_x), (z > from_z) - (z < from_z)
    if direction != (0, 0):
        hand.facing = direction


def _reach(hand: Hand, item: Item | None, fields: Command) -> Tile:
    tile = checks.tile(fields["x"], fields["z"])
    if hand.tile not in places_beside(item, tile):
        raise Refusal(TOO_FAR)
    _turn_to(hand, tile)
    return tile


def _build(farm: Farm, hand: Hand, fields: Command) -> Chore:
    choices = tools(farm)
    item = choices[checks.choice(fields["tool"], "tool", choices)]
    tile = _reach(hand, item, fields)
    try:
        if tile == farm.farmer.tile:
            raise Refusal(OWN_TILE)
        return Chore("", building.plan_tool(farm, item, tile))
    except Refusal as refusal:
        raise Refusal(FARMER_IN_THE_WAY if str(refusal) == OWN_TILE else str(refusal)) from None


def _harvest(farm: Farm, hand: Hand, fields: Command) -> Chore:
    return chores.plan_harvest(farm, _reach(hand, None, fields))


def _feed(farm: Farm, hand: Hand, fields: Command) -> Chore:
    kind = fields["kind"]
    only = None if kind is None else checks.choice(kind, "kind", farm.content.animals)
    if chore := chores.plan_feed(farm, hand, only):
        return chore
    raise Refusal(f"There is no {only or 'animal'} within reach.")


def _sell(farm: Farm, hand: Hand, _fields: Command) -> Chore:
    if chore := chores.plan_sale(farm, hand):
        return chore
    raise Refusal("The sell crate is out of reach.")


def _buy(farm: Farm, _hand: Hand, fields: Command) -> Chore:
    good = farm.content.goods[checks.choice(fields["item"], "item", supplies(farm))]
    count = checks.whole(fields["count"], "count", 1, MAX_PURCHASE)
    return Chore("", trade.plan_purchase(farm, good, count))


PLANNERS: dict[str, Callable[[Farm, Hand, Command], Chore]] = {
    "build": _build,
    "harvest": _harvest,
    "feed": _feed,
    "sell": _sell,
    "buy": _buy,
}
