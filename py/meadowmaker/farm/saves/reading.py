"""The text of a save as a farm. Everything is checked; only `SaveError` comes out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ...errors import InputError
from ...savefile import SaveError, read_save
from .. import checks, imports
from ..chance import MAX_SEED
from ..content import QUESTS, STANDARD, Content
from ..farmer import Farmer, Hand
from ..grid import Tile
from ..rewards import xp_to_leave
from ..state import Farm, Order, Progress
from ..tuning import MAX_COUNT, MAX_TICK, ORDER_LINE_MOST, ORDER_SLOTS
from ..wardrobe import checked_look, default_look
from . import format as limits
from .reading_land import read_animals, read_tiles

FIELDS = (
    *("format", "version", "name", "savedAt", "seed", "tick", "ticksAway", "farmer", "tool"),
    *("placingTurn", "cameraTurn", "message", "goods", "progress", "orders", "models"),
    *("nextAnimalId", "animals", "tiles"),
)
# An exported farm's "modelFiles" are for the page alone.
OPTIONAL_FIELDS = ("farmhand", "packs", "modelFiles")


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
        checks.record(save, "save", required=FIELDS, optional=OPTIONAL_FIELDS)
        name = checks.text(save["name"], "name", limits.MAX_NAME_LENGTH)
        saved_at = save["savedAt"]
        if saved_at is not None:
            saved_at = checks.number(saved_at, "savedAt", 0, limits.LATEST_WALL_CLOCK)
        return SavedFarm(_farm(save, content), name, saved_at)
    except InputError as error:
        raise SaveError(f"This save is damaged: {error}") from error


def _farm(save: dict[str, Any], content: Content) -> Farm:
    if "packs" in save:
        from .pack_rows import with_stand_ins

        save, content = with_stand_ins(save, content)
    models = checks.sequence(save["models"], "models", imports.MAX_MODELS)
    content = content.extended(
        imports.model_kind(model, f"models[{index}]") for index, model in enumerate(models)
    )
    farm = Farm(checks.whole(save["seed"], "seed", 0, MAX_SEED), content)
    farm.tick = checks.whole(save["tick"], "tick", 0, MAX_TICK)
    farm.ticks_away = checks.whole(save["ticksAway"], "ticksAway", 0, MAX_TICK)
    farm.tool = checks.choice(save["tool"], "tool", content.tools)
    farm.placing_turn = checks.whole(save["placingTurn"], "placingTurn", 0, 3)
    farm.view_turn = checks.whole(save["cameraTurn"], "cameraTurn", 0, 3)
    farm.message = checks.text(save["message"], "message", limits.MAX_MESSAGE_LENGTH)
    farm.goods = Counter(_counts(save["goods"], "goods", content.goods, 0, MAX_COUNT))
    farm.progress = _progress(content, save["progress"])
    farm.orders = _orders(content, save["orders"])
    _read_farmer(farm, save["farmer"])
    if "farmhand" in save:
        _read_farmhand(farm, save["farmhand"])
    read_tiles(farm, save["tiles"])
    read_animals(farm, save["animals"])
    next_id = save["nextAnimalId"]
    farm.herd.next_id = checks.whole(next_id, "nextAnimalId", farm.herd.next_id, limits.MAX_TALLY)
    return farm


def _read_farmer(farm: Farm, value: object) -> None:
    fields = checks.record(value, "farmer", required=("x", "z", "facing", "look"))
    farm.farmer = Farmer(*_stance(fields, "farmer"))
    farm.look = default_look() | checked_look(fields["look"], "farmer.look")


def _stance(fields: dict[str, Any], field: str) -> tuple[float, float, Tile]:
    return (
        checks.position(fields["x"], f"{field}.x"),
        checks.position(fields["z"], f"{field}.z"),
        checks.facing(fields["facing"], f"{field}.facing"),
    )


def _read_farmhand(farm: Farm, value: object) -> None:
    fields = checks.record(value, "farmhand", required=("robot", "scripts", "lessonsDone"))
    if fields["robot"] is not None:
        robot = checks.record(fields["robot"], "farmhand.robot", required=("x", "z", "facing"))
        farm.hand = Hand(*_stance(robot, "farmhand.robot"))
    scripts = checks.mapping(fields["scripts"], "farmhand.scripts")
    if len(scripts) > limits.MAX_SCRIPTS:
        raise InputError(f"farmhand.scripts may have {limits.MAX_SCRIPTS} entries at most.")
    for name, source in scripts.items():
        checks.identifier(name, "each name in farmhand.scripts")
        field = f"farmhand.scripts.{name}"
        farm.scripts[name] = checks.text(source, field, limits.MAX_SCRIPT_LENGTH)
    lessons = checks.sequence(fields["lessonsDone"], "farmhand.lessonsDone", limits.MAX_SCRIPTS)
    farm.lessons_done = [checks.identifier(name, "farmhand.lessonsDone") for name in lessons]


def _counts(
    value: object, field: str, goods: Collection[str], least: int, most: int
) -> dict[str, int]:
    """In the order of `goods`, whatever the order in the file."""
    counts = checks.record(value, field, optional=goods)
    return {
        good: checks.whole(counts[good], f"{field}.{good}", least, most)
        for good in goods
        if good in counts
    }


def _progress(content: Content, value: object) -> Progress:
    names = ("level", "xp", "xpOwed", "questsDone", "goalsMet", "tallies")
    fields = checks.record(value, "progress", required=names)
    level = checks.whole(fields["level"], "progress.level", 1, limits.MAX_LEVEL)
    return Progress(
        level=level,
        xp=checks.whole(fields["xp"], "progress.xp", 0, xp_to_leave(level) - 1),
        xp_owed=checks.whole(fields["xpOwed"], "progress.xpOwed", 0, limits.MAX_TALLY),
        quests_done=checks.whole(fields["questsDone"], "progress.questsDone", 0, len(QUESTS)),
        goals_met=_goals(content, fields["goalsMet"], "progress.goalsMet"),
        tallies=_tallies(fields["tallies"], "progress.tallies"),
    )


def _goals(content: Content, value: object, field: str) -> list[str]:
    entries = checks.sequence(value, field, len(content.goals))
    goals = [checks.choice(entry, field, content.goals) for entry in entries]
    if len(set(goals)) < len(goals):
        raise InputError(f"{field} lists a goal twice.")
    return goals


def _tallies(value: object, field: str) -> Counter[str]:
    entries = checks.mapping(value, field)
    if len(entries) > limits.MAX_TALLIES:
        raise InputError(f"{field} may have {limits.MAX_TALLIES:,} entries at most.")
    tallies: Counter[str] = Counter()
    for name, count in entries.items():
        checks.text(name, f"each name in {field}", limits.MAX_TALLY_NAME_LENGTH)
        tallies[name] = checks.whole(count, f"{field}.{name}", 0, limits.MAX_TALLY)
    return tallies


def _orders(content: Content, value: object) -> list[Order]:
    products = [good.id for good in content.goods.values() if good.sells_for]
    orders = []
    for index, entry in enumerate(checks.sequence(value, "orders", ORDER_SLOTS)):
        field = f"orders[{index}]"
        fields = checks.record(entry, field, required=("number", "wants"))
        number = checks.whole(fields["number"], f"{field}.number", 1, limits.MAX_TALLY)
        wants = _counts(fields["wants"], f"{field}.wants", products, 1, ORDER_LINE_MOST)
        if not wants:
            raise InputError(f"{field}.wants is empty.")
        orders.append(Order(number, wants))
    return orders
