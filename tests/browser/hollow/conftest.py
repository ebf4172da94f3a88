import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hollow.driver import UNSAVED_PAGE, WITHOUT_WEBGL
from tests.support.chromium import ARGUMENTS, DESKTOP, PATIENCE_MS, Visitor, find_chromium

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    """The page is mostly HTML, which an emulated graphics chip composites very slowly."""
    with sync_playwright() as playwright:
        arguments = [*ARGUMENTS, "--disable-gpu-compositing"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def _lasting_tab(browser, host):
    with Visitor(browser, host.url) as visitor:
        yield visitor, visitor.open(UNSAVED_PAGE)


@pytest.fixture
def page(_lasting_tab):
    """One page for a whole module, because a start costs more than most tests do."""
    visitor, page = _lasting_tab
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    yield page
    visitor.check()


@pytest.fixture
def flat_visitor(new_visitor):
    """Like `new_visitor`, without WebGL. That starts sooner, for tests that are not about looks."""

    def flat_visitor(*arguments, **options):
        visitor = new_visitor(*arguments, **options)
        visitor.context.add_init_script(WITHOUT_WEBGL)
        return visitor

    return flat_visitor
