"""The whole of a game as one immutable value."""

from typing import Any, Literal, NamedTuple

from .goods import Goods
from .moves import Move

Json = dict[str, Any]
Phase = Literal["placing", "choosing", "over"]

# (kind, seat, subject, food, wood, stone, herbs, coins, vp): the amounts are the change to that
# seat, and are left out of the kinds that change nothing. docs/hollow-engine.md lists the kinds.
LogEntry = tuple[Any, ...]


class Clan(NamedTuple):
    goods: Goods  # `goods.vp` counts the VP from spaces
    buildings: tuple[str, ...] = ()
    event_vp: int = 0
    unfed: int = 0  # missed meals over the whole game


class Question(NamedTuple):
    """An event's offer that a seat has yet to answer."""

    event: str
    seat: int


class State(NamedTuple):
    """Opaque to callers, who read it through `view`. `seed` and `deck` are the only secrets."""

    names: tuple[str, ...]
    seed: int
    deck: tuple[str, ...]
    round: int
    phase: Phase
    first: int  # the seat that leads this round
    current: int  # meaningless once the game is over
    clans: tuple[Clan, ...]
    board: tuple[int | None, ...]  # the seat on each space, in the table's order
    events: tuple[str, ...]
    offer: tuple[str, ...]
    questions: tuple[Question, ...]
    log: tuple[LogEntry, ...]
    moves: tuple[Move, ...]

    @property
    def placed(self) -> int:
        """How many workers are on the board."""
        return len(self.board) - self.board.count(None)

    @property
    def turn_order(self) -> tuple[int, ...]:
        seats = len(self.clans)
        return (*range(self.first, seats), *range(self.first))


def with_item(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
