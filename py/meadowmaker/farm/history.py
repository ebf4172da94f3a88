"""Undo and redo. A step is the changes of one click or one drag."""

from collections import deque

from .changes import Change, carry_out
from .state import AnimalInTheWay, Farm, Refusal
from .tuning import UNDO_DEPTH


class History:
    def __init__(self) -> None:
        self.done: deque[list[Change]] = deque(maxlen=UNDO_DEPTH)
        self.undone: list[list[Change]] = []
        self._open_step: list[Change] | None = None

    def begin_step(self) -> None:
        """The next change starts a new step. Until then, changes join the current one."""
        self._open_step = None

    def record(self, change: Change) -> None:
        if self._open_step is None:
            self._open_step = []
            self.done.append(self._open_step)
        self._open_step.append(change)
        self.undone.clear()

    def undo(self, farm: Farm) -> str:
        self.begin_step()
        if not self.done:
            raise Refusal("Nothing to undo.")
        step = self.done[-1]
        try:
            carry_out(farm, [change.reverse() for change in reversed(step)])
        except AnimalInTheWay as refusal:
            raise Refusal(f"Can't undo that yet. {refusal}") from refusal
        except Refusal as refusal:
            # It is dropped, so that it cannot bar the steps before it.
            self.done.pop()
            raise Refusal(f"That can no longer be undone. {refusal}") from refusal
        self.undone.append(self.done.pop())
        return f"Undid {_describe(step)}."

    def redo(self, farm: Farm) -> str:
        self.begin_step()
        if not self.undone:
            raise Refusal("Nothing to redo.")
        try:
            carry_out(farm, self.undone[-1])
        except Refusal as refusal:
            raise Refusal(f"That can't be redone now. {refusal}") from refusal
        self.done.append(self.undone.pop())
        return f"Redid {_describe(self.done[-1])}."


def _describe(step: list[Change]) -> str:
    first = step[0]
    if len(step) > 1 or first.edit is None:
        return f"{len(step):,} tiles"
    return "the harvest" if first.xp else first.edit.describe()
