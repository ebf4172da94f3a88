"""Under `--serve`, a saved edit reaches the screen by itself, and a mistake shows its line."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from harness.chromium import Visitor, leave_unseen, wait_until, wait_until_ready
from harness.hosting import Host
from harness.working_copy import WorkingCopy

TUNING = "py/meadowmaker/farm/tuning.py"
COW = "bootScreen.build.files['models/cow.glb'][1]"


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    with WorkingCopy(tmp_path_factory.mktemp("copy")) as copy:
        yield copy


@contextmanager
def reloading(page, *, starts=True):
    with page.expect_event("domcontentloaded"):
        yield
    if starts:
        wait_until_ready(page)


def expect_mistake(page, copy, path, line, cause):
    text = f"{path}, line {line}: {cause}"
    expect(page.locator("#live-mistakes")).to_contain_text(text)
    copy.hear(text)


def coins(page):
    return page.evaluate("getGameState().resources.coins")


def test_edits_and_mistakes_reach_a_farm_that_is_not_stored(copy, new_visitor):
    visitor = new_visitor(copy.url)
    visitor.expect_problem("is not defined|Unexpected token")
    page = visitor.open("?save=off&clock=manual&quality=low")
    page.evaluate("setGameState({resources: {coins: 77}})")

    line = copy.edit(TUNING, "FIRST_HOUR = 9", "FIRST_HOUR = = 9")
    expect_mistake(page, copy, TUNING, line, "SyntaxError")
    with reloading(page, starts=False):
        copy.edit(TUNING, "= = 9", "= nine")
    expect_mistake(page, copy, TUNING, line, "NameError")
    with reloading(page, starts=False):
        line = copy.edit("js/farm/farms.js", "SAVE_DELAY_MS = 500", "SAVE_DELAY_MS = soon")
    expect_mistake(page, copy, "js/farm/farms.js", line, "ReferenceError")
    with reloading(page, starts=False):
        copy.edit("js/farm/farms.js", "= soon", "= 500")
    with reloading(page):
        copy.edit(TUNING, "= nine", "= 15")
    assert (coins(page), page.evaluate("Math.round(getGameState().hour)")) == (77, 15)
    expect(page.locator("#live-mistakes")).to_have_count(0)

    late = "js/farm/pack-models.js"
    with reloading(page):
        line = copy.edit(late, "const AS_IT_IS =", "const AS_IT_IS = =")
    expect_mistake(page, copy, late, line, "SyntaxError")
    copy.edit(late, "= =", "=")


def test_a_stored_farm_meets_no_stale_copy_and_starts_without_the_server(tmp_path, browser, site):
    # A published site was at this address before, and left its service worker.
    with Host(site) as host:
        host.reply_to = lambda path, headers: host.responder.respond(path, headers)
        port = host.server_address[1]
        visitor = Visitor(
            browser, f"http://127.0.0.1:{port}/", viewport=(480, 320), service_workers="allow"
        )
        leave_unseen(visitor)
        page = visitor.open("?clock=manual&quality=low")
        page.evaluate("setGameState({resources: {coins: 77}})")
        page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    with visitor, WorkingCopy(tmp_path, "--port", str(port)) as copy:
        page.reload()
        page.locator("script[data-edition]").wait_for(state="attached")
        wait_until_ready(page)
        wait_until(page, "caches.keys().then(names => names.some(n => n.includes('start')))")
        cow = page.evaluate(COW)
        with reloading(page):
            copy.edit(TUNING, "FIRST_HOUR = 9", "FIRST_HOUR = 15")
        assert (coins(page), page.evaluate("Math.round(getGameState().hour)")) == (77, 15)
        with reloading(page):
            copy.edit("css/base.css", "/*", "html { order: 7; } /*")
        expect(page.locator("html")).to_have_css("order", "7")
        with reloading(page):
            recipe = "def cow() -> Shapes:"
            more = f"{recipe}\n    yield box(0.3, 0.3, 0.3, p.RED).at(y=1.5)"
            copy.edit("py/meadowmaker/art/recipes/animals.py", recipe, more)
        assert page.evaluate(COW) != cow
        expect(page.get_by_text("A new version is ready")).to_have_count(0)

        page.evaluate("whenDrawn()")
        copy.stop()
        page.reload()
        wait_until_ready(page)
        assert coins(page) == 77
