"""Every colour of every model. A paint runs from a deep foot to a light top."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from meadowmaker.art.vectors import Point, between

Role = Literal["body", "trim", "highlight", "accent", "glass", "glow", "foliage"]


@dataclass(frozen=True)
class Paint:
    """Two sRGB colours, and the role by which a renderer may recolour what they cover."""

    foot: Point
    top: Point
    role: Role

    def at(self, height: float) -> Point:
        """The colour at a share of the way up a part."""
        return between(self.foot, self.top, height)

    def band(self, low: float, high: float | None = None) -> Self:
        """A stretch of the gradient or, given one number, a single colour from it."""
        return replace(self, foot=self.at(low), top=self.at(low if high is None else high))

    def as_role(self, role: Role) -> Self:
        return replace(self, role=role)


def paint(foot: str, top: str, role: Role = "body") -> Paint:
    return Paint(_parse(foot), _parse(top), role)


def _parse(colour: str) -> Point:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return (red / 255, green / 255, blue / 255)


# Plants
GRASS = paint("#4a9f3c", "#7ccb4e", "foliage")
LEAF = paint("#17754a", "#58c651", "foliage")
PINE = paint("#14684f", "#45bd78")
LIME = paint("#3c9636", "#cfe64e", "foliage")
BLOSSOM = paint("#e2609a", "#ffd0e0", "foliage")
SPROUT = paint("#26963f", "#8fe552")
BARK = paint("#7d4526", "#bd7542", "trim")

# Ground
SOIL = paint("#613a26", "#9d663f")
EARTH = paint("#8a5133", "#c4854f")
SAND = paint("#d2a865", "#f3dca0")
PAVER = paint("#cfa574", "#f2d7a7")
STONE = paint("#858ca8", "#cdd2e2")
ROCK = paint("#686a94", "#b4b4cd")
SANDSTONE = paint("#a8766c", "#ecc094")
WATER = paint("#2388cf", "#55c4ee")
POND = paint("#1767b3", "#1f86c9")
CLOUD = paint("#d5e3fb", "#ffffff")
FOAM = paint("#b5e8fa", "#ffffff", "highlight")

# Building
WOOD = paint("#b06c35", "#e8ab62")
PALE_WOOD = paint("#d9a35e", "#f9d896", "highlight")
DARK_WOOD = paint("#613722", "#975a35", "trim")
PLASTER = paint("#f5d3a0", "#fffbea")
TILE = paint("#bd3a32", "#f4694a", "accent")
SLATE = paint("#34508f", "#5f8fd6", "accent")
STRAW = paint("#dda338", "#ffe083", "highlight")
STEEL = paint("#7c8bab", "#d9e3f2", "trim")
IRON = paint("#31344a", "#5b6180", "trim")
COPPER = paint("#b5552c", "#f29a55", "accent")
GOLD = paint("#ec9612", "#ffdd45", "accent")
GLASS = paint("#6dbfe6", "#d2f3ff", "glass")
WINDOW = paint("#f0ac45", "#fff0b8", "glow")
LAMP = paint("#ffb83d", "#fff1a8", "glow")
FLAME = paint("#ff4f24", "#ffd43b", "glow")

# Creatures
SKIN = paint("#f7b585", "#ffdcb8")
HAIR = paint("#6b351c", "#a85a2b", "trim")
PINK = paint("#ec7f98", "#ffbfc6")
ROSE = paint("#d9557c", "#fa8fa5", "accent")
INK = paint("#2a2233", "#3f3548", "trim")

# Plain colours
WHITE = paint("#dddcec", "#ffffff", "highlight")
CREAM = paint("#ecd5ae", "#fffaeb", "highlight")
RED = paint("#c22b38", "#fa564a", "accent")
ORANGE = paint("#ee5d10", "#ff9c26", "accent")
YELLOW = paint("#f7b01e", "#ffe95c", "accent")
GREEN = paint("#27894a", "#5cc765", "accent")
TEAL = paint("#17808a", "#3cc4b8", "accent")
BLUE = paint("#2753ad", "#4a93ec", "accent")
PURPLE = paint("#6a42b8", "#ac82f0", "accent")
