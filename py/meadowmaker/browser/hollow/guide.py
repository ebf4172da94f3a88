"""What is the same in every game: the rules, the set-up form's choices and the front page."""

from meadowmaker import hollow
from meadowmaker.hollow.content import FOOD_PER_ROUND, HUNGER_PENALTY, ROUNDS, WORKERS
from meadowmaker.hollow.state import Json

from .chips import chip
from .screen import screen_model
from .table import CLANS, Seat, Table, bot_name

SUGGESTED_NAMES = ("Rowan", "Clover", "Hazel", "Moss")

_STEPS = (
    (
        "fox",
        "Send workers",
        f"Take turns to put one of your {WORKERS} workers on a free space, and get what it shows. "
        "Each space takes one worker a round.",
    ),
    (
        "house",
        "Build and trade",
        "Spend what you gather on buildings at the Builder’s Yard, "
        "or trade it for Coins at the Market Stall.",
    ),
    (
        "bowl",
        "Feed your clan",
        f"Your clan eats {FOOD_PER_ROUND} Food at the end of each round. "
        f"Each hungry worker costs you {HUNGER_PENALTY} points.",
    ),
    (
        "vp",
        "Score the most",
        f"Winter comes after round {ROUNDS}. Buildings and Coins are worth victory points (VP), "
        "and the most VP wins.",
    ),
)


def guide_model() -> Json:
    catalog = hollow.catalog()
    return {
        "steps": [{"icon": icon, "title": title, "text": text} for icon, title, text in _STEPS],
        "legend": [chip(icon, label) for icon, label in catalog["labels"].items()],
        "aside": "Clans that go later in round 1 start with a little extra.",
        "rules": catalog["rules"],
        "glossaries": _glossaries(catalog),
        "setup": {
            "clans": CLANS,
            "names": SUGGESTED_NAMES,
            "minPlayers": catalog["minPlayers"],
            "usualLevel": "normal",
            "levels": [{"id": level, "name": bot_name(level)} for level in hollow.BOT_LEVELS],
        },
        "buildings": [building["id"] for building in catalog["buildings"]],
        "maxSaveBytes": hollow.MAX_SAVE_BYTES,
        "backdrop": _backdrop(),
    }


def _glossaries(catalog: Json) -> list[Json]:
    spaces = [
        (
            space["name"] + (f" ({space['minPlayers']}+ players)" if space["outskirts"] else ""),
            f"{space['text']}.",
        )
        for space in catalog["spaces"]
    ]
    buildings = [
        (f"{card['name']} ({card['vp']} VP)", f"Costs {card['costText']}. {card['effect']}")
        for card in catalog["buildings"]
    ]
    events = [(event["name"], event["text"]) for event in catalog["events"]]
    return [
        {"title": "Spaces", "entries": spaces},
        {"title": "Buildings", "entries": buildings},
        {"title": "Event cards", "entries": events},
    ]


def _backdrop() -> list[Json]:
    """The village behind the front page, with one of each clan at work."""
    view = hollow.view(hollow.new_game(SUGGESTED_NAMES[:2], seed=0))
    spaces: list[Json] = screen_model(view, Table((Seat(), Seat())))["spaces"]
    for seat, space in enumerate((spaces[4], spaces[0], spaces[7], spaces[5])):
        space["worker"] = {"seat": seat, "clan": CLANS[seat], "name": SUGGESTED_NAMES[seat]}
    return spaces
