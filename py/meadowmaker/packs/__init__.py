"""All that a content pack imports. docs/packs.md shows how to write one."""

from ..farm.content import Goal, Good, ThingKind, Yield
from ..farm.content.catalogue import decoration
from ..farm.content.produce import crop

__all__ = ["Goal", "Good", "ThingKind", "Yield", "crop", "decoration"]
