"""Each clan's card, and the details behind it."""

from meadowmaker.hollow.content import WORKERS
from meadowmaker.hollow.state import Json
from meadowmaker.hollow.text.phrases import workers

from .chips import amount, chip, figure, stock
from .spaces import building_model
from .table import Table, identity


def clan_models(view: Json, words: Json, table: Table) -> list[Json]:
    return [_clan(view, words, table, player) for player in words["players"]]


def _clan(view: Json, words: Json, table: Table, player: Json) -> Json:
    seat = player["seat"]
    cards = {building["id"]: building for building in words["buildings"]}
    built = [building_model(cards[building]) for building in player["buildings"]]
    names = ", ".join(building["name"] for building in built)
    return {
        **identity(view, seat),
        "tags": table.tags(seat),
        "current": seat == view["current"],
        "score": amount("vp", player["score"]),
        "stock": stock(player["resources"]),
        "team": [index < player["workers"] for index in range(WORKERS)],
        "teamLabel": f"{workers(player['workers'])} left",
        "feeding": _feeding(player),
        "buildings": built,
        "buildingsLabel": f"Buildings: {names}" if built else "No buildings",
        "scoreRows": [
            {"label": row["label"], "points": figure(row["points"])} for row in player["scoreRows"]
        ],
        "actions": _seat_actions(view, table, seat),
    }


def _feeding(player: Json) -> Json | None:
    if not player["foodText"]:
        return None
    if player["foodShort"]:
        short = f"({player['foodShort']} short)"
        return chip(
            "warning", f"Eats {player['foodNeed']}", player["foodText"], tone="bad", unit=short
        )
    return chip("bowl", f"Eats {player['foodNeed']}", player["foodText"], unit="Food")


def _seat_actions(view: Json, table: Table, index: int) -> list[Json]:
    """What an online player can do about someone else's seat."""
    seat, name = table.seats[index], view["players"][index]["name"]
    if not table.online or table.own_seat in (None, index) or view["phase"] == "over":
        return []
    if seat.away:
        return [{"action": "invite", "seat": index, "label": f"Get a new seat link for {name}"}]
    if seat.bot:
        return []
    return [{"action": "standin", "seat": index, "label": "Hand this seat to a bot"}]
