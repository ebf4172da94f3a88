import gc

from hypothesis import settings

# The same examples on every run, and no failure because the machine was busy.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """Thousands of tests last for the whole run, and each collection would look them all over."""
    gc.freeze()
    gc.set_threshold(20_000)
