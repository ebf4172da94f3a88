import gzip
import io
import json
import re

import pytest
from PIL import Image

from meadowmaker.cli import main
from meadowmaker.errors import InputError
from meadowmaker.site import Responder, build_site
from tests.support.archives import packed_files

PAGES = ["index.html", "hollow.html", "gallery.html"]


def find(site, ending):
    (path,) = (path for path in site if path.endswith(ending))
    return path


@pytest.mark.parametrize("page", PAGES)
def test_every_link_of_a_page_is_relative_and_published(site, page):
    links = re.findall(r'\b(?:src|href)="([^"#?]+)', site[page].decode())
    assert len(links) > 5
    assert {link.removeprefix("./") or "index.html" for link in links} <= set(site)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_holds_its_styles_and_they_find_their_fonts_and_pictures(site, page):
    text = site[page].decode()
    assert 'rel="stylesheet"' not in text
    (styles,) = re.findall(r"<style>(.*?)</style>", text, re.S)
    linked = re.findall(r'url\("([^"]+)"\)', styles)
    assert {path.rpartition("/")[2] for path in linked} >= {"latin.woff2", "carrot.svg"}
    assert [path for path in linked if path not in site] == []


def test_each_game_gets_only_its_own_python(site):
    def packages(archive):
        names = packed_files(site[find(site, archive)])
        return {name.split("/")[1] for name in names if name.count("/") > 1}

    assert packages("py/index.modules") == {"browser", "farm", "packs", "showcase"}
    assert packages("py/hollow.modules") == {"browser", "hollow"}


def test_a_url_never_changes_its_meaning_and_the_runtime_outlives_a_release(site, sources):
    changed = build_site(sources={**sources, "js/boot/launch.js": b"// changed"})
    kept = {path for path in site.keys() & changed.keys() if path.startswith("static/")}
    assert all(site[path] == changed[path] for path in kept)
    assert find(site, "pyodide.asm.wasm") in kept
    assert site["sw.js"] != changed["sw.js"]


def test_the_licences_of_all_that_is_vendored_are_published(site):
    licences = site["THIRD-PARTY-LICENSES.txt"].decode()
    for name in ("Three.js 0.185", "Pyodide 314", "Python 3.14", "@pyscript/core", "micropip"):
        assert name in licences
    assert ".nojekyll" in site


def test_the_icons_are_as_large_as_the_manifest_says(site):
    icons = json.loads(site["manifest.webmanifest"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        assert "{}x{}".format(*Image.open(io.BytesIO(site[icon["src"]])).size) == icon["sizes"]


def test_only_a_site_with_a_game_server_names_one_and_may_reach_it(site, sources):
    assert b'<meta name="game-server"' not in site["hollow.html"]
    assert b"https:" not in site["_headers"]
    online = build_site(game_server="https://games.example:8443/hollow", sources=sources)
    meta = b'<meta name="game-server" content="https://games.example:8443/hollow/"'
    assert meta in online["hollow.html"]
    assert b" https://games.example:8443 wss://games.example:8443;" in online["_headers"]


@pytest.mark.parametrize(
    "url",
    ["", "games.example", "ftp://a", 'http://a/"><b>', "http://a;b", "http://a:x", "http://["],
)
def test_a_malformed_server_url_is_refused(sources, url):
    with pytest.raises(InputError, match="game server's URL"):
        build_site(game_server=url, sources=sources)


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/hollow.html"])
def test_every_page_knows_the_public_address_if_there_is_one(site, sources, ending):
    public = build_site(address=f"https://example.org/meadow{ending}", sources=sources)
    for page in PAGES:
        assert b'"address":null' in site[page]
        assert b'"address":"https://example.org/meadow/"' in public[page]
    assert public["sw.js"] != site["sw.js"]


@pytest.mark.parametrize("command", ["publish", "play"])
@pytest.mark.parametrize(
    "url", ["", "./", "example.org", "javascript:alert(1)", "http://a/#b", "http://me:pw@a/"]
)
def test_a_malformed_public_address_is_refused(command, url, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([command, "--address", url]) == 1
    assert "address should look like" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_first_model_that_is_missing_is_named(sources):
    without = {path: content for path, content in sources.items() if path != "models/cow.glb"}
    with pytest.raises(InputError, match=r"index\.html names models/cow\.glb"):
        build_site(sources=without)


def test_the_headers_file_and_our_servers_agree(site):
    responder = Responder(site)
    wasm = responder.respond(find(site, "pyodide.asm.wasm"), {}).headers
    page = responder.respond("/", {}).headers
    assert (wasm["Content-Type"], page["Cache-Control"]) == ("application/wasm", "no-cache")
    assert "immutable" in wasm["Cache-Control"]
    rules = site["_headers"].decode()
    assert f"/static/*\n  Cache-Control: {wasm['Cache-Control']}\n" in rules
    assert "/sw.js\n  Cache-Control: no-cache\n" in rules
    assert f"/*\n  Content-Security-Policy: {page['Content-Security-Policy']}\n" in rules


def test_replies_are_compressed_revalidated_and_limited_to_the_site(site):
    responder = Responder(site, compress=True)
    reply = responder.respond("/hollow.html", {"Accept-Encoding": "br, gzip;q=0.5"})
    assert gzip.decompress(reply.body) == site["hollow.html"]
    assert responder.respond("/", {"Accept-Encoding": "gzip;q=0"}).body == site["index.html"]
    assert responder.respond("/hollow.html", {"If-None-Match": reply.headers["ETag"]}).status == 304
    assert responder.respond("/../pyproject.toml", {}).status == 404
