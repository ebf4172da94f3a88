"""The text of a save as a farm. Everything is checked; only `SaveError` comes out."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ...errors import InputError
from ...savefile import SaveError, read_save
from .. import checks, imports
from ..chance import MAX_SEED
from ..content import QUESTS, STANDARD, Content
from ..farmer import Farmer
from ..rewards import xp_to_leave
from ..state import Farm, Order, Progress
from ..tuning import MAX_COUNT, ORDER_SLOTS
from ..wardrobe import checked_look, default_look
from . import format as limits
from .reading_land import read_animals, read_tiles

FIELDS = (
    *("format", "version", "name", "savedAt", "seed", "tick", "ticksAway", "farmer", "tool"),
    *("placingTurn", "cameraTurn", "message", "goods", "progress", "orders", "models"),
    *("nextAnimalId", "animals", "tiles"),
)
LATEST_WALL_CLOCK = 1e11


@dataclass(frozen=True)
class SavedFarm:
    farm: Farm
    name: str
    saved_at: float | None


def load_farm(data: str | bytes, content: Content = STANDARD) -> SavedFarm:
    save = read_save(
        data,
        kind=limits.FORMAT,
        version=limits.VERSION,
        migrations=limits.MIGRATIONS,
        max_bytes=limits.MAX_SAVE_BYTES,
    )
    try:
        checks.record(save, "the save", required=FIELDS)
        saved_at = save["savedAt"]
        return SavedFarm(
            _farm(save, content),
            checks.text(save["name"], "name", limits.MAX_NAME_LENGTH),
            None if saved_at is None else checks.number(saved_at, "savedAt", 0, LATEST_WALL_CLOCK),
        )
    except InputError as error:
        raise SaveError(f"This save is damaged: {error}") from error


def _farm(save: dict[str, Any], content: Content) -> Farm:
    models = checks.sequence(save["models"], "models", imports.MAX_MODELS)
    content = content.extended(
        imports.model_kind(model, f"models[{index}]") for index, model in enumerate(models)
    )
    farm = Farm(checks.whole(save["seed"], "seed", 0, MAX_SEED), content)
    farm.tick = checks.whole(save["tick"], "tick", 0, limits.MAX_TICK)
    farm.ticks_away = checks.whole(save["ticksAway"], "ticksAway", 0, limits.MAX_TICK)
    farm.tool = checks.choice(save["tool"], "tool", content.tools)
    farm.placing_turn = checks.whole(save["placingTurn"], "placingTurn", 0, 3)
    farm.view_turn = checks.whole(save["cameraTurn"], "cameraTurn", 0, 3)
    farm.message = checks.text(save["message"], "message", limits.MAX_MESSAGE_LENGTH)
    farm.goods = Counter(_goods(content, save["goods"], "goods", least=0))
    farm.progress = _progress(content, save["progress"])
    farm.orders = _orders(content, save["orders"])
    _read_farmer(farm, save["farmer"])
    read_tiles(farm, save["tiles"])
    read_animals(farm, save["animals"])
    next_id = save["nextAnimalId"]
    farm.herd.next_id = checks.whole(next_id, "nextAnimalId", farm.herd.next_id, limits.MAX_TALLY)
    return farm


def _read_farmer(farm: Farm, value: object) -> None:
    fields = checks.record(value, "farmer", required=("x", "z", "facing", "look"))
    farm.farmer = Farmer(
        checks.position(fields["x"], "farmer.x"),
        checks.position(fields["z"], "farmer.z"),
        checks.facing(fields["facing"], "farmer.facing"),
    )
    farm.look = default_look() | checked_look(fields["look"], "farmer.look")


def _goods(content: Content, value: object, field: str, least: int) -> dict[str, int]:
    counts = checks.record(value, field, optional=content.goods)
    return {
        good: checks.whole(counts[good], f"{field}.{good}", least, MAX_COUNT)
        for good in content.goods
        if good in counts
    }


def _progress(content: Content, value: object) -> Progress:
    names = ("level", "xp", "xpOwed", "questsDone", "goalsMet", "tallies")
    fields = checks.record(value, "progress", required=names)
    level = checks.whole(fields["level"], "progress.level", 1, limits.MAX_LEVEL)
    goals = checks.sequence(fields["goalsMet"], "progress.goalsMet", len(content.goals))
    tallies = checks.mapping(fields["tallies"], "progress.tallies")
    if len(tallies) > limits.MAX_TALLIES:
        raise InputError(f"progress.tallies may have {limits.MAX_TALLIES:,} entries at most.")
    return Progress(
        level=level,
        xp=checks.whole(fields["xp"], "progress.xp", 0, xp_to_leave(level) - 1),
        xp_owed=checks.whole(fields["xpOwed"], "progress.xpOwed", 0, MAX_COUNT),
        quests_done=checks.whole(fields["questsDone"], "progress.questsDone", 0, len(QUESTS)),
        goals_met=[checks.choice(goal, "progress.goalsMet", content.goals) for goal in goals],
        tallies=Counter(
            {
                name: checks.whole(count, "each of progress.tallies", 0, limits.MAX_TALLY)
                for name, count in tallies.items()
            }
        ),
    )


def _orders(content: Content, value: object) -> list[Order]:
    orders = []
    for index, entry in enumerate(checks.sequence(value, "orders", ORDER_SLOTS)):
        field = f"orders[{index}]"
        fields = checks.record(entry, field, required=("number", "wants"))
        number = checks.whole(fields["number"], f"{field}.number", 1, limits.MAX_TALLY)
        orders.append(Order(number, _goods(content, fields["wants"], f"{field}.wants", least=1)))
    return orders
