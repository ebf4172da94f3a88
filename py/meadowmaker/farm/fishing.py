"""Fishing: face a pond, cast, wait for the bite, reel in."""

from .chance import Luck, roll
from .changes import Change, gained
from .grid import Tile, sides
from .land import WATER, Land
from .state import Event, Farm, FishingLine, Refusal
from .tuning import BITE_SECONDS, FISH_XP, FISHING_LEVEL, FISHING_POND_TILES, ticks

CATCH = {"fish": 1}


def faces_open_water(farm: Farm) -> bool:
    target = farm.farmer.target
    is_open = farm.land.ground(target) == WATER and target not in farm.land.things
    return is_open and farm.progress.level >= FISHING_LEVEL


def plan_cast(farm: Farm) -> Change:
    if not _holds_fish(farm.land, farm.farmer.target):
        raise Refusal(f"Fish need a pond of at least {FISHING_POND_TILES} tiles. Dig it bigger.")
    return Change("You cast your line. Wait for a bite…", Event("cast", farm.farmer.target))


def cast(farm: Farm) -> None:
    shortest, longest = BITE_SECONDS
    luck = roll(farm.seed, Luck.FISH, farm.progress.tallies["got:fish"])
    wait = ticks(shortest + luck * (longest - shortest))
    farm.line = FishingLine(farm.farmer.target, farm.tick + wait)


def plan_catch(farm: Farm) -> Change:
    if farm.line is None or farm.tick < farm.line.bites:
        raise Refusal("No bite yet. Watch the float.")
    event = Event("harvest", farm.line.tile, "+1", subject="fish")
    return Change(f"Caught a fish! +{FISH_XP} XP.", event, None, CATCH, gained(CATCH), FISH_XP)


def reel_in(farm: Farm) -> None:
    farm.line = None


def watch_line(farm: Farm, since: int) -> None:
    """Drop a line that the farmer has turned from, and announce a bite after tick `since`."""
    if farm.line is None:
        return
    if farm.line.tile != farm.farmer.target or not faces_open_water(farm):
        reel_in(farm)
    elif since < farm.line.bites <= farm.tick:
        farm.message = "A bite! Use Do to reel it in."
        farm.events.append(Event("bite", farm.line.tile, "!"))


def _holds_fish(land: Land, start: Tile) -> bool:
    pond = [start]
    for tile in pond:
        pond += [side for side in sides(tile) if land.ground(side) == WATER and side not in pond]
        if len(pond) >= FISHING_POND_TILES:
            return True
    return False
