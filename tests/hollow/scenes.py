"""Ways to reach a position in a test without playing a whole game up to it."""

from random import Random

from meadowmaker import hollow
from meadowmaker.hollow.content import EVENTS, SPACE_INDEX, WORKERS
from meadowmaker.hollow.goods import Goods
from meadowmaker.hollow.state import Clan

NAMES = ("Ada", "Bo", "Cy", "Di")
ADA, BO, CY, DI = range(4)
YES = {"type": "choose", "accept": True}
NO = {"type": "choose", "accept": False}


def place(space):
    return {"type": "place", "space": space}


def trade(*pay):
    return {**place("market-stall"), "pay": list(pay)}


def build(building):
    return {**place("builders-yard"), "building": building}


def clan(*buildings, **goods):
    return Clan(Goods(**goods), buildings)


def scene(*clans, players=2, events=(), next_card="rockfall", round=1):
    """A round about to start with Ada. A seat that is given no clan has 3 Food."""
    clans = (*clans, *[clan(food=3)] * (players - len(clans)))
    state = hollow.new_game(NAMES[: len(clans)], seed=0)
    owned = {building for each in clans for building in each.buildings}
    return state._replace(
        clans=clans,
        first=ADA,
        current=ADA,
        round=round,
        events=tuple(events),
        deck=(next_card, *[event for event in EVENTS if event not in (next_card, *events)]),
        offer=tuple(building for building in state.offer if building not in owned),
    )


def after(state, *moves):
    """A move may be given as the bare id of a space."""
    for move in moves:
        state = hollow.apply(state, place(move) if isinstance(move, str) else move)
    return state


def finish_round(state):
    """Resolve the round with no further gains: the idle workers are put on the board by hand.

    The last one is really placed, so the last seat in the order gains 2 Stone.
    """
    board = list(state.board)
    last_seat = state.turn_order[-1]
    reserved = (SPACE_INDEX["stone-hollow"], SPACE_INDEX["hearth-hall"])
    free = [i for i, worker in enumerate(board) if worker is None and i not in reserved]
    for seat in state.turn_order:
        for _ in range(WORKERS - board.count(seat) - (seat == last_seat)):
            board[free.pop()] = seat
    return after(state._replace(board=tuple(board), current=last_seat), "stone-hollow")


def player(state, seat=ADA):
    return hollow.view(state)["players"][seat]


def holdings(state, seat=ADA):
    """The seat's resources, without those it has none of."""
    return {name: count for name, count in player(state, seat)["resources"].items() if count}


def described(state, seat=None):
    return hollow.describe(hollow.view(state), seat)


def by_id(items):
    return {item["id"]: item for item in items}


def random_game(players, seed):
    """Every state of one game of random moves."""
    rng = Random(seed)
    states = [hollow.new_game(NAMES[:players], seed)]
    while moves := hollow.legal_moves(states[-1]):
        states.append(hollow.apply(states[-1], moves[int(rng.random() * len(moves))]))
    return states
