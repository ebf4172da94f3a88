"""Takes in a content pack that micropip has installed. Only a site with packs imports this."""

from ....packs.loading import PackError, with_pack
from ...calls import entry_point
from .. import session


@entry_point
def add(name: str, models: list[str]) -> None:
    """Farms that open from now on have its rows. Raises `PackError` and changes nothing."""
    # Only in the whole library, which `not_installed` must be able to do without.
    from importlib.metadata import distribution

    try:
        wheel = distribution(name)
    except ImportError as error:
        raise PackError(name, "Its wheel does not hold a package of that name.") from error
    session.content = with_pack(session.content, name, wheel, set(models))


@entry_point
def not_installed(name: str, problem: str) -> str:
    """`problem` may be a whole traceback, which ends with the cause."""
    cause = problem.strip().rpartition("\n")[2]
    return str(PackError(name, f"It could not be installed: {cause}"))
