"""An online game's models, from what the server sends. The server alone decides the moves.

`presence` is `{seat, online, watching}`: this screen's seat or None, the connected seats (None
until the server has said), and the number of spectators.
"""

from meadowmaker.hollow.content import MIN_PLAYERS, ROUNDS
from meadowmaker.hollow.moves import parse_move
from meadowmaker.hollow.state import Json
from meadowmaker.hollow.text.phrases import listed

from .screen import TITLE, screen_model
from .table import CLANS, Seat, Table, identity, tag


def _table(view: Json, presence: Json) -> Table:
    seats = tuple(
        Seat(
            bot=seat["bot"],
            away=seat["away"],
            local=index == presence["seat"],
            connected=presence["online"] is None or index in presence["online"],
        )
        for index, seat in enumerate(view["seats"])
    )
    return Table(seats, online=True)


def online_screen(view: Json, presence: Json) -> Json:
    table = _table(view, presence)
    return {
        **screen_model(view, table),
        "notice": _notice(view, table),
        "audience": _audience(presence),
    }


def _notice(view: Json, table: Table) -> Json | None:
    """The one thing about the table that most needs saying, and what can be done about it."""
    own, current = table.own_seat, view["current"]
    if own is None:
        return {"icon": "eye", "text": "You are watching this game.", "offer": None}
    if current is None:
        if not view["rematch"]:
            return None
        offer = {"action": "rematch", "label": "Join it"}
        return {"icon": "people", "text": "A rematch is waiting for you.", "offer": offer}
    if table.seats[own].away:
        offer = {"action": "reclaim", "label": "Take my seat back"}
        return {"icon": "bot", "text": "A bot is playing for you.", "offer": offer}
    if current != own and table.seats[current].absent:
        offer = {"action": "standin", "seat": current, "label": "Let a bot play"}
        name = view["players"][current]["name"]
        return {"icon": "warning", "text": f"{name} is offline.", "offer": offer}
    return None


def _audience(presence: Json) -> str:
    return f"{presence['watching']} watching" if presence["watching"] else ""


def lobby_model(view: Json, presence: Json) -> Json:
    table = _table(view, presence)
    taken = len(table.seats)
    hosting = presence["seat"] == view["host"]
    full = taken >= view["capacity"]
    return {
        "title": f"Lobby {view['code']} · {TITLE}",
        "code": view["code"],
        "seats": [
            {
                **identity(view, seat),
                "tags": table.tags(seat) + ([tag("Host", "crown")] if seat == view["host"] else []),
                "removable": hosting and seat != view["host"],
            }
            for seat in range(taken)
        ],
        "vacant": CLANS[taken : view["capacity"]],
        "seated": presence["seat"] is not None,
        "hosting": hosting,
        "full": full,
        "ready": taken >= MIN_PLAYERS,
        "status": _lobby_status(view, table, full=full),
    }


def _lobby_status(view: Json, table: Table, *, full: bool) -> str:
    if table.own_seat is None:
        return "Every seat is taken. Stay to watch." if full else "Join, or stay to watch."
    if table.own_seat != view["host"]:
        host = view["seats"][view["host"]]["name"]
        if table.seats[view["host"]].absent:
            return f"{host}, the host, is offline. Wait, or leave and create a lobby of your own."
        return f"Waiting for {host} to start the game."
    if len(view["seats"]) < MIN_PLAYERS:
        return "Invite a friend, or add a bot."
    return "Everyone is here." if full else "Start now, or wait for more players."


def move_refusal(view: Json, presence: Json, move: object) -> str | None:
    """Why a move is not worth sending, as far as the page can tell."""
    wanted = parse_move(move)
    if view["phase"] == "lobby":
        return "The game has not started."
    if refusal := _table(view, presence).wait_reason(view):
        return refusal
    if wanted not in map(parse_move, view["legalMoves"]):
        return "That move is not open to you now."
    return None


def listed_game(summary: Json) -> Json:
    """A line of "my games", from the server's summary."""
    own_turn = summary["seat"] is not None and summary["seat"] == summary["current"]
    if summary["phase"] == "lobby":
        progress = "In the lobby"
    elif summary["phase"] == "over":
        progress = "You won" if summary["seat"] in summary["winners"] else "Finished"
    else:
        progress = f"Round {summary['round']} of {ROUNDS}"
    return {
        "id": summary["code"],
        "finished": summary["phase"] == "over",
        "names": listed(summary["names"]),
        "progress": f"{summary['code']} · {progress}",
        "tags": [tag("Your turn", "arrow")] if own_turn else [],
    }
