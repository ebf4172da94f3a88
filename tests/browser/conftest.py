"""Browser tests get the real site under a sub-path, and fail on any error in the page."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from harness.chromium import PATIENCE_MS, Visitor, chromium, leave_unseen
from harness.hosting import Host
from meadowmaker.site import build_site
from tests.browser.imports.makers import compressed, quartered, textured_card

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site():
    return build_site()


@pytest.fixture(scope="session")
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def farm_url(host):
    return host.url


@pytest.fixture(scope="session")
def squeezed(tmp_path_factory):
    """A quartered card, and its picture, in each kind of compression."""
    folder = tmp_path_factory.mktemp("compressed")
    return compressed(folder, textured_card(quartered()).glb(), quartered())


@pytest.fixture(scope="package")
def browser():
    """For this folder only: Playwright holds the thread's event loop, which other tests need."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_visitor(browser, host):
    """Makes a `Visitor`, with its options. `base_url` sends it to another server.

    Only one that `is_seen` has pixels to look at.
    A page goes on loading once it is playable, so its server must outlast it:
    `with Host() as host, new_visitor:` sends the visitors away first.
    """

    class Visitors(ExitStack):
        def __call__(self, base_url=host.url, *, is_seen=False, **options):
            visitor = self.enter_context(Visitor(browser, base_url, **self.defaults | options))
            if not is_seen:
                leave_unseen(visitor)
            return visitor

    with Visitors() as visitors:
        visitors.defaults = {}
        yield visitors


@pytest.fixture
def open_page(new_visitor):
    """`open_page("index.html?clock=manual", viewport=PORTRAIT, touch=True)`, in a new profile."""

    def open_page(path="", *, wait=True, **options):
        return new_visitor(**options).open(path, wait=wait)

    return open_page
