"""View models for the Shop. Each button carries the command that it sends."""

from ...farm import imports
from ...farm.building import lock_reason
from ...farm.chores import carried_produce
from ...farm.content import PAINTS, Good, Goods, Handtool, Item, ThingKind
from ...farm.descriptions import blurb
from ...farm.state import Farm
from ...farm.trade import is_destitute, producible
from ...farm.tuning import GIFT_SEEDS
from ...farm.wardrobe import FEATURES
from ...farm.words import capital
from ..calls import entry_point
from .hud import View
from .menu import choices
from .session import current

PURSE = ("coins", "seeds", "wood")
LOTS = (1, 5, 20)
SUPPLY_BLURBS = {"seeds": "For every kind of crop.", "wood": "For fences, trees and animals."}
# A shelf shows only so many locked cards at first, so that a new player is not swamped.
LOCKED_CARDS_SHOWN = 3
FEATURE_LABELS = {"hairColour": "Hair colour"}


def amounts(farm: Farm, goods: Goods, *, is_price: bool = False) -> list[View]:
    return [
        {
            "model": farm.content.goods[good].model,
            "count": f"{count:,}",
            "text": farm.content.amount(good, count),
            "isShort": is_price and farm.goods[good] < count,
        }
        for good, count in goods.items()
    ]


@entry_point
def view() -> View:
    farm = current().game.farm
    ready = sum(not farm.lacks(order.wants) for order in farm.orders)
    labels = {
        "supplies": "Supplies",
        "catalogue": "Catalogue",
        **({"orders": "Orders"} if farm.orders else {}),
        "journal": "Journal",
        "wardrobe": "Wardrobe",
        "models": imports.SHELF,
    }
    badges = {"orders": str(ready)} if ready else {}
    if is_destitute(farm):
        urgent_tab, greeting = "supplies", "Out of everything? These seeds are on the house."
    elif ready:
        urgent_tab, greeting = "orders", "An order is ready to deliver!"
    else:
        urgent_tab, greeting = None, "Welcome in! Have a look around."
    return {
        "title": "Shop",
        "greeting": greeting,
        "purse": amounts(farm, {good: farm.goods[good] for good in PURSE}),
        "tabs": [
            {"id": tab, "label": label, "badge": badges.get(tab, "")}
            for tab, label in labels.items()
        ],
        "urgentTab": urgent_tab,
    }


@entry_point
def supplies() -> View:
    farm = current().game.farm
    content, carried = farm.content, carried_produce(farm)
    known = {good.id for good in producible(farm)} | carried.keys()
    if carried:
        total = content.amount("coins", content.value(carried))
        note = f"Worth {total}. To sell it, use Do beside the sell crate."
    else:
        note = "Nothing to sell yet. The sell crate by the farmhouse pays these prices."
    return {
        "heading": "For sale",
        "supplies": [_supply(farm, good) for good in content.goods.values() if good.buys_for],
        "basket": {
            "heading": "In your basket",
            "note": note,
            "products": [
                _product(farm, each) for each in content.goods.values() if each.id in known
            ],
        },
    }


@entry_point
def catalogue() -> View:
    farm = current().game.farm
    shelves: dict[str, list[Item]] = {}
    for item in farm.content.tools.values():
        if item.shelf and item.shelf != imports.SHELF:
            shelves.setdefault(item.shelf, []).append(item)
    return {
        "label": "Shelf",
        "newTag": "New",
        "shelves": [_shelf(farm, name, items) for name, items in shelves.items()],
    }


@entry_point
def wardrobe() -> View:
    look = current().game.farm.look
    labels = {feature: FEATURE_LABELS.get(feature, capital(feature)) for feature in FEATURES}
    worn = ", ".join(f"{label.lower()} {look[feature]}" for feature, label in labels.items())
    return {
        "look": look,
        "description": f"Your farmer: {worn}",
        "features": [
            {"id": feature, "label": label, "choices": choices(*FEATURES[feature])}
            for feature, label in labels.items()
        ],
        "turn": {"left": "Turn left", "right": "Turn right"},
    }


def _supply(farm: Farm, good: Good) -> View:
    if good.id == "seeds" and is_destitute(farm):
        label = f"Take {GIFT_SEEDS} free seeds"
        offers = [{"label": label, "spoken": "", "price": None, "command": _buy(good, 1)}]
    else:
        offers = [_offer(farm, good, count) for count in LOTS]
    return {
        "id": good.id,
        "name": capital(good.many),
        "model": good.model,
        "blurb": SUPPLY_BLURBS.get(good.id, ""),
        "offers": offers,
    }


def _offer(farm: Farm, good: Good, count: int) -> View:
    (price,) = amounts(farm, {"coins": good.buys_for * count}, is_price=True)
    return {
        "label": f"Buy {count}",
        "spoken": f"{good.one if count == 1 else good.many} for",
        "price": price,
        "command": _buy(good, count),
    }


def _buy(good: Good, count: int) -> View:
    return {"type": "buy", "item": good.id, "count": count}


def _product(farm: Farm, good: Good) -> View:
    return {
        "name": capital(good.many),
        "model": good.model,
        "count": f"{farm.goods[good.id]:,}",
        "worth": f"{farm.content.amount('coins', good.sells_for)} each",
    }


def _shelf(farm: Farm, name: str, items: list[Item]) -> View:
    """What is unlocked comes first, then what is nearest to it."""
    unlocked = farm.progress.has_unlocked
    items = sorted(items, key=lambda item: (not unlocked(item), bool(item.goal), item.level))
    shown = sum(map(unlocked, items)) + LOCKED_CARDS_SHOWN
    if len(items) == shown + 1:
        shown += 1
    cards = [_card(farm, item) for item in items]
    return {
        "id": name,
        "label": name,
        "cards": cards[:shown],
        "later": cards[shown:],
        "more": f"{len(cards[shown:])} more to unlock",
    }


def _card(farm: Farm, item: Item) -> View:
    width, depth = item.size if isinstance(item, ThingKind) else (1, 1)
    paint = item.paint if isinstance(item, Handtool) else None
    lock = lock_reason(farm, item)
    return {
        "name": capital(item.name),
        "model": item.model,
        "paint": PAINTS[paint] if paint else None,
        "blurb": blurb(farm, item).replace(" s.", "\u00a0s."),
        "size": f"{width} \u00d7 {depth}" if width * depth > 1 else "",
        "cost": amounts(farm, item.cost, is_price=not lock),
        "free": "Free",
        "lock": lock or None,
        "isNew": not lock and 1 < item.level == farm.progress.level,
        "isInHand": item is farm.item,
        "command": {"type": "select", "tool": item.id},
    }
