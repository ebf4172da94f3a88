import asyncio
import json
import random
import sqlite3
from contextlib import closing, suppress

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.server.harness import ROOMY, TIMEOUT, Table, next_move, ok, refusal

ROUNDS = 20
TABLES = 12


class Players:
    """Both seats of a game, moving as fast as they can and remembering all that they were told."""

    def __init__(self, server):
        self.table = Table(server).started()
        self.told = self.table.view()
        self.sent = None

    async def play(self, fuse):
        url = self.table.server.socket_url(self.table.code)
        async with connect(url, proxy=None) as ada, connect(url, proxy=None) as bo:
            sockets = [ada, bo]
            for socket, token in zip(sockets, self.table.tokens, strict=True):
                await socket.send(json.dumps({"type": "hello", "token": token}))
            await fuse.connected.wait()
            with suppress(ConnectionClosed):
                while self.told["phase"] != "over":
                    await self._move(sockets[self.told["current"]])
                    fuse.burn()

    async def _move(self, socket):
        move = next_move(self.told)
        self.sent = (self.told["current"], move)
        await socket.send(json.dumps({"type": "move", **move}))
        while (message := json.loads(await socket.recv())).get("type") != "result":
            if message.get("version", -1) > self.told["version"]:
                self.told = message
        assert message["status"] == 200

    def check_nothing_was_lost(self):
        stored = self.table.view()
        seat, move = self.sent
        if stored["version"] == self.told["version"]:
            assert stored == self.told
        else:
            # The last move was committed, and the crash came before the news of it.
            assert stored["version"] == self.told["version"] + 1
            assert stored["log"][: len(self.told["log"])] == self.told["log"]
        self.told = ok(self.table.post("moves", seat, move))
        assert self.told["version"] == move["version"] + 1


class Fuse:
    """Kills the server after a number of moves, while the other games' moves are in flight."""

    def __init__(self, server, moves):
        self.connected = asyncio.Barrier(TABLES)
        self._server = server
        self._left = moves

    def burn(self):
        self._left -= 1
        if self._left == 0:
            self._server.process.kill()


def test_twenty_kills_under_load_lose_no_acknowledged_move(launch):
    server = launch(*ROOMY)
    chance = random.Random(6)
    games = [Players(server) for _ in range(TABLES)]

    async def play_until_killed():
        fuse = Fuse(server, chance.randint(TABLES, 10 * TABLES))
        async with asyncio.timeout(TIMEOUT):
            await asyncio.gather(*(players.play(fuse) for players in games))

    for _ in range(ROUNDS):
        asyncio.run(play_until_killed())
        server.process.communicate(timeout=TIMEOUT)
        server.start()
        for players in games:
            players.check_nothing_was_lost()
        games = [Players(server) if game.told["round"] > 4 else game for game in games]

    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_move_that_cannot_be_stored_is_heard_by_nobody(launch):
    server = launch()
    table = Table(server).started()
    view = table.view()
    move = next_move(view)
    with closing(sqlite3.connect(server.database)) as database, table.watch() as spectator:
        assert spectator.receive() == view
        database.executescript(
            "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
        assert refusal(table.post("moves", view["current"], move)) == (503, "unavailable")
        spectator.send(type="ping")
        assert spectator.receive() == {"type": "pong"}
        assert table.view() == view

        database.executescript("DROP TRIGGER full")
        assert ok(table.post("moves", view["current"], move)) == spectator.receive()


def test_a_clean_stop_tells_sockets_to_return_and_leaves_one_whole_file(launch):
    server = launch()
    table = Table(server).started()
    view = table.play()
    with table.watch() as socket:
        socket.receive()
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive()
    assert closed.value.rcvd.code == 1012
    assert server.log.read_text() == ""
    assert not list(server.database.parent.glob("*-wal"))
    server.start()
    assert table.view() == view
