import json
from pathlib import Path

from tests.farm.playthrough import FIXTURE, retrace
from tests.support.in_pyodide import printed_by_pyodide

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
    assert printed_by_pyodide(IN_PYODIDE) == ["emscripten", STEPS]
