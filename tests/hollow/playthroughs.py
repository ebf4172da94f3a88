"""Stored games with a checksum of the view after every move. It runs under Pyodide as well.

After a deliberate change to the rules or the wording: `python -m tests.hollow.playthroughs`.
"""

import json
import zlib

from meadowmaker import hollow

FIXTURE = "tests/fixtures/hollow-playthroughs.json"
TABLES = [
    (7, {"Ada": "normal", "Bo": "easy"}),
    (2**53 + 1, {"Zoë": "easy", "林さん": "normal", "ليلى": "easy"}),
    (hollow.MAX_SEED, {"Ada": "easy", "Bo": "normal", "Cy": "easy", "Di": "normal"}),
]


def trace(players, seed, moves):
    state = hollow.new_game(players, seed)
    checksums = []
    for move in moves:
        state = hollow.apply(state, move)
        checksums.append(zlib.crc32(json.dumps(hollow.view(state), sort_keys=True).encode()))
    words = hollow.describe(hollow.view(state))
    return {
        "players": players,
        "seed": seed,
        "moves": moves,
        "checksums": checksums,
        "scores": [player["score"] for player in words["players"]],
        "log": [line["text"] for line in words["log"]],
    }


def retrace(game):
    return trace(game["players"], game["seed"], game["moves"])


def bot_choices(game):
    """What each bot would do at a few points of a stored game."""
    states = [hollow.replay(game["players"], game["seed"], game["moves"][:n]) for n in (0, 15, 30)]
    return [hollow.bot_move(state, level) for state in states for level in hollow.BOT_LEVELS]


def record(seed, levels):
    players = list(levels)
    state = hollow.new_game(players, seed)
    while (seat := hollow.current_seat(state)) is not None:
        state = hollow.apply(state, hollow.bot_move(state, levels[players[seat]]))
    return trace(players, seed, hollow.history(state))


if __name__ == "__main__":
    from pathlib import Path

    games = [record(seed, levels) for seed, levels in TABLES]
    Path(FIXTURE).write_text(json.dumps(games, ensure_ascii=False, indent=2) + "\n", "utf-8")
