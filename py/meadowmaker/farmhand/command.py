"""`meadow-maker run`: a script on a farm, under this computer's Python."""

import argparse
import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ..farm import checks
from ..farm.game import Game
from ..farm.saves import SavedFarm
from ..farm.state import Farm
from ..farm.tuning import TICKS_PER_SECOND
from . import files
from .mistakes import Mistake, running_line
from .offline import Run

DEFAULT_SECONDS = 3600
MOST_SECONDS = 30 * 24 * 3600
# Real seconds that a script may go without giving the farmhand anything to do.
PATIENCE_SECONDS = 10.0
INTERRUPTED = 130
MOST_MEMORY_BYTES = 2**30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("script", type=Path, help="a Python file, as it would be typed in the Code panel")
    option("--farm", type=Path, metavar="FILE", help="an exported farm (default: a new one)")
    option("--seed", type=int, default=0, metavar="N", help="for a new farm (default: 0)")
    option(
        "--seconds",
        type=float,
        default=DEFAULT_SECONDS,
        help=f"game time after which the script is stopped (default: {DEFAULT_SECONDS})",
    )
    option("--save", type=Path, metavar="FILE", help="write the farm as the script left it")
    option("--pack", type=Path, action="append", default=[], metavar="WHEEL", help="a content pack")


def run(arguments: argparse.Namespace) -> int:
    seconds = checks.number(arguments.seconds, "--seconds", 0, MOST_SECONDS)
    source = files.read_script(arguments.script)
    content = files.content_with_packs(arguments.pack)
    if arguments.farm:
        saved, extras = files.read_farm(arguments.farm, content)
    else:
        saved, extras = SavedFarm(Game.new(arguments.seed, content).farm, "", None), {}
    game = Game(saved.farm)
    goods_before = game.farm.goods.copy()

    # While the script runs, sys.stdout is its own.
    screen, errors = sys.stdout, sys.stderr
    work = Run(game, source, seconds, lambda text: _show(text, screen))
    began = time.perf_counter()
    # A script that is cut short may complain as it is thrown away, say from a bare `except`.
    sys.unraisablehook = lambda _complaint: None
    try:
        with _limited_memory():
            mistake = _watch(work)
    except KeyboardInterrupt:
        return INTERRUPTED
    _show(_outcome(work, goods_before, time.perf_counter() - began), screen)
    if mistake:
        _show(_report(mistake, arguments.script, source), errors)
    if arguments.save:
        files.write_farm(arguments.save, saved, extras)
    return 1 if mistake else 0


def _watch(work: Run) -> Mistake | None:
    """Runs it on a thread, which can be left behind if it spins while game time stands still."""
    results: list[Mistake | None] = []
    thread = threading.Thread(target=lambda: results.append(work.finish()), daemon=True)
    thread.start()
    while True:
        tick = work.game.farm.tick
        thread.join(PATIENCE_SECONDS)
        if not thread.is_alive():
            return results[0]
        if work.game.farm.tick == tick:
            line = running_line(sys._current_frames().get(thread.ident or 0))
            text = f"The farmhand had nothing to do for {PATIENCE_SECONDS:g} s. Is a loop stuck?"
            return None if work.ran_out_of_time else Mistake(line, text)


@contextmanager
def _limited_memory() -> Iterator[None]:
    """A runaway list then raises MemoryError, before it can bring the computer to a halt."""
    if sys.platform != "linux":
        yield
        return
    import resource

    limits = resource.getrlimit(resource.RLIMIT_DATA)
    most = min(limit for limit in (*limits, MOST_MEMORY_BYTES) if limit != resource.RLIM_INFINITY)
    resource.setrlimit(resource.RLIMIT_DATA, (most, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, limits)


def _outcome(work: Run, goods_before: Counter[str], real_seconds: float) -> str:
    farm = work.game.farm
    seconds = (farm.tick - work.first_tick) / TICKS_PER_SECOND
    ending = "Stopped at the time limit," if work.ran_out_of_time else "Ended"
    deeds = ", ".join(f"{name} {count:,}" for name, count in work.deeds.items())
    return (
        f"{ending} after {seconds:,.1f} s of game time ({real_seconds:.2f} s here).\n"
        f"Did: {deeds or 'nothing'}\n"
        f"Level {farm.progress.level}, {_goods(farm, goods_before)}\n"
    )


def _goods(farm: Farm, before: Counter[str]) -> str:
    parts = []
    for good in farm.content.goods:
        if change := farm.goods[good] - before[good]:
            parts.append(f"{farm.content.amount(good, farm.goods[good])} ({change:+,})")
        elif farm.goods[good]:
            parts.append(farm.content.amount(good, farm.goods[good]))
    return ", ".join(parts) or "no goods"


def _report(mistake: Mistake, path: Path, source: str) -> str:
    quoted = source.split("\n")[mistake.line - 1 : mistake.line] if mistake.line else []
    return f"{path}: {mistake}\n" + "".join(f"    {line.strip()}\n" for line in quoted)


def _show(text: str, stream: TextIO) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, errors="replace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        # Whoever was reading, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
