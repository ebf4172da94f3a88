"""The Python half of the page, under CPython."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meadowmaker import hollow
from meadowmaker.browser.hollow import guide, online
from meadowmaker.browser.hollow.hotseat import Hotseat, listed_save, name_problem
from meadowmaker.errors import InputError
from tests.browser.hollow.driver import game_reaching

ROOT = Path(__file__).parents[3]


def new_hotseat(players=("Ada", "Bo"), **fields):
    hotseat = Hotseat()
    hotseat.command({"type": "new", "players": list(players), **fields}, 7)
    return hotseat


def offered_moves(screen):
    moves = [s["move"] for s in screen["spaces"] if not s["refusal"] and not s["picker"]]
    moves += [trade["move"] for trade in screen["market"]["trades"] if screen["market"]["open"]]
    moves += [card["move"] for card in screen["yard"]["buildings"] if not card["refusal"]]
    return moves + [answer["move"] for answer in (screen["choice"] or {}).get("answers", [])]


def served(game, *, seats=({}, {}), rematch=None):
    view = hollow.view(game)
    plain = [{"name": name, "bot": None, "away": False} for name in game.names]
    merged = [{**seat, **changes} for seat, changes in zip(plain, seats, strict=True)]
    return {**view, "code": "K7QM2X", "host": 0, "seats": merged, "rematch": rematch}


def presence(seat, connected=(0, 1)):
    return {"seat": seat, "online": list(connected), "watching": 0}


@settings(max_examples=12)
@given(st.integers(2, 4), st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_the_board_offers_exactly_the_legal_moves_and_explains_the_rest(count, seed, random):
    random.seed(seed)
    hotseat = new_hotseat("ABCD"[:count], seed=seed)
    while True:
        view, screen = hotseat.view(), json.loads(json.dumps(hotseat.screen()))
        assert sorted(map(str, offered_moves(screen))) == sorted(map(str, view["legalMoves"]))
        open_spaces = {move.get("space") for move in view["legalMoves"]}
        for space in screen["spaces"]:
            assert bool(space["refusal"]) == (space["id"] not in open_spaces)
            assert space["yields"]
        for clan, player in zip(screen["clans"], view["players"], strict=True):
            assert sum(clan["team"]) == player["workers"]
            assert int(clan["score"]["text"].replace("−", "-")) == player["score"]
        if not view["legalMoves"]:
            break
        assert hotseat.command(random.choice(view["legalMoves"]), 0)["ok"]
    winners = [clan["seat"] for clan in screen["final"]["clans"] if clan["winner"]]
    assert sorted(winners) == view["winners"]
    assert all(clan["lines"] for clan in screen["summary"]["clans"])


@pytest.mark.parametrize(
    ("event", "space_id", "label", "tone"),
    [
        ("rainy-week", "forage-grove", "+4 Food", "good"),
        ("wood-shortage", "timber-trail", "+1 Wood", "bad"),
    ],
)
def test_a_space_shows_todays_yield(event, space_id, label, tone):
    hotseat = Hotseat()
    game = game_reaching(lambda view: view["events"] == [event] and view["round"] == 1)
    hotseat.load(hollow.save_game(game))
    (space,) = (space for space in hotseat.screen()["spaces"] if space["id"] == space_id)
    assert [(chip["label"], chip["tone"]) for chip in space["yields"]] == [(label, tone)]
    assert space["changed"]


def test_a_person_cannot_move_for_a_bot():
    hotseat = new_hotseat(
        bots=["easy", None] if new_hotseat().view()["current"] == 0 else [None, "easy"]
    )
    outcome = hotseat.command(hotseat.view()["legalMoves"][0], 0)
    assert not outcome["ok"]
    assert outcome["message"].startswith("Wait for your turn")


def test_a_hard_bot_thinks_in_slices_and_starts_afresh_when_the_game_changes():
    hotseat = new_hotseat(bots=["hard", "hard"])
    assert hotseat.think(0) is None
    hotseat.play_for_bot({"type": "place", "space": "forage-grove"})
    while (move := hotseat.think(0)) is None:
        pass
    assert move in hotseat.view()["legalMoves"]


@pytest.mark.parametrize(
    ("command", "field"),
    [
        (None, "command"),
        ({"type": "dance"}, "type"),
        ({"type": "new"}, "players"),
        ({"type": "new", "players": ["A", "a"]}, "players"),
        ({"type": "new", "players": ["A", "B"], "seed": 0.5}, "seed"),
        ({"type": "new", "players": ["A", "B"], "bots": ["easy"]}, "bots"),
        ({"type": "new", "players": ["A", "B"], "bots": [None, "wizard"]}, "bots"),
        ({"type": "new", "players": ["A", "B"], "colour": "red"}, "colour"),
        ({"type": "place", "space": "moon"}, "space"),
    ],
)
def test_a_malformed_command_names_its_field_and_changes_nothing(command, field):
    hotseat = new_hotseat()
    before = hotseat.export()
    with pytest.raises(InputError, match=field):
        hotseat.command(command, 0)
    assert hotseat.export() == before


@pytest.mark.parametrize(
    ("names", "index", "words"),
    [(["Ada", " "], 1, "empty"), (["x" * 99, "Bo"], 0, "at most"), (["Ada", " ADA"], 1, "Two")],
)
def test_a_form_hears_which_name_will_not_do(names, index, words):
    problem = name_problem(names)
    assert problem["index"] == index
    assert words in problem["text"]


def test_only_finished_and_untouched_games_make_room_for_new_ones():
    def disposable(text):
        listing = listed_save(text)
        return listing.get("finished") or listing.get("untouched")

    assert disposable(new_hotseat().export())
    assert disposable(hollow.save_game(game_reaching(lambda view: view["phase"] == "over")))
    assert not disposable(hollow.save_game(game_reaching(lambda view: view["version"] == 1)))
    assert not disposable('{"format": "harvest-hollow-game", "version": 99}')
    assert not disposable("{")


def test_online_only_the_current_seat_is_offered_moves():
    view = served(game_reaching(lambda view: view["current"] == 0))
    own, other, spectator = (online.online_screen(view, presence(seat)) for seat in (0, 1, None))
    assert offered_moves(own)
    assert "Your turn" in own["title"]
    for screen in (other, spectator):
        assert not offered_moves(screen)
        assert "Your turn" not in screen["title"]


def test_online_notices_offer_the_way_forward():
    game = game_reaching(lambda view: view["current"] == 0)
    over = game_reaching(lambda view: view["phase"] == "over")

    def offer(view, who):
        notice = online.online_screen(view, who)["notice"]
        return notice and notice["offer"]["action"]

    assert offer(served(game), presence(1)) is None
    assert offer(served(game), presence(1, connected=[1])) == "standin"
    assert offer(served(game, seats=({"bot": "easy"}, {})), presence(1, connected=[1])) is None
    assert offer(served(game, seats=({"bot": "easy", "away": True}, {})), presence(0)) == "reclaim"
    assert offer(served(over, rematch="AAAAAA"), presence(0)) == "rematch"


def test_a_guest_hears_when_the_host_of_a_lobby_is_offline():
    lobby = {**served(hollow.new_game(["Ada", "Bo"], 7)), "phase": "lobby", "capacity": 2}
    assert "Waiting for Ada" in online.lobby_model(lobby, presence(1))["status"]
    assert "offline" in online.lobby_model(lobby, presence(1, connected=[1]))["status"]


def test_every_space_building_and_clan_has_a_model():
    catalog = hollow.catalog()
    ids = [card["id"] for card in catalog["spaces"] + catalog["buildings"]]
    wanted = {f"village-{name}.glb" for name in (*ids, *guide.guide_model()["setup"]["clans"])}
    assert {path.name for path in (ROOT / "models").glob("village-*")} == wanted
