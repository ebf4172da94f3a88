"""Models that the player brought. The rules know only an id, a name and a footprint."""

import re

from . import checks
from .content import ThingKind
from .state import Farm

PREFIX = "import:"
SHELF = "My models"
MAX_MODELS = 64
MAX_NAME_LENGTH = 40
MAX_FOOTPRINT = 8

_ID = re.compile(r"import:[a-z0-9]{1,32}")


def model_kind(value: object, field: str) -> ThingKind:
    """The catalogue row for `{id, name, size: {x, z}}`."""
    model = checks.record(value, field, required=("id", "name", "size"))
    if not isinstance(model["id"], str) or not _ID.fullmatch(model["id"]):
        expected = f'"{PREFIX}" and up to 32 small letters or digits'
        raise checks.wrong(f"{field}.id", expected, model["id"])
    name = checks.text(model["name"], f"{field}.name", MAX_NAME_LENGTH).strip()
    if not name:
        raise checks.wrong(f"{field}.name", "a name", name)
    size = checks.record(model["size"], f"{field}.size", required=("x", "z"))
    width, depth = (checks.whole(size[n], f"{field}.size.{n}", 1, MAX_FOOTPRINT) for n in "xz")
    return ThingKind(
        id=model["id"], name=name, size=(width, depth), shelf=SHELF, blurb="Your own model."
    )


def imported_kinds(farm: Farm) -> list[ThingKind]:
    return [kind for kind in farm.content.things.values() if kind.id.startswith(PREFIX)]
