"""Actions are planned as a `Change` before anything is touched.

That one idea gives previews (plan, and stop), refusals that change nothing, and undo (apply the
reverse, checked like any other change).
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .content import DRY_LAND, AnimalKind, Goods, ThingKind
from .grid import Tile, on_meadow, tiles_under
from .herd import Animal
from .land import GRASS, WATER, Thing
from .state import Event, Farm, Refusal
from .tuning import FARMER_RADIUS, MAX_ANIMALS, REST_SECONDS, ticks
from .words import a, capital

EDGE = "That is past the edge of the meadow."


@dataclass(frozen=True, slots=True)
class GroundEdit:
    tile: Tile
    before: str
    after: str

    def reverse(self) -> "GroundEdit":
        return GroundEdit(self.tile, self.after, self.before)

    def check(self, farm: Farm) -> None:
        if farm.land.ground(self.tile) != self.before:
            raise Refusal("The ground there has changed.")
        thing = farm.land.things.get(self.tile)
        if thing and self.after not in thing.kind.stands_on:
            raise occupied(farm, thing)
        animal = farm.herd.on(self.tile, farm.tick) if self.after == WATER else None
        if animal:
            raise Refusal(f"{capital(a(animal.kind))} is standing there. Wait for it to move.")

    def apply(self, farm: Farm) -> None:
        farm.land.set_ground(self.tile, self.after)


@dataclass(frozen=True, slots=True)
class ThingEdit:
    before: Thing | None
    after: Thing | None

    def reverse(self) -> "ThingEdit":
        return ThingEdit(self.after, self.before)

    def check(self, farm: Farm) -> None:
        if self.before and farm.land.things.get(self.before.tile) != self.before:
            raise Refusal(f"The {self.before.kind.name} has changed or gone.")
        if self.after is None:
            return
        for tile in self.after.footprint():
            if not on_meadow(tile):
                raise Refusal(EDGE)
            other = farm.land.things.get(tile)
            if other and other != self.before:
                raise occupied(farm, other)
            ground = farm.land.ground(tile)
            if ground not in self.after.kind.stands_on:
                raise wrong_ground(self.after.kind, ground)

    def apply(self, farm: Farm) -> None:
        if self.before:
            farm.land.take(self.before)
        if self.after:
            farm.land.put(self.after)


@dataclass(frozen=True, slots=True)
class AnimalEdit:
    id: int
    kind: AnimalKind
    home: Tile
    spot: tuple[float, float]
    arrives: bool

    def reverse(self) -> "AnimalEdit":
        return AnimalEdit(self.id, self.kind, self.home, self.spot, not self.arrives)

    def check(self, farm: Farm) -> None:
        if (self.id in farm.herd.animals) == self.arrives:
            raise Refusal(f"The {self.kind.name} has come or gone since.")
        if self.arrives and len(farm.herd) >= MAX_ANIMALS:
            raise Refusal(f"The meadow is full: it holds {MAX_ANIMALS} animals at most.")

    def apply(self, farm: Farm) -> None:
        if self.arrives:
            ends = farm.tick + ticks(REST_SECONDS[0])
            farm.herd.add(
                Animal(self.id, self.kind, self.home, self.spot, self.spot, "idle", farm.tick, ends)
            )
        else:
            farm.herd.remove(farm.herd.animals[self.id])


Edit = GroundEdit | ThingEdit | AnimalEdit


@dataclass(frozen=True, slots=True)
class Change:
    """`goods` and `tallies` are differences. Rewards are not in here, so undo never sees them."""

    message: str
    event: Event | None = None
    edit: Edit | None = None
    goods: Goods = field(default_factory=dict)
    tallies: Mapping[str, int] = field(default_factory=dict)
    xp: int = 0

    def reverse(self) -> "Change":
        edit = self.edit.reverse() if self.edit else None
        return Change(
            self.message, None, edit, negated(self.goods), negated(self.tallies), -self.xp
        )

    def check(self, farm: Farm) -> None:
        if self.edit:
            self.edit.check(farm)
        missing = farm.lacks(negated(self.goods))
        if missing:
            raise shortage(farm, missing)

    def apply(self, farm: Farm) -> None:
        if self.edit:
            self.edit.apply(farm)
        farm.add_goods(self.goods)
        farm.progress.tallies.update(self.tallies)
        farm.progress.add_xp(self.xp)


def carry_out(farm: Farm, changes: Sequence[Change]) -> None:
    """Apply all of the changes in order, or raise a `Refusal` and leave the farm as it was."""
    goods, animals = farm.goods.copy(), dict(farm.herd.animals) if len(changes) > 1 else {}
    for done, change in enumerate(changes):
        try:
            change.check(farm)
        except Refusal:
            _roll_back(farm, changes[:done], animals)
            farm.goods = goods
            raise
        change.apply(farm)
    for change in changes:
        _make_way(farm, change.edit)


def _roll_back(farm: Farm, applied: Sequence[Change], animals: Mapping[int, Animal]) -> None:
    for change in reversed(applied):
        change.reverse().apply(farm)
        if isinstance(change.edit, AnimalEdit) and not change.edit.arrives:
            # Bring back the very animal, in the middle of whatever it was doing.
            farm.herd.remove(farm.herd.animals[change.edit.id])
            farm.herd.add(animals[change.edit.id])


def _make_way(farm: Farm, edit: Edit | None) -> None:
    """Nudge the farmer and the animals clear of what has just appeared."""
    if isinstance(edit, GroundEdit) and edit.after == WATER:
        farm.herd.make_way(edit.tile, farm.tick)
    elif isinstance(edit, AnimalEdit) and edit.id in farm.herd.animals:
        farm.herd.rest(farm.herd.animals[edit.id], "idle", REST_SECONDS[0], farm.tick)
    elif isinstance(edit, ThingEdit) and edit.after and edit.after.kind.solid:
        footprint = edit.after.footprint()
        for tile in footprint:
            farm.herd.make_way(tile, farm.tick)
        farmer = farm.farmer
        if not set(footprint).isdisjoint(tiles_under(farmer.x, farmer.z, FARMER_RADIUS)):
            farmer.step_clear(farm.land)


def negated(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: -count for name, count in counts.items()}


def gained(goods: Goods) -> dict[str, int]:
    """The lifetime tallies that earning these goods adds to."""
    return {f"got:{good}": count for good, count in goods.items()}


def occupied(farm: Farm, thing: Thing) -> Refusal:
    advice = "Stand beside it and use Do." if farm.is_ripe(thing) else "Try an empty tile."
    state = "ripe " if thing.kind.is_crop and farm.is_ripe(thing) else ""
    return Refusal(f"That tile is occupied by the {state}{thing.kind.name}. {advice}")


def wrong_ground(kind: ThingKind | AnimalKind, ground: str) -> Refusal:
    allowed = kind.stands_on if isinstance(kind, ThingKind) else DRY_LAND
    if allowed == {"soil"}:
        return Refusal("Seeds need tilled soil. Use the Hoe on grass first.")
    if allowed == {WATER}:
        return Refusal(f"{capital(a(kind))} goes on water. Dig a pond first.")
    places = "grass or a path" if "path" in allowed else GRASS
    return Refusal(f"{capital(a(kind))} can't stand on {ground}. Try {places}.")


def shortage(farm: Farm, missing: Goods) -> Refusal:
    good = farm.content.goods[next(iter(missing))]
    advice = " The Shop sells more." if good.buys_for else ""
    return Refusal(f"Not enough {good.many}: you need {missing[good.id]:,} more.{advice}")
