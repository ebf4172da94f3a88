"""What spaces give, what clans eat and what they score, with events and buildings counted in."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .content import (
    BUILDINGS,
    EVENTS,
    FOOD_PER_ROUND,
    HUNGER_PENALTY,
    SPACE_INDEX,
    SPACES,
    Building,
    Event,
)
from .goods import NOTHING, Goods
from .state import Clan, State

# A game meets a few dozen mixes of events and buildings, and a bot's search a few hundred.
_CACHE_SIZE = 4096
_SHELTERS = tuple(
    (SPACE_INDEX[space.id], space.food_saving) for space in SPACES.values() if space.food_saving
)


class Estate(NamedTuple):
    """A clan's buildings, added up."""

    vp: int
    income: Goods
    food_saving: int
    herbs_feed: bool


class Meal(NamedTuple):
    food: int
    herbs: int
    unfed: int


@lru_cache(maxsize=_CACHE_SIZE)
def estate(buildings: tuple[str, ...]) -> Estate:
    owned = [BUILDINGS[building] for building in buildings]
    return Estate(
        vp=sum(building.vp for building in owned),
        income=_total(building.income for building in owned),
        food_saving=sum(building.food_saving for building in owned),
        herbs_feed=any(building.herbs_feed for building in owned),
    )


@lru_cache(maxsize=_CACHE_SIZE)
def gain_at(space: str, events: tuple[str, ...], buildings: tuple[str, ...]) -> Goods:
    """What `space` gives the owner of `buildings` while `events` are active."""
    gain = SPACES[space].gain
    extras = [extra for _, extra in bonuses_at(space, events, buildings)]
    return gain.plus(_total(extras)).positive() if extras else gain


def bonuses_at(
    space: str, events: Iterable[str], buildings: Iterable[str]
) -> list[tuple[str, Goods]]:
    """The name and size of each change to what `space` gives."""
    cards: list[Event | Building] = [EVENTS[event] for event in events]
    cards += [BUILDINGS[building] for building in buildings]
    return [(card.name, card.bonus.gain) for card in cards if space in card.bonus.spaces]


def food_need(state: State, seat: int) -> int:
    """The Food that `seat` must pay at the end of this round, as things stand."""
    need = FOOD_PER_ROUND - estate(state.clans[seat].buildings).food_saving
    for event in state.events:
        need -= EVENTS[event].food_saving
    for index, saving in _SHELTERS:
        if state.board[index] == seat:
            need -= saving
    return max(need, 0)


def meal(goods: Goods, buildings: tuple[str, ...], need: int) -> Meal:
    """How a clan that holds `goods` meets a need of so much Food."""
    short = need - goods.food
    if short <= 0:
        return Meal(need, 0, 0)
    herbs = min(short, goods.herbs) if estate(buildings).herbs_feed else 0
    return Meal(goods.food, herbs, short - herbs)


def score(clan: Clan) -> int:
    earned = clan.goods.coins + estate(clan.buildings).vp + clan.goods.vp + clan.event_vp
    return earned - HUNGER_PENALTY * clan.unfed


def winners(state: State) -> list[int]:
    """The seats with the highest score, once the game is over."""
    if state.phase != "over":
        return []
    scores = [score(clan) for clan in state.clans]
    best = max(scores)
    return [seat for seat, points in enumerate(scores) if points == best]


def _total(bundles: Iterable[Goods]) -> Goods:
    total = NOTHING
    for bundle in bundles:
        total = total.plus(bundle)
    return total
