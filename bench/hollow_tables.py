"""Seats bots at a table and plays the game out. The other Hollow benchmarks build on this."""

import argparse
from random import Random

from meadowmaker import hollow

NAMES = ("Ada", "Bo", "Cy", "Di")


def play_game(levels: list[str], seed: int) -> hollow.State:
    """A finished game. A level is one of the bots', or "random"."""
    state = hollow.new_game(NAMES[: len(levels)], seed)
    rng = Random(f"random player {seed}")
    while (seat := hollow.current_seat(state)) is not None:
        if levels[seat] == "random":
            moves = hollow.legal_moves(state)
            move = moves[int(rng.random() * len(moves))]
        else:
            move = hollow.bot_move(state, levels[seat], seed)
        state = hollow.apply(state, move)
    return state


def at_least_one(text: str) -> int:
    """An argparse type for counts."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)
