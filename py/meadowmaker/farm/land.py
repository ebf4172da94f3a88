"""The meadow's tiles: one ground each, and at most one thing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .content import ThingKind
from .grid import Point, Tile, distance, on_meadow, sides, tile_at, tiles_under
from .tuning import ticks

GRASS = "grass"
WATER = "water"

# Keeps a nudged body strictly inside its tile despite rounding.
CLEARANCE = 0.001


@dataclass(frozen=True, slots=True)
class Thing:
    """A placed object. `since` is the growth tick at which its yield began to ripen."""

    kind: ThingKind
    x: int
    z: int
    turn: int = 0
    paint: str | None = None
    worn: bool = False
    since: int = 0

    @property
    def tile(self) -> Tile:
        return self.x, self.z

    @property
    def size(self) -> tuple[int, int]:
        width, depth = self.kind.size
        return (depth, width) if self.turn % 2 else (width, depth)

    @property
    def centre(self) -> tuple[float, float]:
        width, depth = self.size
        return self.x + (0 if width % 2 else 0.5), self.z + (0 if depth % 2 else 0.5)

    def surroundings(self) -> list[Tile]:
        """The tiles that share a side with the footprint."""
        footprint = self.footprint()
        return [side for tile in footprint for side in sides(tile) if side not in footprint]

    def footprint(self) -> list[Tile]:
        width, depth = self.size
        west, north = self.x - (width - 1) // 2, self.z - (depth - 1) // 2
        return [(west + dx, north + dz) for dx in range(width) for dz in range(depth)]

    def growth(self, now: int) -> float:
        """From 0 to 1, which is ripe. Things that yield nothing stay at 0."""
        if self.kind.yields is None:
            return 0.0
        return min(1.0, (now - self.since) / ticks(self.kind.yields.seconds))


class Land:
    def __init__(self) -> None:
        self.grounds: dict[Tile, str] = {}
        self.things: dict[Tile, Thing] = {}
        # Tiles that differ from when a watcher last emptied this.
        self.changed: set[Tile] = set()
        # The save's text for each row that has not changed, so a save costs only what has.
        self.saved_rows: dict[int, str] = {}

    def ground(self, tile: Tile) -> str:
        return self.grounds.get(tile, GRASS)

    def set_ground(self, tile: Tile, ground: str) -> None:
        if ground == GRASS:
            del self.grounds[tile]
        else:
            self.grounds[tile] = ground
        self._touch(tile)

    def put(self, thing: Thing) -> None:
        for tile in thing.footprint():
            self.things[tile] = thing
            self._touch(tile)

    def take(self, thing: Thing) -> None:
        for tile in thing.footprint():
            del self.things[tile]
            self._touch(tile)

    def each_thing(self) -> Iterator[Thing]:
        """Every thing once, however many tiles it covers."""
        return (thing for tile, thing in self.things.items() if tile == (thing.x, thing.z))

    def blocks_farmer(self, tile: Tile) -> bool:
        thing = self.things.get(tile)
        return thing.kind.solid if thing else not on_meadow(tile)

    def blocks_animal(self, tile: Tile) -> bool:
        return self.grounds.get(tile) == WATER or self.blocks_farmer(tile)

    def clear_spot(self, spot: Point, radius: float, blocks: Callable[[Tile], bool]) -> Point:
        """`spot` if a body fits there, or else the nearest place where it does.

        That is on the same tile, or beside the thing that has landed on it: never across a corner
        or a second thing, so a nudge lets nobody out of a pen. With no such place, `spot` stands.
        """
        if not any(blocks(tile) for tile in tiles_under(*spot, radius + CLEARANCE / 2)):
            return spot
        own = tile_at(*spot)
        tiles = self.things[own].surroundings() if blocks(own) and own in self.things else [own]
        x, z = spot
        slack = 0.5 - radius - CLEARANCE
        spots = [
            (min(max(x, column - slack), column + slack), min(max(z, row - slack), row + slack))
            for column, row in tiles
            if not blocks((column, row))
        ]
        return min(spots, key=lambda other: distance(spot, other), default=spot)

    def _touch(self, tile: Tile) -> None:
        self.changed.add(tile)
        self.saved_rows.pop(tile[1], None)
