"""Challenges in the page, for a beginner and for a teacher."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from harness.chromium import PORTRAIT, wait_until_ready
from harness.hand_ins import CLASS_CHALLENGE, a_class, drop, on_twenty_islands, verdicts
from meadowmaker.farmhand.challenges import course
from meadowmaker.savefile import deflate
from tests.browser.panels.driver import (
    DROP,
    SAVING,
    assert_accessible,
    button,
    choose_from_menu,
    row,
    state,
)
from tests.challenges.desk import PICK, SMALL

# What a beginner types into each starter, going by its task and its hints.
FIRST_FIVE = [
    ["Control+End", "wait(10)\nharvest(x, z)"],
    ["Control+End", "plant(x, z + 1)\nplant(x - 1, z)\nplant(x, z - 1)"],
    [*["Control+Home", "End"], *["Backspace"] * 3, "length):", "ArrowDown", "End", "\nplant(x, 1)"],
    ["Control+Home", "End", "\nif look(x, 1).ripe:", "ArrowDown", "Tab"],
    [
        *[
            "Control+End",
            "Backspace",
            "\n",
            "Shift+Tab",
            'elif thing == "carrot":\nharvest(x, 1)\n',
        ],
        *["Shift+Tab", "elif thing is None:\nplant(x, 1)"],
    ],
]


@pytest.fixture
def page(page):
    yield page
    while page.locator("dialog[open]").count():
        button(page, "Close").last.dispatch_event("click")


def editor(page):
    return page.get_by_role("textbox", name="Python script")


def verdict_of_a_run(page):
    button(page, "Run").dispatch_event("click")
    return expect(page.get_by_test_id("verdict"))


def test_a_beginner_plays_the_first_five_and_the_farm_is_as_it_was(page):
    choose_from_menu(page, "Challenges")
    before = state(page)
    assert_accessible(page)
    page.get_by_role("button", name="One carrot").click()
    verdict_of_a_run(page).to_have_text("Not yet. It ended with 0 carrots, and needs 1.")
    for name, keys in zip(course.IDS, FIRST_FIVE, strict=False):
        expect(page.get_by_role("heading", name=course.built_in(name).title)).to_be_visible()
        button(page, "Hint 1 of 2").click()
        editor(page).focus()
        for key in keys:
            (page.keyboard.press if key[0].isupper() else page.keyboard.type)(key)
        verdict_of_a_run(page).to_contain_text("Passed")
        button(page, "Next challenge").click()
    assert_accessible(page)
    assert "farmhouse" not in page.evaluate("whenDrawn().then(getRenderStats)")["models"]
    button(page, "Close").click()
    drawn = page.evaluate("whenDrawn().then(getRenderStats)")["models"]
    assert {"farmer", "farmhouse", "farmhand-straw"} <= set(drawn)
    after = state(page)
    assert after == before
    assert [
        best["stars"] for best in json.loads(page.evaluate("exportSave()"))["course"]["bests"]
    ] == [3] * 5


def test_every_solution_meets_its_par_on_twenty_islands(page):
    """tests/challenges/test_course.py has what must fail. A class, below, has each way to."""
    for name in course.IDS:
        challenge = course.built_in(name)
        files = {f"{name}.py": challenge.solution, "challenge.toml": on_twenty_islands(challenge)}
        drop(page, files)
        (verdict,) = verdicts(page, 1).values()
        assert verdict.endswith("3 of 3 stars"), (name, verdict)
        button(page, "Clear").dispatch_event("click")


def test_a_class_of_thirty_is_checked_from_a_zip_and_saved_as_a_table(page):
    hand_ins, packed = a_class(), io.BytesIO()
    hand_ins["pupil-01.py"] = ("import js\njs.localStorage.clear()", "Failed")
    hand_ins["pupil-02.py"] = ("raise ValueError('<img src=x>')", "<img src=x>")
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("7b/task.toml", course.built_in(CLASS_CHALLENGE).text)
        for name, (source, _) in hand_ins.items():
            archive.writestr(f"7b/{name}", source)
    page.evaluate(DROP, [["7b.zip", list(packed.getvalue())]])
    table = verdicts(page, 30)
    assert [name for name, (_, words) in hand_ins.items() if words not in table[name]] == []
    assert_accessible(page)
    with page.expect_download() as saved:
        button(page, "Save CSV").click()
    assert saved.value.path().read_text("utf-8-sig").count('.py","yes"') == 13


def test_a_link_opens_on_a_phone_which_has_pythons_keys(open_page):
    page = open_page(f"{SAVING}#challenge={deflate(SMALL.encode())}", viewport=PORTRAIT, touch=True)
    editor(page).tap()
    page.keyboard.type("for tile in find")
    for key in '("':
        button(page, key).tap()
    page.keyboard.type("ripe")
    for key in ("right", "right", ":"):
        button(page, key).tap()
    page.keyboard.type("\nharvest(tile)")
    expect(editor(page).locator(".cm-line")).to_have_text(PICK.split("\n"))
    verdict_of_a_run(page).to_contain_text("Passed")

    button(page, "Step").dispatch_event("click")
    expect(page.get_by_test_id("script-state")).to_contain_text("Paused")
    page.reload()
    wait_until_ready(page)
    assert "farmhouse" in {each["kind"] for each in state(page)["objects"]}
    assert state(page)["resources"]["carrots"] == 0
    choose_from_menu(page, "Challenges")
    row(page, "Two carrots").click()
    expect(editor(page)).to_contain_text("harvest(tile)")
