"""View models for the Code panel, and the scripts that a farm keeps."""

from itertools import count

from ....errors import InputError
from ....farm import checks
from ....farm.saves.format import MAX_SCRIPT_LENGTH, MAX_SCRIPTS
from ....farmhand import guide, lessons, rules
from ...calls import entry_point
from ..hud import View
from ..session import current
from .runs import SPEEDS, workshop

LONGEST_TITLE = 32
NEW_SCRIPT = """\
# My script {number}
# The first comment is its name.
for tile in find("ripe"):
    harvest(tile)
"""


@entry_point
def view() -> View:
    return {
        "words": {
            "title": "Code",
            "script": "Script",
            "editor": "Python script",
            "new": "New script",
            "delete": "Delete this script",
            "guide": "What can it do?",
            "close": "Close",
            "fold": "Fold away",
            "unfold": "Show the code",
            "run": "Run",
            "stop": "Stop",
            "speed": "Speed",
            "output": "Output",
            "solution": "Show a solution",
            "restart": "Start over",
            "next": "Next lesson",
            "waking": "Waking the farmhand…",
            "running": "Running…",
            "finished": "Finished.",
            "stopped": "Stopped.",
            "idle": "What the script prints shows here.",
            "tooLong": f"A script may have {MAX_SCRIPT_LENGTH:,} characters at most.",
        },
        "askDelete": {
            "title": "Delete this script?",
            "text": "It cannot be brought back.",
            "confirm": "Delete",
            "cancel": "Keep it",
        },
        "longestScript": MAX_SCRIPT_LENGTH,
        "speeds": [{"id": speed, "label": speed.capitalize()} for speed in SPEEDS],
        "introduction": guide.INTRODUCTION,
        "functions": [
            {"name": name, "example": example, "text": text}
            for name, (example, text) in guide.FUNCTIONS.items()
        ],
    }


@entry_point
def arrive() -> str:
    """Calls the farmhand out, and gives the script to show first."""
    farm = current().game.farm
    rules.summon(farm)
    unfinished = [lesson.id for lesson in lessons.LESSONS if lesson.id not in farm.lessons_done]
    return (_own_scripts()[-1:] or unfinished or [lessons.LESSONS[-1].id])[0]


@entry_point
def shelves() -> list[View]:
    farm = current().game.farm
    course = [
        {"id": each.id, "label": f"{number}. {each.title}{' ✓' * (each.id in farm.lessons_done)}"}
        for number, each in enumerate(lessons.LESSONS, start=1)
    ]
    own = [{"id": name, "label": _title(farm.scripts[name])} for name in _own_scripts()]
    groups = {"Lessons": course, "My scripts": own}
    return [{"label": label, "scripts": scripts} for label, scripts in groups.items() if scripts]


@entry_point
def script(script_id: str) -> View:
    lesson = lessons.BY_ID.get(script_id)
    source = current().game.farm.scripts.get(script_id, lesson.starter if lesson else "")
    if lesson is None:
        return {"source": source, "lesson": None}
    later = lessons.LESSONS[lessons.LESSONS.index(lesson) + 1 :]
    texts = {"text": lesson.text, "starter": lesson.starter, "solution": lesson.solution}
    return {"source": source, "lesson": texts | {"next": later[0].id if later else None}}


@entry_point
def status(script_id: str) -> View:
    """Where things are, which is how a player learns a tile's numbers, and the lesson's aims."""
    session, shop = current(), workshop()
    farm = session.game.farm
    places = {"Farmhand": rules.summon(farm).tile, "You": farm.farmer.tile}
    if session.hovered:
        places["Pointer"] = session.hovered
    is_passed = script_id in farm.lessons_done
    aims = []
    if lesson := lessons.BY_ID.get(script_id):
        deeds, has_ended = shop.deeds[lesson.id], lesson.id in shop.finished
        for text, done, most in lessons.progress(lesson, farm, deeds, has_ended=has_ended):
            counter = f" ({done}/{most})" if most > 1 and not is_passed else ""
            aims.append({"text": text + counter, "isMet": is_passed or done == most})
    where = " · ".join(f"{who} {tile}" for who, tile in places.items())
    return {"where": where, "aims": aims, "isPassed": is_passed}


@entry_point
def keep(script_id: str, source: object) -> None:
    scripts = current().game.farm.scripts
    if script_id not in scripts and len(scripts) >= MAX_SCRIPTS:
        raise InputError(f"A farm keeps {MAX_SCRIPTS} scripts at most. Delete one first.")
    scripts[script_id] = checks.text(source, "source", MAX_SCRIPT_LENGTH)
    current().game.revision += 1


@entry_point
def create() -> str:
    scripts, room = current().game.farm.scripts, MAX_SCRIPTS - len(lessons.LESSONS)
    if len(_own_scripts()) >= room or len(scripts) >= MAX_SCRIPTS:
        raise InputError(f"A farm keeps {room} scripts of your own at most. Delete one first.")
    number = next(number for number in count(1) if f"script-{number}" not in scripts)
    scripts[f"script-{number}"] = NEW_SCRIPT.format(number=number)
    return f"script-{number}"


@entry_point
def delete(script_id: str) -> None:
    current().game.farm.scripts.pop(script_id, None)


def _own_scripts() -> list[str]:
    return [name for name in current().game.farm.scripts if name not in lessons.BY_ID]


def _title(source: str) -> str:
    first_line = source.lstrip().partition("\n")[0].lstrip("# ").strip()
    if len(first_line) > LONGEST_TITLE:
        return first_line[:LONGEST_TITLE] + "…"
    return first_line or "Untitled"
