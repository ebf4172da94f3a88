import pytest

from meadowmaker import hollow
from tests.hollow.scenes import BO, after, build, clan, finish_round, holdings, player, scene, trade

PRICES = {
    "wood-hut": ({"wood": 3}, 3),
    "stone-oven": ({"stone": 2, "wood": 1}, 4),
    "herb-shop": ({"herbs": 2, "wood": 1}, 4),
    "watch-tower": ({"stone": 3}, 5),
    "root-cellar": ({"wood": 2, "stone": 2}, 5),
    "market-cart": ({"wood": 2, "coins": 2}, 4),
    "tea-house": ({"stone": 1, "herbs": 2}, 4),
    "moon-shrine": ({"stone": 2, "herbs": 3}, 7),
    "tool-shed": ({"food": 1, "wood": 2, "stone": 1}, 3),
    "feast-table": ({"food": 3, "wood": 2, "herbs": 1}, 7),
}


def test_all_ten_are_on_offer():
    assert hollow.view(scene())["offer"] == list(PRICES)


@pytest.mark.parametrize("building", PRICES)
def test_a_building_is_refused_when_any_one_resource_is_short(building):
    cost, _ = PRICES[building]
    for resource in cost:
        state = scene(clan(**{**cost, resource: cost[resource] - 1}))
        assert build(building) not in hollow.legal_moves(state)
        with pytest.raises(hollow.IllegalMove, match=f"Ada is 1 {resource.title()[:4]}"):
            after(state, build(building))


def test_there_is_one_of_each():
    with pytest.raises(hollow.IllegalMove, match="Bo has already built the Wood Hut"):
        after(scene(clan(wood=3), clan("wood-hut")), build("wood-hut"))


def test_the_yard_builds_once_a_round():
    state = after(scene(clan(wood=3), clan(stone=3)), build("wood-hut"))
    with pytest.raises(hollow.IllegalMove, match="Yard is taken"):
        after(state, build("watch-tower"))


@pytest.mark.parametrize("building", PRICES)
def test_building_takes_the_cost_and_scores_the_points(building):
    cost, points = PRICES[building]
    state = after(scene(clan(**cost)), build(building))
    assert holdings(state) == {}
    assert (player(state)["buildings"], player(state)["score"]) == ([building], points)
    assert building not in hollow.view(state)["offer"]


def test_the_stone_oven_saves_its_owner_a_food_from_the_round_it_is_built():
    state = finish_round(after(scene(clan(food=3, stone=2, wood=1)), build("stone-oven")))
    assert holdings(state) == {"food": 1}
    assert "food" not in holdings(state, BO)


def test_the_herb_shop_pays_a_coin_each_round_from_the_round_it_is_built():
    state = finish_round(after(scene(clan(herbs=2, wood=1)), build("herb-shop")))
    assert holdings(state)["coins"] == 1
    assert holdings(finish_round(state))["coins"] == 2


@pytest.mark.parametrize(("food", "left"), [(2, 0), (3, 0), (4, 2), (9, 7)])
def test_the_root_cellar_adds_a_food_to_any_that_is_left(food, left):
    state = finish_round(scene(clan("root-cellar", food=food)))
    assert player(state)["resources"]["food"] == left


def test_the_market_cart_adds_a_coin_to_its_owners_trades():
    move = trade("wood", "wood")
    assert holdings(after(scene(clan("market-cart", wood=2)), move)) == {"coins": 4}
    assert holdings(after(scene(clan(wood=2), clan("market-cart")), move)) == {"coins": 3}


@pytest.mark.parametrize(
    ("food", "herbs", "left", "hunger"),
    [(3, 2, {"herbs": 2}, 0), (1, 3, {"herbs": 1}, 0), (0, 2, {}, -2)],
)
def test_the_tea_house_serves_herbs_once_the_food_is_gone(food, herbs, left, hunger):
    state = finish_round(scene(clan("tea-house", food=food, herbs=herbs)))
    assert (holdings(state), player(state)["breakdown"]["hunger"]) == (left, hunger)


def test_herbs_feed_nobody_without_the_tea_house():
    assert holdings(finish_round(scene(clan(herbs=3)))) == {"herbs": 3}


def test_the_moon_shrine_adds_a_point_at_the_elder_tree():
    state = after(scene(clan("moon-shrine")), "elder-tree")
    assert player(state)["breakdown"]["elderTree"] == 2


def test_the_tool_shed_adds_a_coin_to_wood_and_stone():
    state = scene(clan("tool-shed"))
    assert holdings(after(state, "timber-trail")) == {"wood": 2, "coins": 1}
    assert holdings(after(state, "stone-hollow")) == {"stone": 2, "coins": 1}
    assert holdings(after(state, "herb-garden")) == {"herbs": 2}


def test_the_feast_table_adds_a_coin_at_the_hearth_hall():
    state = after(scene(clan("feast-table")), "hearth-hall")
    assert (holdings(state), player(state)["foodNeed"]) == ({"coins": 1}, 1)
