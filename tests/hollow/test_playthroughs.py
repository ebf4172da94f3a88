import json
import subprocess
from pathlib import Path

import pytest

from tests.hollow.playthroughs import FIXTURE, bot_choices, retrace

HERE = Path(__file__).parent
GAMES = json.loads((HERE.parents[1] / FIXTURE).read_text("utf-8"))

IN_PYODIDE = """
import json, sys
from playthroughs import FIXTURE, bot_choices, retrace

with open(f"/project/{FIXTURE}", encoding="utf-8") as file:
    games = json.load(file)
print(json.dumps([sys.platform, [retrace(game) for game in games], bot_choices(games[1])]))
"""


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{len(game['players'])} players")
def test_a_stored_game_plays_out_the_same(game):
    assert retrace(game) == game


def test_pyodide_plays_the_stored_games_and_the_bots_the_same():
    result = subprocess.run(
        ["node", HERE / "in_pyodide.js"],
        input=IN_PYODIDE,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert result.returncode == 0, result.stderr[-2000:]
    assert json.loads(result.stdout) == ["emscripten", GAMES, bot_choices(GAMES[1])]
