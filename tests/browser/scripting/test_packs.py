"""The example pack is built, published and played, beside packs that fail, and with no server."""

import pytest
from playwright.sync_api import expect

from harness.chromium import Visitor, leave_unseen, wait_until
from harness.farm_page import FarmPage
from harness.hosting import Host
from meadowmaker.site import build_site
from meadowmaker.site.packs import with_packs
from meadowmaker.site.sources import read_sources
from tests.browser.imports.makers import quartered, textured_card
from tests.browser.panels.driver import SAVING, SMALL, button, choose_from_menu, load, notice, state
from tests.support.packs import ORCHARD, build_wheel, small_wheel

CLASH = "ROWS = [decoration('well', '', coins=1), decoration('mushroom', '', coins=1)]"
POSTER = "ROWS = [decoration('poster', '', coins=1)]"
PLANTING = "build('apple-tree', 3, 6); harvest(1, -3); sell(); build('poster', 3, 4)"


@pytest.fixture(scope="module")
def site_with_packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    wheels = [
        build_wheel(ORCHARD, folder),
        small_wheel(folder, "posters", POSTER, models={"poster": textured_card(quartered()).glb()}),
        small_wheel(folder, "broken", "1 / 0"),
        small_wheel(folder, "native", "", tag="cp311-cp311-win_amd64"),
        small_wheel(folder, "clashing", CLASH),
    ]
    # The command refuses a broken pack, but one can still fail only in a page.
    return build_site(sources=with_packs(read_sources(), wheels))


@pytest.fixture(scope="module")
def offline_page(browser, site_with_packs):
    """The second visit, once the server has gone. The first ran a script."""
    with Host(site_with_packs) as host:
        visitor = Visitor(browser, host.url, viewport=SMALL, service_workers="allow")
        leave_unseen(visitor)
        first = visitor.open(SAVING)
        result = first.evaluate("source => runScript(source)", PLANTING)
        assert result == {"ok": True, "output": "", "error": None}
        first.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        wait_until(first, "Object.values(localStorage).some(text => text.includes('poster'))")
        visitor.context.new_cdp_session(first).send("Network.clearBrowserCache")
        first.close()
    with visitor:
        yield FarmPage(visitor.open(SAVING)).page


def test_each_failed_pack_is_named_and_none_of_it_is_in_the_game(offline_page):
    expect(notice(offline_page).get_by_role("alert")).to_contain_text(
        [
            "“broken” was left out. Its code failed: ZeroDivisionError",
            "“native” was left out. It could not be installed",
            '“clashing” was left out. The name "well" is already in use.',
        ]
    )
    assert "mushroom" not in state(offline_page)["unlocked"]


def test_the_orchard_is_played_and_outlasts_a_site_without_it(offline_page, page):
    offline_page.evaluate("document.querySelectorAll('.notice-close').forEach(x => x.click())")
    farm = FarmPage(offline_page)
    offline_page.keyboard.press("b")
    offline_page.get_by_role("tab", name="Catalogue").click()
    offline_page.get_by_text("Orchard", exact=True).click()
    offline_page.get_by_role("button", name="Apple tree").click()
    assert farm.command("build", x=1, z=1)["ok"]
    farm.advance(60)
    assert "meadow-orchard/apple-tree-ripe" in farm.settle()["models"]
    offline_page.keyboard.press("f")
    assert farm.state["resources"]["apples"] == 3

    load(page, offline_page.evaluate("exportSave()"))
    expect(page.get_by_test_id("message")).to_contain_text("Missing content pack: meadow-orchard")
    FarmPage(page).settle()
    load(offline_page, page.evaluate("exportSave()"))
    assert farm.command("harvest", x=3, z=6)["ok"]
    assert farm.state["resources"]["apples"] == 6


def test_a_model_from_another_program_is_drawn_too(offline_page):
    farm = FarmPage(offline_page)
    farm.scene(objects=[{"kind": "poster", "x": -1, "z": 1}])
    assert "posters/poster" in farm.settle()["models"]


def test_the_editor_and_scripts_work_offline(offline_page):
    choose_from_menu(offline_page, "Code")
    source = "import fractions\nprint(len(find('apple tree')) > 0)"
    offline_page.get_by_role("textbox", name="Python script").fill(source)
    button(offline_page, "Run").dispatch_event("click")
    expect(offline_page.get_by_test_id("script-output")).to_have_text("True")


def test_the_gallery_shows_their_models(new_visitor, site_with_packs):
    with Host(site_with_packs) as host, new_visitor:
        page = new_visitor(host.url, reduced_motion="reduce").open("gallery.html")
        for name in ("meadow-orchard/cider-press", "posters/poster"):
            page.get_by_label("Find a model").fill(name)
            expect(page.locator(f'[data-model="{name}"] .facts')).to_contain_text("triangles")
