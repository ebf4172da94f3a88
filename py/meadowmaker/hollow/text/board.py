"""Everything a board shows, worked out from a view alone, so hotseat and online look the same."""

from ..content import BUILDINGS, EVENTS, HUNGER_PENALTY, MARKET, ROUNDS, SPACES, TRADE_SIZE, YARD
from ..economy import bonuses_at, gain_at, meal
from ..goods import NOTHING, Goods
from ..moves import BUILDS, PLACEMENTS, TRADE_COSTS
from ..state import Json
from .cards import building_card, event_card, space_card
from .narration import narrate, result_text, summarize_rounds
from .phrases import GAME_OVER, TRADABLE_NAMES, amounts, changes, occupied, points, workers
from .reference import SCORE_LABELS


def describe(view: Json, seat: int | None = None) -> Json:
    """A view with its whole log, in words. Yields and reasons are those of `seat`.

    `seat` defaults to the current player.
    """
    if seat is None:
        seat = view["current"] or 0
    log = narrate(view)
    return {
        "seat": seat,
        "roundText": f"Round {view['round']} of {ROUNDS}",
        "status": _status(view),
        "events": [event_card(EVENTS[event]) for event in view["events"]],
        "spaces": [_space(view, seat, space["id"], space["worker"]) for space in view["spaces"]],
        "trades": _trades(view, seat),
        "buildings": [_building(view, seat, building) for building in BUILDINGS],
        "players": [_player(view, index) for index in range(len(view["players"]))],
        "choice": _choice(view) if view["choice"] else None,
        "log": log,
        "rounds": summarize_rounds(view, log),
    }


def _goods(view: Json, seat: int) -> Goods:
    return Goods(**view["players"][seat]["resources"])


def _buildings(view: Json, seat: int) -> tuple[str, ...]:
    return tuple(view["players"][seat]["buildings"])


def _status(view: Json) -> str:
    if view["phase"] == "over":
        return result_text(view)
    name = view["players"][view["current"]]["name"]
    if view["choice"]:
        return f"{name} to answer the {EVENTS[view['choice']].name} offer."
    return f"{name} to place a worker."


def _space(view: Json, seat: int, space_id: str, worker: int | None) -> Json:
    events, buildings = tuple(view["events"]), _buildings(view, seat)
    bonuses = bonuses_at(space_id, events, buildings)
    picker = {MARKET: "trade", YARD: "building"}.get(space_id)
    return {
        **space_card(SPACES[space_id], gain_at(space_id, events, buildings)),
        "notes": [f"{source}: {changes(gain)}" for source, gain in bonuses],
        "worker": worker,
        "closed": _why_closed(view, seat, space_id, worker),
        "picker": picker,
        "move": None if picker else PLACEMENTS[space_id].as_json(),
    }


def _why_closed(view: Json, seat: int, space_id: str, worker: int | None) -> str | None:
    """Why `seat` could not go here if it were their turn."""
    if view["phase"] == "over":
        return GAME_OVER
    if worker is not None:
        return occupied(SPACES[space_id].name, view["players"][worker]["name"])
    if view["phase"] == "choosing":
        return "Every worker has been placed this round."
    covers = _goods(view, seat).covers
    if space_id == MARKET and not any(map(covers, TRADE_COSTS.values())):
        return f"A trade takes {TRADE_SIZE} of {TRADABLE_NAMES}."
    if space_id == YARD and not any(covers(BUILDINGS[plan].cost) for plan in view["offer"]):
        return "Not enough resources for any building."
    return None


def _trades(view: Json, seat: int) -> list[Json]:
    goods = _goods(view, seat)
    gain = gain_at(MARKET, tuple(view["events"]), _buildings(view, seat))
    return [
        {
            "cost": cost.as_json(),
            "gain": gain.as_json(),
            "text": f"{amounts(cost)} for {amounts(gain)}",
            "warning": _hunger_warning(view, seat, NOTHING.minus(cost)),
            "move": trade.as_json(),
        }
        for trade, cost in TRADE_COSTS.items()
        if goods.covers(cost)
    ]


def _building(view: Json, seat: int, building_id: str) -> Json:
    building = BUILDINGS[building_id]
    seats = range(len(view["players"]))
    lacks = [_goods(view, each).lacking(building.cost) for each in seats]
    owners = [each for each in seats if building_id in _buildings(view, each)]
    buildable = not owners and lacks[seat] == NOTHING
    return {
        **building_card(building),
        "owner": owners[0] if owners else None,
        "lacks": [lack.as_json() for lack in lacks],
        "lacksText": [None if lack == NOTHING else f"Short of {amounts(lack)}" for lack in lacks],
        "warning": _hunger_warning(view, seat, NOTHING.minus(building.cost)) if buildable else None,
        "move": BUILDS[building_id].as_json(),
    }


def _player(view: Json, seat: int) -> Json:
    player = view["players"][seat]
    unfed = _unfed_after(view, seat, NOTHING)
    food_text = f"Needs {player['foodNeed']} Food" + (f", {unfed} short" if unfed else "")
    return {
        **player,
        "seat": seat,
        "rank": 1 + sum(other["score"] > player["score"] for other in view["players"]),
        "foodShort": unfed,
        "foodText": "" if view["phase"] == "over" else food_text,
        "scoreRows": [
            {"id": key, "label": label, "points": player["breakdown"][key]}
            for key, label in SCORE_LABELS.items()
        ],
    }


def _choice(view: Json) -> Json:
    event, seat = EVENTS[view["choice"]], view["current"]
    price, reward = amounts(event.price), amounts(event.reward)
    return {
        **event_card(event),
        "seat": seat,
        "question": f"{view['players'][seat]['name']}, pay {price} for {reward}?",
        "accept": f"Pay {price}",
        "decline": "No, thanks",
        "warning": _hunger_warning(view, seat, event.reward.minus(event.price)),
    }


def _unfed_after(view: Json, seat: int, change: Goods) -> int:
    goods = _goods(view, seat).plus(change)
    return meal(goods, _buildings(view, seat), view["players"][seat]["foodNeed"]).unfed


def _hunger_warning(view: Json, seat: int, change: Goods) -> str | None:
    unfed = _unfed_after(view, seat, change)
    if unfed <= _unfed_after(view, seat, NOTHING):
        return None
    return f"This leaves no Food for {workers(unfed)} ({points(-HUNGER_PENALTY * unfed)})."
