from itertools import combinations

import pytest

from meadowmaker.farm.content import TOOLBAR
from tests.support.chromium import serious_axe_findings
from tests.support.farm_page import Fingers
from tests.support.farms import rich_farm
from tests.support.quest_run import TouchPlayer, play_the_five_quests

SIZES = [
    (320, 480),
    (320, 568),
    (390, 844),
    (480, 320),
    (480, 400),
    (559, 545),
    (568, 320),
    (844, 390),
    (768, 1024),
    (1280, 720),
]
BOXES = """() => [...document.querySelectorAll("#stats, #toolbar, #hud button:not(.tool)")]
    .filter((part) => part.offsetParent)
    .map((part) => ({
        name: part.id || part.dataset.holds,
        ...part.getBoundingClientRect().toJSON(),
    }))"""


@pytest.fixture
def fingers(phone):
    return Fingers(phone.page)


def test_the_five_quests_can_be_played_by_touch(phone):
    play_the_five_quests(TouchPlayer(phone))


def test_one_thumb_walks_while_the_other_builds_and_picks_tools(phone, fingers):
    with fingers.holding(phone.button("Right")):
        fingers.tap(phone.button("Build"))
        phone.advance(0.5)
        fingers.tap(phone.button("Tool"))
        assert phone.state["selectedTool"] == "plant"
        fingers.tap(phone.button("Path"))
        phone.advance(0.5)
    state = phone.state
    assert "1,0" in state["soil"]
    assert state["selectedTool"] == "path"
    assert phone.position == pytest.approx((4.5, 0))


def test_a_thumb_slides_between_arrows_and_through_the_diagonal(phone, fingers):
    (up_x, up_y), (left_x, left_y) = phone.button("Up"), phone.button("Left")
    facing = "Object.values(getGameState().player.facing).join()"
    with fingers.holding((up_x, up_y)):
        fingers.move(0, (left_x, up_y))
        phone.page.wait_for_function(f"{facing} === '-1,-1'")
        fingers.move(0, (left_x, left_y))
        phone.page.wait_for_function(f"{facing} === '-1,0'")


def test_a_cancelled_touch_stops_the_farmer(phone, fingers):
    fingers.press(0, phone.button("Down"))
    fingers.cancel()
    phone.advance(1)
    assert phone.position == (0, 0)


def test_a_tap_builds_on_its_tile_once(phone, fingers):
    fingers.tap(phone.tile(2, 0))
    state = phone.state
    assert "2,0" in state["soil"]
    assert "plant" in state["message"].lower()


def test_a_finger_drags_a_row(phone, fingers):
    with fingers.holding(phone.tile(-1, 1)):
        fingers.move(0, phone.tile(3, 1))
    assert {f"{x},1" for x in range(-1, 4)} <= set(phone.state["soil"])


def test_a_pinch_zooms_and_builds_nothing(phone, fingers):
    soil = phone.state["soil"]
    with fingers.holding((100, 560), finger=0), fingers.holding((300, 560), finger=1):
        fingers.move(0, (150, 560))
        fingers.move(1, (250, 560))
    phone.settle()
    assert phone.page.evaluate("app.world.rig.zoom") == pytest.approx(2, rel=0.05)
    assert phone.state["soil"] == soil
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_quick_taps_and_long_presses_are_kept_from_the_browser(phone):
    kept = """(id) => ["touchstart", "contextmenu"].every((type) => !document.getElementById(id)
        .dispatchEvent(new Event(type, { bubbles: true, cancelable: true })))"""
    for control in ("meadow", "pad", "build-button", "do-button", "tool-button"):
        assert phone.page.evaluate(kept, control), control
    assert phone.page.evaluate("getComputedStyle(hud).userSelect") == "none"


def test_the_tool_button_goes_round_and_brings_each_tool_into_view(phone, fingers):
    for tool in [*list(TOOLBAR)[1:], "hoe"]:
        fingers.tap(phone.button("Tool"))
        assert phone.state["selectedTool"] == tool
        assert 20 < phone.button(tool.title())[0] < 370


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_nothing_overlaps_and_every_target_fits_a_thumb(phone, width, height):
    phone.load(rich_farm())
    phone.command("select", tool="well")
    for command in ({"x": 1, "z": -1}, {"x": 2, "z": -1}):
        assert phone.command("build", **command)["ok"]
    phone.command("undo")
    phone.page.set_viewport_size({"width": width, "height": height})

    boxes = phone.page.evaluate(BOXES)
    assert {"up", "build-button", "redo-button", "rotate-button"} <= {box["name"] for box in boxes}
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44, box
        assert 0 <= box["left"] <= box["right"] <= width, box
        assert 0 <= box["top"] <= box["bottom"] <= height, box
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert across < 0.1 or down < 0.1, (one["name"], other["name"])


def test_the_hud_is_accessible(phone):
    assert serious_axe_findings(phone.page) == []
    assert phone.page.get_by_test_id("message").get_attribute("aria-live") == "polite"
