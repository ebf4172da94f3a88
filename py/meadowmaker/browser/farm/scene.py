"""What stands where, as changes for the renderer. A tile crosses again only when it differs."""

from heapq import heappop, heappush
from math import ceil, pi
from typing import Any

from ...farm.chance import Luck, pick, roll
from ...farm.content import PAINTS
from ...farm.grid import Tile, neighbours
from ...farm.herd import Animal
from ...farm.land import GRASS, WATER, Thing
from ...farm.state import Farm
from ...farm.tuning import TICKS_PER_SECOND, ticks

Piece = dict[str, Any]

ALL_NEIGHBOURS = 0b1111_1111
SIDES = 0b1111
EAST_AND_WEST = 0b1010
LILY_CHANCE = 0.14
DUCK_CHANCE = 0.15
VISITOR_CHANCE = 0.4


class SceneFeed:
    """Times are sent as seconds since the feed began, to stay exact in a shader's floats."""

    def __init__(self, farm: Farm) -> None:
        self.farm = farm
        self.first_tick = farm.tick
        self.first_growth_tick = farm.growth_tick
        self._stage_changes: list[tuple[int, Tile]] = []
        self._awaited: set[tuple[int, Tile]] = set()
        self._sent: dict[Tile, list[Piece]] = {}
        farm.land.changed.update(farm.land.grounds, farm.land.things)
        farm.herd.changed.update(farm.herd.animals)

    def tiles(self) -> list[tuple[int, int, str, list[Piece] | None]]:
        """Each is x, z, its ground, and its pieces: None for bare grass."""
        land, now = self.farm.land, self.farm.growth_tick
        stale = set(land.changed)
        for tile in land.changed:
            stale.update(near for near in neighbours(tile) if near in self._sent)
        while self._stage_changes and self._stage_changes[0][0] <= now:
            self._awaited.discard(self._stage_changes[0])
            stale.add(heappop(self._stage_changes)[1])

        updates = []
        for tile in stale:
            pieces = self._pieces(tile)
            if tile not in land.changed and pieces == self._sent.get(tile):
                continue
            if pieces is None:
                self._sent.pop(tile, None)
            else:
                self._sent[tile] = pieces
            updates.append((*tile, land.ground(tile), pieces))
        land.changed.clear()
        return updates

    def has_tile_news(self) -> bool:
        due = bool(self._stage_changes) and self._stage_changes[0][0] <= self.farm.growth_tick
        return due or bool(self.farm.land.changed)

    def animals(self) -> list[tuple[Any, ...]]:
        """Each is an id and its new plan, or an id alone for one that has gone."""
        herd = self.farm.herd
        plans = [
            self._plan(herd.animals[key]) if key in herd.animals else (key,) for key in herd.changed
        ]
        herd.changed.clear()
        return plans

    def _plan(self, animal: Animal) -> tuple[Any, ...]:
        began = (animal.began - self.first_tick) / TICKS_PER_SECOND
        ends = (animal.ends - self.first_tick) / TICKS_PER_SECOND
        model = animal.kind.model
        return (animal.id, model, animal.activity, *animal.start, *animal.end, began, ends)

    def _pieces(self, tile: Tile) -> list[Piece] | None:
        land = self.farm.land
        thing = land.things.get(tile)
        if thing is None and tile not in land.grounds:
            return None
        pieces = self._ground_pieces(tile) if tile in land.grounds else []
        if thing and thing.tile == tile:
            pieces.append(thing_piece(self.farm, thing) | self._stage(thing))
            if thing.kind.visitor and roll(Luck.LOOKS, *tile, 3) < VISITOR_CHANCE:
                pieces.append({"model": thing.kind.visitor, "y": 0.6, "orbit": 0.45})
        return pieces

    def _ground_pieces(self, tile: Tile) -> list[Piece]:
        ground = self.farm.land.ground(tile)
        joins = self._ground_joins(tile)
        pieces: list[Piece] = [{"model": self.farm.content.grounds[ground].model, "joins": joins}]
        if ground == WATER and tile not in self.farm.land.things:
            luck = roll(Luck.LOOKS, *tile, 2)
            if joins == ALL_NEIGHBOURS and (luck < DUCK_CHANCE or self._is_first_deep_tile(tile)):
                pieces.append({"model": "duck", "y": -0.1, "orbit": 0.45})
            elif joins & SIDES and luck > 1 - LILY_CHANCE:
                pieces.append({"model": "lily", "yaw": round(luck * 100, 2)})
        return pieces

    def _ground_joins(self, tile: Tile) -> int:
        grounds = self.farm.land.grounds
        ground = grounds.get(tile)
        return sum(
            1 << bit for bit, near in enumerate(neighbours(tile)) if grounds.get(near) == ground
        )

    def _is_first_deep_tile(self, tile: Tile) -> bool:
        """Every pond of 3 x 3 or more has such a corner, so every one of them gets a duck."""
        x, z = tile
        return not any(
            self.farm.land.ground(near) == WATER and self._ground_joins(near) == ALL_NEIGHBOURS
            for near in ((x - 1, z), (x, z - 1))
        )

    def _stage(self, thing: Thing) -> Piece:
        """The model for its growth, and when that stage swells. Books the next stage, too."""
        kind = thing.kind
        if kind.yields is None or self.farm.is_ripe(thing) or len(kind.models) < 2:
            return {}
        length = ticks(kind.yields.seconds) / (len(kind.models) - 1)
        stage = int((self.farm.growth_tick - thing.since) / length)
        booking = (thing.since + ceil((stage + 1) * length), thing.tile)
        if booking not in self._awaited:
            self._awaited.add(booking)
            heappush(self._stage_changes, booking)
        if not kind.is_crop:
            return {"model": kind.models[stage]}
        began = (thing.since + stage * length - self.first_growth_tick) / TICKS_PER_SECOND
        return {"model": kind.models[stage], "grows": (began, length / TICKS_PER_SECOND)}


