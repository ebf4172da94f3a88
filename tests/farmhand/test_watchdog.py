"""The command's limits hold a script's own code to account, and never cut the rules short."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from meadowmaker.farm import Game
from meadowmaker.farm.saves import load_farm, save_farm
from tests.farmhand.running import attempt

ROOT = Path(__file__).parents[2]
# `extra` runs within the rules at each command, as the work of a very large farm would.
COMMAND = """
import signal, sys, time
from meadowmaker import cli
from meadowmaker.farmhand import offline, watchdog
# A test run that a shell has put in the background ignores Ctrl+C, and so would this.
signal.signal(signal.SIGINT, signal.default_int_handler)
watchdog.PATIENCE_SECONDS, watchdog.MOST_MEMORY_BYTES = {patience}, 2**28
def advance_to(*arguments, advance_to=offline.Game.advance_to):
    {extra}
    advance_to(*arguments)
offline.Game.advance_to = advance_to
sys.exit(cli.main(["run", "script.py", "--farm", "farm.json", "--save", "farm.json"]))
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Memory is limited only on Linux.")


@pytest.fixture
def farm(tmp_path):
    path = tmp_path / "farm.json"
    path.write_text(save_farm(Game.new(7).farm))
    return path


def start(farm, source, *, patience=60, extra="pass"):
    farm.with_name("script.py").write_text(source)
    return subprocess.Popen(
        [sys.executable, "-c", COMMAND.format(patience=patience, extra=extra)],
        cwd=farm.parent,
        env=os.environ | {"PYTHONPATH": str(ROOT / "py")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(farm, source, **settings):
    with start(farm, source, **settings) as process:
        _, errors = process.communicate()
    return process.returncode, errors


def tick(farm):
    return load_farm(farm.read_bytes()).farm.tick


def test_slow_rules_are_not_a_stuck_script(farm):
    assert finish(farm, "wait(3600)", patience=1, extra="time.sleep(2)") == (0, "")
    assert tick(farm) == 3600 * 60


def test_a_loop_in_which_no_time_passes_is_given_up_on_and_its_work_stands(farm):
    status, errors = finish(farm, "wait(2)\nwhile True: pass", patience=1)
    assert (status, tick(farm)) == (1, 120)
    assert "Line 2: The farmhand had nothing to do" in errors


@on_linux
def test_one_endless_built_in_call_ends_the_command_and_saves_nothing(farm):
    status, errors = finish(farm, "wait(2)\nsum(range(10**15))", patience=1)
    assert (status, tick(farm)) == (-signal.SIGVTALRM, 0)
    assert "line 2 in" in errors.splitlines()[1]


@pytest.mark.parametrize("work", ["wait(100)", "any(wait(100) for _ in 'ab')"])
def test_a_bare_except_does_not_outlast_the_time_limit(farm, work):
    assert finish(farm, f"while True:\n  try: {work}\n  except: pass", patience=1) == (0, "")
    assert tick(farm) == 3600 * 60


@on_linux
def test_a_runaway_list_is_given_up_on(farm):
    _, errors = finish(farm, "wait(1)\na = []\nfor _ in range(999): a.append('x' * 10**6)")
    assert "Line 3: The script ran out of memory." in errors
    assert tick(farm) == 60


@on_linux
def test_the_rules_have_memory_when_the_script_has_taken_it_all(farm):
    source = (
        "a = []\ntry:\n  while True: a.append('x' * 10**7)\nexcept MemoryError: a.pop(); wait(9)"
    )
    assert finish(farm, source, extra="bytearray(10**8)") == (0, "")
    assert tick(farm) == 9 * 60


def test_the_rules_have_room_when_the_script_has_taken_the_whole_stack(farm):
    source = (
        "def dive():\n  try: dive()\n  except RecursionError: any(wait(60) for _ in 'a')\ndive()"
    )
    assert finish(farm, source) == (0, "")
    assert save_farm(load_farm(farm.read_bytes()).farm) == save_farm(attempt("wait(60)").game.farm)


@pytest.mark.skipif(os.name != "posix", reason="Needs signals.")
def test_ctrl_c_in_the_middle_of_the_rules_saves_nothing(farm):
    before = farm.read_bytes()
    extra = "print('working', file=sys.__stdout__, flush=True); time.sleep(600)"
    with start(farm, "harvest(1, -3)", extra=extra) as process:
        assert process.stdout.readline() == "working\n"
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate()
    assert (process.returncode, errors, farm.read_bytes()) == (130, "", before)
