"""Firefox and WebKit play both games, and use imported models, a content pack and shared farms."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from harness.farm_page import FarmPage
from harness.hosting import Host
from meadowmaker.browser.farm.together.memberships import Link, read_link
from meadowmaker.farm import snapshot
from meadowmaker.site import build_site
from meadowmaker.site.packs import with_packs
from meadowmaker.site.sources import read_sources
from tests.browser.imports.driver import PLOT, QUARTERED, QUARTERS, Meadow
from tests.browser.imports.makers import card_obj, quartered, textured_card, vox_card
from tests.farm.scenes import FIELD
from tests.server.harness import ROOMY, Server, ok
from tests.server.pages import Farm, Page
from tests.support.other_browsers import BROWSERS, PATIENCE_SECONDS, missing_programs, real_browser
from tests.support.packs import ORCHARD, build_wheel
from tests.support.playing import FARM, FIRST_QUEST, FIRST_ROUND

# From the plot, which is just north of the farmer.
AROUND_THE_FARMER = [(-3, 0), (0, 0), (3, 0), (-3, 3), (3, 3)]

# These drivers do not pass the console on, so the page keeps its own record.
RECORDER = b"""<script src="recorder.js"></script>"""
RECORDER_SOURCE = b"""
window.problems = [];
console.error = (...parts) => problems.push(parts.join(" "));
addEventListener("error", (event) => problems.push(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));
"""
# By the page's own eval, because Firefox gives a driver's script other globals, and no import().
EVALUATE = """return gameReady.then(() => {
    const value = window.eval(`(${arguments[0]})`);
    return typeof value === "function" ? value(window.JSON.parse(arguments[1])) : value;
})"""


class Tab:
    """Enough of Playwright's page for `FarmPage`. A call fails once the page has had a problem."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression, argument=None):
        try:
            return self.driver.execute_script(EVALUATE, expression, json.dumps(argument))
        finally:
            assert self.driver.execute_script("return problems") == []

    def wait_for(self, expression):
        patience = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05)
        return patience.until(lambda _: self.evaluate(expression), expression)


def recording(site):
    pages = {
        page: site[page].replace(b"<title>", RECORDER + b"<title>")
        for page in ("index.html", "hollow.html")
    }
    return Host({**site, **pages, "recorder.js": RECORDER_SOURCE})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    server = Server(folder / "games.db", folder / "server.log", *ROOMY, "--allow-origin=*")
    yield server
    server.stop()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def recording_host(server):
    with recording(build_site(game_server=server.url)) as host:
        yield host


@pytest.fixture(scope="module")
def orchard_host(tmp_path_factory):
    """A site of its own, because a server turns away a page that has packs."""
    wheel = build_wheel(ORCHARD, tmp_path_factory.mktemp("orchard"))
    with recording(build_site(sources=with_packs(read_sources(), [wheel]))) as host:
        yield host


@pytest.fixture(scope="module")
def cards(squeezed):
    """The files of one card in several formats, each with the height of its face."""
    basis = textured_card(squeezed["etc1s.ktx2"])
    basis.json["textures"] = [{"extensions": {"KHR_texture_basisu": {"source": 0}}}]
    basis.json["extensionsUsed"] = basis.json["extensionsRequired"] = ["KHR_texture_basisu"]
    return {
        "draco": ({"card.glb": squeezed["draco.glb"]}, 0.012),
        "meshopt": ({"card.glb": squeezed["meshopt.glb"]}, 0.012),
        "ktx2": ({"card.glb": basis.glb()}, 0.012),
        "obj": (card_obj() | {"face.png": quartered()}, 0.012),
        "vox": ({"card.vox": vox_card()}, 0.196),
    }


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    if missing := missing_programs(request.param):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{request.param} is not tested: could not find {', '.join(missing)}")
    with real_browser(request.param) as driver:
        yield driver


@pytest.fixture
def tab(driver):
    return Tab(driver)


def on_the_farm(tab, host):
    """Starting is slow, so this keeps the page if the last test left it on a farm of its own."""
    if tab.driver.current_url != host.url + FARM:
        tab.driver.get(host.url + FARM)
    meadow = Meadow(tab)
    meadow.draw_only_on_demand()
    return meadow


def test_the_farm(driver, tab, recording_host):
    driver.get(recording_host.url + FARM)
    assert tab.evaluate(FIRST_QUEST) == 1
    assert tab.evaluate("document.querySelectorAll('link[rel=manifest]').length") == 1
    ActionChains(driver).key_down("d").perform()
    assert tab.evaluate("advanceTime(0.3).player.x") > 0.5
    ActionChains(driver).key_up("d").perform()
    drawn = "async () => (await new Promise(requestAnimationFrame), getRenderStats().triangles)"
    assert tab.evaluate(drawn) > 1000


