"""The story's sheet, the order board and the welcome back, with no browser."""

import pytest

from meadowmaker.browser.farm import hud_parts, interface, page, session
from meadowmaker.browser.farm.panels import shop
from meadowmaker.farm import api
from meadowmaker.farm.words import tale
from tests.support.flows import finish
from tests.support.surface import elements, text_of


def read(screen):
    """With the open tab's page, which otherwise goes by its name."""
    pages = (
        each for each, _ in elements(screen.shown) if each["attributes"].get("role") == "tabpanel"
    )
    return " ".join([screen.text, *map(text_of, pages)])


def stage(**scene):
    api.set_scene(session.current().game, scene)


def test_the_hud_opens_the_story_only_once_it_has_begun(screen, farm):
    def controls():
        session.current().news()
        hud_parts.draw()
        return [name for name, _ in screen.controls()]

    assert "Story" not in controls()
    stage(chapter=0)
    assert "Story" in controls()
    screen.press("Story")
    assert tale.PROLOGUE in read(screen)
    assert "Pim Needs a cottage 0 of 1 hearts" in read(screen)


def test_a_finished_bundle_tells_its_piece_of_the_tale(screen, farm):
    stage(chapter=0, resources={"flour": 9})
    finish(interface.open_story())
    assert "4 to give" in read(screen)
    screen.press("Give what I have")
    assert tale.BUNDLES["paste"] in read(screen)
    screen.press("Give what I have")
    assert "You have nothing that the old market needs" in read(screen)
    assert farm.goods["flour"] == 5


def test_the_next_step_has_a_shortcut(screen, farm):
    stage(chapter=0, resources={"coins": 500})
    finish(interface.open_story())
    screen.press("Place one")
    assert (screen.titles, farm.farmer.tool) == ([], "cottage")


@pytest.mark.parametrize("done", range(7))
def test_a_restoration_is_shown_on_the_meadow_and_then_told(screen, farm, done):
    stage(chapter=done, friendship=dict.fromkeys(farm.content.residents, 150))
    stage(resources=farm.chapter_needs())
    chapter = farm.chapter
    finish(interface.open_story())
    screen.press(chapter.text)
    assert interface.page.begin.call_args.args[0] == "look-at"
    assert screen.titles == ["The festival" if done == 6 else f"End of chapter {done + 1}"]
    assert tale.CHAPTERS[chapter.id].ending in read(screen)
    finish(interface.open_story("tale"))
    assert tale.CHAPTERS[chapter.id].note in read(screen)


def test_after_the_story_the_sheet_opens_on_the_collection(screen, farm):
    stage(chapter=7)
    farm.progress.tallies.update({"got:carrots": 60, "fairs": 1})
    finish(interface.open_story())
    assert "Carrots 2 of 3 stars 60/250" in read(screen)
    assert "Spring 1 of 1 stars Held 1 time" in read(screen)


def test_a_declined_order_says_when_the_next_comes(screen, farm):
    stage(chapter=0)
    finish(shop.show("orders"))
    screen.press("Decline")
    assert "That order arrives in 3 min." in read(screen)
    assert sum(name.startswith("Decline") for name, _ in screen.controls()) == 2


@pytest.mark.parametrize(("seconds", "is_greeted"), [(60, False), (8 * 3600, True)])
def test_a_long_absence_ends_with_what_happened_meanwhile(screen, farm, seconds, is_greeted):
    stage(chapter=0, objects=[{"kind": "windmill", "x": 6, "z": 6, "queue": ["flour"] * 3}])
    for elapsed in (seconds, 0, 0):
        page.frame(elapsed, 0, True)
    assert ("story" in screen.notices) == is_greeted
    if is_greeted:
        assert "your workshops made 3 things and 2 harvests ripened" in screen.notices["story"]
        assert not screen.titles
        screen.accept("story")
        assert "Ready at the workshops 3 flour" in read(screen)


@pytest.mark.parametrize(("kind", "title"), [("balloon", "Shop"), ("market-ruin", "Story")])
def test_a_click_on_a_carrier_or_a_ruin_opens_its_sheet(screen, farm, kind, title):
    stage(chapter=0, clear=True, objects=[{"kind": kind, "x": 6, "z": 6}])
    assert session.current().run({"type": "use", "x": 6, "z": 6}).ok
    opened = farm.news.events.since(0)[-1]
    finish(interface.open_thing(*opened.at))
    assert (opened.name, screen.titles) == ("open", [title])


def test_every_panel_that_is_prepared_ahead_exists(monkeypatch):
    names = [*interface._UNPREPARED]
    monkeypatch.setattr(interface, "_UNPREPARED", [*names])
    steps = [interface.prepare_a_panel() for _ in names]
    assert steps == [True] * (len(names) - 1) + [False]
