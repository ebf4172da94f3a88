"""The parts of a running server, and their life cycle."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from meadowmaker.server.bots import Bots
from meadowmaker.server.limits import ConnectionCounter, Limits, RateLimiter
from meadowmaker.server.lobbies import Lobbies
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.rooms import Rooms
from meadowmaker.server.storage.base import Store

SWEEP_SECONDS = 5


class Services:
    def __init__(self, store: Store, limits: Limits, origins: frozenset[str]) -> None:
        self.limits = limits
        self.origins = origins
        self.rooms = Rooms(store)
        self.lobbies = Lobbies(self.rooms, limits)
        self.bots = Bots(self.rooms, limits.bot_seconds)
        self.rate = RateLimiter(limits.max_requests_per_second)
        self.sockets = ConnectionCounter(limits.max_connections_per_address)
        self.rooms.on_game = self.bots.wake

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            await self.rooms.store.open(self.rooms)
            self.rooms.spawn(self._keep_house())
            yield
        finally:
            await self.rooms.stop()
            await self.rooms.store.close()

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(min(SWEEP_SECONDS, self.limits.lobby_seconds))
            self.rate.forget_idle()
            with suppress(Refusal):
                await self.rooms.sweep(time.time() - self.limits.lobby_seconds)
