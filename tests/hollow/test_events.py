import pytest

from meadowmaker import hollow
from meadowmaker.hollow.content import EVENTS, Bonus
from meadowmaker.hollow.goods import Goods
from tests.hollow.scenes import (
    ADA,
    BO,
    NO,
    YES,
    after,
    build,
    clan,
    finish_round,
    holdings,
    player,
    scene,
    trade,
)

YIELDS = {
    "rainy-week": ("forage-grove", {"food": 4}),
    "wood-shortage": ("timber-trail", {"wood": 1}),
    "rockfall": ("stone-hollow", {"stone": 3}),
    "late-bloom": ("herb-garden", {"herbs": 3}),
    "early-frost": ("herb-garden", {"herbs": 1}),
}
# The price, what is left after accepting and a meal of 3 Food, and the points gained.
OFFERS = {
    "festival": ({"food": 2}, {}, 2),
    "bridge-repairs": ({"wood": 1, "stone": 1}, {}, 2),
    "wandering-healer": ({"herbs": 2}, {"food": 3}, 0),
}
OTHERS = ("traveling-merchant", "mild-nights", "helping-paws", "firefly-night")


def test_every_one_of_the_twelve_is_tested_here():
    assert sorted(EVENTS) == sorted([*YIELDS, *OFFERS, *OTHERS])
    assert len(EVENTS) == 12


@pytest.mark.parametrize("event", YIELDS)
def test_weather_changes_what_a_space_gives(event):
    space, gain = YIELDS[event]
    assert holdings(after(scene(clan(), events=[event]), space)) == gain


@pytest.mark.parametrize("event", OFFERS)
def test_an_offer_can_be_taken_or_left(event):
    price, left, points = OFFERS[event]
    ada = clan(**{**price, "food": price.get("food", 0) + 3})
    asking = finish_round(scene(ada, clan(), events=[event]))
    taken, passed = after(asking, YES), after(asking, NO)
    assert (holdings(taken), player(taken)["breakdown"]["events"]) == (left, points)
    assert (holdings(passed), player(passed)["score"]) == (price, 0)


def test_the_traveling_merchant_adds_a_coin_and_stacks_with_the_cart():
    for buildings, coins in [((), 4), (("market-cart",), 5)]:
        state = scene(clan(*buildings, food=2), events=["traveling-merchant"])
        assert holdings(after(state, trade("food", "food"))) == {"coins": coins}


def test_mild_nights_save_everyone_a_food():
    state = finish_round(scene(events=["mild-nights"]))
    assert [holdings(state, seat)["food"] for seat in (ADA, BO)] == [1, 1]


def test_helping_paws_pay_the_builder_afterwards():
    state = scene(clan(wood=3), events=["helping-paws"])
    assert holdings(after(state, build("wood-hut"))) == {"coins": 2}
    assert build("market-cart") not in hollow.legal_moves(state)


def test_firefly_night_adds_a_point_at_the_elder_tree_unless_it_is_drawn_there():
    assert player(after(scene(events=["firefly-night"]), "elder-tree"))["score"] == 2
    assert player(after(scene(next_card="firefly-night"), "elder-tree"))["score"] == 1


def test_a_drawn_event_applies_to_everyone_from_then_on():
    state = scene(clan(), clan(), next_card="rainy-week")
    assert holdings(after(state, "elder-tree", "forage-grove"), BO) == {"food": 4}
    assert holdings(after(state, "forage-grove", "elder-tree"), ADA) == {"food": 3}


def test_events_stack():
    state = scene(clan(), events=["early-frost", "late-bloom"])
    assert holdings(after(state, "herb-garden")) == {"herbs": 2}


def test_an_event_ends_with_its_round():
    state = finish_round(scene(events=["rainy-week"]))
    assert holdings(after(state, "forage-grove"), BO)["food"] == 3


def test_no_event_pushes_a_gain_below_zero(monkeypatch):
    blight = Bonus(("timber-trail",), Goods(wood=-5))
    monkeypatch.setitem(EVENTS, "blight", EVENTS["wood-shortage"]._replace(bonus=blight))
    assert holdings(after(scene(clan(wood=1), events=["blight"]), "timber-trail")) == {"wood": 1}
