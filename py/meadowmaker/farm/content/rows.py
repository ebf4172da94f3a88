"""The shapes of content. A new crop, decoration, animal or goal is one of these rows.

A row's `pack` names the content pack that it came from. The game fills it in.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Goods = Mapping[str, int]

DRY_LAND = frozenset({"grass", "path", "sand", "stone"})


@dataclass(frozen=True, kw_only=True)
class Good:
    """Something carried. `one` and `many` follow a number: "1 egg", "2 eggs"."""

    id: str
    one: str
    many: str
    model: str
    sells_for: int = 0
    buys_for: int = 0
    pack: str = ""


@dataclass(frozen=True, kw_only=True)
class Item:
    """Anything that can be in the farmer's hand.

    It is paid for when placed and refunded when removed. It appears on `shelf` in the shop, once
    the farm has reached `level` and met `goal`.
    """

    id: str
    name: str
    models: tuple[str, ...] = ()
    cost: Goods = field(default_factory=dict)
    shelf: str | None = None
    level: int = 1
    goal: str | None = None
    blurb: str = ""
    placed_message: str = ""
    pack: str = ""

    @property
    def model(self) -> str:
        return self.models[-1] if self.models else self.id


@dataclass(frozen=True, kw_only=True)
class GroundKind(Item):
    covers: frozenset[str] = frozenset({"grass"})
    height: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Yield:
    """What a thing gives once `seconds` have passed. One that regrows stays and starts again."""

    good: str
    seconds: float
    xp: int
    count: int = 1
    regrows: bool = False
    verb: str = "Harvest"
    past: str = "Harvested"


@dataclass(frozen=True, kw_only=True)
class ThingKind(Item):
    """An object on the meadow.

    With `yields`, `models` are its stages, the last one ripe; otherwise they are variations.
    `joins` names a family of neighbours to link up with, `deck` is the height of a surface to
    walk on, and `visitor` is the model of a creature that it attracts.
    """

    size: tuple[int, int] = (1, 1)
    solid: bool = True
    stands_on: frozenset[str] = DRY_LAND
    yields: Yield | None = None
    fixed: bool = False
    joins: str | None = None
    natural: bool = False
    deck: float | None = None
    visitor: str | None = None

    @property
    def is_crop(self) -> bool:
        return self.yields is not None and not self.yields.regrows


@dataclass(frozen=True, kw_only=True)
class AnimalKind(Item):
    gives: Goods
    speed: float
    eats: str = "carrots"


@dataclass(frozen=True, kw_only=True)
class Handtool(Item):
    """A tool that changes what is already there."""

    action: Literal["remove", "move", "turn", "paint", "weather"]
    paint: str | None = None


@dataclass(frozen=True, kw_only=True)
class Goal:
    """Met when the lifetime tally named `tally` reaches `count`. It pays once."""

    id: str
    text: str
    tally: str
    count: int
    reward: Goods
    xp: int
    pack: str = ""


Row = Good | Item | Goal
