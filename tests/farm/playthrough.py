"""A stored game: its inputs, and a digest of the save after each. It also runs under Pyodide.

When the rules change on purpose, store it afresh with `python -m tests.farm.playthrough`.
"""

import json
import zlib

from meadowmaker.farm import Game, run
from meadowmaker.farm.saves import save_farm

FIXTURE = "tests/fixtures/farm-playthrough.json"
SEED = 11
ROUNDS = 14


def digest(game):
    """Of everything but the message, so that rewording one does not count as a change."""
    save = json.loads(save_farm(game.farm)) | {"message": ""}
    return zlib.crc32(json.dumps(save).encode())


def retrace(steps):
    """Each step is a method of `Game` and its arguments, or a command and the digest after it."""
    game, retraced = Game.new(SEED), []
    for name, *arguments in steps:
        if name == "run":
            run(game, arguments[0])
            arguments = [arguments[0], digest(game)]
        else:
            getattr(game, name)(*arguments)
        retraced.append([name, *arguments])
    return retraced


def record():
    """The pacing bot's first rounds, and then what it never does."""
    from unittest.mock import patch

    from bench.pacing.bot import Bot

    bot, steps = Bot(SEED), []
    game = bot.hands.game

    def advance(seconds):
        steps.append(["advance", round(seconds, 3)])
        Game.advance(game, round(seconds, 3))

    def steer(*direction):
        if direction != game.direction:
            steps.append(["steer", *direction])
            Game.steer(game, *direction)

    def send(_game, command):
        steps.append(["run", command])
        return run(game, command)

    game.advance, game.steer = advance, steer
    with patch("bench.pacing.hands.run", send):
        for _ in range(ROUNDS):
            bot.play_round()

    steps += [["run", {"type": "select", "tool": "fence"}], ["hold_build", True]]
    steps += [["steer", 1, 1], ["advance", 1.7], ["steer", 0, 0], ["hold_build", False]]
    steps += [["run", {"type": kind}] for kind in ("undo", "undo", "redo", "turn-camera")]
    steps += [["pass_time_away", 500], ["advance", 120], ["run", {"type": "do"}]]
    return retrace(steps)


if __name__ == "__main__":
    from pathlib import Path

    lines = ",\n".join(json.dumps(step, separators=(",", ":")) for step in record())
    Path(FIXTURE).write_text(f"[\n{lines}\n]\n", "utf-8")
