"""`publish.py --pack`, and what a site without packs or scripts is spared."""

import io
import json
import re
import zipfile

import pytest

from meadowmaker.cli import publish_main
from meadowmaker.site import build_site, packs


def kept_offline(service_worker):
    release = json.loads(re.search(r"\((\{\n.*?\n\})\)", service_worker.decode(), re.S)[1])
    return " ".join(release["checksums"].keys() - release["optional"]["scripts"])


def test_the_wheel_and_its_models_are_published_and_kept_offline(tmp_path, orchard_wheel):
    assert publish_main(["--out", str(tmp_path), "--pack", str(orchard_wheel)]) == 0
    (wheel,) = tmp_path.glob("static/*/packs/*.whl")
    assert wheel.read_bytes() == orchard_wheel.read_bytes()
    kept = kept_offline((tmp_path / "sw.js").read_bytes())
    for name in (wheel.name, "meadow-orchard/apple.glb", "micropip-", "whole_library", "workshop."):
        assert name in kept


def test_an_ordinary_site_keeps_none_of_that_and_starts_without_the_farmhand():
    site = build_site()
    assert not re.search(r"vendor/(micropip|codemirror)|workshop.zip", kept_offline(site["sw.js"]))
    (start,) = (content for path, content in site.items() if path.endswith("py/index.zip"))
    names = " ".join(zipfile.ZipFile(io.BytesIO(start)).namelist())
    assert not re.search(r"/(farmhand|packs|workshop)/", names)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("orchard.zip", b"", "is not named like a wheel"),
        ("gone-1.0-py3-none-any.whl", None, "Cannot read"),
        ("text-1.0-py3-none-any.whl", b"hello", "is not a wheel, or is damaged"),
        ("huge-1.0-py3-none-any.whl", b" " * 1001, "is too large"),
    ],
    ids=["name", "absent", "text", "huge"],
)
def test_a_file_that_is_no_wheel_stops_the_publishing(
    tmp_path, capsys, monkeypatch, name, content, words
):
    monkeypatch.setattr(packs, "MOST_BYTES", 1000)
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert publish_main(["--out", str(tmp_path / "site"), "--pack", str(tmp_path / name)]) == 1
    message = capsys.readouterr().err
    assert name in message
    assert words in message
    assert not (tmp_path / "site").exists()


def test_a_pack_given_twice_is_refused(tmp_path, capsys, orchard_wheel):
    assert publish_main(["--out", str(tmp_path), *["--pack", str(orchard_wheel)] * 2]) == 1
    assert "meadow-orchard is given twice" in capsys.readouterr().err
