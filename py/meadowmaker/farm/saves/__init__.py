"""The farm's save format. docs/saves.md describes it."""

from .format import MAX_SAVE_BYTES, VERSION
from .reading import SavedFarm, load_farm
from .writing import save_farm

__all__ = ["MAX_SAVE_BYTES", "VERSION", "SavedFarm", "load_farm", "save_farm"]
