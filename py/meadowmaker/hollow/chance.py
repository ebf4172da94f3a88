"""Seeded chance built on `Random.random` alone, the one method that is stable across Pythons."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from meadowmaker.errors import InputError

MAX_SEED = 2**128 - 1

T = TypeVar("T")


def check_seed(seed: object) -> int:
    if isinstance(seed, bool) or not isinstance(seed, int) or not 0 <= seed <= MAX_SEED:
        raise InputError("seed must be a whole number from 0 up, of at most 128 bits")
    return seed


def below(rng: Random, limit: int) -> int:
    return int(rng.random() * limit)


def shuffled(rng: Random, items: Iterable[T]) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _: rng.random()))
