"""What a legal move does. Nothing is checked here, so that bots can search without paying twice."""

from .content import BUILDINGS, EVENTS, SPACE_INDEX, SPACES, WORKERS
from .economy import gain_at
from .moves import TRADE_COSTS, Move
from .rounds import ask_next, resolve_round
from .state import Clan, LogEntry, State, with_item


def play(state: State, move: Move) -> State:
    return _place(state, move) if move.space else _answer(state, move)


def _place(state: State, move: Move) -> State:
    seat, deck, events, offer = state.current, state.deck, state.events, state.offer
    goods, buildings, event_vp, unfed = state.clans[seat]

    change = gain_at(move.space, events, buildings)
    if move.building:
        change = change.minus(BUILDINGS[move.building].cost)
        buildings = (*buildings, move.building)
        offer = tuple(building for building in offer if building != move.building)
        log = (*state.log, ("build", seat, move.building, *change))
    else:
        if move.pay:
            change = change.minus(TRADE_COSTS[move])
        log = (*state.log, ("place", seat, move.space, *change))

    if SPACES[move.space].draws_event:
        log = (*log, ("event", seat, deck[0]))
        events, deck = (*events, deck[0]), deck[1:]

    seats = len(state.clans)
    # Spelled out in full: `_replace` would double the cost of the commonest step.
    placed = State(
        state.names,
        state.seed,
        deck,
        state.round,
        "placing",
        state.first,
        (seat + 1) % seats,
        with_item(state.clans, seat, Clan(goods.plus(change), buildings, event_vp, unfed)),
        with_item(state.board, SPACE_INDEX[move.space], seat),
        events,
        offer,
        (),
        log,
        (*state.moves, move),
    )
    return resolve_round(placed) if placed.placed == WORKERS * seats else placed


def _answer(state: State, move: Move) -> State:
    event_id, seat = state.questions[0]
    clan = state.clans[seat]
    if move.accept:
        event = EVENTS[event_id]
        change = event.reward.minus(event.price)
        clan = clan._replace(
            goods=clan.goods.plus(change._replace(vp=0)), event_vp=clan.event_vp + change.vp
        )
        entry: LogEntry = ("accept", seat, event_id, *change)
    else:
        entry = ("decline", seat, event_id)
    answered = state._replace(
        clans=with_item(state.clans, seat, clan),
        log=(*state.log, entry),
        moves=(*state.moves, move),
    )
    return ask_next(answered, state.questions[1:])
