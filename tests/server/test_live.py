import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import Table, next_move, ok


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until(never=True)
    return closed.value.rcvd.code


def test_a_silent_socket_gets_each_view_and_nothing_else(server):
    table = Table(server, ["Ada"], seats=2)
    with table.watch() as silent, table.watch() as host:
        assert silent.receive() == table.view()
        host.hello(table.tokens[0])
        table.tokens.append(ok(table.post("join", body={"name": "Bo"}))["token"])
        assert silent.receive() == table.view()
        assert ok(table.post("start", 0)) == silent.receive()
        assert table.play() == silent.receive()


def test_two_sockets_play_a_whole_game(server):
    table = Table(server).started()
    with table.watch() as ada, table.watch() as bo:
        sockets = [ada, bo]
        assert [ada.hello(table.tokens[0]), bo.hello(table.tokens[1])] == [0, 1]
        view = table.view()
        while view["phase"] != "over":
            mover, opponent = sockets[view["current"]], sockets[1 - view["current"]]
            move = next_move(view)
            mover.send(type="move", **move)
            view = mover.until(version=view["version"] + 1)
            assert mover.until(type="result") == {"type": "result", "id": move["id"], "status": 200}
            assert opponent.until(version=view["version"]) == view
    assert view["winners"]


def test_every_refused_move_gets_a_reason(server):
    table = Table(server).started()
    view = table.view()
    current = table.tokens[view["current"]]
    cases = [
        (None, {}, 401),
        (current, {"version": 5}, 409),
        (table.tokens[1 - view["current"]], {}, 403),
        (current, {"move": {"type": "choose", "accept": True}}, 422),
    ]
    with table.watch() as socket:
        for token, changes, status in cases:
            socket.hello(token)
            move = next_move(view) | changes
            socket.send(type="move", **move)
            result = socket.until(type="result")
            assert (result["id"], result["status"]) == (move["id"], status)
            assert result["reason"]
    assert table.view() == view


def test_a_move_sent_again_after_a_dropped_connection_applies_once(server):
    table = Table(server).started()
    view = table.view()
    move = next_move(view)
    for _ in range(3):
        with table.watch() as socket:
            socket.hello(table.tokens[view["current"]])
            socket.send(type="move", **move)
            assert socket.until(type="result")["status"] == 200
    assert table.view()["version"] == 1


def test_closing_one_of_two_tabs_leaves_the_player_present(server):
    table = Table(server).started()
    with table.watch() as bo:
        bo.hello(table.tokens[1])
        with table.watch() as first_tab:
            first_tab.hello(table.tokens[0])
            with table.watch() as second_tab:
                second_tab.hello(table.tokens[0])
                first_tab.until(type="presence", online=[0, 1], watching=0)
            with table.watch() as spectator:
                assert spectator.hello() is None
                spectator.until(type="presence", online=[0, 1], watching=1)
                assert table.post("seats/0/standin", 1).status_code == 409
        bo.until(type="presence", online=[1], watching=0)


def test_a_socket_follows_its_seat(server):
    table = Table(server, ["Ada", "Bo", "Cy"])
    with table.watch() as cy:
        assert cy.hello(table.tokens[2]) == 2
        ok(table.post("leave", 0))
        assert cy.until(type="you")["seat"] == 1
        assert len(cy.receive()["seats"]) == 2
        cy.until(type="presence", online=[1])
        ok(table.free(1, seat=1))
        assert cy.until(type="you")["seat"] is None


def test_an_unknown_code_is_explained_and_closed(server):
    with server.watch("BBBBBB") as socket:
        assert socket.receive()["error"] == "unknown-game"
        assert close_code(socket) == 4404


def test_watchers_learn_that_a_lobby_has_closed(server):
    table = Table(server, ["Ada"], seats=2)
    with table.watch() as one, table.watch() as other:
        assert one.receive() == other.receive()
        ok(table.post("leave", 0))
        assert (close_code(one), close_code(other)) == (4404, 4404)


@pytest.mark.parametrize(
    "message",
    [
        "",
        "nonsense",
        "[]",
        "[" * 10_000,
        b"\xff\xfe",
        '{"type": "shout"}',
        '{"type": "move"}',
        '{"type": "hello", "token": "\\ud800"}',
        '{"type": "move", "id": 1e99, "version": 0, "move": {}}',
        '{"type": "move", "id": 99999999999999999999999, "version": 0, "move": {}}',
        '{"type": "move", "id": "a", "version": NaN, "move": {}}',
    ],
    ids=lambda message: ascii(message[:40]),
)
def test_a_malformed_message_is_explained_and_the_socket_stays_open(single, message):
    with Table(single).watch() as socket:
        socket.connection.send(message)
        assert socket.until(type="error")["status"] == 422
        socket.send(type="ping")
        assert socket.receive() == {"type": "pong"}


def test_an_oversized_message_closes_the_socket(single):
    with Table(single).watch() as socket:
        socket.receive()
        socket.send(type="ping", padding="x" * 20_000)
        assert close_code(socket) == 1009
