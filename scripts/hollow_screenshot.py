"""Takes the picture in docs/hollow-playing.md: `python -m scripts.hollow_screenshot`."""

from pathlib import Path

from meadowmaker import hollow
from tests.support.chromium import Visitor, chromium
from tests.support.hosting import Host

PICTURE = Path(__file__).resolve().parents[1] / "docs/images/hollow.jpg"
PLAYERS = ("Rowan", "Clover", "Hazel")
ROUND, WORKERS_OUT = 4, 5


def game_under_way() -> hollow.State:
    game = hollow.new_game(PLAYERS, seed=7)
    while True:
        view = hollow.view(game)
        workers_out = sum(space["worker"] is not None for space in view["spaces"])
        if (view["round"], workers_out) == (ROUND, WORKERS_OUT):
            return game
        game = hollow.apply(game, hollow.bot_move(game, "normal"))


def main() -> None:
    with Host() as host, chromium() as browser, Visitor(browser, host.url) as visitor:
        page = visitor.open("hollow.html?clock=manual&save=off")
        page.evaluate("text => importSave(text)", hollow.save_game(game_under_way()))
        # The village is repainted by a timer that is already due.
        page.evaluate("new Promise(done => setTimeout(done, 500))")
        page.screenshot(path=PICTURE, quality=82)
    print(f"wrote {PICTURE}")


if __name__ == "__main__":
    main()
