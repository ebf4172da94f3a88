"""Computer players."""

from collections.abc import Generator
from random import Random

from meadowmaker.errors import InputError

from ..chance import below
from ..legality import options
from ..state import Json, State

BOT_LEVELS = ("easy", "normal", "hard")


def check_level(level: object, field: str = "level") -> str:
    if not isinstance(level, str) or level not in BOT_LEVELS:
        raise InputError(f"{field} must be one of: {', '.join(BOT_LEVELS)}")
    return level


def bot_thinking(state: State, level: str, seed: int = 0) -> Generator[None, None, Json]:
    check_level(level)
    yield
    moves = options(state)
    return moves[below(Random(seed + len(state.moves)), len(moves))].as_json()


def bot_move(state: State, level: str, seed: int = 0) -> Json:
    thinking = bot_thinking(state, level, seed)
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            move: Json = done.value
            return move
