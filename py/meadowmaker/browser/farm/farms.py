"""Starting, loading and saving farms, and what to tell the player when storage lets them down."""

from collections.abc import Collection

from ...farm import checks
from ...farm.chance import MAX_SEED
from ...farm.game import Game
from ...farm.saves import MAX_SAVE_BYTES, load_farm, save_farm
from ...farm.saves.format import MAX_FILE_BYTES, MAX_NAME_LENGTH
from ...savefile import SaveError
from ..calls import entry_point
from . import session
from .session import current, open_farm

FIRST_NAME = "My meadow"

STORAGE_WORDS = {
    "blocked": "This browser is blocking storage, so your farm is not being saved. "
    "Export it from the Menu to keep it.",
    "full": "This browser's storage is full, so your farm is not being saved. "
    "Export it, or delete another farm, from the Menu.",
    "other-tab": "This farm is open in another tab, so changes here are not being saved. "
    "Close the other tab and reload to go on here.",
}


@entry_point
def words() -> dict[str, object]:
    return {
        "firstName": FIRST_NAME,
        "longestName": MAX_NAME_LENGTH,
        "maxSaveBytes": MAX_SAVE_BYTES,
        "maxFileBytes": MAX_FILE_BYTES,
        "storage": STORAGE_WORDS,
        "lastGood": {
            "title": "This farm's newest save is damaged",
            "confirm": "Open the last good save",
            "cancel": "Not now",
        },
        "leaveUnsaved": {
            "title": "Leave this farm unsaved?",
            "text": "Its latest changes could not be saved. To keep them, stay and export it.",
            "confirm": "Leave and lose them",
            "cancel": "Stay",
        },
        "missing": "That farm's save is missing.",
        "noLastGood": "That farm's older saves are damaged too.",
        "leftAlone": "Nothing was overwritten, and you are playing another farm.",
    }


def name_beside(wanted: str, taken: Collection[str]) -> str:
    """One tidy line that no other farm is called.

    >>> name_beside("  Green\\n acres ", ["Green acres", "Green acres 2"])
    'Green acres 3'
    """
    stem = " ".join(wanted.split())[:MAX_NAME_LENGTH].rstrip() or FIRST_NAME
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        suffix = f" {number}"
        candidate = stem[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
    return candidate


@entry_point
def unique_name(wanted: str, taken: list[str]) -> str:
    return name_beside(wanted, taken)


@entry_point
def name() -> str:
    return current().name


@entry_point
def rename(new_name: str) -> None:
    current().name = new_name[:MAX_NAME_LENGTH]


@entry_point
def is_untouched() -> bool:
    return current().game.revision == 0


@entry_point
def start_farm(seed: object) -> None:
    """Any whole number is a seed; it is folded into the range that the rules use."""
    folded = checks.whole(seed, "seed", -(2**53), 2**53) & MAX_SEED
    open_farm(Game.new(folded, session.content), FIRST_NAME)


@entry_point
def load(save: object, wall_clock: float | None = None) -> None:
    """Replaces the open farm, unless the save is refused."""
    if not isinstance(save, str | bytes):
        raise SaveError(str(checks.wrong("text", "the text of a save", save)))
    saved = load_farm(save, session.content)
    game = Game(saved.farm)
    if wall_clock is not None and saved.saved_at is not None:
        game.pass_time_away(wall_clock - saved.saved_at)
    open_farm(game, saved.name or FIRST_NAME)


@entry_point
def save(wall_clock: float | None = None) -> str:
    return save_farm(current().game.farm, name=current().name, saved_at=wall_clock)
