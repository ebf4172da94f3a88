"""What every player may see. It is sent after each move, so it holds ids and numbers, no prose."""

from .content import HUNGER_PENALTY, SPACE_IDS, WORKERS
from .economy import estate, food_need, score, winners
from .game import current_seat, legal_moves
from .state import Json, State


def view(state: State, *, log_from: int = 0) -> Json:
    """The public state as fresh JSON values.

    A reader that already holds the first `log_from` entries of the log can be spared them.
    """
    return {
        "version": len(state.moves),
        "round": state.round,
        "phase": state.phase,
        "current": current_seat(state),
        "first": state.first,
        "winners": winners(state),
        "players": [_player(state, seat) for seat in range(len(state.clans))],
        "events": list(state.events),
        "offer": list(state.offer),
        "spaces": [
            {"id": space, "worker": worker}
            for space, worker in zip(SPACE_IDS, state.board, strict=False)
        ],
        "choice": state.questions[0].event if state.questions else None,
        "legalMoves": legal_moves(state),
        "log": list(map(list, state.log[log_from:])),
    }


def _player(state: State, seat: int) -> Json:
    clan = state.clans[seat]
    food, wood, stone, herbs, coins, space_vp = clan.goods
    return {
        "name": state.names[seat],
        "workers": WORKERS - state.board.count(seat),
        "resources": {"food": food, "wood": wood, "stone": stone, "herbs": herbs, "coins": coins},
        "buildings": list(clan.buildings),
        "score": score(clan),
        "breakdown": {
            "coins": coins,
            "buildings": estate(clan.buildings).vp,
            "elderTree": space_vp,
            "events": clan.event_vp,
            "hunger": -HUNGER_PENALTY * clan.unfed,
        },
        "foodNeed": 0 if state.phase == "over" else food_need(state, seat),
    }
