import sys

import pytest

from meadowmaker.farmhand.files import content_with_packs
from tests.support.packs import ORCHARD, build_wheel


@pytest.fixture(scope="package", autouse=True)
def import_path_restored():
    before = list(sys.path)
    yield
    sys.path[:] = before


@pytest.fixture(scope="package")
def orchard_wheel(tmp_path_factory):
    return build_wheel(ORCHARD, tmp_path_factory.mktemp("orchard"))


@pytest.fixture(scope="package")
def orchard(orchard_wheel):
    """The game's content, with the example pack."""
    return content_with_packs([orchard_wheel])
