"""A press on the ground, which turns out to be a click or a drag."""

from ...farm import commands
from ...farm.game import Game, drags
from ...farm.grid import Tile, line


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