def test_the_farm_and_its_imported_models_outlast_a_reload(driver, tab, recording_host, cards):
    meadow = on_the_farm(tab, recording_host)
    assert tab.evaluate(FIRST_QUEST) == 1
    meadow.patch(player={"x": FIELD[0], "z": FIELD[1]})
    points = []
    for name, (east, south) in zip(cards, AROUND_THE_FARMER, strict=True):
        files, height = cards[name]
        answer = meadow.attempt(files, footprint=3)
        assert answer.get("warnings") == [], (name, answer)
        assert meadow.command("build", x=PLOT[0] + east, z=PLOT[1] + south)["ok"], name
        points += [(east + x, height, south + z) for x, z in QUARTERS]
    meadow.patch(selectedTool="remove")

    def faces():
        hues = iter(meadow.hues(*points))
        return {name: [next(hues) for _ in QUARTERS] for name in cards}

    assert faces() == dict.fromkeys(cards, QUARTERED)
    kept = "['soil', 'resources', 'quest', 'player'].map((key) => getGameState()[key])"
    before = tab.evaluate(kept)
    driver.refresh()
    assert tab.evaluate(kept) == before
    assert faces() == dict.fromkeys(cards, QUARTERED)


def things(state):
    """Without their growth, which differs from one moment to the next."""
    return {(each["kind"], each["x"], each["z"]) for each in state["objects"]}


def run_apart(coroutine):
    """Playwright may be holding this thread's event loop."""
    with ThreadPoolExecutor() as other_thread:
        other_thread.submit(asyncio.run, coroutine).result()


async def farm_together(meadow, friend_named, server, code, token):
    """The page builds a fence, and a friend with no browser lays a path beside it."""
    tab, friend = meadow.page, await Page(server, code, token).entered()
    x, z = PLOT

    # The page is waited for in a thread, so that the friend's socket is served meanwhile.
    tag = f"document.querySelector('.friend-tag bdi')?.textContent === '{friend_named}'"
    await asyncio.to_thread(tab.wait_for, tag)
    assert meadow.command("build", tool="fence", x=x, z=z)["ok"]
    await asyncio.to_thread(tab.evaluate, "whenSynced()")
    await friend.synced()
    assert friend.farm.land.things[x, z].kind.id == "fence"

    assert friend.run("build", tool="path", x=x + 1, z=z).ok
    await friend.synced()
    await asyncio.to_thread(tab.wait_for, f"getGameState().paths.includes('{x + 1},{z}')")
    ours, theirs = meadow.state, snapshot(friend.forecast.game, friend.forecast.player.id)
    for key in ("resources", "xp", "paths"):
        assert ours[key] == theirs[key], key
    assert things(ours) == things(theirs)


def test_a_farm_is_shared_and_a_friends_is_joined(driver, tab, recording_host, server):
    meadow = on_the_farm(tab, recording_host)
    meadow.start_afresh()
    link = read_link(tab.evaluate("hostFarm({name: 'Cy'})")["link"])
    joining = {"name": "Bo", "invitation": link.invitation}
    token = ok(server.call("POST", f"/farms/{link.code}/join", joining))["token"]
    run_apart(farm_together(meadow, "Bo", server, link.code, token))

    adas = Farm(server)
    link = Link(adas.code, adas.view()["invitations"]["helper"])
    tab.evaluate("fragment => void (location.hash = fragment)", link.fragment)
    # It holds the name that was given last.
    tab.wait_for("document.querySelector('dialog[open] input')?.value === 'Cy'")
    driver.find_element(By.CSS_SELECTOR, "dialog[open] input").send_keys(Keys.END, "d", Keys.ENTER)
    tab.wait_for("getGameState().players.some(({name}) => name === 'Cyd')")
    run_apart(farm_together(meadow, "Ada", server, adas.code, adas.host))


def test_a_packs_tree_is_planted_drawn_and_picked(driver, tab, orchard_host):
    driver.get(orchard_host.url + FARM)
    farm = FarmPage(tab)
    assert farm.command("build", tool="apple-tree", x=1, z=1)["ok"]
    farm.advance(60)
    assert "meadow-orchard/apple-tree-ripe" in farm.settle()["models"]
    assert farm.command("harvest", x=1, z=1)["ok"]
    assert farm.state["resources"]["apples"] == 3
    assert tab.evaluate("[...document.querySelectorAll('.notice')].map((x) => x.textContent)") == []


def test_harvest_hollow(driver, tab, recording_host):
    driver.get(recording_host.url + "hollow.html")
    assert tab.evaluate(FIRST_ROUND) == 2
    before = tab.evaluate("getGameState()")
    driver.refresh()
    assert tab.evaluate("getGameState()") == before


def test_the_worker_of_a_removed_site_lets_go(driver, probe_host):
    def wait_until(promise):
        WebDriverWait(driver, PATIENCE_SECONDS, 0.1).until(
            lambda _: driver.execute_script(f"return {promise}")
        )

    driver.get(probe_host.url + "plain.html")
    wait_until("navigator.serviceWorker.controller?.state === 'activated'")
    assert driver.execute_script("return document.getElementById('too-old')") is None
    probe_host.deploy({"plain.html": b"<title>Another app</title>"})
    # Not refresh(), which in Firefox goes round the worker.
    driver.get(probe_host.url + "plain.html?again")
    wait_until("navigator.serviceWorker.getRegistration().then((found) => !found)")
    driver.get("about:blank")
    driver.get(probe_host.url + "plain.html")
    assert driver.title == "Another app"
