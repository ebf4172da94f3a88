import pytest

from meadowmaker.site import build_site
from meadowmaker.site.sources import read_sources


@pytest.fixture(scope="session")
def sources():
    return read_sources()


@pytest.fixture(scope="session")
def site(sources):
    return build_site(sources=sources)
