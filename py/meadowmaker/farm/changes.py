"""Actions are planned as a `Change` before anything is touched.

That one idea gives previews (plan, and stop), refusals that change nothing, and undo (apply the
reverse, checked like any other change).
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .content import Goods
from .edits import Edit
from .refusals import shortage
from .state import Event, Farm, Refusal


@dataclass(frozen=True, slots=True)
class Change:
    """`goods` and `tallies` are differences. Rewards are not in here, so undo never sees them."""

    message: str
    event: Event | None = None
    edit: Edit | None = None
    goods: Goods = field(default_factory=dict)
    tallies: Mapping[str, int] = field(default_factory=dict)
    xp: int = 0

    def reverse(self) -> "Change":
        edit = self.edit.reverse() if self.edit else None
        return Change(
            self.message, None, edit, negated(self.goods), negated(self.tallies), -self.xp
        )

    def check(self, farm: Farm) -> None:
        if self.edit:
            self.edit.check(farm)
        missing = farm.lacks(negated(self.goods))
        if missing:
            raise shortage(farm, missing)

    def apply(self, farm: Farm) -> None:
        if self.edit:
            self.edit.apply(farm)
        farm.add_goods(self.goods)
        farm.progress.tallies.update(self.tallies)
        farm.progress.add_xp(self.xp)


def carry_out(farm: Farm, changes: Sequence[Change]) -> None:
    """Apply all of the changes in order, or raise a `Refusal` and leave the farm as it was."""
    # Reversing cannot take back a nudge, or goods lost at the limit, so those are kept aside.
    goods, animals = farm.goods.copy(), farm.herd.copies()
    positions = [(worker, worker.x, worker.z) for worker in farm.workers]
    for done, change in enumerate(changes):
        try:
            change.check(farm)
        except Refusal:
            for applied in reversed(changes[:done]):
                applied.reverse().apply(farm)
            farm.goods = goods
            farm.herd.restore(animals)
            for worker, x, z in positions:
                worker.x, worker.z = x, z
            raise
        change.apply(farm)


def negated(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: -count for name, count in counts.items()}


def gained(goods: Goods) -> dict[str, int]:
    """The lifetime tallies that earning these goods adds to."""
    return {f"got:{good}": count for good, count in goods.items()}
