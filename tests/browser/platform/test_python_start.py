"""What a page's Python has once PyScript has started it."""

import base64
import re

import pytest
from playwright.sync_api import Error, expect

from harness.chromium import INSECURE_HOST, Visitor, reload, serious_axe_findings, wait_until
from harness.hosting import Host
from meadowmaker.site.sources import read_sources, zip_files
from tests.support.dependencies import page_library_imports

HAS_SNAPSHOT = "caches.match('py/index.modules.snapshot', { ignoreSearch: true }).then(Boolean)"
WITH_MICROPIP = """async () => {
    await (await import(assetUrl("js/boot/micropip.js"))).loadMicropip();
}"""
RUN_ASYNC = """async source => {
    await (await import(assetUrl("js/boot/micropip.js"))).loadMicropip();
    const { interpreter } = await import(assetUrl("js/boot/python.js"));
    return (await interpreter).runPythonAsync(source);
}"""
BLOCK_STORAGE = """
for (const name of ["localStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });
}
"""


@pytest.fixture(scope="module")
def shared_host(probe_site):
    with Host(probe_site) as host:
        yield host


@pytest.fixture(scope="module")
def page(browser, shared_host):
    with Visitor(browser, shared_host.url) as visitor:
        yield visitor.open()


def python(page, source):
    return page.evaluate("source => calls.callPython(entry.run, source)", source)


def test_pyscript_starts_pyodide(page):
    source = "import sys, pyscript; result = [sys.platform, pyscript.document.title]"
    assert python(page, source) == ["emscripten", "Probe"]
    assert page.evaluate("indexedDB instanceof IDBFactory")
    assert "native code" in page.evaluate("String(WebAssembly.instantiateStreaming)")


def test_each_file_is_fetched_once_and_micropip_not_at_all(page, shared_host):
    assert len(shared_host.requests) == len(set(shared_host.requests))
    assert not [path for path in shared_host.requests if "micropip" in path or "outside" in path]


def test_the_cut_library_has_all_that_the_pages_import(page):
    modules = sorted(page_library_imports(read_sources()))
    assert "json" in modules
    python(page, f"for name in {modules}: __import__(name)")


def test_the_cut_library_has_what_is_imported_on_first_use(page):
    source = """
import dataclasses, random, re, traceback, typing
for encoding in "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 ascii latin-1".split():
    assert "a".encode(encoding).decode(encoding) == "a"
random.Random("seed").random()
re.compile(r"\\N{EM DASH}", re.IGNORECASE)
Point = dataclasses.make_dataclass("Point", ["x"], frozen=True, slots=True)
dataclasses.asdict(dataclasses.replace(Point(1), x=2))
typing.get_type_hints(Point)
result = []
for mistake in ("Point(1).xx", "whille True: pass"):
    try:
        exec(mistake)
    except Exception:
        result.append(traceback.format_exc())
"""
    attribute_error, syntax_error = python(page, source)
    assert "AttributeError" in attribute_error
    assert "SyntaxError" in syntax_error


def test_awaiting_comes_with_micropip_on_both_visits(visitor):
    source = """
import asyncio, js
await asyncio.sleep(0)
sum(await asyncio.gather(js.Promise.resolve(1), asyncio.sleep(0.001, 2)))
"""
    page = visitor.open()
    assert page.evaluate(RUN_ASYNC, source) == 3
    wait_until(page, HAS_SNAPSHOT)
    reload(page)
    assert page.evaluate(RUN_ASYNC, source) == 3


def test_what_the_library_puts_off_comes_with_micropip(visitor):
    page = visitor.open()
    page.evaluate(WITH_MICROPIP)
    source = """
import js, pyscript, shutil
js.document.body.insertAdjacentHTML("beforeend", "<p id=shown></p>")
pyscript.display("<b>text</b>", target="shown")
heard = []
event = pyscript.Event()
pyscript.when(event)(lambda value: heard.append(value))
event.trigger(5)
result = [heard, "whl" in [format[0] for format in shutil.get_unpack_formats()]]
"""
    assert python(page, source) == [[5], True]
    expect(page.locator("#shown")).to_have_text("<b>text</b>")


def test_the_trimmed_runtime_runs_every_built_in_module(visitor):
    page = visitor.open()
    page.evaluate(WITH_MICROPIP)
    source = """
import bz2, ctypes, decimal, hashlib, lzma, sqlite3, sys, xml.etree.ElementTree as xml
for name in sys.builtin_module_names:
    __import__(name)
doubled = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(lambda number: 2 * number)
result = [
    sqlite3.connect(":memory:").execute("select 6 * 7").fetchone()[0],
    doubled(21),
    int(decimal.Decimal(1764).sqrt()),
    int(bz2.decompress(bz2.compress(lzma.decompress(lzma.compress(b"42"))))),
    int(xml.fromstring("<a>42</a>").text),
    hashlib.sha256().hexdigest()[:4],
    "畑".encode("shift_jis").hex(),
]
"""
    assert python(page, source) == [42, 42, 42, 42, 42, "e3b0", "94a8"]


