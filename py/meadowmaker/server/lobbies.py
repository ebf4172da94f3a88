"""Opening a lobby, afresh or as a rematch."""

import asyncio
import time
from functools import partial

from meadowmaker.server import actions
from meadowmaker.server.game import Game, Seat
from meadowmaker.server.limits import Limits
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.room import Room
from meadowmaker.server.rooms import Rooms
from meadowmaker.server.tokens import digest, new_code


class Lobbies:
    def __init__(self, rooms: Rooms, limits: Limits) -> None:
        self._rooms = rooms
        self._limits = limits
        self._counting = asyncio.Lock()

    async def open(self, seats: tuple[Seat, ...], capacity: int, address: str) -> Game:
        opened_by = digest(address, size=8)
        async with self._counting:
            everywhere, here = await self._rooms.store.count_lobbies(opened_by)
            if here >= self._limits.max_lobbies_per_address:
                raise Refusal("too-many-lobbies")
            if everywhere >= self._limits.max_lobbies:
                raise Refusal("too-many-lobbies", "This server is full just now. Try again later.")
            while True:
                lobby = Game(new_code(), 0, opened_by, time.time(), capacity, seats)
                if await self._rooms.add(lobby):
                    return lobby

    async def rematch(self, room: Room, key: str, address: str) -> Game:
        """Seat the player in the game that follows this one, opening it if need be."""
        while True:
            finished = room.game
            player = Seat(finished.seats[actions.seat_of(finished, key)].name, key=key)
            if not finished.over:
                raise Refusal("not-over")
            if finished.rematch and (next_room := await self._rooms.find(finished.rematch)):
                return await self._rooms.change(next_room, partial(actions.sit, seat=player))

            bots = tuple(seat for seat in finished.seats if not seat.is_person)
            lobby = await self.open((player, *bots), len(finished.seats), address)
            link = partial(actions.link_rematch, code=lobby.code, instead_of=finished.rematch)
            if (await self._rooms.change(room, link)).rematch == lobby.code:
                return lobby
            # Another player asked at the same moment, and theirs is the lobby to join.
            await self._rooms.store.delete(lobby.code, lobby.revision)
