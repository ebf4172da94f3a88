"""Takes the pictures in docs/images: `python -m scripts.screenshots`."""

from pathlib import Path

from playwright.sync_api import Browser, Page

from meadowmaker import hollow
from meadowmaker.showcase import showcase_farm
from tests.support.chromium import PORTRAIT, Visitor, chromium
from tests.support.farm_page import QUIET, FarmPage
from tests.support.hosting import Host

FOLDER = Path(__file__).resolve().parents[1] / "docs/images"
BEST = f"{QUIET}&quality=high"
PLAYERS = ("Rowan", "Clover", "Hazel")
ROUND, WORKERS_OUT = 4, 5


def keep(page: Page, name: str) -> None:
    page.screenshot(path=FOLDER / f"{name}.jpg", quality=85)
    print(f"wrote {name}.jpg")


def first_minute(visitor: Visitor, name: str) -> None:
    farm = FarmPage(visitor.open(BEST))
    plots = [{"x": x, "z": -2} for x in (1, 2)]
    farm.command("build", tiles=plots)
    farm.command("select", tool="plant")
    farm.command("build", tiles=plots)
    farm.patch(player={"x": 0, "z": -1, "facing": {"x": 1, "z": 0}}, selectedTool="hoe")
    farm.advance(7)
    farm.settle()
    keep(farm.page, name)


def showcase(visitor: Visitor) -> None:
    farm = FarmPage(visitor.open(BEST))
    farm.load(showcase_farm())
    farm.page.evaluate("""() => {
        document.getElementById("hud").hidden = true;
        app.world.markers.isHidden = true;
    }""")
    farm.settle()
    keep(farm.page, "showcase")


def game_under_way() -> hollow.State:
    game = hollow.new_game(PLAYERS, seed=7)
    while True:
        view = hollow.view(game)
        workers_out = sum(space["worker"] is not None for space in view["spaces"])
        if (view["round"], workers_out) == (ROUND, WORKERS_OUT):
            return game
        game = hollow.apply(game, hollow.bot_move(game, "normal"))


def board(visitor: Visitor) -> None:
    page = visitor.open("hollow.html?clock=manual&save=off")
    page.evaluate("text => importSave(text)", hollow.save_game(game_under_way()))
    # The village is repainted by a timer that is already due.
    page.evaluate("new Promise(done => setTimeout(done, 500))")
    keep(page, "hollow")


def take_all(browser: Browser, url: str) -> None:
    with Visitor(browser, url) as laptop:
        first_minute(laptop, "farm")
        board(laptop)
    with Visitor(browser, url, viewport=(1600, 900)) as poster:
        showcase(poster)
    with Visitor(browser, url, viewport=PORTRAIT, touch=True, device_scale_factor=1.5) as phone:
        first_minute(phone, "phone")


if __name__ == "__main__":
    with Host() as host, chromium() as browser:
        take_all(browser, host.url)
