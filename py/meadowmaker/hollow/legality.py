"""Which moves the rules allow, and the reason when they do not."""

from .content import (
    BUILDINGS,
    EVENTS,
    MARKET,
    SPACE_IDS,
    SPACE_INDEX,
    SPACES,
    TRADABLE,
    TRADE_SIZE,
    YARD,
)
from .goods import Goods
from .moves import ACCEPT, BUILDS, DECLINE, PLACEMENTS, TRADE_COSTS, Move
from .state import State
from .text.phrases import GAME_OVER, TRADABLE_NAMES, amounts, occupied


class IllegalMove(ValueError):
    """A well-formed move that the rules refuse. The text says why, to a player."""


def options(state: State) -> list[Move]:
    """Every legal move, in the order of the board."""
    if state.phase != "placing":
        return [ACCEPT, DECLINE] if state.phase == "choosing" else []
    covers = state.clans[state.current].goods.covers
    moves = []
    for space, worker in zip(SPACE_IDS, state.board, strict=False):
        if worker is not None:
            continue
        if space == MARKET:
            moves += [trade for trade, cost in TRADE_COSTS.items() if covers(cost)]
        elif space == YARD:
            moves += [BUILDS[plan] for plan in state.offer if covers(BUILDINGS[plan].cost)]
        else:
            moves.append(PLACEMENTS[space])
    return moves


def check(state: State, move: Move) -> None:
    """Raise IllegalMove unless `move` is among the options."""
    if state.phase == "over":
        raise IllegalMove(GAME_OVER)
    if state.phase == "choosing":
        if move.space:
            event = EVENTS[state.questions[0].event].name
            raise IllegalMove(f"{state.names[state.current]} must answer the {event} offer first.")
        return
    if not move.space:
        raise IllegalMove("There is no offer to answer now. Place a worker.")

    _check_space(state, move.space)
    if move.space == MARKET:
        _check_trade(state, move)
    elif move.space == YARD:
        _check_building(state, move.building)


def _check_space(state: State, space_id: str) -> None:
    space, index = SPACES[space_id], SPACE_INDEX[space_id]
    if index >= len(state.board):
        raise IllegalMove(f"{space.name} opens only with at least {space.min_players} players.")
    worker = state.board[index]
    if worker is not None:
        raise IllegalMove(occupied(space.name, state.names[worker]))


def _check_trade(state: State, move: Move) -> None:
    if move in TRADE_COSTS:
        _check_funds(state, TRADE_COSTS[move], "that trade")
    elif set(move.pay) <= set(TRADABLE):
        raise IllegalMove(f"A trade takes exactly {TRADE_SIZE} resources, not {len(move.pay)}.")
    else:
        raise IllegalMove(f"Coins cannot be traded. Pay with {TRADABLE_NAMES}.")


def _check_building(state: State, building_id: str) -> None:
    building = BUILDINGS[building_id]
    for name, clan in zip(state.names, state.clans, strict=True):
        if building_id in clan.buildings:
            raise IllegalMove(f"{name} has already built the {building.name}.")
    _check_funds(state, building.cost, f"the {building.name}")


def _check_funds(state: State, cost: Goods, purpose: str) -> None:
    goods = state.clans[state.current].goods
    if not goods.covers(cost):
        name = state.names[state.current]
        raise IllegalMove(f"{name} is {amounts(goods.lacking(cost))} short for {purpose}.")
