"""The save file: the seats, the seed and the moves. Loading replays and so re-checks the game."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from meadowmaker.errors import InputError
from meadowmaker.savefile import SaveError, read_save

from .bots import check_level
from .chance import check_seed
from .game import history, replay
from .legality import IllegalMove
from .state import Json, State

KIND = "harvest-hollow-game"
VERSION = 1
# The longest game is under 8 KB; the rest is room for re-indenting and UTF-16.
MAX_SAVE_BYTES = 256 * 1024


class SavedGame(NamedTuple):
    state: State
    bots: tuple[str | None, ...]  # each seat's level, or None for a person


def save_game(state: State, bots: Sequence[str | None] = ()) -> str:
    """The game as JSON text. `bots` has one entry a seat, or none if all are people."""
    if bots and len(bots) != len(state.names):
        raise InputError("bots must have one entry for each player")
    levels = _check_levels(bots or [None] * len(state.names))
    document = {
        "format": KIND,
        "version": VERSION,
        "seed": state.seed,
        "seats": [
            {"name": name, "bot": level} for name, level in zip(state.names, levels, strict=True)
        ],
        "moves": history(state),
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def load_game(data: str | bytes) -> SavedGame:
    """The game in a save, or a SaveError that gives the cause."""
    document = read_save(data, kind=KIND, version=VERSION, migrations={}, max_bytes=MAX_SAVE_BYTES)
    try:
        return _restore(document)
    except IllegalMove as error:
        raise SaveError(f"This save breaks the rules. {error}") from None
    except InputError as error:
        raise SaveError(f"This save is damaged ({error}).") from None


def _restore(document: Json) -> SavedGame:
    seats, moves = document.get("seats"), document.get("moves")
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        raise InputError("seats must be a list of objects, each with a name")
    if not isinstance(moves, list):
        raise InputError("moves must be a list")
    state = replay([seat.get("name") for seat in seats], check_seed(document.get("seed")), moves)
    return SavedGame(state, _check_levels([seat.get("bot") for seat in seats]))


def _check_levels(levels: Sequence[object]) -> tuple[str | None, ...]:
    return tuple(None if level is None else check_level(level, "bot") for level in levels)
