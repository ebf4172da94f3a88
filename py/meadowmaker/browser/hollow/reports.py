"""What has happened: the log, the last round's summary and the final scores."""

from meadowmaker.hollow.state import Json
from meadowmaker.hollow.text.phrases import listed

from .chips import amount, changes, chip, figure
from .table import CLANS, Table, identity

_KIND_ICONS = {"round": "sprout", "event": "card", "over": "snow"}


def log_model(words: Json) -> list[Json]:
    return [
        {
            "round": max(line["round"], 1),
            "text": line["text"],
            "icon": _KIND_ICONS.get(line["kind"]),
            "clan": None if line["seat"] is None else CLANS[line["seat"]],
        }
        for line in words["log"]
    ]


def summary_model(view: Json, words: Json) -> Json | None:
    """The round that ended last, and what the next one brings."""
    if not words["rounds"]:
        return None
    ended = words["rounds"][-1]
    number = ended["round"]
    placements = [
        line
        for line in words["log"]
        if line["round"] == number and line["kind"] in ("place", "build")
    ]
    over = view["phase"] == "over"
    first = view["players"][view["first"]]["name"]
    return {
        "round": number,
        "title": f"Round {number} is over",
        "lastMove": f"Last worker: {placements[-1]['text']}",
        "clans": [_outcome(view, words, number, player) for player in ended["players"]],
        "nextTitle": None if over else f"{words['roundText']}: {first} goes first",
        "nextEvents": [] if over else words["events"][:1],
        "button": "See the final scores" if over else f"Start round {number + 1}",
    }


def _outcome(view: Json, words: Json, number: int, player: Json) -> Json:
    lines = [
        {"text": line["text"], "changes": changes(line["change"])}
        for line in words["log"]
        if line["round"] == number and line["text"] in player["lines"]
    ]
    gained = chip(None, f"({figure(player['gained'], signed=True)} this round)")
    return {
        **identity(view, player["seat"]),
        "lines": lines,
        "score": [amount("vp", player["score"]), gained],
    }


def final_model(view: Json, words: Json, table: Table) -> Json | None:
    if view["phase"] != "over":
        return None
    ranked = sorted(words["players"], key=lambda player: player["rank"])
    return {
        "title": verdict(view, table),
        "caption": f"Winter has come. {words['status']}",
        "clans": [
            {
                **identity(view, player["seat"]),
                "winner": player["seat"] in view["winners"],
                "place": ("1st", "2nd", "3rd", "4th")[player["rank"] - 1],
            }
            for player in ranked
        ],
        "rows": [
            {"label": rows[0]["label"], "points": [figure(row["points"]) for row in rows]}
            for rows in zip(*(player["scoreRows"] for player in ranked), strict=True)
        ],
        "total": {"label": "Total VP", "points": [figure(player["score"]) for player in ranked]},
    }


def verdict(view: Json, table: Table) -> str:
    winners = view["winners"]
    if winners == [table.own_seat]:
        return "You win!"
    names = listed([view["players"][seat]["name"] for seat in winners])
    return f"{names} wins!" if len(winners) == 1 else f"{names} share the win!"
