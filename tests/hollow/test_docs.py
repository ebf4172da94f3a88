import doctest
import importlib
import pkgutil
from pathlib import Path

from meadowmaker import hollow
from meadowmaker.hollow.content import STARTING_EXTRAS
from meadowmaker.hollow.text.phrases import amounts

DOCS = Path(__file__).parents[2] / "docs"


def test_the_examples_in_the_manual_run():
    result = doctest.testfile(
        str(DOCS / "hollow-engine.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted > 0
    assert result.failed == 0


def test_the_examples_in_docstrings_run():
    names = [info.name for info in pkgutil.walk_packages(hollow.__path__, "meadowmaker.hollow.")]
    results = [doctest.testmod(module) for module in (hollow, *map(importlib.import_module, names))]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_the_manual_mentions_every_public_name():
    manual = (DOCS / "hollow-engine.md").read_text("utf-8")
    assert [name for name in hollow.__all__ if name not in manual] == []


def test_the_rules_summary_matches_the_tables():
    catalog = hollow.catalog()
    rows = [(card["name"], card["text"]) for card in catalog["spaces"] + catalog["events"]]
    rows += [(b["name"], b["costText"], b["vp"], b["effect"]) for b in catalog["buildings"]]
    rows += [(players, *map(amounts, extras[1:])) for players, extras in STARTING_EXTRAS.items()]
    rules = (DOCS / "hollow-rules.md").read_text("utf-8")
    assert [row for row in rows if f"| {' | '.join(map(str, row))} |" not in rules] == []
