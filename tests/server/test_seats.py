"""Bots, stand-ins for absent players, and rematches."""

import asyncio

from meadowmaker import hollow
from meadowmaker.server import actions
from meadowmaker.server.game import Seat
from meadowmaker.server.limits import Limits
from meadowmaker.server.services import Services
from meadowmaker.server.storage import store_for
from tests.server.harness import TIMEOUT, Table, eventually, next_move, ok, refusal


def play_out(table, seat):
    """Play one seat to the end, and leave the others to their bots."""
    with table.watch() as socket:
        view = socket.receive()
        while view["phase"] != "over":
            if view["current"] == seat:
                ok(table.post("moves", seat, next_move(view)))
            view = socket.receive()
    return view


def test_a_person_finishes_a_game_against_bots(server):
    table = Table(server, ["Ada"], seats=3)
    ok(table.post("bots", 0, {"level": "easy"}))
    ok(table.post("bots", 0))
    assert play_out(table.started(), 0)["round"] == 6


def test_a_player_who_leaves_does_not_stall_the_game(server):
    table = Table(server).started()
    assert ok(table.post("leave", 1))["seats"][1] == {"name": "Bo", "bot": "normal", "away": True}
    assert play_out(table, 0)["winners"]


def test_an_absent_player_takes_their_seat_back(server):
    table = Table(server).started()
    waiting = 1 - table.view()["current"]
    assert refusal(table.post(f"seats/{waiting}/standin")) == (401, "bad-token")
    assert refusal(table.post("seats/2/standin", 0)) == (404, "unknown-seat")
    assert ok(table.post(f"seats/{waiting}/standin", 1 - waiting))["seats"][waiting]["away"]
    assert not ok(table.post("reclaim", waiting))["seats"][waiting]["away"]
    assert table.play(table.play())["version"] == 2


def test_a_connected_player_who_stalls_can_be_stood_in_for(launch):
    table = Table(launch("--patience-seconds=0", "--bot-seconds=1000")).started()
    view = table.view()
    current, waiting = view["current"], 1 - view["current"]
    with table.watch() as one, table.watch() as other:
        one.hello(table.tokens[0])
        other.hello(table.tokens[1])
        assert refusal(table.post(f"seats/{waiting}/standin", current)) == (409, "present")
        assert ok(table.post(f"seats/{current}/standin", waiting))["seats"][current]["away"]
    assert not table.play(view)["seats"][current]["away"]


def test_a_player_who_lost_their_token_is_invited_back(server):
    table = Table(server).started()
    assert refusal(table.post("seats/1/invite", 0)) == (409, "not-away")
    ok(table.post("seats/1/standin", 0))
    spare = ok(table.post("seats/1/invite", 0))["token"]
    assert not ok(table.post("reclaim", token=spare))["seats"][1]["away"]
    assert ok(server.call("GET", f"/games/{table.code}/me", token=spare)) == {"seat": 1}

    ok(table.post("reclaim", 1))
    assert refusal(table.post("reclaim", token=spare)) == (401, "bad-token")


def test_a_rematch_keeps_names_tokens_and_bots(server):
    table = Table(server, seats=3)
    ok(table.post("bots", 0, {"level": "easy"}))
    assert refusal(table.started().post("rematch", 0)) == (409, "not-over")
    ok(table.post("leave", 0))
    play_out(table, 1)

    first = ok(table.post("rematch", 1))
    assert table.view()["rematch"] == first["code"]
    second = ok(table.post("rematch", 0))
    assert second == {"code": first["code"], "seat": 2, "token": table.tokens[0]}
    assert ok(table.post("rematch", 0)) == second
    view = ok(server.call("POST", f"/games/{first['code']}/start", token=table.tokens[1]))
    seats = [(seat["name"], seat["bot"]) for seat in view["seats"]]
    assert seats == [("Bo", None), ("Bramble", "easy"), ("Ada", None)]


def test_a_rematch_that_was_abandoned_can_be_asked_for_again(server):
    table = Table(server).started()
    table.finish()
    abandoned = ok(table.post("rematch", 0))["code"]
    ok(server.call("POST", f"/games/{abandoned}/leave", token=table.tokens[0]))
    assert ok(table.post("rematch", 1))["code"] == table.view()["rematch"] != abandoned


def test_a_bot_resumes_its_turn_after_a_restart(launch):
    server = launch("--bot-seconds=1000")
    table = Table(server).started()
    ok(table.post("leave", table.view()["current"]))
    server.kill()
    server.command.append("--bot-seconds=0")
    server.start()
    assert eventually(lambda: table.view()["version"]) == 1


def test_a_bot_that_thinks_for_ever_stalls_no_other_game(tmp_path, monkeypatch):
    slices = []
    real_thinking = hollow.bot_thinking

    def thinking(state, level, seed):
        while level == "hard":
            slices.append(level)
            yield
        return (yield from real_thinking(state, level, seed))

    async def start_with_bot_to_move(services, level):
        lobby = await services.lobbies.open((Seat("Ada", "key"), Seat("Bot", bot=level)), 2, "")
        room = await services.rooms.get(lobby.code)
        game = await services.rooms.change(room, lambda game: actions.start(game, "key"))
        if game.current == 0:
            move = hollow.legal_moves(game.state)[0]
            await services.rooms.change(room, lambda game: actions.play(game, "key", 1, 0, move))
        return room

    async def play():
        services = Services(store_for(str(tmp_path / "db")), Limits(bot_seconds=0), frozenset())
        async with services.running(), asyncio.timeout(TIMEOUT):
            stuck = await start_with_bot_to_move(services, "hard")
            other = await start_with_bot_to_move(services, "easy")
            while other.game.current == 1:
                await asyncio.sleep(0.01)
            assert slices
            assert stuck.game.current == 1

    monkeypatch.setattr(hollow, "bot_thinking", thinking)
    asyncio.run(play())
