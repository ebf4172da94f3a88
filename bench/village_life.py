"""A lived-in farm on the real clock: its longest task in play, and its CPU time at rest."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from playwright.sync_api import Browser, Page

from bench.report import Row
from harness.chromium import Visitor, chromium
from harness.farm_page import FarmPage
from harness.hosting import Host
from meadowmaker.showcase import showcase_farm

LIVE = "index.html?seed=7"
FRAME_MS = 1000 / 60
BUSY_SECONDS_A_REPEAT = 120
WATCH_SECONDS_A_REPEAT = 12
UNTIL_RESTING_MS = 6000
TOOLS = "1235x"
PANEL_KEYS = "bmj"
_TASKS = "disabled-by-default-devtools.timeline"


def play_busily(page: Page, luck: Random, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        page.keyboard.press(luck.choice("wasd"), delay=400)
        page.keyboard.press(luck.choice(TOOLS))
        page.mouse.move(luck.randint(450, 850), luck.randint(300, 500))
        page.mouse.down()
        page.mouse.move(luck.randint(450, 850), luck.randint(300, 500), steps=8)
        page.mouse.up()
        for key in ("Escape", "f", "Escape", "z", luck.choice(PANEL_KEYS), "Escape"):
            page.keyboard.press(key, delay=150)


def longest_task(browser: Browser, page: Page, luck: Random) -> tuple[float, float]:
    """From the browser's own trace: by the main thread's CPU time, and by the wall clock."""
    browser.start_tracing(page=page, categories=[_TASKS, "blink.user_timing"])
    page.evaluate("performance.mark('main thread')")
    play_busily(page, luck, BUSY_SECONDS_A_REPEAT)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    (main,) = ((each["pid"], each["tid"]) for each in events if each["name"] == "main thread")
    tasks = [each for each in events if (each["pid"], each["tid"]) == main]
    cpu, wall = (max(task.get(clock, 0) for task in tasks) / 1000 for clock in ("tdur", "dur"))
    return cpu, wall


def cpu_a_second(browser: Browser, page: Page, keys: str) -> float:
    """Of all the browser's processes, while these keys are held in turn."""
    session = browser.new_browser_cdp_session()

    def used() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    before, began = used(), time.monotonic()
    for second in range(WATCH_SECONDS_A_REPEAT):
        if keys:
            page.keyboard.press(keys[second % len(keys)], delay=1000)
        else:
            page.wait_for_timeout(1000)
    return (used() - before) / (time.monotonic() - began)


def longest_tasks(repeats: int, *switches: str) -> list[tuple[float, float]]:
    with (
        Host() as host,
        chromium(thrifty=False, switches=switches) as browser,
        Visitor(browser, host.url) as visitor,
    ):
        farm = FarmPage(visitor.open(LIVE))
        farm.page.keyboard.press("d", delay=1000)
        farm.load(showcase_farm())
        farm.settle()
        farm.draw_only_on_demand()
        farm.page.wait_for_timeout(UNTIL_RESTING_MS)
        luck = Random(7)
        return [longest_task(browser, farm.page, luck) for _ in range(repeats)]


def rest_row(repeats: int) -> Row:
    with Host() as host, chromium(thrifty=False) as browser, Visitor(browser, host.url) as visitor:
        page = visitor.open(LIVE)
        pairs = []
        for _ in range(repeats):
            walking = cpu_a_second(browser, page, "da")
            page.wait_for_timeout(UNTIL_RESTING_MS)
            pairs.append((cpu_a_second(browser, page, ""), walking))
    return Row.of("CPU time a second, a farm left alone", pairs, "s", 0.5, 0.2)


def _longest_row(how: str, turns: Sequence[float], *limits: float) -> Row:
    row = Row.of(
        f"Longest task in a busy village, {how}", [(ms, FRAME_MS) for ms in turns], "ms", *limits
    )
    return replace(row, ours=max(turns), is_worst_turn=True)


def rows(repeats: int) -> list[Row]:
    # The emulated graphics chip would draw the page itself on the cores that the tasks need.
    _, apart = zip(*longest_tasks(repeats, "--disable-gpu-compositing"), strict=True)
    cpu, wall = zip(*longest_tasks(repeats), strict=True)
    return [
        rest_row(repeats),
        _longest_row("drawing apart", apart, 3, 1),
        _longest_row("composited by the emulated chip", wall),
        _longest_row("the same in CPU time", cpu, 3, 1),
    ]
