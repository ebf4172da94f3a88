"""A press on the ground, which turns out to be a click or a drag."""

from typing import TypedDict

from ...farm import commands
from ...farm.content import Handtool
from ...farm.game import Game, drags
from ...farm.grid import Tile, line, on_meadow, tile_at
from ...farm.state import Farm


class Place(TypedDict):
    x: float
    z: float


class Pointed(TypedDict):
    """What is under the pointer: the ground, and where the thing that hides it stands."""

    ground: Place
    thing: Place | None


def pointed_tile(farm: Farm, pointed: Pointed) -> Tile | None:
    """Someone who taps a barn's roof with paint means the barn, and not the grass behind it.

    The toolbar's tools always mean the ground, so that Remove never takes more than was meant.
    """
    tile = tile_at(**pointed["ground"])
    item = farm.item
    wants_a_thing = isinstance(item, Handtool) and item.action != "remove" and not farm.carrying
    if wants_a_thing and pointed["thing"] and tile not in farm.land.things:
        tile = tile_at(**pointed["thing"])
    return tile if on_meadow(tile) else None


class Stroke:
    """A drag repeats the tool, or harvests if it began on something ripe. It is one undo step."""

    def __init__(self, game: Game, tile: Tile) -> None:
        farm = game.farm
        thing = farm.land.things.get(tile)
        harvests = thing is not None and farm.is_ripe(thing) and farm.tool != "remove"
        self._game = game
        self._tile = tile
        self._command = "harvest" if harvests else "build"
        self._repeats = harvests or drags(farm.item)
        self._has_dragged = False

    def drag_to(self, tile: Tile) -> None:
        if self._repeats and tile != self._tile:
            tiles = line(self._tile, tile)
            self._send(self._command, tiles if self._has_dragged else [self._tile, *tiles])
            self._has_dragged = True
        self._tile = tile

    def release(self) -> None:
        if not self._has_dragged:
            self._send("build", [self._tile])

    def _send(self, name: str, tiles: list[Tile]) -> None:
        places = [{"x": x, "z": z} for x, z in tiles]
        command = {"type": name, "tiles": places, "join": self._has_dragged}
        if not commands.run(self._game, command).ok and self._has_dragged:
            # Crossing a taken tile in mid-drag is no mistake, so it gets no buzz.
            self._game.farm.events.pop()
