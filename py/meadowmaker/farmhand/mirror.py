"""A script in a worker, with its own copy of the farm to look at and to find its way on.

The page decides every command. The copy repeats each at the same tick, and is replaced by a fresh
save whenever the player has done something too.
"""

from collections.abc import Callable
from typing import Any

from ..errors import InputError
from ..farm.content import Content
from ..farm.game import Game, Outcome
from ..farm.saves import load_farm
from .rules import Command, advance_to, perform, summon, work_through
from .script import Script
from .shift import MOST_COMMANDS_AHEAD

Json = dict[str, Any]


class Mirror:
    def __init__(self, source: str, save: str, content: Content, write: Callable[[str], None]):
        self._content = content
        self.game = self._load(save)
        self._script = Script(source, lambda: self.game.farm, self._foresee, write)
        self._foreseen: list[Command] = []
        self._asked: Command | None = None

    def resume(self, reply: Json | None = None) -> Json:
        """Takes the reply of a `Shift`, and gives its next request."""
        self._asked = self._script.resume(self._follow(reply) if reply else None)
        commands, self._foreseen = self._foreseen, []
        if self._asked:
            return {"commands": [*commands, self._asked], "line": self._script.line}
        mistake = self._script.mistake
        told = mistake and {"line": mistake.line, "text": str(mistake)}
        return {"commands": commands, "end": {"mistake": told}}

    def _foresee(self, command: Command) -> Outcome:
        """The copy answers for now, and the page still checks the command when it gets to it."""
        if len(self._foreseen) >= MOST_COMMANDS_AHEAD:
            raise InputError(
                "The farmhand can't keep up inside a lambda, a generator or a special method. "
                "Move this work into an ordinary loop or function."
            )
        self._foreseen.append(command)
        return work_through(self.game, command)

    def _follow(self, reply: Json) -> Outcome:
        if "save" in reply:
            self.game = self._load(reply["save"])
        else:
            farmer = self.game.farm.farmer
            advance_to(self.game, reply["began"])
            farmer.x, farmer.z = reply["farmer"]
            perform(self.game, self._asked)
        advance_to(self.game, reply["tick"])
        return Outcome(reply["ok"], reply["message"])

    def _load(self, save: str) -> Game:
        game = Game(load_farm(save, self._content).farm)
        summon(game.farm)
        return game
