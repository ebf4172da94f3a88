"""Resolving a round, feeding and the final score."""

import pytest

from meadowmaker import hollow
from tests.hollow.scenes import (
    ADA,
    BO,
    CY,
    NO,
    YES,
    after,
    clan,
    described,
    finish_round,
    holdings,
    player,
    random_game,
    scene,
)

A_WHOLE_ROUND = (
    "forage-grove",
    "timber-trail",
    "stone-hollow",
    "herb-garden",
    "elder-tree",
    "hearth-hall",
)


def test_the_round_waits_for_the_last_worker():
    state = after(scene(), *A_WHOLE_ROUND[:-1])
    assert hollow.view(state)["round"] == 1
    assert holdings(state)["food"] == 6


def test_the_last_worker_feeds_clears_the_board_and_starts_the_next_round():
    state = after(scene(events=["firefly-night"]), *A_WHOLE_ROUND)
    view = hollow.view(state)
    assert (view["round"], view["phase"], view["current"]) == (2, "placing", BO)
    assert all(space["worker"] is None for space in view["spaces"])
    assert [each["workers"] for each in view["players"]] == [3, 3]
    assert view["events"] == ["rainy-week"]
    assert holdings(state, ADA) == {"food": 3, "stone": 2}
    assert holdings(state, BO) == {"food": 2, "wood": 2, "herbs": 2}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_lead_rotates_through_six_rounds(players):
    log = hollow.view(random_game(players, seed=5)[-1])["log"]
    leaders = [entry[1] for entry in log if entry[0] == "round"]
    assert leaders == [(leaders[0] + step) % players for step in range(6)]


def test_income_comes_before_offers_and_offers_before_feeding():
    asking = finish_round(scene(clan("herb-shop", food=3), clan(), events=["festival"]))
    assert holdings(asking) == {"food": 3, "coins": 1}
    assert player(after(asking, YES))["breakdown"]["hunger"] == -4


def test_an_offer_goes_in_turn_order_to_those_who_can_pay():
    state = scene(clan(food=2), clan(food=2), clan(food=1), events=["festival"])
    state = finish_round(state._replace(first=CY))
    view = hollow.view(state)
    assert (view["phase"], view["choice"], view["current"]) == ("choosing", "festival", ADA)
    assert view["legalMoves"] == [YES, NO]
    assert hollow.current_seat(after(state, NO)) == BO
    assert hollow.view(after(state, NO, NO))["round"] == 2


def test_a_worker_cannot_be_placed_while_an_offer_waits():
    with pytest.raises(hollow.IllegalMove, match="Ada must answer the Festival offer first"):
        after(finish_round(scene(events=["festival"])), "hearth-hall")


def test_one_offer_can_pay_for_the_next():
    state = finish_round(scene(clan(herbs=2), clan(), events=["wandering-healer", "festival"]))
    assert hollow.view(after(state, YES))["choice"] == "festival"
    assert hollow.view(after(state, NO))["round"] == 2


@pytest.mark.parametrize(
    ("food", "left", "score"), [(5, 2, 0), (3, 0, 0), (2, 0, -2), (1, 0, -4), (0, 0, -6)]
)
def test_each_unfed_worker_costs_two_points(food, left, score):
    fed = player(finish_round(scene(clan(food=food))))
    assert (fed["resources"]["food"], fed["score"]) == (left, score)


def test_hunger_leaves_no_debt():
    starved = finish_round(scene(clan()))
    assert player(starved)["foodNeed"] == 3
    assert holdings(after(starved, "timber-trail", "forage-grove")) == {"food": 3}


def test_the_hearth_hall_saves_two_food_for_its_visitor_for_one_round():
    state = after(scene(), "hearth-hall")
    assert [player(state, seat)["foodNeed"] for seat in (ADA, BO)] == [1, 3]
    state = finish_round(state)
    assert holdings(state) == {"food": 2}
    assert player(state)["foodNeed"] == 3


def test_savings_stack_down_to_zero_and_no_further():
    state = after(scene(clan("stone-oven", food=1), events=["mild-nights"]), "hearth-hall")
    assert player(state)["foodNeed"] == 0
    assert holdings(finish_round(state)) == {"food": 1}


def test_the_final_score_adds_every_part_and_the_sixth_round_feeds():
    ada = clan("watch-tower", "wood-hut", food=4, wood=9, coins=7)
    state = scene(ada, clan(), events=["festival"], round=6)
    state = after(finish_round(after(state, "elder-tree")), YES)
    view = hollow.view(state)
    assert (view["phase"], view["round"], view["current"]) == ("over", 6, None)
    assert player(state)["breakdown"] == {
        "coins": 7,
        "buildings": 8,
        "elderTree": 1,
        "events": 2,
        "hunger": -2,
    }
    assert [each["score"] for each in view["players"]] == [16, -6]
    assert view["winners"] == [ADA]


def test_a_tie_is_a_shared_win():
    state = finish_round(scene(clan(coins=2), clan(), clan(food=1), round=6))
    assert hollow.view(state)["winners"] == [ADA, CY]
    assert described(state)["status"] == "Ada and Cy share the win with −4 VP."
    assert [each["rank"] for each in described(state)["players"]] == [1, 3, 1]


def test_nobody_has_won_before_the_end():
    assert hollow.view(scene(clan(coins=50), round=6))["winners"] == []
