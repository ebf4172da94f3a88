"""The page's side of a running script, and the lesson that it may pass."""

from collections import Counter, defaultdict
from typing import Any
from weakref import WeakKeyDictionary

from ....errors import InputError
from ....farm import checks
from ....farm.game import Game
from ....farm.saves.format import MAX_SCRIPT_LENGTH
from ....farmhand import lessons
from ....farmhand.shift import Shift
from ....packs.copying import pack_rows
from ...calls import entry_point
from ..session import current

Json = dict[str, Any]

SPEEDS = {"slow": 0.35, "normal": 1.0, "fast": 4.0}


class Workshop:
    """What scripting remembers about one open farm."""

    def __init__(self) -> None:
        self.shift: Shift | None = None
        self.lesson: lessons.Lesson | None = None
        self.deeds: defaultdict[str, Counter[str]] = defaultdict(Counter)
        # Lessons whose latest run came to its end without a mistake.
        self.finished: set[str] = set()


_workshops: WeakKeyDictionary[Game, Workshop] = WeakKeyDictionary()


def workshop() -> Workshop:
    return _workshops.setdefault(current().game, Workshop())


@entry_point
def words() -> Json:
    return {
        "stopped": "The script was stopped.",
        "otherFarm": "The script was stopped, because another farm was opened.",
        "crashed": "Python could not go on. The script may have used up its memory, or nested "
        "calls too deeply. The farm is unharmed.",
        "unruly": "The script was stopped, because it sent the game something it should not.",
        "flood": "It printed too much at once.",
        "notLoaded": "The farmhand's Python could not start.",
    }


@entry_point
def check_source(source: object) -> None:
    checks.text(source, "source", MAX_SCRIPT_LENGTH)


@entry_point
def begin(source: str, script_id: str | None) -> Json:
    """Gives the job for the worker."""
    shop = workshop()
    shop.lesson = lesson = lessons.BY_ID.get(script_id or "")
    deeds = None
    if lesson:
        shop.finished.discard(lesson.id)
        deeds = shop.deeds[lesson.id]
        if lesson.in_one_run:
            deeds.clear()
    game = current().game
    shop.shift = Shift(game, deeds)
    return {"source": source, "save": shop.shift.fresh_save(), "rows": pack_rows(game.farm.content)}


@entry_point
def take(request: object) -> None:
    _shift().take(request)


@entry_point
def work(speed: str, moves_time: bool) -> Json:
    """Has a `reply` for the script, the `end` of the run, or neither yet."""
    shift, shop = _shift(), workshop()
    shift.speed = SPEEDS[speed]
    before = shift.deeds.total()
    news = shift.work(moves_time=moves_time) or {}
    has_acted = shift.deeds.total() != before
    if shop.lesson and "end" in news and not news["end"]["mistake"]:
        shop.finished.add(shop.lesson.id)
    if shop.lesson and (has_acted or "end" in news):
        _mark(shop, shop.lesson)
    return news | {"hasActed": has_acted, "line": shift.line}


@entry_point
def touch() -> None:
    """For `act`, to bring the picture and the save up to date with the farmhand's work."""


def _shift() -> Shift:
    shift = workshop().shift
    if shift is None:
        raise InputError("No script is running.")
    return shift


def _mark(shop: Workshop, lesson: lessons.Lesson) -> None:
    farm = current().game.farm
    if lesson.id in farm.lessons_done:
        return
    if lessons.is_passed(lesson, farm, shop.deeds[lesson.id], has_ended=lesson.id in shop.finished):
        farm.lessons_done.append(lesson.id)
        left = len(lessons.BY_ID.keys() - farm.lessons_done)
        detail = f"{left} to go" if left else "That was the last. The farm is yours to program!"
        farm.announce("quest", f"Lesson passed: {lesson.title}", detail)
