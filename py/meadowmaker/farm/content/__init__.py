"""Content is data: rows in tables, looked up through a `Content`."""

from collections.abc import Iterable

from ...errors import InputError
from .basics import BASICS, QUESTS, TOOLBAR
from .catalogue import CATALOGUE, PAINTS
from .journal import JOURNAL
from .produce import PRODUCE
from .rows import (
    DRY_LAND,
    AnimalKind,
    Goal,
    Good,
    Goods,
    GroundKind,
    Handtool,
    Item,
    Row,
    ThingKind,
    Yield,
)

__all__ = [
    "DRY_LAND",
    "PAINTS",
    "QUESTS",
    "STANDARD",
    "TOOLBAR",
    "AnimalKind",
    "Content",
    "Goal",
    "Good",
    "Goods",
    "GroundKind",
    "Handtool",
    "Item",
    "Row",
    "ThingKind",
    "Yield",
]


class Content:
    """A set of rows, indexed by id. It never changes: `extended` makes a larger one."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = tuple(rows)
        self.goods: dict[str, Good] = {}
        self.items: dict[str, Item] = {}
        self.goals: dict[str, Goal] = {}
        for row in self.rows:
            if isinstance(row, Good):
                taken = self.goods.setdefault(row.id, row) is not row
            elif isinstance(row, Goal):
                taken = self.goals.setdefault(row.id, row) is not row
            else:
                taken = self.items.setdefault(row.id, row) is not row
            if taken:
                raise InputError(f'The name "{row.id}" is already in use.')

        self.has_packs = any(row.pack for row in self.rows)
        items = self.items.values()
        self.grounds = {item.id: item for item in items if isinstance(item, GroundKind)}
        self.things = {item.id: item for item in items if isinstance(item, ThingKind)}
        self.animals = {item.id: item for item in items if isinstance(item, AnimalKind)}
        self.tools = {name: self.items[item_id] for name, item_id in TOOLBAR.items()}
        for item in items:
            if item.shelf and self.tools.setdefault(item.id, item) is not item:
                raise InputError(f'The name "{item.id}" is already in use.')

    def extended(self, rows: Iterable[Row]) -> "Content":
        return Content((*self.rows, *rows))

    def amount(self, good_id: str, count: int) -> str:
        good = self.goods[good_id]
        return f"{count:,} {good.one if count == 1 else good.many}"

    def amounts(self, goods: Goods) -> str:
        """For example "8 coins, 4 seeds"."""
        return ", ".join(self.amount(good_id, count) for good_id, count in goods.items())

    def value(self, goods: Goods) -> int:
        """What the sell crate pays for these."""
        return sum(self.goods[good_id].sells_for * count for good_id, count in goods.items())


STANDARD = Content((*BASICS, *PRODUCE, *CATALOGUE, *JOURNAL))
