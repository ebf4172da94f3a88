"""The plugin's farm page, with a way inside for benchmarks and for tests of the renderer."""

import io

from PIL import Image
from playwright.sync_api import Page

from meadowmaker.testing import farm_page
from meadowmaker.testing.farm_page import QUIET, Fingers, Point

__all__ = ["QUIET", "FarmPage", "Fingers", "Point", "break_rotating"]

_LOOK_INSIDE = """async () => {
    const main = document.querySelector('script[src$="farm/main.js"]');
    window.app = await (await import(main.src)).running;
}"""
_DRAW_ONLY_ON_DEMAND = """() => {
    app.loop.before.push(() => {
        app.world.draw = app.world.arrange;
        queueMicrotask(() => delete app.world.draw);
    });
}"""
_BREAK_ROTATING = """async () => {
    const source = document.querySelector('script[src$="boot/python.js"]').src;
    (await (await import(source)).interpreter).runPython(
        "from meadowmaker.farm.commands import Rotate\\nRotate.perform = lambda *_: 1 / 0");
}"""


def break_rotating(page: Page) -> None:
    """Plants a bug in the rules: the `rotate` command then raises ZeroDivisionError."""
    page.evaluate(_BREAK_ROTATING)


class FarmPage(farm_page.FarmPage):
    """Also puts the page's parts in `window.app`."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        page.evaluate(_LOOK_INSIDE)

    def draw_only_on_demand(self) -> None:
        """Frames still place everything, but leave the slow pixels to `settle` and `drawNow`."""
        self.page.evaluate(_DRAW_ONLY_ON_DEMAND)

    def picture(self) -> Image.Image:
        assert not self.page.evaluate("'unpainted' in window"), "this page is left blank"
        self.settle()
        return Image.open(io.BytesIO(self.page.screenshot(scale="css"))).convert("RGB")
