import pytest
from hypothesis import given
from hypothesis import strategies as st

from meadowmaker import hollow
from meadowmaker.errors import InputError


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "empty"),
        (" \t\n\u3000", "empty"),
        ("\u200b\u200d", "empty"),
        ("\u3164", "empty"),
        ("\u0301", "empty"),
        ("x" * 25, "at most 24"),
        (" " * 10**6, "at most 24"),
        ("Ada\0", "control"),
        ("Ada\u202e", "control"),
        ("Ada\ud800", "control"),
        (7, "text"),
        (None, "text"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_name_is_refused_with_its_place_and_cause(name, cause):
    with pytest.raises(InputError, match=f"players: name 2 .*{cause}"):
        hollow.new_game(["Ada", name], seed=1)


@pytest.mark.parametrize("players", [[], ["Ada"], list("ABCDE"), "AB", None, {"A": 1, "B": 2}])
def test_a_table_seats_two_to_four(players):
    with pytest.raises(InputError, match="players must be a list of 2 to 4 names"):
        hollow.new_game(players, seed=1)


@pytest.mark.parametrize("twin", ["Zoë", " ZOË ", "Zoe\u0308", "Ｚｏë", "Z\u200boë"])
def test_names_that_look_the_same_are_refused(twin):
    with pytest.raises(InputError, match="different names"):
        hollow.new_game(["Zoë", twin], seed=1)


@pytest.mark.parametrize(
    "name", ["林さん", "ليلى", "अनुष्का", "می\u200cنا", "👩\u200d🌾", "<b>{0}%s</b>", "x" * 24]
)
def test_a_name_in_any_script_is_kept_as_it_is(name):
    view = hollow.view(hollow.new_game([name, "Bo"], seed=1))
    assert view["players"][0]["name"] == name
    assert hollow.describe(view)["log"][0]["text"].startswith(f"{name} starts with")


def test_spacing_is_tidied():
    assert hollow.clean_name("\u00a0 Ada \n Oak\t") == "Ada Oak"


@given(st.text(st.characters(), max_size=26))
def test_a_name_that_is_accepted_survives_a_save(name):
    try:
        state = hollow.new_game([name, "Somebody Else"], seed=1)
    except InputError as error:
        assert "name 1" in str(error)
    else:
        assert hollow.load_game(hollow.save_game(state).encode()).state == state
