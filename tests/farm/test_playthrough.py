import json
import subprocess
from pathlib import Path

from tests.farm.playthrough import FIXTURE, retrace

ROOT = Path(__file__).parents[2]
STEPS = json.loads((ROOT / FIXTURE).read_text("utf-8"))

IN_PYODIDE = """
import json, sys
sys.path.append("/project/tests/farm")
from playthrough import FIXTURE, retrace

with open(f"/project/{FIXTURE}", encoding="utf-8") as file:
    print(json.dumps([sys.platform, retrace(json.load(file))]))
"""


def test_the_stored_game_plays_out_the_same():
    assert retrace(STEPS) == STEPS


def test_pyodide_plays_the_stored_game_the_same():
    result = subprocess.run(
        ["node", ROOT / "tests/hollow/in_pyodide.js"],
        input=IN_PYODIDE,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert result.returncode == 0, result.stderr[-2000:]
    assert json.loads(result.stdout) == ["emscripten", STEPS]
