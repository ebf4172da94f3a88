"""The game played at this screen, by people and bots."""

import time
from collections.abc import Generator

from meadowmaker import hollow
from meadowmaker.errors import InputError
from meadowmaker.hollow.bots import check_level
from meadowmaker.hollow.content import ROUNDS
from meadowmaker.hollow.moves import parse_move
from meadowmaker.hollow.state import Json
from meadowmaker.hollow.text.narration import narrate
from meadowmaker.hollow.text.phrases import listed
from meadowmaker.savefile import NewerSaveError, SaveError

from .screen import screen_model
from .table import Seat, Table

_NO_GAME = "No game has started."
_NEW_GAME_FIELDS = ("type", "players", "bots", "seed")


class Hotseat:
    def __init__(self) -> None:
        self._game: hollow.SavedGame | None = None
        self._thinking: Generator[None, None, Json] | None = None

    def command(self, command: object, spare_seed: int) -> Json:
        """Carry out a move, an undo or a new game. A new game without a seed takes `spare_seed`."""
        if not isinstance(command, dict):
            raise InputError("command must be an object with a type.")
        try:
            if command.get("type") == "new":
                return {"ok": True, "message": self._start(command, spare_seed)}
            if command.get("type") == "undo":
                return {"ok": True, "message": self._undo()}
            return {"ok": True, "message": self._move(command)}
        except hollow.IllegalMove as refusal:
            return {"ok": False, "message": str(refusal)}

    def view(self) -> Json | None:
        return hollow.view(self._game.state) if self._game else None

    def screen(self) -> Json | None:
        if not self._game:
            return None
        state, bots = self._game
        return {
            **screen_model(hollow.view(state), _table(bots)),
            "undoRefusal": hollow.undo_refusal(state, bots),
            "botToMove": _bot_to_move(self._game) is not None,
            "lineup": {"players": state.names, "bots": bots},
        }

    def close(self) -> None:
        self._game = self._thinking = None

    def export(self) -> str:
        if not self._game:
            raise InputError("There is no game at this screen to save.")
        return hollow.save_game(*self._game)

    def load(self, data: str | bytes) -> None:
        self._become(hollow.load_game(data))

    def think(self, seconds: float) -> Json | None:
        """Let the bot whose turn it is think for a moment. Gives its move once it has one."""
        level = self._game and _bot_to_move(self._game)
        if not self._game or not level:
            raise InputError("It is not a bot's turn.")
        state = self._game.state
        if not self._thinking:
            # Only the seed's last digits: bots vary between games, yet cannot work out the deck.
            self._thinking = hollow.bot_thinking(state, level, state.seed % 997)
        deadline = time.perf_counter() + seconds
        try:
            while True:
                next(self._thinking)
                if time.perf_counter() >= deadline:
                    return None
        except StopIteration as decided:
            self._thinking = None
            move: Json = decided.value
            return move

    def play_for_bot(self, move: object) -> None:
        game = self._current()
        self._become(game._replace(state=hollow.apply(game.state, move)))

    def _start(self, command: Json, spare_seed: int) -> str:
        for field in command:
            if field not in _NEW_GAME_FIELDS:
                raise InputError(f"{field} is not a field of a new game.")
        state = hollow.new_game(command.get("players", ()), command.get("seed", spare_seed))
        bots = command.get("bots", [None] * len(state.names))
        if not isinstance(bots, list) or len(bots) != len(state.names):
            raise InputError("bots must be a list with a level, or null, for each player.")
        levels = tuple(None if level is None else check_level(level, "bots") for level in bots)
        self._become(hollow.SavedGame(state, levels))
        return "A new game has started."

    def _undo(self) -> str:
        game = self._current()
        self._become(game._replace(state=hollow.undo(*game)))
        return "The last move has been taken back."

    def _move(self, move: Json) -> str:
        parse_move(move)
        game = self._current()
        before = hollow.view(game.state)
        if refusal := _table(game.bots).wait_reason(before):
            raise hollow.IllegalMove(refusal)
        state = hollow.apply(game.state, move)
        self._become(game._replace(state=state))
        return str(narrate(hollow.view(state))[len(before["log"])]["text"])

    def _current(self) -> hollow.SavedGame:
        if not self._game:
            raise hollow.IllegalMove(_NO_GAME)
        return self._game

    def _become(self, game: hollow.SavedGame) -> None:
        self._game = game
        self._thinking = None


def _table(bots: tuple[str | None, ...]) -> Table:
    return Table(tuple(Seat(bot=level, local=level is None) for level in bots))


def _bot_to_move(game: hollow.SavedGame) -> str | None:
    seat = hollow.current_seat(game.state)
    return None if seat is None else game.bots[seat]


def name_problem(names: list[str]) -> Json | None:
    """The first name in a form that will not do, and why, in a sentence for the player."""
    taken = set()
    for index, name in enumerate(names):
        try:
            cleaned = hollow.clean_name(name, "A name")
        except InputError as error:
            return {"index": index, "text": f"{error}."}
        if hollow.name_key(cleaned) in taken:
            return {"index": index, "text": f"Two players are called {cleaned}. Rename one."}
        taken.add(hollow.name_key(cleaned))
    return None


def listed_save(text: str) -> Json:
    """A line of "my games", from a stored save."""
    try:
        state = hollow.load_game(text).state
    except SaveError as error:
        cause = "From a newer version" if isinstance(error, NewerSaveError) else "Damaged"
        return {"names": "A saved game", "progress": cause, "tags": []}
    finished = state.phase == "over"
    return {
        "names": listed(state.names),
        "progress": "Finished" if finished else f"Round {state.round} of {ROUNDS}",
        "tags": [],
        "finished": finished,
        "untouched": not state.moves,
    }
