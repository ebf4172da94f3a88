import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from meadowmaker.server import rooms as rooms_module
from meadowmaker.server.game import Game, Seat
from meadowmaker.server.refusals import StartError
from meadowmaker.server.rooms import Rooms
from meadowmaker.server.storage import postgres as postgres_store
from meadowmaker.server.storage import sqlite as sqlite_store
from meadowmaker.server.storage import store_for
from meadowmaker.server.storage.base import Row
from tests.server.harness import Table, failed_start, next_move, ok, refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST_SCHEMA = {"sqlite": "server-sqlite-v1.sql", "postgres": "server-postgres-v1.sql"}


def run_sql(location, script):
    if location.startswith("postgresql://"):
        with psycopg.connect(location) as database:
            database.execute(script)
    else:
        with closing(sqlite3.connect(location)) as database:
            database.executescript(script)


def with_store(location, work=None):
    async def run():
        rooms = Rooms(store_for(location))
        try:
            await rooms.store.open(rooms)
            return await work(rooms) if work else None
        finally:
            await rooms.stop()
            await rooms.store.close()

    return asyncio.run(run())


@pytest.fixture(params=["sqlite", "postgres"])
def kind(request):
    return request.param


@pytest.fixture
def empty(kind, request, tmp_path):
    if kind == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def first_schema(kind, empty):
    run_sql(empty, (FIXTURES / FIRST_SCHEMA[kind]).read_text(encoding="utf-8"))
    return empty


def test_a_game_stored_by_the_first_schema_plays_on(launch, first_schema):
    server = launch(database=first_schema)
    view = ok(server.call("GET", "/games/GRVBCD"))
    assert (view["version"], view["current"]) == (2, 0)
    assert [(player["name"], player["workers"]) for player in view["players"]] == [
        ("Ada", 2),
        ("Zoë", 2),
    ]
    retry = {"id": "first", "version": 0, "move": {}}
    assert ok(server.call("POST", "/games/GRVBCD/moves", retry, "ada-token")) == view
    played = ok(server.call("POST", "/games/GRVBCD/moves", next_move(view), "ada-token"))
    assert played["version"] == 3


def test_a_migration_runs_once_whole_and_cannot_be_undone_by_an_older_server(
    kind, first_schema, monkeypatch
):
    module = sqlite_store if kind == "sqlite" else postgres_store
    released = module.MIGRATIONS
    step = "ALTER TABLE games ADD COLUMN note text; UPDATE games SET revision = revision + 100;"

    def revision():
        return with_store(first_schema, lambda rooms: rooms.store.load("GRVBCD")).revision

    before = revision()
    monkeypatch.setattr(module, "MIGRATIONS", [*released, step + "SELECT no_such_column;"])
    with pytest.raises(StartError, match="no_such_column"):
        revision()
    monkeypatch.setattr(module, "MIGRATIONS", [*released, step])
    assert [revision(), revision()] == [before + 100] * 2
    monkeypatch.setattr(module, "MIGRATIONS", released)
    with pytest.raises(StartError, match="Upgrade"):
        revision()


def test_only_the_next_revision_replaces_a_row(empty):
    async def write(rooms):
        store = rooms.store
        rows = [Row(f"game {number}", 0, None, 0.0, "old") for number in range(150)]
        for row in rows:
            assert await store.insert(row)
        assert not await store.insert(rows[0])
        assert not await store.delete("game 0", revision=7)
        changed = [row._replace(revision=n % 3, record="new") for n, row in enumerate(rows)]
        assert await asyncio.gather(*map(store.replace, changed)) == [False, True, False] * 50
        assert [(await store.load(row.code)).record for row in rows] == ["old", "new", "old"] * 50

    with_store(empty, write)


def test_an_idle_game_leaves_memory_and_comes_back(empty, monkeypatch):
    monkeypatch.setattr(rooms_module, "IDLE_SECONDS", -1)

    async def idle(rooms):
        await rooms.add(Game("GRVBCD", 0, "here", 5.0, 2, (Seat("Ada", "key"),)))
        room = await rooms.get("GRVBCD")
        assert await rooms.get("GRVBCD") is room
        await rooms.sweep(lobbies_before=0)
        returned = await rooms.get("GRVBCD")
        assert returned is not room
        assert returned.game == room.game

    with_store(empty, idle)


def test_a_game_from_a_newer_version_is_refused_and_kept(launch):
    server = launch()
    table = Table(server)
    newer = json.dumps({"version": 2})
    run_sql(str(server.database), f"INSERT INTO games VALUES ('GRVBCD', 0, NULL, 0, '{newer}')")
    assert refusal(server.call("POST", "/games/GRVBCD/join", {"name": "Bo"})) == (
        503,
        "unavailable",
    )
    games = [{"code": "GRVBCD"}, {"code": table.code}]
    summaries = ok(server.call("POST", "/lookup", {"games": games}))["games"]
    assert [summary["found"] for summary in summaries] == [False, True]


@pytest.mark.parametrize("content", ["text", "tables"])
def test_someone_elses_file_is_left_alone(tmp_path, content):
    path = tmp_path / "precious"
    if content == "text":
        path.write_text("Dear diary, " * 100)
    else:
        run_sql(str(path), "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(StartError, match="precious"):
        with_store(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("location", ["", ":memory:", "mysql://localhost/games"])
def test_a_database_that_would_not_keep_games_is_refused(location):
    with pytest.raises(StartError, match="--db"):
        store_for(location)


def test_a_second_server_may_not_share_an_sqlite_file(single):
    assert "Another server is using" in failed_start("--db", single.database)


def test_a_backup_taken_during_play_restores(single, launch, tmp_path):
    table = Table(single).started()
    view = table.play()
    run_sql(str(single.database), f"VACUUM INTO '{tmp_path / 'backup.db'}'")
    table.server = launch(database=tmp_path / "backup.db")
    assert table.view() == view
    assert table.play()["version"] == 2
