"""The service worker: one whole release, with or without the server."""

import pytest
from playwright.sync_api import expect

from meadowmaker.site import build_site
from tests.support.chromium import reload, wait_until, wait_until_ready
from tests.support.hosting import Host
from tests.support.probe import probe_sources

ONE_RELEASE_IS_KEPT = "caches.keys().then(all => all.filter(n => /release/.test(n)).length === 1)"


def release(name):
    """A build whose page, start script and late script each say which one it is."""
    sources = probe_sources()
    sources["plain.html"] = sources["plain.html"].replace(b"Probe", name.encode())
    sources["js/probe.js"] += f"window.script = '{name}';".encode()
    sources["js/late.js"] = f"export default '{name}';".encode()
    return build_site(sources=sources)


def running(page):
    parts = "[document.title, script, (await import(assetUrl('js/late.js'))).default]"
    return set(page.evaluate(f"async () => {parts}"))


def open_and_store(visitor, path):
    page = visitor.open(path)
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    return page


@pytest.fixture(scope="module")
def old():
    return release("old")


@pytest.fixture(scope="module")
def new():
    return release("new")


def test_after_one_visit_both_games_start_with_the_server_gone(new_visitor, site):
    with Host(site) as host:
        visitor = new_visitor(host.url, service_workers="allow")
        page = open_and_store(visitor, "?clock=manual")
        first_start = host.requests[: host.requests.index("sw.js")]
        assert not [path for path in first_start if "hollow" in path or "village" in path]
        session = visitor.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        session.send("Network.clearBrowserCache")
        page.close()

    assert visitor.open("?clock=manual").evaluate("getGameState().worldSize") == 72
    hollow = visitor.open("hollow.html")
    assert hollow.evaluate("gameCommand({type: 'new', players: ['Ada', 'Bo'], seed: 7})")["ok"]


def test_a_new_release_is_offered_and_swapped_in_whole(new_visitor, old, new):
    with Host(old) as host:
        visitor = new_visitor(host.url, service_workers="allow")
        other_tab = open_and_store(visitor, "plain.html")
        host.deploy(new)
        page = visitor.open("plain.html")
        assert running(page) == {"old"}
        with page.expect_navigation():
            page.get_by_role("button", name="Update now").click()
        wait_until_ready(page)
        assert running(page) == {"new"}

        visitor.context.new_cdp_session(page).send("Network.clearBrowserCache")
        assert running(other_tab) == {"old"}
        other_tab.close()
        reload(page)
        wait_until(page, ONE_RELEASE_IS_KEPT)
    reload(page)
    assert running(page) == {"new"}


def test_a_half_uploaded_release_is_not_offered(new_visitor, old, new):
    with Host(old) as host:
        visitor = new_visitor(host.url, service_workers="allow")
        visitor.expect_problem("late.js is missing or damaged")
        page = open_and_store(visitor, "plain.html")
        host.deploy(new)
        host.break_file("js/late.js", b"export default 'half")
        state = page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            const worker = (await registration.update()).installing;
            if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
            return worker?.state ?? "redundant";
        }""")
        assert state == "redundant"
        expect(page.get_by_role("button", name="Update now")).to_have_count(0)

        host.repair()
        reload(page)
        assert running(page) == {"old"}
        expect(page.get_by_role("button", name="Update now")).to_be_visible()


def test_the_http_cache_alone_never_mixes_releases(new_visitor, old, new):
    with Host(old) as host:
        host.extra_headers["Cache-Control"] = "max-age=600"
        page = new_visitor(host.url).open("plain.html")
        assert running(page) == {"old"}
        host.deploy(new)
        reload(page)
        assert running(page) == {"new"}


def test_the_api_is_left_alone_and_a_removed_site_lets_go(new_visitor, old):
    with Host({**old, "api/games": b"first"}) as host:
        visitor = new_visitor(host.url, service_workers="allow")
        page = open_and_store(visitor, "plain.html")
        with page.expect_response("**/api/games") as response:
            page.evaluate("fetch('api/games')")
        assert not response.value.from_service_worker

        visitor.expect_problem("404")
        host.deploy({"plain.html": b"<title>Another app</title>"})
        reload(page)
        wait_until(page, "navigator.serviceWorker.getRegistration().then(found => !found)")
        page.reload()
        assert page.title() == "Another app"
