"""What Do does: harvest, then feed, then sell, then fish. The first that can succeed wins."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil

from . import fishing
from .chance import Luck, roll
from .changes import Change, gained, negated
from .edits import ThingEdit
from .farmer import Farmer
from .grid import Tile, distance, neighbours
from .herd import Animal
from .land import Thing
from .state import Event, Farm, Refusal
from .tuning import FED_SECONDS, FEED_XP, MAX_COUNT, REACH, SEED_BACK_CHANCE
from .words import listed

NOTHING_TO_DO = "Nothing to do here. Find a ripe crop, an animal or the sell crate."
MOST_GOODS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Chore:
    """`label` says what Do would do now, and `then` is what happens beyond the change."""

    label: str
    change: Change
    then: Callable[[], None] | None = None


def plan_do(farm: Farm, worker: Farmer) -> Chore:
    """Each step gives a chore, gives None when it does not apply, or refuses."""
    steps = [_harvest_nearby, plan_feed, plan_sale, _fish]
    if farm.line:
        # Whoever holds a rod means to reel it in, even if a cow has strolled up.
        steps.insert(0, steps.pop())
    first_refusal = None
    for step in steps:
        try:
            chore = step(farm, worker)
        except Refusal as refusal:
            first_refusal = first_refusal or refusal
            continue
        if chore:
            return chore
    raise first_refusal or Refusal(NOTHING_TO_DO)


def plan_harvest(farm: Farm, tile: Tile) -> Chore:
    thing = farm.land.things.get(tile)
    if thing is None or thing.kind.yields is None:
        raise Refusal("There is nothing to harvest there.")
    yields = thing.kind.yields
    if not farm.is_ripe(thing):
        seconds = ceil(round(yields.seconds * (1 - thing.growth(farm.growth_tick)), 3))
        state = "is still growing" if thing.kind.is_crop else "is not ready yet"
        raise Refusal(
            f"The {thing.kind.name} {state}: {seconds} second{'s' * (seconds != 1)} to go."
        )

    goods = {yields.good: yields.count}
    tallies = gained(goods)
    message = f"{yields.past} {farm.content.amounts(goods)}"
    left: Thing | None = None
    if yields.regrows:
        left = replace(thing, since=farm.growth_tick)
    else:
        tallies["harvested"] = 1
        # Keyed by the harvest count, so that undo or a reload cannot reroll it.
        if roll(farm.seed, Luck.HARVEST, farm.progress.tallies["harvested"]) < SEED_BACK_CHANCE:
            goods["seeds"] = 1
            message += " and got a seed back"
    event = Event("harvest", thing.centre, f"+{yields.count}", subject=yields.good)
    edit = ThingEdit(thing, left)
    change = Change(f"{message}! +{yields.xp} XP.", event, edit, goods, tallies, yields.xp)
    return Chore(f"{yields.verb} {farm.content.goods[yields.good].one}", change)


def plan_feed(farm: Farm, worker: Farmer, only: str | None = None) -> Chore | None:
    """The nearest animal that there is food for. `only` names the one kind to consider."""
    nearby = farm.herd.near(worker.x, worker.z, REACH, farm.tick)
    animals = [animal for animal in nearby if only in (None, animal.kind.id)]
    for animal in animals:
        if farm.goods[animal.kind.eats] > 0:
            return _feed(farm, animal)
    if animals:
        kind = animals[0].kind
        food = farm.content.goods[kind.eats].many
        raise Refusal(f"The {kind.name} is hungry, but you have no {food}. Harvest some first.")
    return None


def plan_sale(farm: Farm, worker: Farmer) -> Chore | None:
    crate = _sell_crate_near(farm, worker)
    if crate is None:
        return None
    if not carried_produce(farm):
        raise Refusal("Nothing to sell yet. Bring carrots, milk or eggs to this crate.")
    produce = _what_the_purse_allows(farm)
    if not produce:
        raise Refusal("Your purse is full! Spend some coins first.")
    coins = {"coins": farm.content.value(produce)}
    sold = listed([farm.content.amount(good, count) for good, count in produce.items()])
    if len(produce) > MOST_GOODS_NAMED:
        sold = f"{sum(produce.values()):,} goods"
    price = farm.content.amounts(coins)
    event = Event("sell", crate.centre, f"+{price}", subject="coins")
    goods = negated(produce) | coins
    change = Change(f"Sold {sold} for {price}!", event, None, goods, gained(coins))
    return Chore(f"Sell for {price}", change)


def carried_produce(farm: Farm) -> dict[str, int]:
    goods = farm.content.goods.values()
    return {
        good.id: farm.goods[good.id] for good in goods if good.sells_for and farm.goods[good.id]
    }


def _what_the_purse_allows(farm: Farm) -> dict[str, int]:
    """All the produce, unless its price would take the coins past the largest count."""
    room = MAX_COUNT - farm.goods["coins"]
    sold = {}
    for good, carried in carried_produce(farm).items():
        price = farm.content.goods[good].sells_for
        if count := min(carried, room // price):
            sold[good] = count
            room -= count * price
    return sold


def _harvest_nearby(farm: Farm, worker: Farmer) -> Chore | None:
    things = farm.land.things
    tiles = (worker.target, worker.tile, *neighbours(worker.tile))
    growing = [tile for tile in tiles if tile in things and things[tile].kind.yields]
    ripe = [tile for tile in growing if farm.is_ripe(things[tile])]
    return plan_harvest(farm, (ripe or growing)[0]) if growing else None


def _feed(farm: Farm, animal: Animal) -> Chore:
    kind = animal.kind
    gift = farm.content.amounts(kind.gives)
    change = Change(
        f"Fed the {kind.name} and got {gift}! +{FEED_XP} XP.",
        Event("feed", animal.position(farm.tick), f"+{gift}", subject=kind.id, animal=animal.id),
        goods={kind.eats: -1, **kind.gives},
        tallies={"fed": 1, **gained(kind.gives)},
        xp=FEED_XP,
    )
    return Chore(
        f"Feed {kind.name}", change, lambda: farm.herd.rest(animal, "eat", FED_SECONDS, farm.tick)
    )


def _sell_crate_near(farm: Farm, worker: Farmer) -> Thing | None:
    column, row = worker.tile
    span = range(-ceil(REACH), ceil(REACH) + 1)
    for tile in ((column + dx, row + dz) for dx in span for dz in span):
        thing = farm.land.things.get(tile)
        if thing and thing.kind.id == "sell-crate":
            return thing if distance(thing.tile, (worker.x, worker.z)) <= REACH else None
    return None


def _fish(farm: Farm, worker: Farmer) -> Chore | None:
    if worker is not farm.farmer or not fishing.faces_open_water(farm):
        return None
    if farm.line is None:
        return Chore("Fish", fishing.plan_cast(farm), lambda: fishing.cast(farm))
    return Chore("Reel in", fishing.plan_catch(farm), lambda: fishing.reel_in(farm))
