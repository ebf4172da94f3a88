"""Starting a page is slow, so a module's tests share two, and each gets a new farm in them."""

import pytest

from harness.chromium import PORTRAIT, Visitor, leave_unseen
from harness.farm_page import QUIET, FarmPage
from meadowmaker.farm import Game

SMALL_DESKTOP = (900, 560)


@pytest.fixture(scope="module")
def drawing():
    """A module about the picture makes this "on demand" or "every frame"."""
    return "never"


def shared_page(browser, host, drawing, **options):
    with Visitor(browser, host.url, **options) as visitor:
        if drawing == "never":
            leave_unseen(visitor)
        farm = FarmPage(visitor.open(QUIET))
        farm.settle()
        if drawing != "every frame":
            farm.draw_only_on_demand()
        yield visitor, farm, farm.page.viewport_size


def with_a_new_farm(visitor, farm, viewport):
    farm.page.set_viewport_size(viewport)
    farm.load(Game.new(seed=7).farm)
    # The usual view is twice as far as the closest.
    farm.zoom(0.001)
    farm.zoom(2)
    farm.page.evaluate("document.activeElement.blur()")
    yield farm
    visitor.check()


@pytest.fixture(scope="module")
def desktop_page(browser, host, drawing):
    yield from shared_page(browser, host, drawing, viewport=SMALL_DESKTOP)


@pytest.fixture(scope="module")
def phone_page(browser, host, drawing):
    yield from shared_page(browser, host, drawing, viewport=PORTRAIT, touch=True)


@pytest.fixture
def desktop(desktop_page):
    yield from with_a_new_farm(*desktop_page)


@pytest.fixture
def phone(phone_page):
    yield from with_a_new_farm(*phone_page)
