"""Finds the recipes: every function marked `@model` in a module of `recipes/`."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from meadowmaker.art.shapes import Shapes
from meadowmaker.art.vectors import Point

RECIPES = "meadowmaker.art.recipes"


@dataclass(frozen=True)
class Model:
    name: str
    family: str
    recipe: Callable[[], Shapes]
    extras: Mapping[str, object]
    airborne: bool


def model(
    *,
    name: str | None = None,
    sway: float | None = None,
    opacity: float | None = None,
    anchors: Mapping[str, Point] | None = None,
    drawn_with: Sequence[str] | None = None,
    night: bool | None = None,
    airborne: bool = False,
) -> Callable[[Callable[[], Shapes]], Model]:
    """Makes a recipe a model. `tree_pine` in `recipes/trees.py` becomes `tree-pine.glb`.

    Args:
        name: The file's name, where the function's will not do.
        sway: How much the wind bends it, from 0 to 1.
        opacity: Makes the whole model translucent.
        anchors: Named points at which a renderer attaches things.
        drawn_with: Models that are always drawn in the same place.
        night: It is light, added to the picture from dusk.
        airborne: It may be seen from below, so its undersides are kept.
    """
    extras = {
        "sway": sway,
        "opacity": opacity,
        "anchors": anchors,
        "with": drawn_with,
        "night": night,
    }

    def describe(recipe: Callable[[], Shapes]) -> Model:
        return Model(
            name=name or recipe.__name__.replace("_", "-"),
            family=recipe.__module__.removeprefix(f"{RECIPES}.").split(".")[0],
            recipe=recipe,
            extras={key: value for key, value in extras.items() if value is not None},
            airborne=airborne,
        )

    return describe


def find_models(package: str = RECIPES) -> dict[str, Model]:
    """Every model by name, in the order of its module's name and then of its definition."""
    models: dict[str, Model] = {}
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, Model) and models.setdefault(value.name, value) is not value:
                raise ValueError(f"Two recipes are both named {value.name}.")
    return models
