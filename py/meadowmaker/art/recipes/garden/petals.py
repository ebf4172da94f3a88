"""Blooms and pointed leaves, which crops, gardens and hats share."""

from meadowmaker.art import Shape, cone, lathe, sheet
from meadowmaker.art import palette as p
from meadowmaker.art.vectors import polar

# (share of the radius, angle) around one of five petals
PETAL = [(0.5, 0), (0.95, 14), (1.05, 36), (0.95, 58)]


def flower(radius: float, petals: p.Paint, heart: p.Paint = p.YELLOW) -> Shape:
    """A five-petalled head that looks up, at the origin."""
    rim = [polar(radius * size, 72 * petal + turn) for petal in range(5) for size, turn in PETAL]
    head = sheet([(x, 0, -y) for x, y in rim], petals)
    return head + cone(radius * 0.4, radius * 0.25, heart.band(0.3, 0.8), sides=5)


def spike(length: float, width: float, paint: p.Paint) -> Shape:
    """A pointed leaf or grain of eight triangles that grows up from the origin."""
    blade = lathe([(0, 0), (0.5, 0.55), (0, 1)], paint, sides=4).turned(y=45)
    return blade.scaled(x=width, y=length, z=width * 0.7)
