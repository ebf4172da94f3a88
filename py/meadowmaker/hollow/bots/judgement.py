"""Rules of thumb that price a clan's holdings in VP. The weights were fitted by self-play."""

from functools import lru_cache

from ..content import (
    BUILDINGS,
    EVENTS,
    FOOD_PER_ROUND,
    HUNGER_PENALTY,
    MARKET,
    ROUNDS,
    SPACE_INDEX,
    SPACES,
    WORKERS,
    YARD,
)
from ..economy import estate, food_need, gain_at, score
from ..goods import NOTHING, Goods
from ..moves import TRADE_COSTS, Move
from ..state import State

_FOOD_WORTH = 1.15  # of the first Food kept for a later round
_FOOD_FADE = 0.87  # each further one is worth this much of the last
_MENDABLE_HUNGER = 0.55  # the share of a shortage that counts while a worker could still mend it
_MATERIAL_WORTH = 0.45
_MATERIALS_PER_SALE = 3.5
_PLAN_WORTH = 0.5  # the share of a building's profit that counts once it can be paid for
_PLAN_FADE = 0.42  # ... and what each trip still to be made leaves of that
_UPKEEP_WORTH = 0.75  # of a Food saved each round
_BONUS_USES = 0.55  # visits a round to a space that a building improves

_CACHE_SIZE = 4096
_OUTLETS = (SPACE_INDEX[MARKET], SPACE_INDEX[YARD])


def rate_moves(state: State, moves: list[Move]) -> list[float]:
    """What the current player's holdings would be worth after each move. Only differences count."""
    seat, events = state.current, state.events
    goods, buildings, _, _ = state.clans[seat]
    need = food_need(state, seat)
    outlook = _Outlook(state, max(WORKERS - state.board.count(seat) - 1, 0))

    ratings = []
    for move in moves:
        if move.building:
            building = BUILDINGS[move.building]
            after = goods.plus(gain_at(YARD, events, buildings)).minus(building.cost)
            rating = outlook.worth(after, (*buildings, building.id), need - building.food_saving)
            rating += _building_worth(building.id, outlook.rounds_left) + building.income.coins
        elif move.space:
            after = goods.plus(gain_at(move.space, events, buildings))
            if move.pay:
                after = after.minus(TRADE_COSTS[move])
            rating = outlook.worth(after, buildings, need - SPACES[move.space].food_saving)
        else:
            event = EVENTS[state.questions[0].event]
            after = goods.plus(event.reward).minus(event.price) if move.accept else goods
            rating = outlook.worth(after, buildings, need)
        ratings.append(rating)
    return ratings


def prospects(state: State, seat: int) -> float:
    """A guess at the final score of `seat`, give or take an amount that all seats share."""
    clan = state.clans[seat]
    if state.phase == "over":
        return score(clan)
    outlook = _Outlook(state, WORKERS - state.board.count(seat))
    holdings = outlook.worth(clan.goods, clan.buildings, food_need(state, seat))
    abilities = sum(_ability_worth(owned, outlook.rounds_left + 1) for owned in clan.buildings)
    return score(clan) - clan.goods.coins - clan.goods.vp + holdings + abilities


class _Outlook:
    """How much of the game is left for a clan to use what it holds."""

    def __init__(self, state: State, workers_left: int) -> None:
        self.rounds_left = ROUNDS - state.round
        self._offer = state.offer
        self._hunger = HUNGER_PENALTY * (_MENDABLE_HUNGER if workers_left else 1)
        self._turns = workers_left + WORKERS * self.rounds_left
        open_now = sum(state.board[outlet] is None for outlet in _OUTLETS) if workers_left else 0
        sales = (open_now + len(_OUTLETS) * self.rounds_left) / len(state.clans)
        self._sellable = round(sales * _MATERIALS_PER_SALE)

    def worth(self, goods: Goods, buildings: tuple[str, ...], need: int) -> float:
        food, wood, stone, herbs, coins, vp = goods
        if need > 0:
            food -= need
        if food < 0 and estate(buildings).herbs_feed:
            eaten = min(herbs, -food)
            food, herbs = food + eaten, herbs - eaten
        larder = food * self._hunger if food < 0 else _larder_worth(food, self.rounds_left)
        stock = _MATERIAL_WORTH * min(wood + stone + herbs, self._sellable)
        plan = _plan_worth(wood, stone, herbs, self._offer, self._turns) if self._sellable else 0
        return coins + vp + larder + stock + plan


@lru_cache(maxsize=_CACHE_SIZE)
def _larder_worth(food: int, rounds_left: int) -> float:
    edible = min(food, FOOD_PER_ROUND * rounds_left)
    return sum(_FOOD_WORTH * _FOOD_FADE**index for index in range(edible))


@lru_cache(maxsize=_CACHE_SIZE)
def _plan_worth(wood: int, stone: int, herbs: int, offer: tuple[str, ...], turns: int) -> float:
    """The pull of the best building within reach."""
    profits = _plan_profits(min(wood, 3), min(stone, 3), min(herbs, 3), turns)
    for profit, building in profits:
        if building in offer:
            return profit
    return 0


@lru_cache(maxsize=_CACHE_SIZE)
def _plan_profits(wood: int, stone: int, herbs: int, turns: int) -> list[tuple[float, str]]:
    profits = []
    for building in BUILDINGS.values():
        cost = building.cost
        lacks = (cost.wood - wood, cost.stone - stone, cost.herbs - herbs)
        trips = sum((lack + 1) // 2 for lack in lacks if lack > 0)
        if trips < turns:
            worth = _building_worth(building.id, turns // WORKERS) - cost.coins - cost.food
            profits.append((worth * _PLAN_WORTH * _PLAN_FADE**trips, building.id))
    return sorted(profits, reverse=True)


def _building_worth(building_id: str, rounds: int) -> float:
    return BUILDINGS[building_id].vp + _ability_worth(building_id, rounds)


@lru_cache(maxsize=_CACHE_SIZE)
def _ability_worth(building_id: str, rounds: int) -> float:
    building = BUILDINGS[building_id]
    food = building.food_saving + building.herbs_feed + (building.surplus_gain != NOTHING) / 2
    bonus = sum(building.bonus.gain) * len(building.bonus.spaces)
    return rounds * (building.income.coins + food * _UPKEEP_WORTH + bonus * _BONUS_USES)
