"""The farm page's `Ui`, and what its panels ask of the page. They load after the start."""

from importlib import import_module
from typing import Literal, Protocol

from ...errors import InputError
from ...farm.grid import tile_at
from ...farm.world.farm import Farm
from ..calls import Failure, entry_point
from ..ui import Surface, Ui

Task = Literal[
    "bug-report", "code", "export", "glb", "import", "install", "install-by-hand", "my-models",
    "photo", "shop-pictures", "together", "look-at", "story", "challenge", "neighbours",
]  # fmt: skip
Channel = Literal["music", "ambience"]

# Each comes after those that it imports, so that no step is long.
_UNPREPARED = [
    "menu", "counter", "faces", "goods", "wants", "catalogue", "goals", "orders", "supplies",
    "wardrobe", "shop", "things", "workshop", "next_step", "collection", "tale", "story",
    "animals", "neighbours",
]  # fmt: skip


class Page(Protocol):
    """js/farm/panels/connect.js provides it."""

    async def begin(self, task: Task, subject: str | None) -> Failure | None:
        """Fetches the JavaScript that a task needs, and starts it."""

    def swatches(self) -> dict[str, dict[str, str]]:
        """The colour of each choice, for the features of a look that are colours."""

    def can_install(self) -> bool: ...

    def is_muted(self) -> bool: ...

    def mute(self, is_muted: bool) -> None: ...

    def volume(self, channel: Channel) -> float:
        """From 0 to 1."""

    def set_volume(self, channel: Channel, volume: float) -> None: ...

    def quality(self) -> str: ...

    def set_quality(self, quality: str) -> None: ...


ui: Ui
page: Page


@entry_point
def connect(surface: Surface, given: Page) -> None:
    global ui, page
    ui, page = Ui(surface), given


@entry_point
async def handle(handler: str, value: str) -> None:
    await ui.handle(handler, value)


@entry_point
def redraw() -> None:
    ui.redraw()


@entry_point
def prepare_a_panel() -> bool:
    """So that its first opening is quick. Gives whether any are left."""
    import_module(f"{__package__}.panels.{_UNPREPARED.pop(0)}")
    return bool(_UNPREPARED)


@entry_point
async def open_shop(tab: str | None = None) -> None:
    from .panels import shop

    await shop.show(tab)


@entry_point
def open_menu() -> None:
    from .panels import menu

    menu.show()


def open_sky() -> None:
    from .panels import sky

    sky.show()


@entry_point
async def open_thing(x: float, z: float) -> None:
    """The panel of the thing there, after an `open` event of this player's."""
    from .panels import things

    await things.show(tile_at(x, z))


def welcome_back(farm: Farm, left_at: int) -> None:
    from .panels import homecoming

    ui.start(homecoming.greet(farm, left_at))


async def open_story(tab: str | None = None) -> None:
    from .panels import story

    await story.show(tab)


@entry_point
async def open_neighbours(subject: str | int | None = None) -> None:
    """At the page of that resident or animal, if one is given."""
    from .panels import neighbours

    await neighbours.show(subject)


async def begin(task: Task, subject: str | None = None) -> None:
    if failure := await page.begin(task, subject):
        raise InputError(failure.message)
