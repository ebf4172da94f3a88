"""A farm being played: its clock, the held controls, and every action a player can take."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import floor

from . import building, chores, fishing, rewards, trade
from .chance import MAX_SEED
from .changes import Change
from .content import STANDARD, AnimalKind, Content, Handtool, Item, ThingKind
from .grid import Tile, turned
from .history import History
from .refusals import OWN_TILE
from .starter import starter_farm
from .state import Farm, Refusal
from .tuning import MAX_TICK, ROW_DELAY_SECONDS, TICKS_PER_SECOND, ticks
from .words import one_line

# Absorbs float error, so that ten times 0.1 s is exactly as many ticks as 1 s.
TICK_TOLERANCE = 1e-6
STILL = (0, 0)


@dataclass(frozen=True, slots=True)
class Outcome:
    ok: bool
    message: str


class Game:
    """Actions return their message or raise a `Refusal`; `attempt` makes an `Outcome` of that."""

    def __init__(self, farm: Farm) -> None:
        self.farm = farm
        self.history = History()
        # Goes up with every action, so that views and saves can tell when they are stale.
        self.revision = 0
        self.part_tick = 0.0
        self.last_position = (farm.farmer.x, farm.farmer.z)
        self.direction = STILL
        self._build_held_since: int | None = None
        self._row_laid_from = farm.farmer.tile

    @classmethod
    def new(cls, seed: int = 0, content: Content = STANDARD) -> "Game":
        return cls(starter_farm(seed & MAX_SEED, content))

    def attempt(self, action: Callable[[], str]) -> Outcome:
        farm = self.farm
        self.revision += 1
        try:
            message = action()
        except Refusal as refusal:
            farm.message = str(refusal)
            farm.announce("refuse")
            return Outcome(False, farm.message)
        self.conclude(message)
        self.last_position = (farm.farmer.x, farm.farmer.z)
        return Outcome(True, farm.message)

    def conclude(self, message: str) -> None:
        """What follows any action that succeeded: rewards, and letting go of what has gone."""
        farm = self.farm
        farm.message = one_line((message, *rewards.settle(farm))) or farm.message
        if farm.carrying and farm.land.things.get(farm.carrying.tile) != farm.carrying:
            farm.carrying = None
        fishing.watch_line(farm, farm.tick)

    # Time and held controls

    def advance(self, seconds: float) -> None:
        """Let time pass, in fixed ticks, so that the result never depends on the frame rate."""
        self.part_tick += max(0.0, seconds) * TICKS_PER_SECOND
        due = floor(self.part_tick + TICK_TOLERANCE)
        self.part_tick -= due
        farm, farmer = self.farm, self.farm.farmer
        end = farm.tick + due
        while farm.tick < end:
            before, position = farm.tick, (farmer.x, farmer.z)
            # Nothing needs single ticks while the farmer stands still.
            farm.tick = end if self.direction == STILL else before + 1
            if self.direction != STILL:
                self._walk()
            self.last_position = position
            fishing.watch_line(farm, before)
        farm.herd.run_until(end)

    def pass_time_away(self, seconds: float) -> None:
        """Crops grow, and nothing else happens. A clock that was set back changes nothing."""
        room = MAX_TICK - self.farm.ticks_away
        self.farm.ticks_away += round(min(max(0.0, seconds) * TICKS_PER_SECOND, room))

    def steer(self, right: int, down: int) -> None:
        """Hold a direction on the screen. The farmer turns at once, however short the press."""
        self.direction = turned((right, down), self.farm.view_turn)
        self._face_the_way()

    def hold_build(self, held: bool) -> None:
        """While Build is held, walking lays a row. It is all one step of history."""
        if held == (self._build_held_since is not None):
            return
        self._build_held_since = self.farm.tick if held else None
        self._row_laid_from = self.farm.farmer.tile
        self._face_the_way()

    def _face_the_way(self) -> None:
        # A row of solids is laid to one side, since one laid ahead would bar the way.
        item = self.farm.item
        lays_solids = isinstance(item, ThingKind) and item.solid and drags(item)
        if self.direction != STILL and not (lays_solids and self._build_held_since is not None):
            self.farm.farmer.facing = self.direction
            fishing.watch_line(self.farm, self.farm.tick)

    def _walk(self) -> None:
        farm = self.farm
        farm.farmer.step(farm.land, self.direction)
        if self._build_held_since is None or farm.farmer.tile == self._row_laid_from:
            return
        # A tap builds once. A tile entered during the delay is caught up with, so no gap is left.
        if farm.tick - self._build_held_since >= ticks(ROW_DELAY_SECONDS) and drags(farm.item):
            self._row_laid_from = farm.farmer.tile
            farm.herd.run_until(farm.tick)
            self.attempt(lambda: self.sweep([building.aim(farm)], self.build, quietly=True))

    # Actions

    def commit(self, change: Change, *, undoable: bool = True) -> str:
        change.check(self.farm)
        change.apply(self.farm)
        if change.event:
            self.farm.events.append(change.event)
        if undoable and change.edit:
            self.history.record(change)
        return change.message

    def perform(self, chore: chores.Chore, *, undoable: bool = True) -> str:
        message = self.commit(chore.change, undoable=undoable)
        if chore.then:
            chore.then()
        return message

    def plan_build(self, tile: Tile) -> Change | None:
        """What Build would do on `tile`. None means that it would pick the thing there up."""
        farm = self.farm
        if tile == farm.farmer.tile:
            raise Refusal(OWN_TILE)
        if farm.carrying:
            return building.plan_move(farm, farm.carrying, tile, farm.placing_turn)
        if isinstance(farm.item, Handtool) and farm.item.action == "move":
            building.require_unlocked(farm, farm.item)
            building.thing_at(farm, tile, "move")
            return None
        return building.plan_tool(farm, farm.item, tile, farm.placing_turn)

    def build(self, tile: Tile) -> str:
        change = self.plan_build(tile)
        if change:
            self.farm.carrying = None
            return self.commit(change)
        thing = self.farm.carrying = self.farm.land.things[tile]
        self.farm.placing_turn = thing.turn
        return f"Picked up the {thing.kind.name}. Build where it should go."

    def harvest(self, tile: Tile) -> str:
        return self.perform(chores.plan_harvest(self.farm, tile))

    def sweep(
        self, tiles: Iterable[Tile], action: Callable[[Tile], str], *, quietly: bool = False
    ) -> str:
        """Act on each tile that allows it. If none does, refuse, or `quietly` only say why."""
        message, first_refusal = "", None
        for tile in tiles:
            try:
                message = action(tile)
            except Refusal as refusal:
                first_refusal = first_refusal or refusal
        if first_refusal and not message:
            if quietly:
                return str(first_refusal)
            raise first_refusal
        return message

    def do(self) -> str:
        return self.perform(chores.plan_do(self.farm, self.farm.farmer))

    def select(self, tool: str) -> None:
        self.farm.tool = tool
        self.farm.carrying = None
        self.farm.placing_turn = 0

    def deliver(self, slot: int) -> str:
        message = self.commit(trade.plan_delivery(self.farm, slot))
        trade.replace_order(self.farm, slot)
        return message

    def turn_view(self, quarters: int) -> None:
        self.farm.view_turn = (self.farm.view_turn + quarters) % 4
        self.direction = turned(self.direction, quarters)
        self._face_the_way()


def drags(item: Item) -> bool:
    """Whether a drag or a held Build repeats this tool. Nobody means to drag out forty cows."""
    if isinstance(item, Handtool):
        return item.action in ("remove", "paint")
    if isinstance(item, ThingKind):
        return item.size == (1, 1)
    return not isinstance(item, AnimalKind)
