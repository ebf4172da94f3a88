"""The texts of spaces, buildings and events, written from their rows so they cannot drift."""

from ..content import MARKET, SPACES, TRADE_SIZE, YARD, Bonus, Building, Event, Space
from ..goods import NOTHING, Goods
from ..state import Json
from .phrases import amounts, changes, listed


def space_text(space: Space, gain: Goods) -> str:
    """What a worker does at `space` when it gives `gain`."""
    if space.id == MARKET:
        return f"Trade any {TRADE_SIZE} resources for {amounts(gain)}"
    parts = []
    if space.id == YARD:
        parts.append("build 1 building")
    if space.food_saving:
        parts.append(f"need {space.food_saving} less Food this round")
    if gain != NOTHING or not parts:
        parts.append(f"gain {amounts(gain)}")
    if space.draws_event:
        parts.append("draw an event")
    text = listed(parts)
    return text[0].upper() + text[1:]


def space_summary(space: Space, gain: Goods) -> str:
    """The same in a few words, for a small label."""
    if space.id == MARKET:
        return f"Any {TRADE_SIZE} → {amounts(gain)}"
    parts = [
        "Build" if space.id == YARD else "",
        f"Eat {space.food_saving} less" if space.food_saving else "",
        changes(gain),
        "event" if space.draws_event else "",
    ]
    return ", ".join(filter(None, parts)) or "Nothing"


def space_card(space: Space, gain: Goods) -> Json:
    return {
        "id": space.id,
        "name": space.name,
        "outskirts": space.in_outskirts,
        "minPlayers": space.min_players,
        "gain": gain.as_json(),
        "text": space_text(space, gain),
        "short": space_summary(space, gain),
    }


def building_card(building: Building) -> Json:
    return {
        "id": building.id,
        "name": building.name,
        "cost": building.cost.as_json(),
        "costText": amounts(building.cost),
        "vp": building.vp,
        "effect": _building_effect(building),
    }


def event_card(event: Event) -> Json:
    return {"id": event.id, "name": event.name, "text": event_text(event), "flavor": event.flavor}


def event_text(event: Event) -> str:
    sentences = []
    if event.bonus.spaces:
        sentences.append(f"{_giver(event.bonus)} {changes(event.bonus.gain)} this round.")
    if event.food_saving:
        sentences.append(f"Every clan needs {event.food_saving} less Food this round.")
    if event.price != NOTHING:
        deal = f"{amounts(event.price)} for {amounts(event.reward)}"
        sentences.append(f"Before feeding, each player may pay {deal}.")
    return " ".join(sentences)


def _building_effect(building: Building) -> str:
    sentences = []
    if building.bonus.spaces:
        sentences.append(f"{_giver(building.bonus)} you {changes(building.bonus.gain)}.")
    if building.income != NOTHING:
        sentences.append(f"Gain {amounts(building.income)} at the end of each round.")
    if building.food_saving:
        sentences.append(f"Your clan needs {building.food_saving} less Food each round.")
    if building.surplus_gain != NOTHING:
        gain = amounts(building.surplus_gain)
        sentences.append(f"Gain {gain} whenever you have Food left after feeding.")
    if building.herbs_feed:
        sentences.append("When your Food runs out, each Herb feeds a worker.")
    return " ".join(sentences) or f"Scores {building.vp} VP, with no other effect."


def _giver(bonus: Bonus) -> str:
    names = listed([SPACES[space].name for space in bonus.spaces])
    return f"{names} gives" if len(bonus.spaces) == 1 else f"{names} give"
