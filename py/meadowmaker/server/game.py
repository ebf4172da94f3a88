"""An online game as one immutable value: how it is stored, and what anyone may see of it."""

import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import orjson

from meadowmaker import hollow
from meadowmaker.server.storage.base import Row

Json = dict[str, Any]

RECORD_VERSION = 1


class Seat(NamedTuple):
    name: str
    key: str | None = None
    """The digest of a person's token. None for a bot's own seat."""
    bot: str | None = None
    spare: str | None = None
    """The digest of a second token, made for a person who lost the first."""

    @property
    def is_person(self) -> bool:
        return self.key is not None

    @property
    def away(self) -> bool:
        return self.key is not None and self.bot is not None


@dataclass(slots=True)
class Game:
    """Never changed in place, which a frozen dataclass would enforce at a cost on every move."""

    code: str
    revision: int
    opened_by: str | None
    updated_at: float
    capacity: int
    seats: tuple[Seat, ...]
    state: hollow.State | None = None
    receipts: str = ""
    """A digest of the seat and id of each move played, with spaces between."""
    rematch: str | None = None
    _view_json: str | None = field(default=None, init=False, repr=False, compare=False)

    def revised(
        self,
        *,
        seats: tuple[Seat, ...] | None = None,
        state: hollow.State | None = None,
        receipt: str = "",
        rematch: str | None = None,
    ) -> "Game":
        """The next revision. Whatever is not given stays as it is."""
        state = state or self.state
        seats = self.seats if seats is None else seats
        return Game(
            self.code,
            self.revision + 1,
            None if state else self.opened_by,
            time.time(),
            len(seats) if state else self.capacity,
            seats,
            state,
            f"{self.receipts} {receipt}" if receipt else self.receipts,
            rematch or self.rematch,
        )

    @property
    def host(self) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.key:
                return number
        return None

    @property
    def deserted(self) -> bool:
        return self.state is None and self.host is None

    @property
    def current(self) -> int | None:
        return hollow.current_seat(self.state) if self.state else None

    @property
    def over(self) -> bool:
        return self.state is not None and self.current is None

    def find_seat(self, key: str | None) -> int | None:
        if key:
            for number, seat in enumerate(self.seats):
                if key == seat.key or key == seat.spare:
                    return number
        return None

    def view(self) -> Json:
        view = hollow.view(self.state) if self.state else self._lobby_view()
        view["code"] = self.code
        view["revision"] = self.revision
        view["capacity"] = self.capacity
        view["host"] = self.host
        view["seats"] = [
            {"name": seat.name, "bot": seat.bot, "away": seat.away} for seat in self.seats
        ]
        view["rematch"] = self.rematch
        return view

    def view_json(self) -> str:
        """Encoded once, however many are watching."""
        if self._view_json is None:
            self._view_json = orjson.dumps(self.view()).decode()
        return self._view_json

    def summary(self, key: str | None) -> Json:
        view = self.view()
        return {
            "code": self.code,
            "found": True,
            "seat": self.find_seat(key),
            "phase": view["phase"],
            "round": view.get("round"),
            "current": view["current"],
            "winners": view["winners"],
            "names": [seat.name for seat in self.seats],
            "capacity": self.capacity,
            "updatedAt": int(self.updated_at),
        }

    def to_row(self) -> Row:
        """The names, the seed and the moves are the whole game: loading plays them again."""
        record = {
            "version": RECORD_VERSION,
            "capacity": self.capacity,
            "seats": [tuple(seat) for seat in self.seats],
            # As text, since JSON readers keep at most 64 bits of a number.
            "seed": str(self.state.seed) if self.state else None,
            "moves": hollow.history(self.state) if self.state else [],
            "receipts": self.receipts,
            "rematch": self.rematch,
        }
        text = orjson.dumps(record).decode()
        return Row(self.code, self.revision, self.opened_by, self.updated_at, text)

    @classmethod
    def from_row(cls, row: Row) -> Self:
        record = orjson.loads(row.record)
        if record["version"] != RECORD_VERSION:
            raise ValueError(f"its record has version {record['version']}")
        seats = tuple(Seat(*seat) for seat in record["seats"])
        state = None
        if record["seed"] is not None:
            names = [seat.name for seat in seats]
            state = hollow.replay(names, int(record["seed"]), record["moves"])
        return cls(
            code=row.code,
            revision=row.revision,
            opened_by=row.opened_by,
            updated_at=row.updated_at,
            capacity=record["capacity"],
            seats=seats,
            state=state,
            receipts=record["receipts"],
            rematch=record["rematch"],
        )

    def _lobby_view(self) -> Json:
        return {
            "version": 0,
            "phase": "lobby",
            "current": None,
            "winners": [],
            "players": [{"name": seat.name} for seat in self.seats],
            "legalMoves": [],
        }
