"""Small pieces of English that the refusals, the cards and the log share."""

from collections.abc import Sequence

from ..content import TRADABLE
from ..goods import Goods

GAME_OVER = "The game is over."

LABELS = {
    "food": "Food",
    "wood": "Wood",
    "stone": "Stone",
    "herbs": "Herbs",
    "coins": "Coins",
    "vp": "VP",
}
_SINGULAR = {**LABELS, "herbs": "Herb", "coins": "Coin"}


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """
    >>> listed(["Ada", "Bo", "Cy"])
    'Ada, Bo and Cy'
    """
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def amounts(goods: Goods) -> str:
    """
    >>> amounts(Goods(wood=2, coins=1))
    '2 Wood and 1 Coin'
    """
    return listed([_amount(name, count) for name, count in goods.as_json().items()]) or "nothing"


def changes(goods: Goods) -> str:
    """
    >>> changes(Goods(wood=1, vp=2))
    '+1 Wood, +2 VP'
    """
    return ", ".join(
        ("+" if count > 0 else "−") + _amount(name, abs(count))
        for name, count in goods.as_json().items()
    )


def points(count: int) -> str:
    return f"{count} VP".replace("-", "−")


def workers(count: int) -> str:
    return "1 worker" if count == 1 else f"{count} workers"


def occupied(space_name: str, player_name: str) -> str:
    return f"{space_name} is taken: {player_name} has a worker there this round."


def _amount(name: str, count: int) -> str:
    return f"{count} {(_SINGULAR if count == 1 else LABELS)[name]}"


TRADABLE_NAMES = listed([LABELS[resource] for resource in TRADABLE], "or")
