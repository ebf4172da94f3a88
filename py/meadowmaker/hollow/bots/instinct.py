"""Choosing a move without looking ahead."""

from random import Random

from ..legality import options
from ..moves import Move
from ..state import State
from .judgement import rate_moves

_MOVES_PER_SPACE = 2


def pick(state: State, rng: Random, whim: float) -> Move:
    """The move that looks best once each rating is blurred by up to `whim` VP."""
    moves = options(state)
    ratings = [rating + whim * rng.random() for rating in rate_moves(state, moves)]
    return moves[ratings.index(max(ratings))]


def shortlist(state: State, size: int) -> list[Move]:
    """The most promising moves, best first, with room kept for different spaces."""
    moves = options(state)
    rated = sorted(zip(rate_moves(state, moves), moves, strict=True), reverse=True)
    kept: list[Move] = []
    for _, move in rated:
        if sum(other.space == move.space for other in kept) < _MOVES_PER_SPACE:
            kept.append(move)
    return kept[:size]
