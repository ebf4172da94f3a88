"""Gamepads as they really are: unknown layouts, stuck buttons and loose cables."""

import pytest
from playwright.sync_api import expect

A, B, X, BUMPER, STICK_PRESS, UP = 0, 1, 2, 5, 10, 12

NO_PADS = """async () => {
    window.pads = [null];
    navigator.getGamepads = () => pads;
    const frame = () => new Promise(requestAnimationFrame);
    window.twoFrames = () => frame().then(frame);
    dispatchEvent(new Event("gamepadconnected"));
    // The panels' reader loads with the first pad.
    await import(bootScreen.assetUrl("js/ui/gamepad.js"));
    await twoFrames();
}"""
PLUG_IN = """([mapping, axes, down]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    window.pad = { id: "Pad", index: pads.length, connected: true, mapping, axes, buttons };
    pads.push(pad);
    dispatchEvent(new Event("gamepadconnected"));
    return twoFrames();
}"""


class Hands:
    def __init__(self, farm):
        self.farm = farm

    def plug_in(self, mapping="standard", axes=(0, 0), down=()):
        self.farm.page.evaluate(PLUG_IN, [mapping, list(axes), list(down)])

    def do(self, script):
        self.farm.page.evaluate(f"{script}; twoFrames()")

    def hold(self, button):
        self.do(f"pad.buttons[{button}].pressed = true")

    def press(self, button):
        self.hold(button)
        self.do(f"pad.buttons[{button}].pressed = false")

    def walks(self):
        before = self.farm.position
        self.farm.advance(0.2)
        return self.farm.position != before


@pytest.fixture
def hands(desktop):
    desktop.page.evaluate(NO_PADS)
    return Hands(desktop)


def test_a_gamepad_moves_builds_does_and_changes_tool(desktop, hands):
    hands.plug_in()
    hands.do("pad.axes[1] = -1")
    desktop.advance(0.5)
    hands.do("pad.axes[1] = 0")
    for button in (A, X, BUMPER):
        hands.press(button)
    state = desktop.state
    assert desktop.position == pytest.approx((0, -2.25))
    assert "0,-3" in state["soil"]
    assert (state["resources"]["carrots"], state["selectedTool"]) == (1, "plant")


@pytest.mark.parametrize("first_seen", [(-1, 1), (0, 0)])
def test_pedals_and_switches_never_walk_the_farmer(hands, first_seen):
    hands.plug_in(mapping="", axes=first_seen)
    hands.do("pad.axes = [-1, 1]")
    assert not hands.walks()
    hands.do("pad.axes = [1, -1]")
    hands.hold(UP)
    assert not hands.walks()


def test_a_pad_of_unknown_layout_plays_once_its_stick_has_sprung_back(desktop, hands):
    hands.plug_in(mapping="")
    hands.press(BUMPER)
    assert desktop.state["selectedTool"] == "plant"
    hands.do("pad.axes[0] = 1")
    hands.do("pad.axes[0] = 0")
    desktop.page.evaluate("new Promise(done => setTimeout(done, 400)).then(twoFrames)")
    hands.do("pad.axes = [0, -1]")
    assert not hands.walks()
    hands.do("pad.axes = [1, 0]")
    assert hands.walks()


def test_what_is_stuck_counts_only_once_it_is_let_go_and_spoils_no_other_pad(desktop, hands):
    hands.plug_in(axes=(1, 0), down=[UP, BUMPER])
    assert not hands.walks()
    assert desktop.state["selectedTool"] == "hoe"
    hands.do("pad.axes[0] = 0")
    hands.do("pad.axes[0] = 1")
    assert hands.walks()

    hands.plug_in()
    hands.press(BUMPER)
    assert desktop.state["selectedTool"] == "plant"


@pytest.mark.parametrize(
    "loss", ["pads.pop()", "pad.connected = false", "dispatchEvent(new Event('blur'))"]
)
def test_a_pad_that_is_lost_while_held_stops_the_farmer_and_presses_nothing(desktop, hands, loss):
    hands.plug_in()
    hands.do("pad.axes[1] = -1")
    hands.hold(STICK_PRESS)
    desktop.page.evaluate("() => { window.clicks = 0; onclick = () => clicks++; }")
    assert hands.walks()
    hands.do(loss)
    assert not hands.walks()
    assert desktop.page.evaluate("clicks") == 0


def test_a_button_that_is_still_down_when_a_panel_closes_does_not_act_on_the_farm(desktop, hands):
    hands.plug_in()
    hands.press(STICK_PRESS)
    expect(desktop.page.locator("dialog[open]")).to_have_count(1)
    hands.hold(BUMPER)
    desktop.page.keyboard.press("Escape")
    expect(desktop.page.locator("dialog[open]")).to_have_count(0)
    hands.do("null")
    assert desktop.state["selectedTool"] == "hoe"


def test_a_gamepad_makes_and_collects_flour(desktop, hands):
    mill = {"kind": "windmill", "x": 0, "z": -2}
    desktop.scene(clear=True, questsDone=5, resources={"wheat": 3}, objects=[mill])
    hands.plug_in()
    hands.press(X)
    expect(desktop.page.get_by_role("button", name="Make 1 flour")).to_be_focused()
    hands.press(A)
    hands.press(B)
    expect(desktop.page.locator("dialog[open]")).to_have_count(0)
    desktop.advance(600)
    hands.press(X)
    assert desktop.state["resources"]["flour"] == 1
