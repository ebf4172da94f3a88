"""What `--serve` makes of each kind of save, with no browser."""

import http.client
import io
import json
import os
import re
import socket
import zipfile
from urllib.parse import urlsplit

import pytest

from harness.working_copy import WorkingCopy
from meadowmaker.site.bundles import bundle, source_line
from tests.support.archives import packed_files

TUNING = "py/meadowmaker/farm/tuning.py"
FARMS = "js/farm/farms.js"
ANIMALS = "py/meadowmaker/art/recipes/animals.py"
COW = "def cow() -> Shapes:"
ORCHARD = "examples/orchard"


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    with WorkingCopy(tmp_path_factory.mktemp("copy"), "--pack", ORCHARD) as copy:
        yield copy


def ask(copy, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(copy.url).netloc)
    connection.request("POST" if body else "GET", f"/{path}", body, headers)
    with connection.getresponse() as response:
        answer = response.status, response.read()
    connection.close()
    return answer


def build(copy):
    return json.loads(re.search(rb'id="build">(.*?)</script>', ask(copy, "")[1])[1])


def served(copy, path):
    return ask(copy, build(copy)["roots"][-1][1] + path)[1]


def news(copy):
    """What a page that opened now would be told."""
    ask(copy, "")
    address = urlsplit(copy.url)
    with socket.create_connection((address.hostname, address.port)) as connection:
        connection.sendall(
            f"GET /live/news HTTP/1.1\r\nHost: {address.netloc}\r\nOrigin: {copy.url}\r\n"
            "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n".encode()
        )
        with connection.makefile("rb") as reply:
            head = b"".join(iter(reply.readline, b"\r\n"))
            assert b"s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in head
            size = reply.read(2)[1]
            return json.loads(reply.read(int.from_bytes(reply.read(2)) if size == 126 else size))


def test_an_edited_module_loses_its_bytecode_and_the_rest_keep_theirs(copy):
    copy.edit(TUNING, "WALK_SPEED = 4.5", "WALK_SPEED = 5.5")
    archive = packed_files(served(copy, "py/index.modules"))
    assert b"WALK_SPEED = 5.5" in archive["meadowmaker/farm/tuning.py"]
    assert "meadowmaker/farm/tuning.py.code" not in archive
    assert "meadowmaker/farm/game.py.code" in archive


@pytest.mark.parametrize(
    ("path", "good", "bad", "cause", "is_built"),
    [
        (TUNING, "REACH = 2.3", "REACH = 2.3)", "SyntaxError", False),
        (FARMS, '"./options.js"', '"./optons.js"', 'There is no "./optons.js"', False),
        (FARMS, '"./options.js"', '"left-pad"', 'There is no "left-pad"', False),
        (FARMS, "const IDLE_SAVE", "export let IDLE_SAVE", "Publishing cannot join", True),
        (ANIMALS, COW, "def cow(size) -> Shapes", "SyntaxError", False),
        (ANIMALS, "import palette", "import palete", "ImportError", True),
        (f"{ORCHARD}/recipes.py", "def _tree()", "def _tree(a=b)", "NameError", False),
    ],
    ids=["python", "path", "package", "refused", "recipe", "recipe's import", "pack's recipe"],
)
def test_a_mistake_is_placed_and_the_next_save_mends_it(copy, path, good, bad, cause, is_built):
    before = news(copy)
    line = copy.edit(path, good, bad)
    during = news(copy)
    text = f"{path}, line {line}: {cause}"
    assert [each for each in during["mistakes"] if text in each] == during["mistakes"] != []
    assert (during["edition"] != before["edition"]) == is_built
    copy.hear(re.escape(text))
    copy.edit(path, bad, good)
    assert news(copy) == before == {**before, "mistakes": []}


