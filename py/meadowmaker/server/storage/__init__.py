"""Where games are kept: one row for each, replaced only by the revision that follows it."""

from meadowmaker.server.refusals import StartError
from meadowmaker.server.storage.base import Store


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def store_for(location: str) -> Store:
    """The store that `--db` names, not yet opened."""
    if is_postgres(location):
        try:
            from meadowmaker.server.storage.postgres import PostgresStore
        except ImportError as error:
            raise StartError(
                'PostgreSQL needs the "postgres" extra: pip install ".[postgres]"'
            ) from error
        return PostgresStore(location)

    from meadowmaker.server.storage.sqlite import SqliteStore

    path = location.removeprefix("sqlite:///")
    if "://" in path or path in ("", ":memory:"):
        raise StartError("--db takes the path of an SQLite file, or a postgresql:// URL.")
    return SqliteStore(path)
