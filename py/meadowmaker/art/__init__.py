"""The art kit: a palette, a few primitives, and the recipes that build models/ from them."""

from meadowmaker.art.catalogue import model
from meadowmaker.art.primitives import (
    ball,
    box,
    cable,
    cone,
    cylinder,
    dome,
    ellipsoid,
    lathe,
    loft,
    panel,
    pipe,
    plate,
    ribbon,
    roof,
    sheet,
    slab,
    spot,
)
from meadowmaker.art.shapes import Shape, Shapes, group

__all__ = [
    "Shape",
    "Shapes",
    "ball",
    "box",
    "cable",
    "cone",
    "cylinder",
    "dome",
    "ellipsoid",
    "group",
    "lathe",
    "loft",
    "model",
    "panel",
    "pipe",
    "plate",
    "ribbon",
    "roof",
    "sheet",
    "slab",
    "spot",
]
