import pytest

from tests.farm.scenes import in_field, rich_game


@pytest.fixture
def game():
    return in_field()


@pytest.fixture
def rich():
    return rich_game()
