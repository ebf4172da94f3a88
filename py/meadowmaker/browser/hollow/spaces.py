"""The spaces, and the market's and the yard's pickers."""

from meadowmaker.hollow.content import MARKET, SPACES, TRADE_SIZE, YARD
from meadowmaker.hollow.state import Json

from .chips import amount, chip, stock
from .table import Table, identity

_EMBLEMS = {MARKET: "stall", YARD: "hammer", "hearth-hall": "bowl", "elder-tree": "tree"}


def space_models(view: Json, words: Json, table: Table) -> list[Json]:
    return [_space(view, space, table) for space in words["spaces"]]


def _space(view: Json, space: Json, table: Table) -> Json:
    worker = None if space["worker"] is None else identity(view, space["worker"])
    unaffordable = space["closed"] and not worker and view["phase"] == "placing"
    notes = f" ({'; '.join(space['notes'])})" if space["notes"] else ""
    return {
        "id": space["id"],
        "name": space["name"],
        "outskirts": space["outskirts"],
        "emblem": _EMBLEMS.get(space["id"]) or next(iter(SPACES[space["id"]].gain.as_json())),
        "yields": _yields(space),
        "changed": bool(space["notes"]),
        "description": f"{space['text']}{notes}. {space['closed'] or ''}".strip(),
        "worker": worker,
        "why": worker["name"] if worker else "Can’t afford" if unaffordable else None,
        "refusal": space["closed"] or table.wait_reason(view),
        "picker": space["picker"],
        "move": space["move"],
    }


def _yields(space: Json) -> list[Json]:
    row = SPACES[space["id"]]
    chips = []
    if row.id == MARKET:
        chips.append(chip(None, f"Any {TRADE_SIZE} →"))
    if row.id == YARD:
        chips.append(chip("house", "Build"))
    if row.food_saving:
        chips.append(chip("bowl", f"Eat {row.food_saving} less"))
    printed = row.gain.as_json()
    for resource, count in {**dict.fromkeys(printed, 0), **space["gain"]}.items():
        usual = printed.get(resource, 0)
        tone = "good" if count > usual else "bad" if count < usual else None
        chips.append(amount(resource, count, signed=row.id != MARKET, tone=tone))
    if row.draws_event:
        chips.append(chip("card", "Event"))
    return chips


def holdings(view: Json, seat: int) -> Json:
    """What a player has to spend, for the top of a picker."""
    player = view["players"][seat]
    return {
        **identity(view, seat),
        "text": f"{player['name']} has",
        "stock": stock(player["resources"]),
    }


def market_model(view: Json, words: Json, table: Table) -> Json:
    market = _find(words, MARKET)
    return {
        "title": market["name"],
        "open": table.can_move(view) and not market["closed"],
        "prompt": f"{market['text']}. What will you give?",
        "trades": [
            {
                "goods": [name for name, count in trade["cost"].items() for _ in range(count)],
                "text": " + ".join(amount(*part)["label"] for part in trade["cost"].items()),
                "warning": trade["warning"],
                "move": trade["move"],
            }
            for trade in words["trades"]
        ],
    }


def yard_model(view: Json, words: Json, table: Table) -> Json:
    yard = _find(words, YARD)
    refusal = yard["closed"] or table.wait_reason(view)
    invitation = f"Choose a building, and a worker goes to the {yard['name']} to build it."
    offered = [building for building in words["buildings"] if building["owner"] is None]
    return {
        "title": yard["name"],
        "open": refusal is None,
        "prompt": (refusal or invitation) if offered else "Every building has been built.",
        "buildings": [_offered(view, building, words["seat"], refusal) for building in offered],
    }


def building_model(building: Json) -> Json:
    """A building's card as it is printed."""
    return {
        "id": building["id"],
        "name": building["name"],
        "worth": amount("vp", building["vp"]),
        "cost": [amount(name, count) for name, count in building["cost"].items()],
        "effect": building["effect"],
    }


def _offered(view: Json, building: Json, seat: int, yard_refusal: str | None) -> Json:
    if view["phase"] == "over":
        unwanted = {
            "affordable": False,
            "lacks": [],
            "status": "",
            "warning": None,
            "refusal": yard_refusal,
        }
        return {**building_model(building), **unwanted, "move": building["move"]}
    lacks, shortage = building["lacks"][seat], building["lacksText"][seat]
    return {
        **building_model(building),
        "cost": [
            amount(name, count, tone="bad" if name in lacks else None)
            for name, count in building["cost"].items()
        ],
        "affordable": not lacks,
        "warning": building["warning"],
        "lacks": [amount(name, count) for name, count in lacks.items()],
        "status": "Need" if lacks else "Affordable" if yard_refusal else "Build",
        "refusal": f"{shortage} for the {building['name']}." if lacks else yard_refusal,
        "move": building["move"],
    }


def _find(words: Json, space_id: str) -> Json:
    found: Json = next(space for space in words["spaces"] if space["id"] == space_id)
    return found
