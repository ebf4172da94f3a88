import io
import json
from random import Random

import pytest
from PIL import Image

from harness.farm_page import QUIET, FarmPage, Fingers, break_rotating
from meadowmaker.farm import run, snapshot
from meadowmaker.farm.replays.files import play_replay

SCENE = {
    "level": 26,
    "questsDone": 5,
    "hour": 17,
    "resources": {"coins": 900, "carrots": 9},
    "objects": [{"kind": "windmill", "x": -4, "z": 2}],
    "animals": [{"kind": "sheep", "x": 2, "z": 0}],
}
SCRIPT = "for side in ('west', 'north'):\n    face(side)\n    wait(0.2)"


def test_random_play_on_the_real_clock_ends_the_same_under_cpython(open_page):
    farm = FarmPage(open_page("index.html?seed=7&quality=low", viewport=(900, 600), touch=True))
    page, luck, fingers = farm.page, Random(7), Fingers(farm.page)
    farm.draw_only_on_demand()
    page.evaluate("setScene", SCENE)
    page.evaluate("source => void (window.script = runScript(source))", SCRIPT)
    for _ in range(25):
        held = luck.choice("wasde")
        page.keyboard.down(held)
        page.keyboard.press(luck.choice("12357xfzyc"))
        pixel = luck.randint(300, 600), luck.randint(250, 400)
        if luck.random() < 0.5:
            page.mouse.click(*pixel, button=luck.choice(["left", "left", "right"]))
        else:
            with fingers.holding(farm.button(luck.choice(["Up", "Left", "Down", "Right"]))):
                fingers.tap(pixel)
        page.keyboard.up(held)
        # Do may have opened a panel.
        page.keyboard.press("Escape")
    assert page.evaluate("script")["ok"]
    text, state = page.evaluate("[exportReplay(), getGameState()]")

    game = play_replay(text)
    assert game.farm.tick > 0
    assert snapshot(game) == state
    assert game.farm.farmer.history.done
    assert "farmhand" in game.farm.players

    stored = "Object.keys(localStorage).filter((key) => key.endsWith(' save'))"
    slots = page.evaluate(stored)
    again = "text => [importReplay(text), gameCommand({type: 'undo'}).message]"
    assert page.evaluate(again, text) == [state, run(game, {"type": "undo"}).message]
    assert page.evaluate(stored) == slots
    page.get_by_role("button", name="Go home").wait_for()


def test_the_same_scene_gives_the_same_picture_once_it_is_drawn(open_page):
    def picture():
        page = open_page(QUIET, viewport=(640, 400), is_seen=True)
        dress = "gameCommand({type: 'dress', look: {hat: 'cap'}})"
        page.evaluate(f"scene => (setScene(scene), {dress}, whenDrawn())", SCENE)
        models = page.evaluate("getRenderStats()")
        shot = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).tobytes()
        assert (
            page.evaluate("whenDrawn().then(getRenderStats)")["geometries"] == models["geometries"]
        )
        return shot

    assert picture() == picture()


def test_events_reach_the_page_and_a_listener_may_answer(desktop):
    heard = desktop.page.evaluate(
        """async () => {
            const heard = [], { next } = getEvents(0);
            const answer = ({ detail }) => {
                heard.push(detail);
                if (detail.type === "dig") gameCommand({ type: "undo" });
            };
            addEventListener("gameevent", answer);
            gameCommand({ type: "build" });
            await whenDrawn();
            removeEventListener("gameevent", answer);
            return [heard, getEvents(next).events];
        }"""
    )
    assert [event["type"] for event in heard[0]] == ["dig", "undo"]
    assert heard[0] == heard[1]


def test_an_unexpected_error_offers_a_report_that_leads_up_to_it(new_visitor):
    visitor = new_visitor()
    page = visitor.open(QUIET)
    visitor.expect_problem("ZeroDivisionError")
    break_rotating(page)
    page.keyboard.press("e")
    with pytest.raises(Exception, match="ZeroDivisionError"):
        page.evaluate("gameCommand({type: 'rotate'})")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a bug report").click()
    text = download.value.path().read_text()
    assert json.loads(text)["format"] == "meadow-maker-replay"
    state = snapshot(play_replay(text))
    assert ("0,-1" in state["soil"], state["placingTurn"]) == (True, 1)