@pytest.mark.parametrize("path", ["index.html", "js/boot/early.js", "models/index.json", TUNING])
def test_a_file_that_is_gone_or_half_written_for_a_moment_does_no_harm(copy, path):
    before, file = news(copy), copy.folder / path
    whole = file.read_bytes()
    file.unlink()
    assert ask(copy, "hollow.html")[0] == 200
    file.write_bytes(whole[: len(whole) // 2] + b"\xe2\0")
    assert ask(copy, "hollow.html")[0] == 200
    file.write_bytes(whole)
    assert news(copy) == before


def test_a_recipe_rewrites_its_own_model_and_says_so(copy):
    before = served(copy, "models/cow.glb")
    copy.edit(ANIMALS, COW, f"{COW}\n    yield box(0.3, 0.3, 0.3, p.RED).at(y=1.5)")
    assert before != served(copy, "models/cow.glb") == (copy.folder / "models/cow.glb").read_bytes()
    copy.hear("Rewrote models/cow.glb from the recipes")
    assert not any("cow" in sheet for sheet in build(copy)["thumbnails"]["sheets"].values())
    copy.edit(ANIMALS, "\n    yield box(0.3, 0.3, 0.3, p.RED).at(y=1.5)", "")
    assert served(copy, "models/cow.glb") == before


def test_a_packs_rows_and_recipes_are_followed(copy):
    rows, berries = f"{ORCHARD}/meadow_orchard/__init__.py", "meadow-orchard/strawberry-ripe"
    before = served(copy, f"models/{berries}.glb")
    copy.edit(f"{ORCHARD}/recipes.py", "p.RED, sides=5", "p.BLUE, sides=5")
    assert served(copy, f"models/{berries}.glb") != before
    copy.hear("Rewrote .*strawberry-ripe.glb")

    line = copy.edit(rows, "ROWS =", "ROWS = pears +")
    assert f"({rows}, line {line})" in news(copy)["mistakes"][0]
    copy.edit(rows, "ROWS = pears +", "PEARS = ROWS =")
    wheel = zipfile.ZipFile(io.BytesIO(served(copy, build(copy)["packs"][0]["path"])))
    assert b"PEARS" in wheel.read("meadow_orchard/__init__.py")


def test_only_our_own_pages_are_heard_and_only_as_text(copy):
    traceback = 'File "meadowmaker/farm/game.py", line 3\nKeyError: \x1b[2Jcow'
    report = json.dumps([news(copy)["edition"], traceback, ""])
    placed = b"py/meadowmaker/farm/game.py, line 3: KeyError:  [2Jcow"
    assert ask(copy, "live/error", report, Origin=copy.url) == (200, placed)
    assert ask(copy, "live/error", "[1]", Origin=copy.url)[0] == 400
    assert ask(copy, "live/error", "1", Origin=copy.url, **{"Content-Length": "100001"})[0] == 413
    assert ask(copy, "live/error", report, Origin="null")[0] == 403
    assert ask(copy, "live/news", Origin="null", **{"Sec-WebSocket-Key": "a"})[0] == 403


def test_without_packages_only_recipes_wait_and_a_phone_is_given_an_address(tmp_path):
    copy = WorkingCopy(tmp_path, "--host", "0.0.0.0", python=("-S",))
    # The recipes' own Python would find the package, so one that is absent stands in its way.
    (tmp_path / "py/pygltflib.py").write_text("raise ImportError(\"No module named 'pygltflib'\")")
    copy.edit(ANIMALS, COW, f"{COW}  # edited an hour before the server starts")
    for model in tmp_path.glob("models/*.glb"):
        os.utime(model, (0, 0))
    with copy:
        copy.hear(rf"open http://[\d.]+:{urlsplit(copy.url).port}/|is on no network")
        copy.edit("css/base.css", "/*", "/* Edited.")
        assert b"<style>/* Edited." in ask(copy, "")[1]
        assert "Recipes need the art kit" in news(copy)["mistakes"][0]


def test_every_line_of_a_bundle_leads_back_to_its_source(sources):
    joined = bundle("js/gallery/main.js", sources).source
    lines = [(at, text) for at, text in enumerate(joined.split(b"\n"), 1) if b"  const " in text]
    assert lines
    for at, text in lines:
        path, line = source_line("js/gallery/main.js", joined, at)
        assert sources[path].split(b"\n")[line - 1].partition(b"=")[0] == text.partition(b"=")[0]


def test_a_published_site_has_none_of_it(site):
    assert not [path for path in site if b"live/" in site[path] and path.endswith(("html", "js"))]