def test_the_librarys_modules_have_a_whole_loader(page):
    source = """
import json
loader = json.__spec__.loader
result = [len(loader.get_data(json.__file__)) > 0, loader.get_code("json").co_name]
"""
    assert python(page, source) == [True, "<module>"]


def test_json_and_bytes_cross_unchanged(page):
    value = {"name": 'é😀"</script>', "list": [None, 1.5, True]}
    assert page.evaluate("value => calls.callPython(entry.echo, value, '!')", value) == [value, "!"]
    as_bytes = page.evaluate("calls.callPython(entry.echo, new Uint8Array([0, 255]), undefined)")
    assert as_bytes == [[0, 255], "default"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("entry.refuse", "wood must be a whole number."),
        ("entry.echo", "patch is missing."),
        ("entry.echo, NaN", "patch must be a finite number, not NaN."),
        ("entry.echo, {resources: {wood: 1 / 0}}", "resources.wood must be a finite number"),
        ("entry.echo, {pay: [1, , 3]}", "pay[1] is undefined."),
        ("entry.echo, [() => 1]", "patch[0] must be a plain JSON value"),
        ("entry.echo, {x: new Map()}", "x must be a plain JSON value, not a JavaScript Map."),
        ("entry.echo, {x: 1n}", "x must be a plain JSON value"),
        ("entry.echo, (loop => (loop.a = loop))({})", "nested more than 32 levels"),
    ],
)
def test_bad_input_is_a_plain_error_that_names_the_field(page, arguments, message):
    with pytest.raises(Error, match=re.escape(message)) as raised:
        page.evaluate(f"calls.callPython({arguments})")
    assert "Traceback" not in raised.value.message
    assert not page.evaluate("calls.hasCrashed()")


def test_micropip_installs_a_wheel_on_demand(visitor):
    info = "turnip-1.0.dist-info"
    wheel = {
        "turnip.py": b"import statistics\nWEIGHT = statistics.mean([2, 4])",
        f"{info}/METADATA": b"Metadata-Version: 2.1\nName: turnip\nVersion: 1.0\n",
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": b"",
    }
    page = visitor.open()
    path, content = "/turnip-1.0-py3-none-any.whl", base64.b64encode(zip_files(wheel))
    python(page, f"import base64; open({path!r}, 'wb').write(base64.b64decode({content}))")
    page.evaluate(
        """async url => {
            const { loadMicropip } = await import(assetUrl("js/boot/micropip.js"));
            await (await loadMicropip()).install(url);
        }""",
        f"emfs:{path}",
    )
    assert python(page, "import turnip; result = turnip.WEIGHT") == 3


def test_a_second_visit_starts_from_what_the_first_worked_out(visitor):
    page = visitor.open()
    started = "import random; result = [hash('a'), random.random()]"
    first_hash, first_random = python(page, started)
    python(page, "import meadowmaker; meadowmaker.left_behind = True")
    wait_until(page, HAS_SNAPSHOT)
    reload(page)
    assert python(page, "import meadowmaker; result = hasattr(meadowmaker, 'left_behind')") is False
    second_hash, second_random = python(page, started)
    assert second_hash == first_hash, "a fresh interpreter would have drawn another hash seed"
    assert second_random != first_random
    assert python(page, "import gc, js; result = gc.isenabled() and js.document.title") == "Probe"
    assert python(page, "result = len(bytes(60_000_000))") == 60_000_000


def test_what_the_first_visit_kept_is_ignored_if_cut_short(visitor):
    page = visitor.open()
    wait_until(page, HAS_SNAPSHOT)
    page.evaluate("""async () => {
        const cache = await caches.open(`meadow-maker-start ${location.pathname}`);
        for (const key of await cache.keys()) {
            const kept = await cache.match(key);
            const start = (await kept.blob()).slice(0, 99);
            await cache.put(key, new Response(start, { headers: kept.headers }));
        }
    }""")
    reload(page)
    assert python(page, "result = 1 + 1") == 2


def test_a_crash_is_shown(visitor):
    page = visitor.open()
    visitor.expect_problem("ZeroDivisionError")
    with pytest.raises(Error, match="ZeroDivisionError"):
        python(page, "1 / 0")
    expect(page.get_by_role("alertdialog")).to_contain_text("your last good save is safe")
    assert serious_axe_findings(page) == []


def test_python_starts_where_all_storage_is_blocked(visitor):
    visitor.context.add_init_script(BLOCK_STORAGE)
    page = visitor.open()
    assert python(page, "result = 1 + 1") == 2


def test_python_starts_on_plain_http(new_visitor, probe_host):
    url = probe_host.url.replace("127.0.0.1", INSECURE_HOST)
    page = new_visitor(url, service_workers="allow").open()
    assert not page.evaluate("isSecureContext")
    assert python(page, "result = 1 + 1") == 2
