import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meadowmaker import hollow
from meadowmaker.errors import InputError
from meadowmaker.savefile import NewerSaveError, SaveError
from tests.hollow.junk import json_values
from tests.hollow.scenes import build, random_game

FIXTURE = (Path(__file__).parents[1] / "fixtures" / "hollow-save-v1.json").read_text("utf-8")


def edited(**fields):
    return json.dumps({**json.loads(FIXTURE), **fields})


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def loads_or_refuses(data):
    try:
        game = hollow.load_game(data)
    except SaveError as error:
        assert 0 < len(str(error).encode()) < 400
    else:
        assert hollow.load_game(hollow.save_game(*game)) == game


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (FIXTURE[:-20], "cut short"),
        (b"\x89PNG\r\n", "not a save"),
        (FIXTURE + " " * hollow.MAX_SAVE_BYTES, "too large"),
        (edited(format="meadow-maker-farm"), "a Meadow Maker farm"),
        (edited(seed="7"), "seed must be"),
        (edited(seats=["Ada", "Bo"]), "seats must be"),
        (edited(seats=[{"name": "Ada"}]), "2 to 4 names"),
        (edited(seats=[{"name": "Ada"}, {"name": "ada"}]), "different names"),
        (edited(seats=[{"name": "A"}, {"name": "B", "bot": "wise"}], moves=[]), "bot must be"),
        (edited(moves=None), "moves must be"),
        (edited(moves=[{"type": "place", "space": "moon"}]), "damaged.*Move 1: space must be"),
        (edited(moves=[build("watch-tower")]), "breaks the rules. Move 1: .* 2 Stone short"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_save_is_refused_with_the_cause(data, cause):
    with pytest.raises(SaveError, match=cause):
        hollow.load_game(data)


def test_a_newer_save_is_told_apart():
    with pytest.raises(NewerSaveError):
        hollow.load_game(edited(version=2))


def test_moves_past_the_end_are_refused():
    save = json.loads(hollow.save_game(random_game(2, seed=1)[-1]))
    with pytest.raises(SaveError, match="The game is over"):
        hollow.load_game(json.dumps({**save, "moves": save["moves"] * 50}))


@pytest.mark.parametrize("bots", [["easy"], [None, "wise"]])
def test_a_save_that_could_not_be_loaded_is_not_written(bots):
    with pytest.raises(InputError, match="bot"):
        hollow.save_game(hollow.new_game(["Ada", "Bo"], seed=1), bots)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_version_1_fixture_loads_in_the_middle_of_a_choice(encoding):
    state, bots = hollow.load_game(FIXTURE.encode(encoding))
    view = hollow.view(state)
    assert bots == (None, "hard", None)
    assert [player["name"] for player in view["players"]] == ["Ada", "Bramble", "林さん"]
    assert (view["round"], view["phase"], view["choice"]) == (3, "choosing", "festival")
    assert [player["score"] for player in view["players"]] == [10, 11, 11]
    assert json.loads(hollow.save_game(state, bots)) == json.loads(FIXTURE)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_position_of_a_game_round_trips(players):
    for state in random_game(players, seed=hollow.MAX_SEED):
        assert hollow.load_game(hollow.save_game(state)) == (state, (None,) * players)


@settings(max_examples=300)
@given(
    path=st.sampled_from(list(paths_in(json.loads(FIXTURE)))[:40]),
    junk=json_values,
    delete=st.booleans(),
)
def test_a_save_with_any_field_changed_loads_or_raises_save_error(path, junk, delete):
    save = parent = json.loads(FIXTURE)
    for key in path[:-1]:
        parent = parent[key]
    if delete:
        del parent[path[-1]]
    else:
        parent[path[-1]] = junk
    loads_or_refuses(json.dumps(save))


@settings(max_examples=300)
@given(at=st.integers(0, len(FIXTURE)), cut=st.integers(0, 50), junk=st.binary(max_size=4))
def test_a_save_with_any_bytes_changed_loads_or_raises_save_error(at, cut, junk):
    data = FIXTURE.encode()
    loads_or_refuses(data[:at] + junk + data[at + cut :])
