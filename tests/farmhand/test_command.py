"""`meadow-maker run`, and the manual."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from meadowmaker.cli import main
from meadowmaker.farm.saves import load_farm
from meadowmaker.farmhand import api
from tests.farmhand.running import attempt

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/scripting.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", MANUAL, re.S)
IMPATIENT = """
import sys
from meadowmaker import cli
from meadowmaker.farmhand import command
command.PATIENCE_SECONDS, command.MOST_MEMORY_BYTES = float(sys.argv[1]), 2**28
sys.exit(cli.main(["run", *sys.argv[2:]]))
"""


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)

    def run(source, *options):
        Path("script.py").write_bytes(source.encode() if isinstance(source, str) else source)
        status = main(["run", "script.py", *options])
        return status, *capsys.readouterr()

    return run


def in_its_own_process(tmp_path, source, patience=60):
    (tmp_path / "script.py").write_text(source)
    command = [sys.executable, "-c", IMPATIENT, str(patience), tmp_path / "script.py"]
    return subprocess.run(command, cwd=ROOT / "py", capture_output=True, text=True, timeout=100)


def test_it_prints_the_output_and_the_outcome(run):
    status, out, err = run("print('hello')\nharvest(1, -3)\nwait(60)")
    assert (status, err) == (0, "")
    assert re.sub(r"\(\S+ s here\)", "(...)", out).splitlines() == [
        "hello",
        "Ended after 60.8 s of game time (...).",
        "Did: step 2, harvest 1, wait 1",
        "Level 1, 24 seeds, 32 wood, 1 carrot (+1)",
    ]


def test_an_endless_script_stops_after_an_hour_of_game_time(run):
    status, out, _ = run("while True: wait(7)")
    assert status == 0
    assert "Stopped at the time limit, after 3,600.0 s" in out


def test_the_seed_decides_the_luck(run):
    outputs = [run("wait(30); print(find('cow'))", "--seed", n)[1].split("\n")[0] for n in "112"]
    assert outputs[0] == outputs[1] != outputs[2]


def test_it_goes_on_with_a_saved_farm_and_leaves_that_file_alone(run):
    run("harvest(1, -3)", "--save", "one.json")
    before = Path("one.json").read_bytes()
    run("harvest(2, -3)", "--farm", "one.json", "--save", "two.json")
    assert load_farm(Path("two.json").read_bytes()).farm.goods["carrots"] == 2
    assert Path("one.json").read_bytes() == before


def test_an_exported_farm_keeps_the_models_that_it_carries(run):
    save = json.loads((ROOT / "tests/fixtures/farm-v1.json").read_bytes())
    carried = [{"id": save["models"][0]["id"], "files": []}]
    Path("in.json").write_text(json.dumps(save | {"modelFiles": carried}))
    assert run("wait(1)", "--farm", "in.json", "--save", "out.json")[0] == 0
    after = json.loads(Path("out.json").read_bytes())
    assert (after["name"], after["tick"]) == (save["name"], save["tick"] + 60)
    assert after["modelFiles"] == carried


def test_a_mistake_is_quoted_and_the_status_says_so(run):
    status, _, err = run("hoe(2, -1)\n  \nif True:\n    plnt(2, -1)")
    assert status == 1
    assert err.startswith("script.py: Line 4: Nothing is called 'plnt'.")
    assert err.endswith("\n    plnt(2, -1)\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_script_may_come_from_any_editor(run, encoding, newline):
    status, out, err = run(f"if True:{newline}\tprint('Möhre'){newline}oops".encode(encoding))
    assert (status, out.split()[0]) == (1, "Möhre")
    assert "Line 3" in err


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        ("# Möhre".encode("cp1252"), [], "script.py is not text in UTF-8"),
        ("#" * 20_001, [], "the limit is 20,000 characters"),
        ("", ["--farm", "absent.json"], "Cannot read absent.json"),
        ("hoe()", ["--farm", "script.py"], "This file is not a save"),
        ("", ["--seconds", "nan"], "--seconds must be"),
        ("", ["--save", "absent/farm.json"], "Cannot write"),
        ("", ["--pack", "script.py"], "not named like a wheel"),
    ],
)
def test_bad_input_is_named(run, source, options, words):
    status, _, err = run(source, *options)
    assert status == 1
    assert words in err


def test_a_loop_in_which_no_time_passes_is_given_up_on(tmp_path):
    result = in_its_own_process(tmp_path, "\nwhile True: pass", patience=0.5)
    assert result.returncode == 1
    assert "Line 2: The farmhand had nothing to do" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Memory is limited only on Linux.")
def test_a_runaway_list_is_given_up_on(tmp_path):
    result = in_its_own_process(tmp_path, "a = []\nfor _ in range(999): a.append('x' * 10**6)")
    assert "Line 2: The script ran out of memory." in result.stderr


def test_a_bare_except_does_not_outlast_the_time_limit(tmp_path):
    result = in_its_own_process(tmp_path, "while True:\n  try: wait(100)\n  except: pass")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(("source", "output"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_in_the_manual_prints_what_it_says(source, output):
    result = attempt(source)
    assert result.output + (f"{result.mistake}\n" if result.mistake else "") == output


def test_the_manual_lists_every_function_and_has_no_untested_example():
    assert set(re.findall(r"^\| `(\w+)\(", MANUAL, re.M)) == set(api.NAMES)
    assert len(EXAMPLES) == MANUAL.count("```python") > 0