def thing_piece(farm: Farm, thing: Thing) -> Piece:
    """How a thing looks when full-grown. Offsets are from its own tile; defaults are left out."""
    kind, tile = thing.kind, thing.tile
    varied = kind.yields is None and len(kind.models) > 1
    piece: Piece = {"model": pick(kind.models, Luck.LOOKS, *tile, 0) if varied else kind.model}
    yaw = thing.turn * pi / 2
    if kind.natural:
        luck = roll(Luck.LOOKS, *tile, 1)
        yaw += luck - 0.5
        piece["scale"] = round(0.9 + luck * 7 % 1 * 0.2, 2)
    if kind.joins:
        piece["joins"] = _thing_joins(farm, thing)
        yaw = 0
    centre_x, centre_z = thing.centre
    extras = {
        "dx": centre_x - thing.x,
        "dz": centre_z - thing.z,
        "y": max(0.0, ground_height(farm, tile)),
        "yaw": round(yaw, 3),
        "paint": PAINTS[thing.paint] if thing.paint else None,
        "worn": thing.worn,
    }
    return piece | {name: value for name, value in extras.items() if value}


def _thing_joins(farm: Farm, thing: Thing) -> int:
    things = farm.land.things
    joins = sum(
        1 << bit
        for bit, near in enumerate(neighbours(thing.tile)[:4])
        if near in things and things[near].kind.joins == thing.kind.joins
    )
    # A lone post would not read as a fence, so it gets rails the way it is turned.
    return joins or EAST_AND_WEST >> thing.turn % 2


def ground_height(farm: Farm, tile: Tile) -> float:
    ground = farm.land.ground(tile)
    return farm.content.grounds[ground].height if ground != GRASS else 0.0


def standing_height(farm: Farm, tile: Tile) -> float:
    thing = farm.land.things.get(tile)
    return thing.kind.deck if thing and thing.kind.deck is not None else ground_height(farm, tile)
