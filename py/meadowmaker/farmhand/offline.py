"""Runs a script with no page, as fast as it will go, for a limited stretch of game time."""

from collections import Counter
from collections.abc import Callable

from ..farm.game import Game, Outcome
from ..farm.tuning import ticks
from .mistakes import Mistake
from .rules import Command, advance_to, perform, summon
from .script import Script
from .shift import deed


class TimeUp(BaseException):
    """Not an `Exception`, so that a script's `except Exception` lets it through."""


class Run:
    def __init__(self, game: Game, source: str, seconds: float, write: Callable[[str], None]):
        self.game = game
        self.deeds: Counter[str] = Counter()
        self.first_tick = game.farm.tick
        self.ran_out_of_time = False
        self._last_tick = game.farm.tick + ticks(seconds)
        self._hand = summon(game.farm)
        self._script = Script(source, lambda: game.farm, self._work, write)

    def finish(self) -> Mistake | None:
        outcome = None
        try:
            while command := self._script.resume(outcome):
                outcome = self._work(command)
        except TimeUp:
            return None
        return None if self.ran_out_of_time else self._script.mistake

    def _work(self, command: Command) -> Outcome:
        if self.game.farm.tick < self._last_tick:
            outcome = perform(self.game, command)
            self.deeds[deed(command, outcome)] += 1
            advance_to(self.game, min(self._hand.busy_until, self._last_tick))
            if self._hand.busy_until <= self._last_tick:
                return outcome
        self.ran_out_of_time = True
        raise TimeUp
