"""Starting the game is slow, so most of these tests share one page."""

import pytest

from harness.chromium import Visitor, leave_unseen
from harness.farm_page import FarmPage
from harness.hosting import Host
from tests.browser.panels.driver import SAVING, SMALL, load, new_save


@pytest.fixture(scope="package")
def shared_page(browser, site):
    """On the usual host, whose content security policy must let the worker run."""
    with Host(site) as host, Visitor(browser, host.url, viewport=SMALL) as visitor:
        leave_unseen(visitor)
        farm = FarmPage(visitor.open(SAVING))
        farm.draw_only_on_demand()
        yield visitor, farm.page, list(host.requests)


@pytest.fixture
def page(shared_page):
    """With a new farm in it."""
    visitor, page, _ = shared_page
    load(page, new_save())
    yield page
    page.evaluate("stopScript()")
    visitor.check()
