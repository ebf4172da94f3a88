"""The first visit, the repeat visit, and the bytes that the first one needs."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from bench.frames import bare_plane_site
from bench.report import Row, in_turns
from bench.visits import new_profile, seconds_until_playable, seconds_until_seen, stock_site
from harness.chromium import DESKTOP
from harness.hosting import Host

STAY_MS = 3000
_HAS_PICTURE = "Object.keys(localStorage).some((key) => key.endsWith(' picture'))"


class Visit(NamedTuple):
    playable: float
    seen: float


class Visits(NamedTuple):
    first: Visit
    repeat: Visit
    megabytes: float


def _visit(page: Page, host: Host) -> Visit:
    if "plane.js" in host.site:
        page.goto(host.url)
        return Visit(0, seconds_until_seen(page))
    playable = seconds_until_playable(page, host.url)
    return Visit(playable, seconds_until_seen(page) if "sw.js" in host.site else 0)


def visit_twice(host: Host) -> Visits:
    host.requests.clear()
    with new_profile(DESKTOP) as profile:
        page = profile.new_page()
        first = _visit(page, host)
        megabytes = host.gzipped_bytes_until_playable() / 1e6
        page.wait_for_timeout(STAY_MS)
        if "sw.js" in host.site:
            page.evaluate("navigator.serviceWorker.ready.then(() => null)")
            page.wait_for_function(_HAS_PICTURE, polling=200)
        page.close()
        profile.pages[0].wait_for_timeout(STAY_MS / 3)
        return Visits(first, _visit(profile.new_page(), host), megabytes)


def rows(repeats: int) -> list[Row]:
    with Host() as farm, Host(stock_site()) as stock, Host(bare_plane_site()) as plane:
        turns = in_turns(visit_twice, (farm, stock, plane), repeats)
    first_sight = [(ours.first.seen, bare.first.seen) for ours, _, bare in turns]
    repeat_sight = [(ours.repeat.seen, bare.repeat.seen) for ours, _, bare in turns]
    first = [(ours.first.playable, empty.first.playable) for ours, empty, _ in turns]
    repeat = [(ours.repeat.playable, empty.repeat.playable) for ours, empty, _ in turns]
    ours, empty = (median(turn[side].megabytes for turn in turns) for side in (0, 1))
    return [
        Row.of("First visit, until a picture of the farm", first_sight, "s", 2, 1),
        Row.of("Repeat visit, until a picture of one's own", repeat_sight, "s", 2, 1),
        Row.of("First visit, until the farmer can move", first, "s", 0.6, 0.4),
        Row.of("Repeat visit, until the farmer can move", repeat, "s", 0.45, 0.25),
        Row("Gzipped bytes until playable", ours, empty, "MB", 5.4, 4.5, True),
    ]
