"""A page that is left running: its memory, its rest when hidden, and its choice of quality."""

from itertools import pairwise

from playwright.sync_api import expect

from harness.chromium import wait_until
from harness.farm_page import FarmPage
from harness.memory import memory_of, play_for
from meadowmaker.farm.guidance.collection import entries
from meadowmaker.showcase import showcase_farm

TINY = (480, 320)
# V8 goes on compiling and optimising, which counts as heap. That levels off at about 620 kB.
JS_SLACK_BYTES = 750_000

# As a browser treats a hidden tab: no animation frames. Timers, which would still run, are counted.
HIDE = """() => {
    window.waiting = [];
    window.realFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOW_AN_HOUR_LATER = """() => {
    const now = Date.now;
    Date.now = () => now() + 3600_000;
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
    window.requestAnimationFrame = realFrame;
    waiting.forEach((callback) => realFrame(callback));
}"""
# Long timers are cut to a second, so that the test need not sit them out.
COUNT_TIMERS = """
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
    window.timers = new Set();
    for (const kind of ["Timeout", "Interval"]) {
        const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
        window[`set${kind}`] = (callback, delay = 0) => {
            const id = set(() => {
                if (kind === "Timeout") timers.delete(id);
                callback();
            }, Math.min(delay, 1000));
            timers.add(id);
            return id;
        };
        window[`clear${kind}`] = (id) => (timers.delete(id), clear(id));
    }
"""
COUNT_GOODS_AT_EACH_CHANGE = """() => {
    window.counts = [];
    const count = () => counts.push(document.querySelectorAll(".good-button.specimen").length);
    new MutationObserver(count).observe(document.body, { subtree: true, childList: true });
    window.wholeCount = new Promise((opened) => {
        new MutationObserver(opened).observe(document.body, { childList: true });
    }).then(whenDrawn).then(() => counts.at(-1));
}"""
CLOSE_AS_IT_OPENS = """() => new Promise((done) => {
    new MutationObserver((_, observer) => {
        const close = document.querySelector("dialog [aria-label=Close]");
        if (close) done(close.click(), observer.disconnect());
    }).observe(document.body, { childList: true });
    document.getElementById("story-button").click();
})"""
GOVERN = """async ([isSoftware, spells]) => {
    const { Governor } = await import(bootScreen.assetUrl("js/farm/world/quality.js"));
    const governor = new Governor(isSoftware);
    return spells.map(([seconds, framesASecond]) => {
        const frames = seconds * framesASecond;
        for (let frame = 0; frame < frames; frame++) governor.watch(1 / framesASecond);
        return governor.tier.name;
    });
}"""


def test_an_hour_of_play_grows_neither_heap_nor_the_proxy_count(desktop):
    desktop.page.set_viewport_size({"width": 240, "height": 160})
    memory_of(desktop.page)
    # Winter's shaders are made once, and would otherwise first be needed within the hour.
    for hour, season in ((12, "winter"), (23, "winter"), (9, "spring")):
        desktop.page.evaluate("setScene", {"hour": hour, "season": season})
        desktop.settle()
    play_for(desktop.page, minutes=16)
    before = memory_of(desktop.page)
    play_for(desktop.page, minutes=60)
    after = memory_of(desktop.page)

    assert desktop.state["level"] > 5
    assert after.wasm == before.wasm
    assert after.proxies <= before.proxies
    assert after.js <= before.js + JS_SLACK_BYTES
    assert after.wasm + after.js < 250e6


def test_a_hidden_tab_rests_and_its_crops_ripen_meanwhile(new_visitor):
    visitor = new_visitor(viewport=TINY)
    visitor.context.add_init_script(COUNT_TIMERS)
    page = visitor.open("index.html?seed=7&stats", wait=False)
    page.evaluate("gameReady")
    farm = FarmPage(page)
    expect(farm.page.get_by_test_id("stats")).to_contain_text("python")
    farm.settle()
    farm.page.keyboard.press("1")
    farm.page.evaluate(HIDE)
    farm.page.evaluate("""() => {
        gameCommand({ type: "build" });
        setGameState({ selectedTool: "plant" });
        gameCommand({ type: "build" });
    }""")
    wait_until(farm.page, "timers.size === 0 && waiting.length > 0")
    wait_until(farm.page, "audio.state === 'suspended'")
    assert not carrot_ahead(farm)["grown"]

    farm.page.evaluate(SHOW_AN_HOUR_LATER)
    farm.page.evaluate("new Promise((done) => realFrame(() => realFrame(done)))")
    assert carrot_ahead(farm)["grown"]


def test_a_long_panel_comes_in_instalments_and_ends_up_whole(open_page):
    farm = FarmPage(open_page("index.html?save=off", viewport=TINY))
    farm.draw_only_on_demand()
    farm.load(showcase_farm())
    farm.page.evaluate(COUNT_GOODS_AT_EACH_CHANGE)
    goods = farm.page.locator(".good-button.specimen")
    farm.page.keyboard.press("j")
    assert farm.page.evaluate("wholeCount") == len(entries(showcase_farm()))
    counts = farm.page.evaluate("counts")
    assert counts == sorted(counts)
    assert max(later - earlier for earlier, later in pairwise([0, *counts])) <= 10

    # What was still to come does not bring a closed panel back.
    farm.page.keyboard.press("Escape")
    expect(goods).to_have_count(0)
    farm.page.evaluate(CLOSE_AS_IT_OPENS)
    farm.page.evaluate("whenDrawn()")
    expect(farm.page.locator("dialog")).to_have_count(0)


def carrot_ahead(farm):
    return next(thing for thing in farm.state["objects"] if (thing["x"], thing["z"]) == (0, -1))


def test_quality_adapts_slowly_and_never_returns_to_a_tier_that_was_too_slow(desktop):
    def tiers(*spells, is_software=False):
        return desktop.page.evaluate(GOVERN, [is_software, spells])

    assert tiers((1, 10), (6, 40)) == ["medium", "medium"], "a stutter changes nothing"
    assert tiers((5, 60), (6, 60)) == ["medium", "high"]
    assert tiers((10, 60), (6, 15), (60, 60)) == ["high", "medium", "medium"]
    assert tiers((4, 15), (60, 5)) == ["low", "low"]
    assert tiers((60, 60), is_software=True) == ["low"]
