"""Harvest Hollow, a worker-placement game: pure functions over an immutable state.

>>> state = new_game(["Ada", "Bo"], seed=7)
>>> state = apply(state, legal_moves(state)[0])
>>> view(state)["version"]
1
"""

from .bots import BOT_LEVELS, bot_move, bot_thinking
from .chance import MAX_SEED
from .game import apply, current_seat, history, legal_moves, new_game, replay
from .legality import IllegalMove
from .names import MAX_NAME_LENGTH, clean_name, name_key
from .saves import MAX_SAVE_BYTES, SavedGame, load_game, save_game
from .state import State
from .takeback import undo, undo_refusal
from .text.board import describe
from .text.reference import catalog
from .views import view

__all__ = [
    "BOT_LEVELS",
    "MAX_NAME_LENGTH",
    "MAX_SAVE_BYTES",
    "MAX_SEED",
    "IllegalMove",
    "SavedGame",
    "State",
    "apply",
    "bot_move",
    "bot_thinking",
    "catalog",
    "clean_name",
    "current_seat",
    "describe",
    "history",
    "legal_moves",
    "load_game",
    "name_key",
    "new_game",
    "replay",
    "save_game",
    "undo",
    "undo_refusal",
    "view",
]
