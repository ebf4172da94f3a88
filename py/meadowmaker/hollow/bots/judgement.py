"""Rules of thumb that price a clan's holdings in VP. The weights were fitted by self-play."""

from functools import lru_cache
from math import fsum  # `sum` of floats rounds differently from Python 3.12 on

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

_FOOD_WORTH = 1.1  # of the first Food kept for a later round
_FOOD_FADE = 0.84  # each further one is worth this much of the last
_MENDABLE_HUNGER = 0.5  # the share of a shortage that counts while a worker could still mend it
_MATERIAL_WORTH = 0.7  # of Wood, Stone or Herbs that there is still time to use
_MATERIALS_PER_SALE = 4.3  # used up by a visit to the market or the yard
_OPEN_CHANCE = 0.37  # that the market or the yard will still be free a turn from now
_LEADERS_PLAN = 0.36  # the share of an affordable building that counts for a clan yet to lead
_OPEN_YARD_PLAN = 0.11  # the further share while this round's yard is free
_PLAN_FADE = 0.45  # what each trip still to be made leaves of a building's worth
_UPKEEP_WORTH = 0.75  # of a Food saved each round
_BONUS_USES = 0.5  # visits a round to a space that a building improves

_CACHE_SIZE = 4096
_LARGEST_COST = max(max(building.cost) for building in BUILDINGS.values())
_OUTLETS = (SPACE_INDEX[MARKET], SPACE_INDEX[YARD])


def rate_moves(state: State, moves: list[Move]) -> list[float]:
    """What the current player's holdings would be worth after each move. Only differences count."""
    seat, events = state.current, state.events
    goods, buildings, _, _ = state.clans[seat]
    need = food_need(state, seat)
    outlook = _Outlook(state, seat, max(WORKERS - state.board.count(seat) - 1, 0))

    ratings = []
    for move in moves:
        if move.building:
            building = BUILDINGS[move.building]
            after = goods.plus(gain_at(YARD, events, buildings)).minus(building.cost)
            rating = outlook.worth(after, (*buildings, building.id), need - building.food_saving)
            rating += _building_worth(building.id, outlook.rounds_left)
            rating += building.income.coins  # it pays this round too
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
    outlook = _Outlook(state, seat, WORKERS - state.board.count(seat))
    holdings = outlook.worth(clan.goods, clan.buildings, food_need(state, seat))
    abilities = fsum(_ability_worth(owned, outlook.rounds_left + 1) for owned in clan.buildings)
    return score(clan) - clan.goods.coins - clan.goods.vp + holdings + abilities


class _Outlook:
    """How much of the game is left for a clan to use what it holds."""

    def __init__(self, state: State, seat: int, workers_left: int) -> None:
        self.rounds_left = ROUNDS - state.round
        self._offer = state.offer
        self._hunger = HUNGER_PENALTY * (_MENDABLE_HUNGER if workers_left else 1)
        self._turns = workers_left + WORKERS * self.rounds_left
        seats = len(state.clans)
        market_open, yard_open = (
            workers_left > 0 and state.board[outlet] is None for outlet in _OUTLETS
        )
        sales = _OPEN_CHANCE * (market_open + yard_open) + len(_OUTLETS) * self.rounds_left / seats
        self._sellable = int(sales * _MATERIALS_PER_SALE)
        # The leader of a round has first call on the yard.
        will_lead = ((seat - state.first) % seats or seats) <= self.rounds_left
        self._plan_share = _LEADERS_PLAN * will_lead + _OPEN_YARD_PLAN * yard_open

    def worth(self, goods: Goods, buildings: tuple[str, ...], need: int) -> float:
        food, wood, stone, herbs, coins, vp = goods
        if need > 0:
            food -= need
        if food < 0 and estate(buildings).herbs_feed:
            eaten = min(herbs, -food)
            food, herbs = food + eaten, herbs - eaten
        larder = food * self._hunger if food < 0 else _larder_worth(food, self.rounds_left)
        stock = _MATERIAL_WORTH * min(wood + stone + herbs, self._sellable)
        plan = self._plan_share * _plan_worth(wood, stone, herbs, self._offer, self._turns)
        return coins + vp + larder + stock + plan


@lru_cache(maxsize=_CACHE_SIZE)
def _larder_worth(food: int, rounds_left: int) -> float:
    edible = min(food, FOOD_PER_ROUND * rounds_left)
    return fsum(_FOOD_WORTH * _FOOD_FADE**index for index in range(edible))


@lru_cache(maxsize=_CACHE_SIZE)
def _plan_worth(wood: int, stone: int, herbs: int, offer: tuple[str, ...], turns: int) -> float:
    """The pull of the best building within reach."""
    useful = [min(amount, _LARGEST_COST) for amount in (wood, stone, herbs)]
    for profit, building in _plan_profits(*useful, turns):
        if building in offer:
            return profit
    return 0


@lru_cache(maxsize=_CACHE_SIZE)
def _plan_profits(wood: int, stone: int, herbs: int, turns: int) -> list[tuple[float, str]]:
    profits = []
    for building in BUILDINGS.values():
        cost = building.cost
        lacks = (cost.wood - wood, cost.stone - stone, cost.herbs - herbs)
        trips = sum((lack + 1) // 2 for lack in lacks if lack > 0)  # a trip brings two
        if trips < turns:
            worth = _building_worth(building.id, turns // WORKERS) - cost.coins - cost.food
            profits.append((worth * _PLAN_FADE**trips, building.id))
    return sorted(profits, reverse=True)


def _building_worth(building_id: str, rounds: int) -> float:
    return BUILDINGS[building_id].vp + _ability_worth(building_id, rounds)


@lru_cache(maxsize=_CACHE_SIZE)
def _ability_worth(building_id: str, rounds: int) -> float:
    building = BUILDINGS[building_id]
    food = building.food_saving + building.herbs_feed + (building.surplus_gain != NOTHING) / 2
    bonus = sum(building.bonus.gain) * len(building.bonus.spaces)
    return rounds * (building.income.coins + food * _UPKEEP_WORTH + bonus * _BONUS_USES)
