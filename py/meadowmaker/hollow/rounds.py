"""The start and the end of a round: income, offers, feeding and clean-up, in that order."""

from .content import BUILDINGS, EVENTS, HUNGER_PENALTY, ROUNDS
from .economy import food_need, meal
from .goods import NOTHING, Goods
from .state import Clan, LogEntry, Question, State


def begin_round(state: State, number: int, first: int) -> State:
    event = state.deck[0]
    return state._replace(
        round=number,
        phase="placing",
        first=first,
        current=first,
        board=(None,) * len(state.board),
        events=(event,),
        deck=state.deck[1:],
        log=(*state.log, ("round", first, number), ("event", None, event)),
    )


def resolve_round(state: State) -> State:
    """Carry on from the last placement to the first question, the next round or the end."""
    clans = list(state.clans)
    log: list[LogEntry] = []
    order = state.turn_order
    for seat in order:
        for building in clans[seat].buildings:
            income = BUILDINGS[building].income
            if income != NOTHING:
                clans[seat] = clans[seat]._replace(goods=clans[seat].goods.plus(income))
                log.append(("income", seat, building, *income))
    if log:
        state = state._replace(clans=tuple(clans), log=(*state.log, *log))

    offers = [event for event in state.events if EVENTS[event].price != NOTHING]
    return ask_next(state, tuple(Question(event, seat) for event in offers for seat in order))


def ask_next(state: State, questions: tuple[Question, ...]) -> State:
    """Put the next question to a clan that can pay, or finish the round if there is none."""
    for index, (event, seat) in enumerate(questions):
        if state.clans[seat].goods.covers(EVENTS[event].price):
            return state._replace(phase="choosing", current=seat, questions=questions[index:])

    state = _feed_everyone(state)
    if state.round < ROUNDS:
        return begin_round(state, state.round + 1, (state.first + 1) % len(state.clans))
    # The last round's workers and events stay out, so that the final board can be read.
    return state._replace(phase="over", log=(*state.log, ("over", None, None)))


def _feed_everyone(state: State) -> State:
    clans = list(state.clans)
    log: list[LogEntry] = []
    for seat in state.turn_order:
        goods, buildings, event_vp, unfed_before = clans[seat]
        food, herbs, unfed = meal(goods, buildings, food_need(state, seat))
        goods = goods.minus(Goods(food=food, herbs=herbs))
        log.append(("feed", seat, unfed, -food, 0, 0, -herbs, 0, -HUNGER_PENALTY * unfed))
        for building in buildings:
            surplus = BUILDINGS[building].surplus_gain
            if goods.food and surplus != NOTHING:
                goods = goods.plus(surplus)
                log.append(("income", seat, building, *surplus))
        clans[seat] = Clan(goods, buildings, event_vp, unfed_before + unfed)
    return state._replace(clans=tuple(clans), questions=(), log=(*state.log, *log))
