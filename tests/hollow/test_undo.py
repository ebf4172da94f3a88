import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meadowmaker import hollow
from tests.hollow.scenes import after, random_game

START = hollow.new_game(["Ada", "Bo"], seed=7)  # Ada leads
AGAINST_A_BOT = (None, "easy")


def refusal(state, bots=()):
    with pytest.raises(hollow.IllegalMove) as caught:
        hollow.undo(state, bots)
    assert hollow.undo_refusal(state, bots) == str(caught.value)
    return str(caught.value)


def test_a_new_game_has_nothing_to_undo():
    assert refusal(START) == "There is no move to undo."


def test_a_bots_move_alone_is_not_undone():
    assert refusal(after(START, "forage-grove"), ("easy", None)) == "There is no move to undo."


def test_a_visit_to_the_elder_tree_stands():
    assert "revealed" in refusal(after(START, "elder-tree"))


def test_a_card_drawn_by_a_bot_locks_the_move_before_it():
    assert "revealed" in refusal(after(START, "forage-grove", "elder-tree"), AGAINST_A_BOT)


def test_undo_steps_back_one_move_at_a_time():
    one = after(START, "forage-grove")
    two = after(one, "herb-garden")
    assert hollow.undo(two) == one
    assert hollow.undo(one) == START


def test_undo_takes_the_bots_reply_back_too():
    assert hollow.undo(after(START, "forage-grove", "herb-garden"), AGAINST_A_BOT) == START


@settings(max_examples=10)
@given(players=st.integers(2, 4), seed=st.integers(0, 2**32))
def test_undo_works_exactly_when_the_last_move_revealed_no_card(players, seed):
    states = random_game(players, seed)
    for before, state in itertools.pairwise(states):
        if state.deck == before.deck:
            assert hollow.undo_refusal(state) is None
            assert hollow.undo(state) == before
        else:
            assert "revealed" in refusal(state)
