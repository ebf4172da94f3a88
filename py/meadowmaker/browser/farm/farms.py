"""Starting, loading and saving farms, and what to tell the player when storage lets them down."""

from ...farm import checks
from ...farm.chance import MAX_SEED
from ...farm.game import Game
from ...farm.saves import MAX_SAVE_BYTES, load_farm, save_farm
from ...savefile import SaveError
from ..calls import entry_point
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
        "maxSaveBytes": MAX_SAVE_BYTES,
        "storage": STORAGE_WORDS,
        "lastGood": {
            "title": "Your farm's newest save is damaged",
            "confirm": "Open the last good save",
            "cancel": "Start another farm",
        },
        "leftAlone": "That save has been left as it is, and this is a new farm.",
    }


@entry_point
def start_farm(name: str, seed: object) -> None:
    """Any whole number is a seed; it is folded into the range that the rules use."""
    open_farm(Game.new(checks.whole(seed, "seed", -(2**53), 2**53) & MAX_SEED), name)


@entry_point
def load(save: object, wall_clock: float | None = None) -> str:
    """Replaces the open farm, unless the save is refused. Returns the farm's name."""
    if not isinstance(save, str | bytes):
        raise SaveError(str(checks.wrong("text", "the text of a save", save)))
    saved = load_farm(save)
    game = Game(saved.farm)
    if wall_clock is not None and saved.saved_at is not None:
        game.pass_time_away(wall_clock - saved.saved_at)
    open_farm(game, saved.name or FIRST_NAME)
    return current().name


@entry_point
def save(wall_clock: float | None = None) -> str:
    return save_farm(current().game.farm, name=current().name, saved_at=wall_clock)
