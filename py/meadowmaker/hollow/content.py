"""Every number, space, building and event. The rules and the card texts are both read from here.

A save is a seed and a list of moves, so changing a number changes what old saves replay to:
raise `saves.VERSION` along with it.
"""

from typing import NamedTuple

from .goods import NOTHING, Goods

MIN_PLAYERS = 2
MAX_PLAYERS = 4
WORKERS = 3
ROUNDS = 6
FOOD_PER_ROUND = WORKERS
HUNGER_PENALTY = 2
TRADABLE = ("food", "wood", "stone", "herbs")
TRADE_SIZE = 2

STARTING_GOODS = Goods(food=5, wood=1, stone=1)
# By player count, then by place in the first round's order; tuned with bench/hollow_balance.py.
# Never Wood, Stone or Herbs: one of those can win the race to the first building, worth 5 VP.
STARTING_EXTRAS = {
    2: (NOTHING, Goods(food=1, coins=1)),
    3: (NOTHING, Goods(coins=3), Goods(coins=4)),
    4: (NOTHING, Goods(food=2), Goods(food=1, coins=3), Goods(coins=6)),
}

MARKET = "market-stall"
YARD = "builders-yard"


class Space(NamedTuple):
    id: str
    name: str
    gain: Goods = NOTHING
    food_saving: int = 0
    draws_event: bool = False
    min_players: int = MIN_PLAYERS

    @property
    def in_outskirts(self) -> bool:
        return self.min_players > MIN_PLAYERS


class Bonus(NamedTuple):
    """A change to what some spaces give."""

    spaces: tuple[str, ...] = ()
    gain: Goods = NOTHING


class Building(NamedTuple):
    id: str
    name: str
    cost: Goods
    vp: int
    bonus: Bonus = Bonus()
    income: Goods = NOTHING
    food_saving: int = 0
    surplus_gain: Goods = NOTHING  # given when Food is left after feeding
    herbs_feed: bool = False


class Event(NamedTuple):
    id: str
    name: str
    flavor: str
    bonus: Bonus = Bonus()
    food_saving: int = 0
    price: Goods = NOTHING  # an event with a price is an offer that each clan may take once
    reward: Goods = NOTHING


# The order matters: a game uses the first so many rows.
_SPACES = (
    Space("forage-grove", "Forage Grove", Goods(food=3)),
    Space("timber-trail", "Timber Trail", Goods(wood=2)),
    Space("stone-hollow", "Stone Hollow", Goods(stone=2)),
    Space("herb-garden", "Herb Garden", Goods(herbs=2)),
    Space(MARKET, "Market Stall", Goods(coins=3)),
    Space(YARD, "Builder’s Yard"),
    Space("hearth-hall", "Hearth Hall", food_saving=2),
    Space("elder-tree", "Elder Tree", Goods(vp=1), draws_event=True),
    Space("berry-hedge", "Berry Hedge", Goods(food=2), min_players=3),
    Space("mushroom-ring", "Mushroom Ring", Goods(food=1, herbs=1), min_players=3),
    Space("fallen-log", "Fallen Log", Goods(wood=1), min_players=3),
    Space("minnow-pond", "Minnow Pond", Goods(food=2), min_players=4),
    Space("pebble-brook", "Pebble Brook", Goods(stone=1), min_players=4),
    Space("wishing-well", "Wishing Well", Goods(coins=1), min_players=4),
)

_BUILDINGS = (
    Building("wood-hut", "Wood Hut", Goods(wood=3), vp=3),
    Building("stone-oven", "Stone Oven", Goods(stone=2, wood=1), vp=4, food_saving=1),
    Building("herb-shop", "Herb Shop", Goods(herbs=2, wood=1), vp=4, income=Goods(coins=1)),
    Building("watch-tower", "Watch Tower", Goods(stone=3), vp=5),
    Building(
        "root-cellar", "Root Cellar", Goods(wood=2, stone=2), vp=5, surplus_gain=Goods(food=1)
    ),
    Building(
        "market-cart",
        "Market Cart",
        Goods(wood=2, coins=2),
        vp=4,
        bonus=Bonus((MARKET,), Goods(coins=1)),
    ),
    Building("tea-house", "Tea House", Goods(stone=1, herbs=2), vp=4, herbs_feed=True),
    Building(
        "moon-shrine",
        "Moon Shrine",
        Goods(stone=2, herbs=3),
        vp=7,
        bonus=Bonus(("elder-tree",), Goods(vp=1)),
    ),
    Building(
        "tool-shed",
        "Tool Shed",
        Goods(food=1, wood=2, stone=1),
        vp=3,
        bonus=Bonus(("timber-trail", "stone-hollow"), Goods(coins=1)),
    ),
    Building(
        "feast-table",
        "Feast Table",
        Goods(food=3, wood=2, herbs=1),
        vp=7,
        bonus=Bonus(("hearth-hall",), Goods(coins=1)),
    ),
)

_EVENTS = (
    Event(
        "rainy-week",
        "Rainy Week",
        "Berries swell in the drizzle.",
        bonus=Bonus(("forage-grove",), Goods(food=1)),
    ),
    Event(
        "wood-shortage",
        "Wood Shortage",
        "The beavers got there first.",
        bonus=Bonus(("timber-trail",), Goods(wood=-1)),
    ),
    Event(
        "festival",
        "Festival",
        "Lanterns go up, and everyone brings a dish.",
        price=Goods(food=2),
        reward=Goods(vp=2),
    ),
    Event(
        "traveling-merchant",
        "Traveling Merchant",
        "A badger with a heavy purse is in town.",
        bonus=Bonus((MARKET,), Goods(coins=1)),
    ),
    Event(
        "rockfall",
        "Rockfall",
        "A rumble in the night leaves easy pickings.",
        bonus=Bonus(("stone-hollow",), Goods(stone=1)),
    ),
    Event(
        "late-bloom",
        "Late Bloom",
        "The thyme flowers one last time.",
        bonus=Bonus(("herb-garden",), Goods(herbs=1)),
    ),
    Event(
        "early-frost",
        "Early Frost",
        "Silver grass, and drooping mint.",
        bonus=Bonus(("herb-garden",), Goods(herbs=-1)),
    ),
    Event("mild-nights", "Mild Nights", "Nobody needs a second supper.", food_saving=1),
    Event(
        "helping-paws",
        "Helping Paws",
        "The whole village chips in for a new roof.",
        bonus=Bonus((YARD,), Goods(coins=2)),
    ),
    Event(
        "firefly-night",
        "Firefly Night",
        "The old branches glitter until dawn.",
        bonus=Bonus(("elder-tree",), Goods(vp=1)),
    ),
    Event(
        "bridge-repairs",
        "Bridge Repairs",
        "The footbridge has lost another plank.",
        price=Goods(wood=1, stone=1),
        reward=Goods(vp=2),
    ),
    Event(
        "wandering-healer",
        "Wandering Healer",
        "A hedgehog swaps pies for remedies.",
        price=Goods(herbs=2),
        reward=Goods(food=3),
    ),
)

SPACES = {space.id: space for space in _SPACES}
BUILDINGS = {building.id: building for building in _BUILDINGS}
EVENTS = {event.id: event for event in _EVENTS}

SPACE_IDS = tuple(SPACES)
SPACE_INDEX = {space_id: index for index, space_id in enumerate(SPACES)}


def spaces_for(player_count: int) -> tuple[Space, ...]:
    return tuple(space for space in _SPACES if space.min_players <= player_count)
