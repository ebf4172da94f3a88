"""Starting the game is slow, so these tests share two pages and each puts a new farm in them."""

import pytest
from playwright.sync_api import expect

from harness.chromium import NARROW, Visitor, leave_unpainted
from harness.farm_page import FarmPage
from tests.browser.panels.driver import (
    NOT_SAVING,
    SAVING,
    SMALL,
    button,
    close_dialogs,
    load,
    new_save,
    row,
)

RESET = """() => {
    document.querySelectorAll(".notice-close").forEach((close) => close.click());
    const press = (selector) => [...document.querySelectorAll(selector)].at(-1)?.click();
    const confirm = () => press("[role=alertdialog] .sheet-actions :nth-child(2)");
    press("#visit button:first-of-type");
    confirm();
}"""
OTHER_FARMS = ".farm[aria-current=false] [aria-label^=Delete]"


def shared_page(browser, host, path, **options):
    with Visitor(browser, host.url, **options) as visitor:
        leave_unpainted(visitor)
        page = visitor.open(path)
        FarmPage(page).draw_only_on_demand()
        yield visitor, page


def with_a_new_farm(visitor, page):
    close_dialogs(page)
    page.evaluate(RESET)
    expect(page.locator("#visit")).to_have_count(0)
    for name in ("Menu", "My farms"):
        row(page, name).dispatch_event("click")
    for left in reversed(range(page.locator(OTHER_FARMS).count())):
        page.locator(OTHER_FARMS).first.dispatch_event("click")
        button(page, "Delete").dispatch_event("click")
        expect(page.locator(OTHER_FARMS)).to_have_count(left)
    close_dialogs(page)
    page.evaluate("document.activeElement.blur()")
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
