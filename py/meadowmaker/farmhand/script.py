"""Runs a script from one command to the next."""

import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NoReturn

from ..errors import InputError
from ..farm.game import Outcome
from ..farm.state import Farm
from . import api
from .mistakes import FILENAME, Mistake, explain, running_line
from .output import Output
from .pausing import Pauses, Task, compile_script
from .rules import Command

MODULE = "__main__"


class Script:
    """Call `resume` until it gives None. Then `mistake` is what ended it, if anything did."""

    def __init__(
        self,
        source: str,
        farm: Callable[[], Farm],
        answer_now: Callable[[Command], Outcome],
        write: Callable[[str], None],
    ) -> None:
        """`answer_now` carries out a command at a point where the script cannot pause."""
        self.mistake: Mistake | None = None
        self._output = Output(write)
        self._last_note = ""
        pauses, hand = Pauses(answer_now), api.Farmhand(farm, self._note)
        functions = {name: pauses.plain(getattr(hand, name)) for name in api.NAMES}
        self._names: dict[str, Any] = {"__name__": MODULE, **pauses.names, **functions}
        self._names["input"] = _no_input
        self._wait = functions["wait"]
        self._task: Task = self._run(source)
        # The same farm and the same script make the same choices.
        random.seed(f"{farm().seed} {farm().tick}")

    @property
    def line(self) -> int | None:
        """Where it is paused."""
        line, task = None, self._task
        while frame := getattr(task, "cr_frame", None):
            if frame.f_code.co_filename == FILENAME:
                line = frame.f_lineno
            task = task.cr_await  # type: ignore[attr-defined]
        return line

    def resume(self, outcome: Outcome | None = None) -> Command | None:
        """Give it the outcome of its last command, and get the next."""
        try:
            with self._in_its_own_world():
                return self._task.send(outcome)
        except StopIteration:
            pass
        except SystemExit as request:
            if request.code not in (None, 0):
                self.mistake = explain(request, ())
        except BaseException as error:
            names = list(self._names)
            if isinstance(error, MemoryError):
                _free_memory(error, self._names)
            self.mistake = explain(error, names)
        finally:
            self._output.pause()
        return None

    @contextmanager
    def _in_its_own_world(self) -> Iterator[None]:
        """It prints to its output, and sleeps in game time."""
        sleep, time.sleep = time.sleep, self._wait
        try:
            with redirect_stdout(self._output), redirect_stderr(self._output):
                yield
        finally:
            time.sleep = sleep

    async def _run(self, source: str) -> None:
        task = eval(compile_script(source, FILENAME, (*api.NAMES, "sleep")), self._names)
        if task is not None:
            await task

    def _note(self, text: str) -> None:
        """A loop that is refused again and again says so once."""
        note = str(Mistake(running_line(sys._getframe()), text))
        if note != self._last_note:
            self._last_note = note
            self._output.write(f"⚠ {note}\n")


def _free_memory(error: BaseException, names: dict[str, Any]) -> None:
    names.clear()
    traceback.clear_frames(error.__traceback__)


def _no_input(_prompt: object = "") -> NoReturn:
    raise InputError("input() does not work here. Put the value in a variable instead.")
