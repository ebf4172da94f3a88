"""Amounts of the five resources and of victory points: stocks, costs and gains alike."""

from typing import NamedTuple

RESOURCES = ("food", "wood", "stone", "herbs", "coins")


class Goods(NamedTuple):
    """A bundle. Negative amounts are payments."""

    food: int = 0
    wood: int = 0
    stone: int = 0
    herbs: int = 0
    coins: int = 0
    vp: int = 0

    # The arithmetic is spelled out because it runs several times for every move.
    def plus(self, other: "Goods") -> "Goods":
        food, wood, stone, herbs, coins, vp = other
        return Goods(
            self.food + food,
            self.wood + wood,
            self.stone + stone,
            self.herbs + herbs,
            self.coins + coins,
            self.vp + vp,
        )

    def minus(self, other: "Goods") -> "Goods":
        food, wood, stone, herbs, coins, vp = other
        return Goods(
            self.food - food,
            self.wood - wood,
            self.stone - stone,
            self.herbs - herbs,
            self.coins - coins,
            self.vp - vp,
        )

    def covers(self, cost: "Goods") -> bool:
        return (
            self.wood >= cost.wood
            and self.stone >= cost.stone
            and self.herbs >= cost.herbs
            and self.food >= cost.food
            and self.coins >= cost.coins
        )

    def positive(self) -> "Goods":
        """The same bundle with every negative amount raised to zero."""
        return Goods(*[max(amount, 0) for amount in self])

    def lacking(self, cost: "Goods") -> "Goods":
        """What this stock is short of to pay `cost`."""
        return cost.minus(self).positive()

    def as_json(self) -> dict[str, int]:
        """The amounts that are not zero, by name."""
        return {name: amount for name, amount in zip(self._fields, self, strict=True) if amount}


NOTHING = Goods()
