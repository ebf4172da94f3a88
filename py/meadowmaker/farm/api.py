"""The state API: the farm as plain JSON values, and patches to it."""

from typing import Any

from . import checks, seasons
from .building import lock_reason
from .descriptions import next_thing
from .game import Game
from .grid import WORLD_SIZE, Tile
from .herd import Animal
from .land import Thing
from .state import Farm
from .trade import customer, payment
from .tuning import MAX_COUNT, STARTING_GOODS

Json = dict[str, Any]

GROUND_KEYS = {"soil": "soil", "path": "paths", "water": "water", "sand": "sand", "stone": "stone"}
PATCHABLE = ("player", "selectedTool", "resources")


def snapshot(game: Game) -> Json:
    farm = game.farm
    things = sorted(farm.land.each_thing(), key=lambda thing: thing.tile)
    return _overview(game) | {
        "objects": [_thing(farm, thing) for thing in things],
        "animals": [_animal(farm, farm.herd.animals[key]) for key in sorted(farm.herd.animals)],
        **_grounds(farm),
    }


def patch(game: Game, changes: object) -> None:
    """Apply any subset of player, selectedTool and resources: all of it, or none."""
    farm, farmer = game.farm, game.farm.farmer
    ignored = (*_overview(game), "objects", "animals", *GROUND_KEYS.values())
    fields = checks.record(changes, "state", optional=(*PATCHABLE, *ignored))

    player = checks.record(fields.get("player", {}), "player", optional=("x", "z", "facing"))
    x = checks.position(player.get("x", farmer.x), "player.x")
    z = checks.position(player.get("z", farmer.z), "player.z")
    facing = checks.facing(player.get("facing", _point(farmer.facing)), "player.facing")
    named_tool = fields.get("selectedTool", farm.tool)
    tool = checks.choice_in_any_case(named_tool, "selectedTool", farm.content.tools)
    resources = checks.record(fields.get("resources", {}), "resources", optional=farm.content.goods)
    counts = {
        good: checks.whole(count, f"resources.{good}", 0, MAX_COUNT)
        for good, count in resources.items()
    }

    def apply() -> str:
        farmer.x, farmer.z, farmer.facing = x, z, facing
        if tool != farm.tool:
            game.select(tool)
        for good, count in counts.items():
            farm.goods[good] = count
        tallies = farm.progress.tallies
        tallies["got:coins"] = max(tallies["got:coins"], counts.get("coins", 0))
        return ""

    game.attempt(apply)


def resources(farm: Farm) -> dict[str, int]:
    """The six that every farm has, and any other good that is being carried."""
    others = [good for good in farm.content.goods if farm.goods[good]]
    return {good: farm.goods[good] for good in (*STARTING_GOODS, *others)}


def _overview(game: Game) -> Json:
    farm, progress = game.farm, game.farm.progress
    return {
        "player": {"x": farm.farmer.x, "z": farm.farmer.z, "facing": _point(farm.farmer.facing)},
        "target": _point(farm.farmer.target),
        "selectedTool": farm.tool,
        "resources": resources(farm),
        "level": progress.level,
        "xp": progress.xp,
        "quest": _quest(farm),
        "worldSize": WORLD_SIZE,
        "message": farm.message,
        "next": next_thing(farm),
        "unlocked": [
            tool for tool, item in farm.content.tools.items() if not lock_reason(farm, item)
        ],
        "orders": _orders(farm),
        "journal": [
            {
                "id": goal.id,
                "text": goal.text,
                "progress": progress.toward(goal),
                "goal": goal.count,
                "done": goal.id in progress.goals_met,
            }
            for goal in farm.content.goals.values()
        ],
        "look": dict(farm.look),
        "cameraTurn": farm.view_turn,
        "placingTurn": farm.placing_turn,
        "carrying": _thing(farm, farm.carrying) if farm.carrying else None,
        "fishing": {"bite": farm.tick >= farm.line.bites} if farm.line else None,
        "hour": seasons.hour(farm.tick),
        "season": seasons.SEASONS[int(seasons.season(farm.tick))],
    }


def _point(tile: Tile) -> Json:
    return {"x": tile[0], "z": tile[1]}


def _quest(farm: Farm) -> Json | None:
    quest = farm.progress.quest
    if quest is None:
        return None
    return {
        "index": farm.progress.quests_done,
        "text": quest.text,
        "progress": farm.progress.toward(quest),
        "goal": quest.count,
    }


def _orders(farm: Farm) -> list[Json]:
    orders = []
    for order in farm.orders:
        coins, xp = payment(farm, order)
        orders.append(
            {
                "customer": customer(farm, order),
                "wants": dict(order.wants),
                "coins": coins,
                "xp": xp,
            }
        )
    return orders


def _thing(farm: Farm, thing: Thing) -> Json:
    described: Json = {"kind": thing.kind.id, "x": thing.x, "z": thing.z}
    if thing.kind.yields:
        described |= {"grown": farm.is_ripe(thing), "growth": thing.growth(farm.growth_tick)}
    if thing.size != (1, 1):
        described["size"] = _point(thing.size)
    style = {"turn": thing.turn, "paint": thing.paint, "worn": thing.worn}
    return described | {name: value for name, value in style.items() if value}


def _animal(farm: Farm, animal: Animal) -> Json:
    x, z = animal.position(farm.tick)
    return {
        "id": animal.id,
        "kind": animal.kind.id,
        "x": x,
        "z": z,
        "state": animal.activity,
        "home": _point(animal.home),
    }


def _grounds(farm: Farm) -> dict[str, list[str]]:
    keys: dict[str, list[str]] = {key: [] for key in GROUND_KEYS.values()}
    for (x, z), ground in sorted(farm.land.grounds.items()):
        keys[GROUND_KEYS[ground]].append(f"{x},{z}")
    return keys
