"""Luck without state: the same numbers always give the same roll, on any Python."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 0xFFFFFFFF


class Luck(IntEnum):
    """What a roll is for, so that unrelated rolls never move together."""

    HARVEST = 1
    ANIMAL = 2
    FISH = 3
    ORDER = 4
    LOOKS = 5


def roll(*keys: int) -> float:
    """A number in [0, 1) that depends on the keys alone."""
    mixed = 0x9E3779B9
    for key in keys:
        mixed = ((mixed ^ key) * 0x85EBCA6B + 0x6A09E667) & MAX_SEED
        mixed = ((mixed ^ (mixed >> 15)) * 0xC2B2AE35) & MAX_SEED
        mixed ^= mixed >> 16
    return mixed / (MAX_SEED + 1)


def pick(options: Sequence[T], *keys: int) -> T:
    return options[int(roll(*keys) * len(options))]
