"""Undo. A revealed card cannot be unseen, so nothing from before one can be taken back."""

from collections.abc import Sequence

from .game import new_game
from .legality import IllegalMove
from .state import State
from .turns import play

_MOVE_KINDS = ("place", "build", "accept", "decline")


def undo(state: State, bots: Sequence[str | None] = ()) -> State:
    """The game as it was before the last move by a person, or IllegalMove with the reason.

    `bots` holds each seat's level, or None for a person. The bots' replies are taken back too.
    """
    earlier = new_game(state.names, state.seed)
    for move in state.moves[: -_moves_to_take_back(state, bots)]:
        earlier = play(earlier, move)
    return earlier


def undo_refusal(state: State, bots: Sequence[str | None] = ()) -> str | None:
    """Why `undo` would refuse, or None if it would not."""
    try:
        _moves_to_take_back(state, bots)
    except IllegalMove as refusal:
        return str(refusal)
    return None


def _moves_to_take_back(state: State, bots: Sequence[str | None]) -> int:
    bot_seats = {seat for seat, level in enumerate(bots) if level}
    count = 0
    revealed = False
    for kind, seat, *_ in reversed(state.log):
        revealed = revealed or kind == "event"
        if kind in _MOVE_KINDS:
            count += 1
            if seat in bot_seats:
                continue
            if revealed:
                raise IllegalMove("An event card has been revealed since, so that move stands.")
            return count
    raise IllegalMove("There is no move to undo.")
