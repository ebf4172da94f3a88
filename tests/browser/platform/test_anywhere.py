"""The published farm on other people's servers, and what a first visit costs."""

import io
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import Error, expect

from harness.chromium import wait_until_ready
from harness.hosting import Host
from meadowmaker.site.output import write_folder
from meadowmaker.site.sources import WEB_ROOT
from tests.support.playing import FARM, FIRST_QUEST

MOST_BYTES_UNTIL_PLAYABLE = 5_400_000
NOT_FOR_THE_START = {"asyncio", "html", "logging", "shutil", "tempfile", "zipfile"}
IMPORTED_MODULES = """async () => {
    const { interpreter } = await import(bootScreen.assetUrl("js/boot/python.js"));
    return (await interpreter).runPython("import sys; ' '.join(sys.modules)");
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def listening(command, port):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while True:
                assert server.poll() is None, f"{command[0]} did not start"
                with (
                    suppress(ConnectionRefusedError),
                    socket.create_connection(("127.0.0.1", port)),
                ):
                    break
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def test_plain_http_server_in_another_origins_iframe_with_keys(new_visitor, site, tmp_path):
    port = free_port()
    write_folder(site, tmp_path / "some folder")
    (tmp_path / "blog.html").write_text(
        f"""<link rel="icon" href="data:,"><input aria-label="Comment">
        <iframe width=640 height=480 src="http://127.0.0.1:{port}/some folder/{FARM}"></iframe>"""
    )
    command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", tmp_path, str(port)]
    with listening(command, port), new_visitor:
        page = new_visitor(f"http://localhost:{port}/").open("blog.html", wait=False)
        game = page.frames[1]
        wait_until_ready(game)

        def walks_right():
            before = game.evaluate("getGameState().player.x")
            page.keyboard.down("d")
            after = game.evaluate("advanceTime(0.2).player.x")
            page.keyboard.up("d")
            return after > before

        assert walks_right()
        page.get_by_label("Comment").click()
        assert not walks_right()
        page.locator("iframe").click()
        assert walks_right()


def test_safari_in_another_origins_iframe_does_not_pretend_to_save(new_visitor, site, tmp_path):
    port = free_port()
    write_folder(site, tmp_path / "game")
    frame = f'<iframe src="http://127.0.0.1:{port}/game/?clock=manual&quality=low"></iframe>'
    (tmp_path / "portal.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", tmp_path, str(port)]
    safari = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
    with listening(command, port), new_visitor:
        visitor = new_visitor(f"http://localhost:{port}/", user_agent=safari)
        game = visitor.open("portal.html", wait=False).frames[1]
        wait_until_ready(game)
        assert "forgets saves" in game.locator(".notices").inner_text()


@pytest.mark.skipif(not shutil.which("nginx"), reason="could not find nginx")
def test_nginx_as_the_docs_configure_it(new_visitor, probe_site, tmp_path):
    port = free_port()
    write_folder(probe_site, tmp_path / "www/meadow")
    docs = (WEB_ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    locations = re.search(r"```nginx\n(.*?)```", docs, re.S)[1]
    kinds = ("client_body", "fastcgi", "proxy", "scgi", "uwsgi")
    scratch = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {tmp_path}/pid; events {{}}
        http {{ include /etc/nginx/mime.types; access_log off; {scratch}
            server {{ listen 127.0.0.1:{port}; root {tmp_path}/www; {locations} }} }}"""
    )
    with (
        listening(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"], port) as url,
        new_visitor,
    ):
        page = new_visitor(url).context.new_page()
        with page.expect_response("**/*.wasm") as wasm:
            assert page.goto(f"{url}meadow/").headers["cache-control"] == "no-cache"
        wait_until_ready(page)
        assert wasm.value.headers["content-encoding"] == "gzip"
        assert "immutable" in wasm.value.headers["cache-control"]


def test_the_meadow_is_shown_before_python_arrives_and_installing_is_offered_after(new_visitor):
    visitor = new_visitor(is_seen=True)
    held = []
    visitor.context.route("**/*.wasm", lambda route: held.append(route))
    page = visitor.open(FARM, wait=False)
    expect(page.locator(".boot-revealed")).to_be_visible()
    expect(page.locator(".boot-status")).to_contain_text(re.compile(r"Loading… [1-9]\d*%"))
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    red, green, blue = ImageStat.Stat(picture).median
    assert green > 1.2 * max(red, blue), "most of the picture is grass"
    expect(page.locator("link[rel=manifest]")).to_have_count(0)

    held.pop().continue_()
    wait_until_ready(page)
    expect(page.locator("head > link[rel=manifest]")).to_have_count(1)


def test_the_start_leaves_out_what_it_does_not_need(new_visitor, site):
    with Host(site) as host, new_visitor:
        page = new_visitor(host.url).open(FARM)
        first_models = page.evaluate("bootScreen.build.firstModels.names")
        with_the_page = {f"{name}.glb" for name in first_models}
        assert "farmer.glb" in with_the_page
        assert not with_the_page & {path.rpartition("/")[2] for path in host.requests}
        imported = set(page.evaluate(IMPORTED_MODULES).split())
        assert "meadowmaker.farm.game" in imported
        assert not imported & NOT_FOR_THE_START
        page.close()


def test_the_start_compiles_none_of_the_game(new_visitor, site):
    # The page's loader fails if it has to compile anything.
    page = site["index.html"].replace(b"code = compile(", b"code = 1 / 0 and compile(")
    page = page.replace(b"methods.get(text, text)", b"methods[text]")
    assert page.count(b"1 / 0") == page.count(b"methods[text]") == 1
    with Host({**site, "index.html": page}) as host, new_visitor(host.url).open(FARM) as farm:
        assert farm.evaluate(FIRST_QUEST) == 1


def test_the_first_visit_is_small_and_a_killed_page_keeps_its_farm(new_visitor, site):
    with Host({**site, "witness.html": b"<link rel=icon href=data:,>"}) as host, new_visitor:
        visitor = new_visitor(host.url)
        page = visitor.open(FARM)
        assert host.gzipped_bytes_until_playable() <= MOST_BYTES_UNTIL_PLAYABLE

        witness = visitor.open("witness.html", wait=False)
        assert page.evaluate(FIRST_QUEST) == 1
        page.evaluate("setGameState({ resources: { wood: 4321 } })")
        witness.wait_for_function("/\\b4321\\b/.test(JSON.stringify(localStorage))", polling=50)
        with page.expect_event("crash"), suppress(Error):
            page.goto("chrome://kill")

        state = visitor.open(FARM).evaluate("getGameState()")
        assert (state["quest"]["index"], state["resources"]["wood"]) == (1, 4321)
