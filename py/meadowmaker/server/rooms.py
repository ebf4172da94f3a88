"""Games held in memory, the one path by which they change, and who hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Protocol

from meadowmaker.server.game import Game
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.storage.base import NOBODY, Presence, Row, Store
from meadowmaker.server.tokens import parse_code

log = logging.getLogger(__name__)

IDLE_SECONDS = 30

Action = Callable[[Game], Game]
"""Gives the next game, or the same one for no change, or raises a Refusal."""


class Unreadable(Refusal):
    """One stored game is damaged, or from a newer version. The others are unaffected."""


class Watcher(Protocol):
    """An open socket. None of these methods may wait."""

    @property
    def seat(self) -> int | None: ...

    def show_game(self, game: Game) -> None: ...

    def show_presence(self, presence: Presence) -> None: ...

    def refuse(self, refusal: Refusal) -> None: ...


class Room:
    """A game as last committed, and the sockets that watch it from this instance."""

    __slots__ = ("closed", "elsewhere", "game", "lock", "used_at", "watchers")

    def __init__(self, game: Game) -> None:
        self.game = game
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.elsewhere = NOBODY
        self.used_at = time.monotonic()
        self.closed = False

    def presence_here(self) -> Presence:
        seats = [watcher.seat for watcher in self.watchers]
        return Presence(frozenset(seat for seat in seats if seat is not None), seats.count(None))

    def presence(self) -> Presence:
        here = self.presence_here()
        return Presence(
            here.online | self.elsewhere.online, here.watching + self.elsewhere.watching
        )


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.on_game: Callable[[Room], None] = lambda room: None
        """Called when a room is loaded and after each change."""
        self._rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def find(self, code_text: str) -> Room | None:
        """The room with this code, as the database has it now."""
        code = parse_code(code_text)
        if code is None:
            return None
        room = self._rooms.get(code)
        if room is None:
            row = await self.store.load(code)
            if row is None:
                return None
            room = self._rooms.get(code) or self._keep(_read(row))
        room.used_at = time.monotonic()
        if self.store.shared:
            # Also after a first load: a notice that came during it found no room to update.
            async with room.lock:
                await self._reload(room)
        return None if room.closed else room

    async def get(self, code_text: str) -> Room:
        room = await self.find(code_text)
        if room is None:
            raise Refusal("unknown-game")
        return room

    async def add(self, game: Game) -> bool:
        """False if the code is taken."""
        return await self.store.insert(game.to_row())

    async def change(self, room: Room, action: Action) -> Game:
        """Apply the action to the newest game, commit the result, and only then publish it."""
        async with room.lock:
            if self.store.shared:
                await self._reload(room)
            while not room.closed:
                before = room.game
                after = action(before)
                if after is before:
                    return before
                if after.deserted:
                    if await self.store.delete(before.code, before.revision):
                        self._close(room)
                        return after
                elif await self.store.replace(after.to_row()):
                    self._publish(room, after)
                    return after
                # Another writer got there first, so judge the action against its game.
                await self._reload(room)
        raise Refusal("unknown-game")

    def announce_presence(self, room: Room) -> None:
        """Call after a watcher comes, goes or changes seat."""
        _show_presence(room)
        if self.store.shared:
            self.spawn(self._exchange_presence(room, share=True))

    async def sweep(self, lobbies_before: float) -> None:
        """Expire old lobbies, and drop from memory the games that nobody is using."""
        idle_before = time.monotonic() - IDLE_SECONDS
        for code, room in list(self._rooms.items()):
            if not room.watchers and room.used_at < idle_before and not room.lock.locked():
                del self._rooms[code]
        for code in await self.store.sweep(lobbies_before):
            if code in self._rooms:
                self._close(self._rooms[code])

    def spawn(self, work: Coroutine[object, object, None]) -> None:
        """Run work in the background until it ends or the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def game_changed(self, code: str, revision: int | None) -> None:
        if room := self._rooms.get(code):
            self.spawn(self._catch_up(room, revision))

    def presence_changed(self, code: str) -> None:
        room = self._rooms.get(code)
        if room and room.watchers:
            self.spawn(self._exchange_presence(room, share=False))

    def reconnected(self) -> None:
        for room in self._rooms.values():
            self.spawn(self._catch_up(room, None))
            self.spawn(self._exchange_presence(room, share=True))

    async def _catch_up(self, room: Room, revision: int | None) -> None:
        while True:
            with suppress(Refusal):
                async with room.lock:
                    if revision is None or revision > room.game.revision:
                        await self._reload(room)
                return
            # The notice will not come again, and the watchers would wait for ever.
            await asyncio.sleep(1)

    async def _exchange_presence(self, room: Room, *, share: bool) -> None:
        # If the database is away, reconnected() makes up for it.
        with suppress(Refusal):
            async with room.lock:
                if share:
                    await self.store.share_presence(room.game.code, room.presence_here())
                room.elsewhere = await self.store.presence_elsewhere(room.game.code)
            _show_presence(room)

    async def _reload(self, room: Room) -> None:
        row = await self.store.load(room.game.code)
        if row is None:
            self._close(room)
        elif row.revision != room.game.revision:
            self._publish(room, _read(row))

    def _keep(self, game: Game) -> Room:
        room = self._rooms[game.code] = Room(game)
        self.on_game(room)
        return room

    def _publish(self, room: Room, game: Game) -> None:
        reseated = game.seats != room.game.seats
        room.game = game
        room.used_at = time.monotonic()
        for watcher in room.watchers:
            watcher.show_game(game)
        if reseated and room.watchers:
            self.announce_presence(room)
        self.on_game(room)

    def _close(self, room: Room) -> None:
        room.closed = True
        self._rooms.pop(room.game.code, None)
        for watcher in room.watchers:
            watcher.refuse(Refusal("unknown-game", "This lobby has closed."))

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())


def _show_presence(room: Room) -> None:
    presence = room.presence()
    for watcher in room.watchers:
        watcher.show_presence(presence)


def _read(row: Row) -> Game:
    try:
        return Game.from_row(row)
    except (ValueError, LookupError, TypeError) as error:
        log.error("Cannot read game %s: %r", row.code, error)
        reason = "This server cannot read that game. It may have been saved by a newer version."
        raise Unreadable("unavailable", reason) from error
