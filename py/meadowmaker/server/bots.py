"""Bots think on the event loop in short slices, one bot at a time, so no game waits for them."""

import asyncio
import secrets
import time
from functools import partial

from meadowmaker import hollow
from meadowmaker.server import actions
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.room import Room
from meadowmaker.server.rooms import RETRY_SECONDS, Rooms

REST_SECONDS = 0.001


class Bots:
    def __init__(self, rooms: Rooms, pause_seconds: float) -> None:
        self._rooms = rooms
        self._pause_seconds = pause_seconds
        self._busy: set[Room] = set()
        self._thinking = asyncio.Lock()

    def wake(self, room: Room) -> None:
        if actions.bot_to_move(room.game) and room not in self._busy:
            self._busy.add(room)
            self._rooms.spawn(self._play_turns(room))

    async def _play_turns(self, room: Room) -> None:
        try:
            while (state := room.game.state) and (level := actions.bot_to_move(room.game)):
                due = time.monotonic() + self._pause_seconds
                move = await self._think(state, level)
                await asyncio.sleep(due - time.monotonic())
                play = partial(actions.play_for_bot, version=len(state.moves), move=move)
                try:
                    await self._rooms.change(room, play)
                except Refusal:
                    await asyncio.sleep(RETRY_SECONDS)
                if room.closed:
                    return
        finally:
            self._busy.discard(room)

    async def _think(self, state: hollow.State, level: str) -> object:
        thinking = hollow.bot_thinking(state, level, secrets.randbits(32))
        while True:
            async with self._thinking:
                try:
                    next(thinking)
                except StopIteration as finished:
                    return finished.value
                finally:
                    await asyncio.sleep(REST_SECONDS)
