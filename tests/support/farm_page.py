"""Drives the farm page as a player does: by keys, by fingers, and by looking."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image
from playwright.sync_api import Page

from meadowmaker.farm.saves import save_farm
from meadowmaker.farm.state import Farm

QUIET = "index.html?clock=manual&seed=7&save=off"

Point = tuple[float, float]

_LOOK_INSIDE = """async () => {
    const main = document.querySelector('script[src$="farm/main.js"]');
    window.app = await (await import(main.src)).running;
}"""
_SETTLE = """async () => {
    // A model that arrives may send for others, as the island does for its engines.
    for (let round = 0; round < 3; round++) {
        app.world.moment = app.game.moment;
        app.world.arrange();
        await app.world.library.settled();
    }
    await app.thumbnails.settled();
    return getRenderStats();
}"""
_DRAW_ONLY_ON_DEMAND = """() => {
    app.loop.before.push(() => {
        app.world.draw = app.world.arrange;
        queueMicrotask(() => delete app.world.draw);
    });
}"""


class FarmPage:
    """Also puts the page's parts in `window.app`."""

    def __init__(self, page: Page) -> None:
        self.page = page
        page.evaluate(_LOOK_INSIDE)

    @property
    def state(self) -> Any:
        return self.page.evaluate("getGameState()")

    @property
    def position(self) -> Point:
        player = self.page.evaluate("getGameState().player")
        return player["x"], player["z"]

    def draw_only_on_demand(self) -> None:
        """Frames still place everything, but leave the slow pixels to `settle` and `drawNow`."""
        self.page.evaluate(_DRAW_ONLY_ON_DEMAND)

    def advance(self, seconds: float) -> None:
        self.page.evaluate("seconds => void advanceTime(seconds)", seconds)

    def patch(self, **state: object) -> None:
        self.page.evaluate("state => void setGameState(state)", state)

    def command(self, name: str, **fields: object) -> Any:
        return self.page.evaluate("gameCommand", {"type": name, **fields})

    def load(self, farm: Farm) -> None:
        self.page.evaluate("text => void importSave(text)", save_farm(farm))

    def settle(self) -> Any:
        """Waits for every model and thumbnail, draws, and returns the render stats."""
        return self.page.evaluate(_SETTLE)

    def tile(self, x: float, z: float) -> Point:
        pixel = self.page.evaluate("([x, z]) => tileToScreen(x, z)", [x, z])
        assert pixel, f"{x},{z} is out of view"
        return pixel["x"], pixel["y"]

    def button(self, name: str) -> Point:
        box = self.page.get_by_role("button", name=name, exact=True).bounding_box()
        assert box, f"{name} is not shown"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def picture(self) -> Image.Image:
        self.settle()
        return Image.open(io.BytesIO(self.page.screenshot(scale="css"))).convert("RGB")


class Fingers:
    """Real touches, several at once, which Playwright's own touchscreen cannot do."""

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self._down: dict[int, Point] = {}

    def press(self, finger: int, point: Point) -> None:
        self._down[finger] = point
        self._send("touchStart", self._down)

    def move(self, finger: int, point: Point) -> None:
        self._down[finger] = point
        self._send("touchMove", self._down)

    def lift(self, finger: int) -> None:
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def cancel(self) -> None:
        self._down.clear()
        self._send("touchCancel", {})

    def tap(self, point: Point, finger: int = 9) -> None:
        self.press(finger, point)
        self.lift(finger)

    @contextmanager
    def holding(self, point: Point, finger: int = 0) -> Iterator[None]:
        self.press(finger, point)
        yield
        self.lift(finger)

    def _send(self, kind: str, fingers: dict[int, Point]) -> None:
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
