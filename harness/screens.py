"""Every screen and banner of both games, and how to reach each in a page that has started.

    stage = Stage(visitor, "farm")
    for screen in SCREENS:
        if screen.game == "farm":
            page = stage.show(screen)

The layout test and the double-tap test both go through this list, so a new panel belongs here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any, Literal

from playwright.sync_api import Page, expect

from harness import hollow_stand_in
from harness.chromium import Visitor, leave_unseen
from harness.farm_page import QUIET, FarmPage
from harness.farms import rich_farm, village_farm
from meadowmaker import hollow
from meadowmaker.farm import Game
from meadowmaker.farm.saves import save_farm
from meadowmaker.farm.world.farm import Farm

GameName = Literal["farm", "hollow", "online"]
Step = Callable[[Page], object]

PAGES = {
    "farm": f"{QUIET}&quality=low",
    "hollow": "hollow.html?clock=manual&seed=7&save=off",
    "online": hollow_stand_in.PAGE,
}

_DROP_A_FILE = """() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["{"], "a farm that did not download whole.json"));
    dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""
_DROP_A_MODEL = """() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["v 0 0 0\\nv 1 0 0\\nv 0 1 1\\nf 1 2 3"], "sail.obj"));
    dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""
_GO_HOME = """() => {
    document.querySelector("#visit button")?.click();
    document.querySelector("[role=alertdialog] .sheet-actions :nth-child(2)")?.click();
}"""
_FINISH_BANNERS = """async () => {
    while (!document.getElementById("banner").hidden) {
        document.getElementById("banner").getAnimations().forEach((each) => each.finish());
        await new Promise(requestAnimationFrame);
    }
}"""
_CELEBRATE = """() => {
    const tiles = [0, 1, 2].map((x) => ({x, z: 2}));
    for (const tool of ["hoe", "plant"]) gameCommand({type: "build", tiles, tool});
    for (const each of document.getElementById("banner").getAnimations()) {
        each.pause();
        each.currentTime = 1000;
    }
}"""


@dataclass(frozen=True)
class Screen:
    game: GameName
    name: str
    # From a new farm with nothing open, or from Harvest Hollow's front page.
    steps: tuple[Step, ...]
    # A selector for what it shows. All that matches must be in sight without scrolling.
    shows: str

    def __str__(self) -> str:
        return f"{self.game}: {self.name}"


class Stage:
    """One started page of a game, which shows its screens one after another."""

    def __init__(self, visitor: Visitor, game: GameName) -> None:
        visitor.context.add_init_script(hollow_stand_in.WITHOUT_WEBGL)
        leave_unseen(visitor)
        if game == "online":
            hollow_stand_in.stand_in_for_the_server(visitor.context)
        self.page = visitor.open(PAGES[game])
        if game == "farm":
            FarmPage(self.page).draw_only_on_demand()

    def show(self, screen: Screen) -> Page:
        page = self.page
        page.evaluate("document.querySelectorAll('dialog[open]').forEach((each) => each.close())")
        expect(page.locator("div > dialog")).to_have_count(0)
        page.evaluate("document.querySelectorAll('.notice-close').forEach((each) => each.click())")
        (_clear_farm if screen.game == "farm" else _clear_table)(page)
        if screen.game == "farm" and not {_grown_farm, _in_the_story}.intersection(screen.steps):
            _load(page, _new_farm)
        for step in screen.steps:
            step(page)
        expect(page.locator(screen.shows).first).to_be_visible()
        return page


def press(name: str, role: Literal["button", "tab", "radio"] = "button") -> Step:
    """By keyboard, which works wherever the control is. Its name may go on with a hint."""

    def step(page: Page) -> None:
        scope = page.locator("dialog:modal").last if page.locator("dialog:modal").count() else page
        scope.get_by_role(role, name=name).first.press("Space")

    return step


def run(script: str, argument: object = None) -> Step:
    return lambda page: page.evaluate(script, argument)


@cache
def _saved(make: Callable[[], Farm]) -> str:
    return save_farm(make())


def _load(page: Page, make: Callable[[], Farm]) -> None:
    page.evaluate("text => void importSave(text)", _saved(make))
    page.evaluate(_FINISH_BANNERS)


def _new_farm() -> Farm:
    return Game.new(7).farm


def _clear_farm(page: Page) -> None:
    page.evaluate(_GO_HOME)
    page.evaluate("""() => {
        for (const setting of ["hand", "text"]) delete document.documentElement.dataset[setting];
        document.getElementById("view-button").ariaExpanded = "false";
    }""")


def _clear_table(page: Page) -> None:
    page.evaluate("delete document.documentElement.dataset.text")
    page.evaluate("gameCommand({type: 'new', players: ['Ada', 'Bo'], seed: 7})")
    press("Menu")(page)
    press("Main menu")(page)


def _grown_farm(page: Page) -> None:
    """With its longest lines, two catalogue tools, and Undo, Redo and Rotate."""
    _load(page, rich_farm)
    page.evaluate("void setGameState({resources: {'smoked-salmon': 9999}})")
    for command in (
        {"type": "select", "tool": "garden-fence"},
        {"type": "build", "tiles": [{"x": 3, "z": 2}]},
        {"type": "undo"},
        {"type": "select", "tool": "well"},
    ):
        assert page.evaluate("gameCommand", command)["ok"], command


def _meeting(**command: object) -> Step:
    """The first talk has the longest line, and a pig that lives alone wants the most."""

    def step(page: Page) -> None:
        _load(page, village_farm)
        assert page.evaluate("gameCommand", command)["ok"], command
        page.evaluate("void advanceTime(6)")

    return step


def _creative_farm(page: Page) -> None:
    page.evaluate("text => void importSave(text)", save_farm(Game.new(7, mode="creative").farm))
    page.evaluate("void setScene({weather: 'rainbow', season: 'summer', hour: 12})")


def _in_the_story(page: Page) -> None:
    """At its longest chapter, with every neighbour and every kind of order."""
    homes = [{"kind": "cottage", "x": x, "z": 12} for x in range(-20, 16, 4)]
    carriers = [{"kind": "balloon", "x": 9, "z": 4}, {"kind": "airship", "x": 16, "z": 4}]
    _grown_farm(page)
    page.evaluate("scene => void setScene(scene)", {"clear": True, "objects": homes + carriers})
    page.evaluate("void setScene({chapter: 6})")
    page.evaluate(_FINISH_BANNERS)


def _busy_bakery(page: Page) -> None:
    queue = ["pumpkin-pie", "bread", "bread", "carrot-cake"]
    bakery = {"kind": "bakery", "x": 0, "z": -2, "queue": queue, "ready": {"bread": 12}}
    page.evaluate("bakery => void setScene({clear: true, objects: [bakery]})", bakery)
    page.evaluate("void gameCommand({type: 'use', x: 0, z: -2})")


def _at_the_crate(page: Page) -> None:
    """The first use sells what can be spared, and the second opens the store."""
    page.evaluate("void setGameState({player: {x: -3, z: -5}})")
    for _ in range(2):
        page.evaluate("void gameCommand({type: 'use', x: -3, z: -6})")
    expect(page.locator("dialog.crate")).to_be_visible()


@cache
def _first_save(wanted: Callable[[Any], bool]) -> str:
    for seed in count():
        game = hollow.new_game(hollow_stand_in.NAMES, seed)
        while not wanted(view := hollow.view(game)) and view["legalMoves"]:
            game = hollow.apply(game, hollow.bot_move(game, "easy"))
        if wanted(view):
            break
    return hollow.save_game(game)


def table(wanted: Callable[[Any], bool]) -> Step:
    """Loads the first moment of a game between four bots whose view is `wanted`."""
    return lambda page: page.evaluate("text => void importSave(text)", _first_save(wanted))


def _tool(name: str) -> Step:
    return lambda page: page.locator(".tools").get_by_role("button", name=name).press("Space")


def _open_first_clan(page: Page) -> None:
    page.locator(".clan button").first.press("Space")


def _online(name: str, code: str, *steps: Step, shows: str = "dialog[open]") -> Screen:
    """hollow_stand_in.py has the codes."""
    return Screen("online", name, (run(f"void (location.hash = 'game={code}')"), *steps), shows)


def _farm(name: str, *steps: Step, shows: str = "dialog[open]") -> Screen:
    return Screen("farm", name, steps, shows)


def _hollow(name: str, *steps: Step, shows: str = "dialog[open]") -> Screen:
    return Screen("hollow", name, steps, shows)


_HUD = "#stats, #toolbar, #panel-buttons button, #pad, #actions"
_CARD = ".talk-card"
_LEFT_HANDED = run("void (document.documentElement.dataset.hand = 'left')")
_LARGE_TEXT = run("void (document.documentElement.dataset.text = 'large')")
_UNFOLD = run("void (document.getElementById('view-button').ariaExpanded = 'true')")
_LOSE_A_MODEL = run("app.world.library.reportFailure('cow', new Error('It could not be reached.'))")
_AT_A_SIGN = run("""() => {
    setScene({objects: [{kind: "sign", x: 0, z: -1, text: "Eggs, honey and the best carrots"}]});
    gameCommand({type: "do"});
}""")
_CATALOGUE = press("Shop"), press("Catalogue", "tab"), press("Farming", "radio")

NEW_FARM = _farm("a new farm", shows=_HUD)
GROWN_FARM = _farm("a grown farm", _grown_farm, shows=_HUD)

HUD_SCREENS = (
    _farm("a creative farm", _creative_farm, shows=NEW_FARM.shows),
    NEW_FARM,
    GROWN_FARM,
    _farm("the view's buttons", _grown_farm, _UNFOLD, shows="#camera-button"),
    _farm("left-handed", _grown_farm, _LEFT_HANDED, _UNFOLD, shows=_HUD),
    _farm("large text", _grown_farm, _LARGE_TEXT, shows=_HUD),
    _farm("a quest's banner", run(_CELEBRATE), shows="#banner"),
    _farm("a banner in large text", _LARGE_TEXT, run(_CELEBRATE), shows="#banner"),
    _farm("a resident's card", _meeting(type="talk", resident="juno"), shows=_CARD),
    _farm("an animal's card", _meeting(type="pet", animal=5), shows=_CARD),
    _farm("a notice", _grown_farm, run(_DROP_A_FILE), shows=".notices"),
    _farm("a notice with a button", _grown_farm, _LOSE_A_MODEL, shows=".notices button"),
)

_TABLE = "#round, #turn, .event, .space, .plate > .name, .latest, .clan, .stock, .tools button"
_NEW_TABLE = run("void gameCommand({type: 'new', players: ['Ada', 'Bo'], seed: 7})")
_CROWDED = table(lambda view: view["round"] == 6 and len(view["events"]) == 2)
_WORDY = table(lambda view: set(view["events"]) == {"bridge-repairs", "wandering-healer"})
_RICH = table(lambda view: {"pay", "building"} <= set().union(*view["legalMoves"]))
_ASKED = table(lambda view: view["choice"] == "bridge-repairs")
_OVER = table(lambda view: view["phase"] == "over")
_LAST_WORKER = table(
    lambda view: (
        view["round"] == 3
        and sum(player["workers"] for player in view["players"]) == 1
        and view["events"] == ["rainy-week"]
    )
)
_ANY_MOVE = run("void gameCommand(getGameState().legalMoves.at(-1))")
_TO_MAIN_MENU = (press("Menu"), press("Main menu"))
_FOUR_CLANS = (press("Play against bots"), *[press("Add a clan")] * 3)
_BANNER = f".banner, .banner button, {_TABLE}"

HOLLOW_SCREENS = (
    _hollow("the front page", shows=".porch"),
    _hollow("My games", _CROWDED, *_TO_MAIN_MENU, shows=".porch"),
    _hollow("forgetting a game", _CROWDED, *_TO_MAIN_MENU, press("Forget")),
    _hollow("the set-up form", *_FOUR_CLANS, shows=".porch"),
    _hollow("no server", press("Play online"), shows=".porch"),
    _hollow("two clans", _NEW_TABLE, shows=_TABLE),
    _hollow("a crowded table", _CROWDED, shows=_TABLE),
    _hollow("the longest events in large text", _WORDY, _LARGE_TEXT, shows=_TABLE),
    _hollow("a refusal", _CROWDED, run(_DROP_A_FILE), shows=".toast:not(:empty)"),
    _hollow("a question", _ASKED, shows="#choice, #choice button"),
    _hollow("the market", _RICH, press("Market Stall:")),
    _hollow("the yard", _RICH, press("Builder’s Yard:")),
    _hollow("a clan", _CROWDED, _open_first_clan),
    *(_hollow(tool, _CROWDED, _tool(tool)) for tool in ("Log", "Rules", "Menu")),
    _hollow("a round's summary", _LAST_WORKER, _ANY_MOVE),
    _hollow("the final scores", _OVER),
    _hollow("a finished table", _OVER, press("Close"), shows=f".events button, {_TABLE}"),
    Screen("online", "the way in", (press("Play online"),), ".porch"),
    Screen("online", "a notice", (_NEW_TABLE,), ".notices"),
    _online("finding a game", "SILENT", shows="#finding h2"),
    _online("a lost connection", "DROPPED", shows=".banner"),
    _online("a host's lobby", "HOST", shows=".porch:has(#lobby)"),
    _online("a guest's lobby", "GUEST", shows=".porch:has(#lobby)"),
    _online("joining", "JOIN", shows=".porch:has(#lobby)"),
    _online("an invitation", "HOST", press("Invite")),
    _online("a player offline", "PLAY", shows=_BANNER),
    _online("another's seat", "PLAY", _open_first_clan),
    _online("Menu", "PLAY", press("Menu")),
    _online("a paused game", "PAUSED", shows=_BANNER),
    _online("watching", "WATCH", shows=_BANNER),
    _online("a lost seat", "WATCH", press("Lost your seat?")),
    _online("a rematch", "REMATCH", press("Close"), shows=_BANNER),
)

SCREENS = (
    *HOLLOW_SCREENS,
    *HUD_SCREENS,
    *(
        _farm(f"Shop, {tab}", _grown_farm, press("Shop"), press(tab, "tab"))
        for tab in ("Supplies", "Orders", "Journal", "Wardrobe", "My models")
    ),
    _farm("Shop, Catalogue", _grown_farm, *_CATALOGUE),
    _farm("the Shop in large text", _grown_farm, _LARGE_TEXT, *_CATALOGUE),
    _farm("a full order board", _in_the_story, press("Shop"), press("Orders", "tab")),
    *(
        _farm(f"Story, {tab}", _in_the_story, press("Story"), press(tab, "tab"))
        for tab in ("Chapter", "The tale", "Collection")
    ),
    _farm(
        "Neighbours",
        _meeting(type="talk", resident="juno"),
        press("Menu"),
        press("Neighbours"),
        shows=".sheet.neighbours",
    ),
    _farm(
        "a resident's page",
        _meeting(type="talk", resident="juno"),
        press("About Juno"),
        shows=".sheet.neighbours",
    ),
    _farm(
        "an animal's page",
        _meeting(type="pet", animal=5),
        press("About Mabel"),
        shows=".sheet.neighbours",
    ),
    _farm("a sign", _AT_A_SIGN, shows="dialog input"),
    _farm("a workshop", _grown_farm, _busy_bakery, shows=".workshop .queue"),
    _farm("a good's card", _grown_farm, _at_the_crate, press("Flour:"), shows=".good-card"),
    _farm("Menu", press("Menu")),
    _farm("the Menu in large text", _LARGE_TEXT, press("Menu")),
    _farm("a question", *map(press, ("Menu", "My farms", "Delete")), shows="[role=alertdialog]"),
    _farm("a visit", press("Menu"), press("Visit the showcase farm"), shows="#visit button"),
    _farm("adding a model", run(_DROP_A_MODEL), shows=".import[data-state=ready]"),
    *(
        _farm(row, press("Menu"), press(row), shows=f"dialog[open]:has(h2:text-is('{row}'))")
        for row in (
            "Invite friends",
            "Share a link",
            "Visit a farm",
            "New farm",
            "My farms",
            "Weather",
        )
    ),
    *(
        _farm(f"Help, {tab}", press("Menu"), press("Help"), press(tab, "tab"))
        for tab in ("How to play", "Controls", "Almanac")
    ),
    _farm("the sky", _creative_farm, press("Sky"), shows=".sky-bar button"),
    _farm("photo mode", press("Menu"), press("Photo mode"), shows=".photo-bar button"),
    _farm(
        "Code",
        press("Menu"),
        press("Code"),
        shows=".code-panel :is(.code-head, .code-foot) button:visible",
    ),
    _farm("the map of challenges", press("Menu"), press("Challenges"), shows=".course-map"),
    _farm(
        "a challenge",
        *map(press, ("Menu", "Challenges", "Daily bread")),
        shows=".on-island :is(.code-head, .code-foot) button:visible",
    ),
    _farm(
        "making a challenge",
        *map(press, ("Menu", "Challenges", "Make a challenge")),
        shows="dialog:has(form)",
    ),
    _farm(
        "photos beside Code",
        *map(press, ("Menu", "Code", "Fold away", "Menu", "Photo mode")),
        shows=".photo-bar button",
    ),
)
