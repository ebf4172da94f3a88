"""Random games at each player count, with everything that must always hold checked at each step."""

import json
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meadowmaker import hollow
from meadowmaker.errors import InputError
from meadowmaker.hollow.content import BUILDINGS, EVENTS, SPACES
from meadowmaker.hollow.goods import RESOURCES
from tests.hollow.junk import json_values
from tests.hollow.scenes import NO, YES, build, place, random_game, trade

EVERY_MOVE = [
    YES,
    NO,
    *[place(space) for space in SPACES if space not in ("market-stall", "builders-yard")],
    *[trade(*pay) for pay in product(RESOURCES, repeat=2)],
    *[build(building) for building in BUILDINGS],
]
seeds = st.integers(0, hollow.MAX_SEED)
tables = pytest.mark.parametrize("players", [2, 3, 4])


def check_pieces(view):
    on_board = Counter(space["worker"] for space in view["spaces"])
    built = [building for player in view["players"] for building in player["buildings"]]
    assert sorted(built + view["offer"]) == sorted(BUILDINGS)
    for seat, player in enumerate(view["players"]):
        assert 0 <= player["workers"] == 3 - on_board[seat]
        assert min(player["resources"].values()) >= 0
        assert player["score"] == sum(player["breakdown"].values())
        assert 0 <= player["foodNeed"] <= 3


def check_turn(view):
    assert 1 <= view["round"] <= 6
    assert 1 <= len(view["events"]) <= 2
    over = view["phase"] == "over"
    assert over == (not view["legalMoves"]) == (view["current"] is None) == bool(view["winners"])
    assert (view["phase"] == "choosing") == (view["choice"] is not None)
    idle = [player["workers"] for player in view["players"]]
    assert (view["phase"] == "placing") == any(idle)
    if view["phase"] == "placing":
        assert view["current"] == (view["first"] - sum(idle)) % len(idle)


def check_log_explains_everything(view):
    for seat, player in enumerate(view["players"]):
        changes = [entry[3:] for entry in view["log"] if entry[1] == seat and entry[3:]]
        *resources, points = map(sum, zip(*changes, strict=True))
        built = [entry[2] for entry in view["log"] if entry[:2] == ["build", seat]]
        assert resources == list(player["resources"].values())
        assert built == player["buildings"]
        assert player["score"] == resources[-1] + points + sum(BUILDINGS[key].vp for key in built)


def check_secrets(state, view):
    revealed = [entry[2] for entry in view["log"] if entry[0] == "event"]
    assert sorted([*revealed, *state.deck]) == sorted(EVENTS)
    assert view == hollow.view(state._replace(seed=state.seed ^ 1, deck=state.deck[::-1]))


@tables
@settings(max_examples=30)
@given(seed=seeds)
def test_every_step_of_a_random_game_is_sound(players, seed):
    states = random_game(players, seed)
    earlier_log = []
    for version, state in enumerate(states):
        view = hollow.view(state)
        assert view["version"] == version
        assert view["log"][: len(earlier_log)] == earlier_log
        assert (
            hollow.view(state, log_from=len(earlier_log))["log"] == view["log"][len(earlier_log) :]
        )
        check_pieces(view)
        check_turn(view)
        check_log_explains_everything(view)
        check_secrets(state, view)
        earlier_log = view["log"]
    assert sum(entry[0] in ("place", "build") for entry in earlier_log) == 6 * 3 * players
    assert hollow.replay(states[0].names, seed, hollow.history(states[-1])) == states[-1]


@tables
@settings(max_examples=8)
@given(seed=seeds)
def test_a_move_is_accepted_exactly_when_it_is_listed(players, seed):
    for state in random_game(players, seed):
        legal = hollow.legal_moves(state)
        for move in EVERY_MOVE:
            listed = move in legal or ("pay" in move and trade(*move["pay"][::-1]) in legal)
            try:
                hollow.apply(state, move)
            except hollow.IllegalMove as refusal:
                assert not listed, refusal
            else:
                assert listed, move


@tables
def test_a_state_is_immutable_and_a_view_is_plain_json_of_its_own(players):
    for state in random_game(players, seed=11)[::7]:
        hash(state)  # fails if there is a list or a dict anywhere inside
        view = hollow.view(state)
        copy = json.loads(json.dumps(view))
        assert copy == view
        for part in (*view["legalMoves"], *view["log"], *view["players"], view["offer"]):
            part.clear()
        assert hollow.view(state) == copy


@pytest.mark.parametrize(("players", "limit"), [(2, 3600), (4, 6500)])
def test_a_view_stays_small(players, limit):
    views = [hollow.view(state) for state in random_game(players, seed=2)]
    assert max(len(json.dumps(view, separators=(",", ":"))) for view in views) < limit


@settings(max_examples=200)
@given(
    move=st.sampled_from(EVERY_MOVE),
    field=st.sampled_from(["type", "space", "pay", "building", "accept"]),
    junk=json_values,
)
def test_a_garbled_move_is_played_or_refused_but_never_crashes(move, field, junk):
    state = hollow.new_game(["Ada", "Bo"], seed=1)
    for garbled in (junk, {**move, field: junk}):
        try:
            assert hollow.view(hollow.apply(state, garbled))["version"] == 1
        except (InputError, hollow.IllegalMove) as error:
            assert str(error).encode()
