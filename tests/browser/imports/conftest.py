"""Starting the game is slow, so these tests share a page, and each puts a new farm in it."""

import pytest

from harness.chromium import Visitor, leave_unpainted
from tests.browser.imports.driver import ADDRESS, VIEWPORT, Meadow
from tests.browser.panels.driver import close_dialogs


@pytest.fixture(scope="package")
def shared_visit(browser, host):
    with Visitor(browser, host.url, viewport=VIEWPORT) as visitor:
        leave_unpainted(visitor)
        meadow = Meadow(visitor.open(ADDRESS))
        meadow.draw_only_on_demand()
        yield visitor, meadow


@pytest.fixture
def meadow(shared_visit):
    visitor, meadow = shared_visit
    meadow.start_afresh()
    yield meadow
    close_dialogs(meadow.page)
    meadow.page.evaluate("document.querySelectorAll('.notice-close').forEach((x) => x.click())")
    visitor.check()
