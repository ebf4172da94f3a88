import pytest

from meadowmaker.farm import snapshot
from meadowmaker.farm.content import QUESTS, STANDARD
from meadowmaker.farm.tuning import MAX_COUNT
from tests.farm.scenes import build, give, near, refused, reloaded, send, sow

PRODUCTS = {good.id for good in STANDARD.goods.values() if good.sells_for}


def buy(game, item, count):
    return send(game, "buy", item=item, count=count)


def finish_quests(game):
    game.farm.progress.quests_done = len(QUESTS)
    give(game)


def ruin(game):
    build(game, "remove", *((x, -3) for x in range(1, 5)))
    give(game, seeds=0, wood=0)


@pytest.mark.parametrize(("item", "price"), [("seeds", 1), ("wood", 2)])
def test_supplies_cost_their_price_and_are_all_or_nothing(game, item, price):
    give(game, coins=5 * price)
    had = game.farm.goods[item]
    assert "Not enough coins" in refused(game, lambda: buy(game, item, 6))
    assert buy(game, item, 5).ok
    assert (game.farm.goods[item], game.farm.goods["coins"]) == (had + 5, 0)


def test_a_purchase_that_would_overflow_is_refused(game):
    give(game, coins=10, seeds=MAX_COUNT - 1)
    assert "can't carry more" in refused(game, lambda: buy(game, "seeds", 2))


def test_nothing_that_the_shop_sells_can_be_sold_back():
    assert not any(good.buys_for and good.sells_for for good in STANDARD.goods.values())
    assert not any(STANDARD.value(item.cost) for item in STANDARD.items.values())


def test_buying_from_the_catalogue_puts_it_in_hand_and_pays_on_placing(rich):
    coins = rich.farm.goods["coins"]
    assert buy(rich, "lamp", 1).ok
    assert (rich.farm.tool, rich.farm.goods["coins"]) == ("lamp", coins)
    send(rich, "build")
    assert rich.farm.goods["coins"] == coins - STANDARD.items["lamp"].cost["coins"]


def test_a_player_with_nothing_is_pointed_to_five_free_seeds_and_gets_them_once(game):
    finish_quests(game)
    ruin(game)
    assert "free seeds" in snapshot(game)["next"]
    assert buy(game, "seeds", 99).ok
    assert game.farm.goods["seeds"] == 5
    assert not buy(game, "seeds", 1).ok


def test_hiding_seeds_in_the_ground_earns_no_gift(game):
    ruin(game)
    give(game, seeds=1)
    sow(game, near(0, -1))
    assert not buy(game, "seeds", 1).ok
    game.advance(10)
    send(game, "do")
    assert not buy(game, "seeds", 1).ok


def test_the_order_board_opens_after_the_quests(game):
    assert "five quests" in refused(game, lambda: send(game, "deliver", order=0))
    finish_quests(game)
    orders = snapshot(game)["orders"]
    assert len(orders) == 3
    assert all(set(order["wants"]) <= {"carrots", "milk", "eggs"} for order in orders)
    assert "Not enough" in refused(game, lambda: send(game, "deliver", order=0))


def test_an_order_pays_more_than_the_crate_and_only_it_is_replaced(rich):
    before = snapshot(rich)
    order = before["orders"][1]
    assert order["coins"] > STANDARD.value(order["wants"])
    assert send(rich, "deliver", order=1).ok
    after = snapshot(rich)
    for good, count in (order["wants"] | {"coins": -order["coins"]}).items():
        assert after["resources"][good] == before["resources"][good] - count
    assert after["xp"] == order["xp"]
    assert after["orders"][::2] == before["orders"][::2]
    assert after["orders"][1] != order


def test_orders_ask_for_every_product_in_turn_and_a_reload_cannot_reroll_them(rich):
    twin, asked = reloaded(rich), set()
    for _ in range(len(PRODUCTS)):
        send(rich, "deliver", order=0)
        send(twin, "deliver", order=0)
        asked |= set(rich.farm.orders[0].wants)
    assert asked == PRODUCTS
    assert twin.farm.orders == rich.farm.orders


def test_a_journal_goal_waits_for_the_quests_then_pays_once_and_unlocks(game):
    goal = STANDARD.goals["angler"]
    game.farm.progress.tallies["got:fish"] = goal.count
    give(game)
    assert "dock" not in snapshot(game)["unlocked"]
    finish_quests(game)
    assert f"Goal met: {goal.text}!" in game.farm.message
    give(game)
    assert "dock" in snapshot(game)["unlocked"]
    assert game.farm.goods["coins"] == goal.reward["coins"]


def test_there_is_always_a_next_thing_to_do(game, rich):
    assert snapshot(game)["next"] == "Plant 3 carrot crops (0/3)"
    finish_quests(game)
    assert snapshot(game)["next"] == "Fill an order (0/1)"
    assert snapshot(rich)["next"] == "Deliver an order in the Shop"
    give(rich, **dict.fromkeys(PRODUCTS, 0))
    assert snapshot(rich)["next"].startswith("Reach level ")
