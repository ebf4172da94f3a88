"""The whole board as one model, from a view of the game and the table that plays it."""

from meadowmaker import hollow
from meadowmaker.hollow.content import ROUNDS
from meadowmaker.hollow.state import Json

from .clans import clan_models
from .reports import final_model, log_model, summary_model, verdict
from .spaces import holdings, market_model, space_models, yard_model
from .table import CLANS, Table

TITLE = "Harvest Hollow"


def screen_model(view: Json, table: Table) -> Json:
    words = hollow.describe(view, table.viewer(view))
    can_move = table.can_move(view)
    return {
        "title": f"● Your turn · {TITLE}" if can_move and table.online else TITLE,
        "version": view["version"],
        "round": {"number": view["round"], "total": ROUNDS, "text": words["roundText"]},
        # How far autumn has gone, from 0 to 1, which tints the woods. Snow comes at the end.
        "season": 1 if view["phase"] == "over" else (view["round"] - 1) / ROUNDS,
        "turn": _turn(view, table),
        "canMove": can_move,
        "events": words["events"],
        "spaces": space_models(view, words, table),
        "clans": clan_models(view, words, table),
        "holdings": holdings(view, words["seat"]),
        "market": market_model(view, words, table),
        "yard": yard_model(view, words, table),
        "choice": _choice(words) if can_move else None,
        "log": log_model(words),
        "summary": summary_model(view, words),
        "final": final_model(view, words, table),
    }


def _turn(view: Json, table: Table) -> Json:
    seat = view["current"]
    if seat is None:
        return {"clan": None, "text": verdict(view, table), "hint": "Winter has come"}
    name = view["players"][seat]["name"]
    own_turn = table.can_move(view) and seat == table.own_seat
    return {
        "clan": CLANS[seat],
        "text": "Your turn" if own_turn else f"{name}’s turn",
        "hint": _hint(view, table),
    }


def _hint(view: Json, table: Table) -> str:
    seat = table.seats[view["current"]]
    if table.can_move(view):
        return "Take the offer, or pass" if view["choice"] else "Pick a space for a worker"
    if seat.bot:
        return "Thinking…"
    if seat.absent:
        return "Offline for now"
    return "Weighing an offer…" if view["choice"] else "Choosing a space…"


def _choice(words: Json) -> Json | None:
    choice = words["choice"]
    if not choice:
        return None
    return {
        "title": choice["name"],
        "flavor": choice["flavor"],
        "question": choice["question"],
        "warning": choice["warning"],
        "answers": [
            {"label": choice["decline"], "move": {"type": "choose", "accept": False}},
            {"label": choice["accept"], "move": {"type": "choose", "accept": True}},
        ],
    }
