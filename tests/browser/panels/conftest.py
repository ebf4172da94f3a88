"""Starting the game is slow, so these tests share two pages and each puts a new farm in them."""

import pytest

from tests.browser.panels.driver import (
    NOT_SAVING,
    SAVING,
    SMALL,
    close_dialogs,
    load,
    new_save,
)
from tests.support.chromium import NARROW, Visitor, chromium
from tests.support.farm_page import FarmPage

RESET = """async () => {
    document.querySelectorAll(".notice-close").forEach((close) => close.click());
    document.activeElement.blur();
    app.farms.goHome();
    for (const {id} of app.farms.saves.list()) {
        if (id !== app.farms.saves.currentId) await app.farms.remove(id);
    }
}"""


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


def shared_page(browser, host, path, **options):
    with Visitor(browser, host.url, **options) as visitor:
        page = visitor.open(path)
        FarmPage(page).draw_only_on_demand()
        yield visitor, page


def with_a_new_farm(visitor, page):
    close_dialogs(page)
    page.evaluate(RESET)
    load(page, new_save())
    yield page
    visitor.check()


@pytest.fixture(scope="package")
def shared_laptop(browser, host):
    permissions = ["clipboard-read", "clipboard-write"]
    yield from shared_page(browser, host, SAVING, viewport=SMALL, permissions=permissions)


@pytest.fixture(scope="package")
def shared_phone(browser, host):
    yield from shared_page(browser, host, NOT_SAVING, viewport=NARROW, touch=True)


@pytest.fixture
def laptop(shared_laptop):
    """Played by keyboard, on its side, with storage."""
    yield from with_a_new_farm(*shared_laptop)


@pytest.fixture
def phone(shared_phone):
    """Played by touch, upright, on the smallest screen, with `save=off`."""
    yield from with_a_new_farm(*shared_phone)
