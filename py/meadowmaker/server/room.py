"""One game in memory, and the sockets that watch it."""

import asyncio
import time
from typing import Protocol

from meadowmaker.server.game import Game
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.storage.base import NOBODY, Presence


class Watcher(Protocol):
    """An open socket. None of these methods may wait."""

    @property
    def seat(self) -> int | None: ...

    def show_game(self, game: Game) -> None: ...

    def show_presence(self, presence: Presence) -> None: ...

    def refuse(self, refusal: Refusal) -> None: ...


class Room:
    """A game as last committed, and the sockets that watch it from this instance."""

    __slots__ = ("announcing", "closed", "elsewhere", "game", "lock", "used_at", "watchers")

    def __init__(self, game: Game) -> None:
        self.game = game
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.elsewhere = NOBODY
        self.used_at = time.monotonic()
        self.announcing = False
        self.closed = False

    def presence_here(self) -> Presence:
        seats = [watcher.seat for watcher in self.watchers]
        return Presence(frozenset(seat for seat in seats if seat is not None), seats.count(None))

    def show_presence(self) -> None:
        here, elsewhere = self.presence_here(), self.elsewhere
        everyone = Presence(here.online | elsewhere.online, here.watching + elsewhere.watching)
        for watcher in self.watchers:
            watcher.show_presence(everyone)
