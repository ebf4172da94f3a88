"""The three ways to alter the meadow. Each can check that it fits, apply itself and be reversed.

An edit that passed its check leaves no animal in a solid or in water.
"""

from dataclasses import dataclass

from .content import AnimalKind
from .grid import Point, Tile, on_meadow, tile_at, tiles_under
from .herd import Animal
from .land import GRASS, WATER, Thing
from .refusals import EDGE, occupied, wrong_ground
from .state import AnimalInTheWay, Farm, Refusal
from .tuning import FARMER_RADIUS, MAX_ANIMALS, REST_SECONDS
from .words import a, capital


@dataclass(frozen=True, slots=True)
class GroundEdit:
    tile: Tile
    before: str
    after: str

    def reverse(self) -> "GroundEdit":
        return GroundEdit(self.tile, self.after, self.before)

    def describe(self) -> str:
        return f"removing the {self.before}" if self.after == GRASS else f"the {self.after}"

    def check(self, farm: Farm) -> None:
        if farm.land.ground(self.tile) != self.before:
            raise Refusal("The ground there has changed.")
        thing = farm.land.things.get(self.tile)
        if thing and self.after not in thing.kind.stands_on:
            raise Refusal(f"The {thing.kind.name} is in the way.")
        animal = farm.herd.on(self.tile, farm.tick) if self.after == WATER else None
        if animal:
            who = capital(a(animal.kind))
            raise AnimalInTheWay(f"{who} is standing there. Wait for it to move.")

    def apply(self, farm: Farm) -> None:
        farm.land.set_ground(self.tile, self.after)
        if self.after == WATER:
            farm.herd.make_way(self.tile, farm.tick)


@dataclass(frozen=True, slots=True)
class ThingEdit:
    before: Thing | None
    after: Thing | None

    def reverse(self) -> "ThingEdit":
        return ThingEdit(self.after, self.before)

    def describe(self) -> str:
        if self.after:
            return f"{'changing ' if self.before else ''}the {self.after.kind.name}"
        return f"removing the {self.before.kind.name}" if self.before else "nothing"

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
        if self.after.kind.solid and len(farm.herd):
            _require_way_out(farm, self.after)

    def apply(self, farm: Farm) -> None:
        if self.before:
            farm.land.take(self.before)
        if self.after:
            farm.land.put(self.after)
            if self.after.kind.solid:
                _nudge_clear(farm, self.after.footprint())


@dataclass(frozen=True, slots=True)
class AnimalEdit:
    id: int
    kind: AnimalKind
    home: Tile
    spot: Point
    arrives: bool

    def reverse(self) -> "AnimalEdit":
        return AnimalEdit(self.id, self.kind, self.home, self.spot, not self.arrives)

    def describe(self) -> str:
        return f"{'' if self.arrives else 'removing '}the {self.kind.name}"

    def check(self, farm: Farm) -> None:
        if (self.id in farm.herd.animals) == self.arrives:
            raise Refusal(f"The {self.kind.name} has come or gone since.")
        if self.arrives and len(farm.herd) >= MAX_ANIMALS:
            raise Refusal(f"The meadow is full: it holds {MAX_ANIMALS} animals at most.")
        if self.arrives and farm.land.blocks_animal(tile_at(*self.spot)):
            raise Refusal(f"There is no room for the {self.kind.name} there now.")

    def apply(self, farm: Farm) -> None:
        if self.arrives:
            animal = Animal(self.id, self.kind, self.home, self.spot, self.spot)
            farm.herd.add(animal)
            farm.herd.rest(animal, "idle", REST_SECONDS[0], farm.tick)
        else:
            farm.herd.remove(farm.herd.animals[self.id])


Edit = GroundEdit | ThingEdit | AnimalEdit


def _require_way_out(farm: Farm, thing: Thing) -> None:
    if not all(farm.land.blocks_animal(tile) for tile in thing.surroundings()):
        return
    for tile in thing.footprint():
        if animal := farm.herd.on(tile, farm.tick):
            raise Refusal(f"The {animal.kind.name} there has no room to step aside.")


def _nudge_clear(farm: Farm, footprint: list[Tile]) -> None:
    for tile in footprint:
        farm.herd.make_way(tile, farm.tick)
    for worker in farm.workers:
        if any(tile in footprint for tile in tiles_under(worker.x, worker.z, FARMER_RADIUS)):
            worker.step_clear(farm.land)
