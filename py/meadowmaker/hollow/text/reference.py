"""The wording that is the same in every game: cards, labels and the rules."""

from ..content import (
    BUILDINGS,
    EVENTS,
    FOOD_PER_ROUND,
    HUNGER_PENALTY,
    MAX_PLAYERS,
    MIN_PLAYERS,
    ROUNDS,
    SPACES,
    STARTING_GOODS,
    TRADABLE,
    TRADE_SIZE,
    WORKERS,
)
from ..names import MAX_NAME_LENGTH
from ..state import Json
from .cards import building_card, event_card, space_card
from .phrases import LABELS, TRADABLE_NAMES, amounts

SCORE_LABELS = {
    "coins": "Coins",
    "buildings": "Buildings",
    "elderTree": "Elder Tree",
    "events": "Events",
    "hunger": "Hunger",
}

_RULES = {
    "Goal": (
        f"Lead a woodland clan through the {ROUNDS} rounds before winter. "
        "The most victory points (VP) wins, and a tie is a shared win.",
        f"You have {WORKERS} workers and start with {amounts(STARTING_GOODS)}. "
        "Some later places in the first round’s order get a little extra.",
    ),
    "Your turn": (
        "Place one worker on a free space and take its action at once. "
        "Each space holds one worker a round.",
        f"The Market Stall takes any {TRADE_SIZE} of {TRADABLE_NAMES}, alike or not. "
        "The Builder’s Yard builds one building, and there is one of each. "
        "You can go to either only if you can pay.",
        "With 3 or 4 players the Outskirts open, so there is always somewhere to go.",
    ),
    "End of a round": (
        "When every worker is placed, buildings pay their income, "
        "and then each player who can pay answers any event’s offer.",
        f"Then every clan eats {FOOD_PER_ROUND} Food, in the last round too. "
        f"Each worker left unfed costs {HUNGER_PENALTY} VP. Food you do not eat keeps.",
        "The workers come home, the events end, and the next player goes first.",
    ),
    "Events": (
        "An event is revealed as each round starts, and the Elder Tree draws another. "
        "Events add up, and apply to everyone for the rest of the round.",
    ),
    "Scoring": (
        "Each Coin is 1 VP. Add your buildings’ VP and the VP from the Elder Tree and events, "
        "then take off your hunger. Other resources score nothing.",
    ),
}


def catalog() -> Json:
    """Every card, label and rule as fresh JSON values."""
    return {
        "rounds": ROUNDS,
        "workers": WORKERS,
        "minPlayers": MIN_PLAYERS,
        "maxPlayers": MAX_PLAYERS,
        "maxNameLength": MAX_NAME_LENGTH,
        "labels": dict(LABELS),
        "scoreLabels": dict(SCORE_LABELS),
        "tradable": list(TRADABLE),
        "spaces": [space_card(space, space.gain) for space in SPACES.values()],
        "buildings": [building_card(building) for building in BUILDINGS.values()],
        "events": [event_card(event) for event in EVENTS.values()],
        "rules": [{"title": title, "paragraphs": list(text)} for title, text in _RULES.items()],
    }
