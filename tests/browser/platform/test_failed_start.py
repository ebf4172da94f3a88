"""A start that fails says why and what to do, offers a retry, and rejects gameReady."""

import pytest
from playwright.sync_api import Error, expect

from harness.chromium import serious_axe_findings, wait_until_ready
from harness.hosting import Host
from meadowmaker.site import build_site
from meadowmaker.site.output import write_folder
from meadowmaker.site.sources import WEB_ROOT, read_sources
from tests.support.probe import probe_sources

WASM = "vendor/pyodide/pyodide.asm.wasm"
DAMAGE = {
    "missing": lambda content: None,
    "cut short": lambda content: content[: len(content) // 2],
    "empty": lambda content: b"",
    "one bit off": lambda content: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
    "partly blank": lambda content: content[:99_000] + bytes(4096) + content[103_096:],
    "an error page": lambda content: b"<!doctype html><h1>Oops</h1>",
}
NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return kind === "webgl2" ? null : getContext.call(this, kind, options);
};
"""


def assert_explains(visitor, path, *phrases):
    visitor.expect_problem("^(console|uncaught)")
    page = visitor.open(path, wait=False)
    with pytest.raises(Error) as rejection:
        wait_until_ready(page)
    dialog = page.get_by_role("alertdialog", name="The game could not start")
    for phrase in phrases:
        assert phrase in rejection.value.message
        expect(dialog).to_contain_text(phrase)
    expect(dialog.get_by_role("button", name="Try again")).to_be_focused()
    return page


@pytest.mark.parametrize(
    ("path", "damage"),
    [
        (WASM, "missing"),
        (WASM, "cut short"),
        (WASM, "partly blank"),
        ("vendor/pyodide/python_stdlib.zip.deflated", "missing"),
        ("vendor/pyodide/python_stdlib.zip.deflated", "one bit off"),
        ("vendor/pyodide/pyodide-lock.json", "an error page"),
        ("vendor/pyodide/pyodide.asm.js", "missing"),
        ("vendor/pyodide/pyodide.asm.js", "cut short"),
        ("vendor/pyscript/core.js", "missing"),
        ("vendor/pyscript/core.js", "empty"),
        ("py/index.modules", "missing"),
        ("py/index.modules", "cut short"),
        ("js/probe.js", "missing"),
        ("js/probe.js", "empty"),
        ("js/boot/python.js", "missing"),
        ("js/storage/locks.js", "cut short"),
    ],
)
def test_a_broken_file_is_named(visitor, probe_host, path, damage):
    probe_host.break_file(path, DAMAGE[damage](probe_host.site[probe_host.published(path)]))
    problem = "is missing" if damage == "missing" else "is damaged"
    assert_explains(visitor, "", f"{path} {problem}", "try again")


def test_retry_gets_past_damaged_copies_in_the_http_cache(visitor, probe_host):
    for path in (WASM, "js/storage/locks.js", "js/storage/files.js"):
        probe_host.break_file(path, b"damaged and cached for a year")
    page = assert_explains(visitor, "", "is damaged")
    assert serious_axe_findings(page) == []
    probe_host.repair()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_until_ready(page)


def test_retry_offline_prefers_the_stored_wasm_to_a_damaged_one(new_visitor, probe_host):
    visitor = new_visitor(probe_host.url, service_workers="allow")
    page = visitor.open()
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    probe_host.break_file(WASM, b"damaged and cached for a year")
    page.evaluate(
        "url => fetch(url, {cache: 'reload'}).then((r) => r.text())", probe_host.published(WASM)
    )
    session = visitor.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    probe_host.stop()
    page = assert_explains(visitor, "", "is damaged")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_until_ready(page)


@pytest.mark.parametrize("tag", [b'<img src="counter">', b'<script defer src="counter"></script>'])
def test_a_hosts_addition_that_never_loads_does_not_hold_up_the_start(visitor, probe_host, tag):
    page = visitor.context.new_page()
    stalled = []
    page.route("**/counter", lambda route: stalled.append(route))
    added = probe_host.site["index.html"].replace(b"</body>", tag + b"</body>")
    probe_host.break_file("index.html", added)
    page.goto(probe_host.url + "index.html", wait_until="commit")
    page.wait_for_function("'gameReady' in window")
    wait_until_ready(page)
    assert page.evaluate("document.readyState") == "interactive"
    stalled.pop().fulfill(body="", content_type="text/javascript")


def test_a_python_error_is_shown_and_leaves_other_pages_working(new_visitor):
    sources = {**probe_sources(), "py/meadowmaker/browser/probe.py": b"def broken(:"}
    with Host(build_site(sources=sources)) as host, new_visitor:
        visitor = new_visitor(host.url)
        assert_explains(visitor, "", "SyntaxError")
        visitor.open("plain.html")


def test_no_webgl_2(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script(NO_WEBGL)
    assert_explains(visitor, "index.html", "WebGL 2", "hardware acceleration")


def test_no_webassembly(visitor):
    visitor.context.add_init_script("delete window.WebAssembly")
    assert_explains(visitor, "", "no WebAssembly", "another browser")


def test_a_missing_model(new_visitor, site):
    with Host(site) as host, new_visitor:
        host.break_file("models/index.glbs", None)
        assert_explains(new_visitor(host.url), "index.html", "models/index.glbs is missing")


@pytest.mark.parametrize("page", ["index.html", "hollow.html"])
def test_the_source_opened_as_a_file(visitor, page):
    assert_explains(visitor, (WEB_ROOT / page).as_uri(), "file://", "python3 publish.py --serve")


def test_the_published_site_opened_as_a_file(visitor, probe_site, tmp_path):
    write_folder(probe_site, tmp_path)
    assert_explains(visitor, (tmp_path / "index.html").as_uri(), "file://", "http.server")


def test_the_source_served_without_publishing(new_visitor):
    with Host(read_sources()) as host, new_visitor:
        assert_explains(new_visitor(host.url), "", "published first", "publish.py --serve")
