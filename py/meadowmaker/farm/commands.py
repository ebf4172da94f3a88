"""The one door for actions. Keys, touch, the state API and scripts all send these commands.

A reader checks a command's fields and returns the action, so that malformed input is thrown out
before anything happens.
"""

from collections.abc import Callable
from typing import Any

from ..errors import InputError
from . import building, checks, trade
from .content import TOOLBAR
from .descriptions import tool_message
from .game import Game, Outcome
from .grid import WORLD_SIZE, Tile
from .tuning import MAX_PURCHASE, ORDER_SLOTS
from .wardrobe import checked_look

Fields = dict[str, Any]
Action = Callable[[], str]
Reader = Callable[[Game, Fields], Action]

READERS: dict[str, tuple[Reader, tuple[str, ...], tuple[str, ...]]] = {}


def run(game: Game, command: object) -> Outcome:
    """Carry out a command. Raises `InputError` if it is malformed.

    >>> run(Game.new(), {"type": "build"})
    Outcome(ok=True, message='Soil tilled. Now plant seeds in it!')
    """
    name = checks.choice(checks.mapping(command, "command").get("type"), "type", READERS)
    read, required, optional = READERS[name]
    fields = checks.record(command, "command", ("type", *required), optional)
    action = read(game, fields)
    if not checks.flag(fields.get("join", False), "join"):
        game.history.begin_step()
    return game.attempt(action)


def reads(
    name: str, required: tuple[str, ...] = (), optional: tuple[str, ...] = ()
) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        READERS[name] = (reader, required, optional)
        return reader

    return register


def _tiles(fields: Fields, default: Tile) -> list[Tile]:
    if "tiles" in fields:
        if "x" in fields or "z" in fields:
            raise InputError("tiles cannot be given together with x and z.")
        entries = checks.sequence(fields["tiles"], "tiles", WORLD_SIZE**2, least=1)
        return [_tile(entry, f"tiles[{index}]") for index, entry in enumerate(entries)]
    if "x" in fields or "z" in fields:
        return [checks.tile(fields.get("x"), fields.get("z"))]
    return [default]


def _tile(value: object, field: str) -> Tile:
    place = checks.record(value, field, required=("x", "z"))
    return checks.tile(place["x"], place["z"], f"{field}.")


@reads("build", optional=("x", "z", "tiles", "join"))
def _build(game: Game, fields: Fields) -> Action:
    tiles = _tiles(fields, building.aim(game.farm))
    return lambda: game.sweep(tiles, game.build)


@reads("harvest", optional=("x", "z", "tiles", "join"))
def _harvest(game: Game, fields: Fields) -> Action:
    tiles = _tiles(fields, game.farm.farmer.target)
    return lambda: game.sweep(tiles, game.harvest)


@reads("do")
def _do(game: Game, _fields: Fields) -> Action:
    return game.do


def _take_in_hand(game: Game, tool: str) -> str:
    building.require_unlocked(game.farm, game.farm.content.tools[tool])
    game.select(tool)
    game.farm.announce("select")
    return tool_message(game.farm, tool)


@reads("select", required=("tool",))
def _select(game: Game, fields: Fields) -> Action:
    tool = checks.choice_in_any_case(fields["tool"], "tool", game.farm.content.tools)
    return lambda: _take_in_hand(game, tool)


@reads("next-tool", optional=("step",))
def _next_tool(game: Game, fields: Fields) -> Action:
    step = checks.whole(fields.get("step", 1), "step", -1, 1)
    tools = list(TOOLBAR)
    index = tools.index(game.farm.tool) + step if game.farm.tool in tools else 0
    return lambda: _take_in_hand(game, tools[index % len(tools)])


@reads("buy", required=("item",), optional=("count",))
def _buy(game: Game, fields: Fields) -> Action:
    content = game.farm.content
    supplies = {good.id: good for good in content.goods.values() if good.buys_for}
    item = checks.choice_in_any_case(fields["item"], "item", [*supplies, *content.tools])
    count = checks.whole(fields.get("count", 1), "count", 1, MAX_PURCHASE)
    if item in supplies:
        return lambda: game.commit(trade.plan_purchase(game.farm, supplies[item], count))
    return lambda: _take_in_hand(game, item)


@reads("deliver", required=("order",))
def _deliver(game: Game, fields: Fields) -> Action:
    slot = checks.whole(fields["order"], "order", 0, ORDER_SLOTS - 1)
    return lambda: game.deliver(slot)


@reads("undo")
def _undo(game: Game, _fields: Fields) -> Action:
    return lambda: _announced(game, game.history.undo(game.farm))


@reads("redo")
def _redo(game: Game, _fields: Fields) -> Action:
    return lambda: _announced(game, game.history.redo(game.farm))


def _announced(game: Game, message: str) -> str:
    game.farm.announce("undo")
    return message


@reads("move", required=("from", "to"), optional=("turn",))
def _move(game: Game, fields: Fields) -> Action:
    source, destination = _tile(fields["from"], "from"), _tile(fields["to"], "to")
    turn = checks.whole(fields["turn"], "turn", 0, 3) if "turn" in fields else None

    def move() -> str:
        thing = building.thing_at(game.farm, source, "move")
        facing = thing.turn if turn is None else turn
        return game.commit(building.plan_move(game.farm, thing, destination, facing))

    return move


@reads("rotate")
def _rotate(game: Game, _fields: Fields) -> Action:
    def rotate() -> str:
        game.farm.placing_turn = (game.farm.placing_turn + 1) % 4
        return "Turned what you are placing."

    return rotate


@reads("turn-camera", optional=("quarters",))
def _turn_camera(game: Game, fields: Fields) -> Action:
    quarters = checks.whole(fields.get("quarters", 1), "quarters", -3, 3)

    def turn() -> str:
        game.turn_view(quarters)
        return ""

    return turn


@reads("dress", required=("look",))
def _dress(game: Game, fields: Fields) -> Action:
    look = checked_look(fields["look"], "look")

    def dress() -> str:
        game.farm.look = game.farm.look | look
        return "Looking good!"

    return dress
