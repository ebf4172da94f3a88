import pytest

from harness.chromium import DESKTOP, Visitor, leave_unpainted
from harness.hollow_stand_in import WITHOUT_WEBGL
from tests.browser.hollow.driver import UNSAVED_PAGE


@pytest.fixture(scope="module")
def _lasting_tab(browser, host):
    with Visitor(browser, host.url) as visitor:
        leave_unpainted(visitor)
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
