"""What the page does before Python is up, and when nobody is playing."""

from playwright.sync_api import expect

from harness.chromium import wait_until_ready
from harness.farm_page import FarmPage, Fingers

PICTURES = "Object.keys(localStorage).filter((key) => key.endsWith(' picture'))"
# On a clock of the test's own, so that no real frame rate matters.
FRAMES_DRAWN = """([ticks, isStirred]) => {
    let drawn = 0;
    const { draw } = app.world;
    app.world.draw = () => drawn++;
    for (let tick = 0; tick < ticks; tick++) {
        if (isStirred) dispatchEvent(new Event("wheel"));
        nextFrame();
    }
    app.world.draw = draw;
    return drawn;
}"""
OWN_CLOCK = """() => new Promise((resolve) => {
    let now = performance.now(), waiting = [];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => resolve(waiting.push(callback));
    window.nextFrame = () => {
        now += 1000 / 60;
        for (const callback of waiting.splice(0)) callback(now);
    };
})"""


def held_at_the_start(visitor, path):
    """The page, and a function that lets Python arrive."""
    held = []
    visitor.context.route(
        "**/python_stdlib.zip.deflated", lambda route: held.append(route), times=1
    )
    page = visitor.open(path, wait=False)
    expect(page.locator(".boot-picture")).to_be_visible()

    def go_on():
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()
        wait_until_ready(page)

    return page, go_on


def test_a_picture_and_the_pad_wait_for_python_and_what_is_held_then_acts(new_visitor):
    visitor = new_visitor(viewport=(390, 664), touch=True, is_seen=True)
    page, go_on = held_at_the_start(visitor, "index.html?seed=7")
    assert page.locator(".boot-picture").get_attribute("src").endswith("new-farm-tall.jpg")
    box, fingers = page.get_by_role("button", name="Down").bounding_box(), Fingers(page)
    page.wait_for_load_state("domcontentloaded")
    page.keyboard.press("a")
    page.keyboard.down("d")
    with fingers.holding((box["x"] + 20, box["y"] + 20)):
        go_on()
        page.wait_for_function("getGameState().player.x > 0.2 && getGameState().player.z > 0.2")
    page.keyboard.up("d")

    FarmPage(page).settle()
    page.evaluate(OWN_CLOCK)
    assert page.evaluate(FRAMES_DRAWN, [60, True]) == 60
    page.evaluate(FRAMES_DRAWN, [300, False])
    assert 10 <= page.evaluate(FRAMES_DRAWN, [60, False]) <= 20
    assert page.evaluate(FRAMES_DRAWN, [1, True]) == 1

    (key,) = page.evaluate(PICTURES)
    picture = page.evaluate("key => localStorage[key]", key)
    page.close()
    again, go_on = held_at_the_start(visitor, "index.html")
    assert again.locator(".boot-picture").get_attribute("src") == picture
    go_on()
    again.get_by_role("button", name="Menu").tap()
    again.get_by_role("button", name="My farms").tap()
    expect(again.locator(".postcard")).to_be_visible()
