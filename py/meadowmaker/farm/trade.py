"""Buying supplies, and the order board."""

from .chance import Luck, pick, roll
from .changes import Change, gained, negated
from .chores import carried_produce
from .content import Good
from .state import Event, Farm, Order, Refusal
from .tuning import (
    FISHING_LEVEL,
    GIFT_SEEDS,
    MAX_COUNT,
    ORDER_LINE_MOST,
    ORDER_LINE_MOST_MINED,
    ORDER_LINE_VALUE,
    ORDER_LINE_VALUE_PER_LEVEL,
    ORDER_PREMIUM,
    ORDER_SLOTS,
    ORDER_XP_PER_COIN,
)

CUSTOMERS = ("The bakery", "The inn", "The school", "The market", "The sky ferry", "The workshop")


def is_destitute(farm: Farm) -> bool:
    """No seed, no crop, nothing to sell and no coin for a seed."""
    if farm.goods["seeds"] or farm.goods["coins"] >= farm.content.goods["seeds"].buys_for:
        return False
    has_crops = any(thing.kind.is_crop for thing in farm.land.things.values())
    return not has_crops and not carried_produce(farm)


def plan_purchase(farm: Farm, good: Good, count: int) -> Change:
    event = Event("buy", (farm.farmer.x, farm.farmer.z), subject=good.id)
    if good.id == "seeds" and is_destitute(farm):
        message = f"Hard times? Have {GIFT_SEEDS} seeds on the house."
        return Change(message, event, goods={"seeds": GIFT_SEEDS})
    if farm.goods[good.id] + count > MAX_COUNT:
        raise Refusal(f"You can't carry more than {farm.content.amount(good.id, MAX_COUNT)}.")
    price = good.buys_for * count
    bought, paid = farm.content.amount(good.id, count), farm.content.amount("coins", price)
    return Change(f"Bought {bought} for {paid}.", event, goods={good.id: count, "coins": -price})


def customer(farm: Farm, order: Order) -> str:
    return CUSTOMERS[(farm.seed + order.number) % len(CUSTOMERS)]


def payment(farm: Farm, order: Order) -> tuple[int, int]:
    """Coins and XP."""
    value = farm.content.value(order.wants)
    return round(value * ORDER_PREMIUM), round(value * ORDER_XP_PER_COIN)


def plan_delivery(farm: Farm, slot: int) -> Change:
    if slot >= len(farm.orders):
        raise Refusal("The order board opens when the five quests are done.")
    order = farm.orders[slot]
    coins, xp = payment(farm, order)
    pay = farm.content.amount("coins", coins)
    return Change(
        f"{customer(farm, order)} thanks you: +{pay}, +{xp} XP.",
        Event("sell", (farm.farmer.x, farm.farmer.z), f"+{pay}", subject="coins"),
        goods={**negated(order.wants), "coins": coins},
        tallies={"orders": 1, **gained({"coins": coins})},
        xp=xp,
    )


def replace_order(farm: Farm, slot: int) -> None:
    farm.orders[slot] = _next_order(farm)


def post_orders(farm: Farm) -> None:
    while len(farm.orders) < ORDER_SLOTS:
        farm.orders.append(_next_order(farm))


def producible(farm: Farm) -> list[Good]:
    """The products that this farm has unlocked a way to make."""
    made = {"fish"} if farm.progress.level >= FISHING_LEVEL else set()
    unlocked = farm.progress.has_unlocked
    for thing in farm.content.things.values():
        if thing.yields and unlocked(thing):
            made.add(thing.yields.good)
    for animal in farm.content.animals.values():
        if unlocked(animal):
            made.update(animal.gives)
    return [good for good in farm.content.goods.values() if good.id in made and good.sells_for]


def _next_order(farm: Farm) -> Order:
    number = max((order.number for order in farm.orders), default=0) + 1
    products = producible(farm)
    # The first line goes round the products in turn, so that each of them is asked for.
    lines = (products[(number - 1) % len(products)], pick(products, farm.seed, Luck.ORDER, number))
    budget = ORDER_LINE_VALUE + ORDER_LINE_VALUE_PER_LEVEL * farm.progress.level
    yields = [thing.yields for thing in farm.content.things.values() if thing.yields]
    mined = {each.good for each in yields if each.regrows}
    wants = {}
    for index, good in enumerate(lines):
        share = 0.5 + roll(farm.seed, Luck.ORDER, number, index) / 2
        most = ORDER_LINE_MOST_MINED if good.id in mined else ORDER_LINE_MOST
        wants[good.id] = min(most, max(1, round(budget * share / good.sells_for)))
    return Order(number, {good.id: wants[good.id] for good in products if good.id in wants})
