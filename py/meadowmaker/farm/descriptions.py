"""Sentences that explain items and suggest what to do next, derived from the tables."""

from .content import TOOLBAR, AnimalKind, Goal, Item, ThingKind
from .rewards import open_goals, xp_to_leave
from .state import Farm
from .trade import is_destitute, producible
from .words import capital


def tool_label(farm: Farm, tool: str) -> str:
    return capital(tool if tool in TOOLBAR else farm.content.tools[tool].name)


def blurb(farm: Farm, item: Item) -> str:
    content = farm.content
    if item.blurb:
        return item.blurb
    if isinstance(item, AnimalKind):
        return f"Eats {content.goods[item.eats].many}, gives {content.amounts(item.gives)}."
    if isinstance(item, ThingKind) and item.yields:
        yields = item.yields
        price = content.amount("coins", content.value({yields.good: yields.count}))
        pace = "every" if yields.regrows else "after"
        return f"Worth {price} {pace} {yields.seconds:g} s."
    return ""


def tool_message(farm: Farm, tool: str) -> str:
    item = farm.content.tools[tool]
    cost = f" Costs {farm.content.amounts(item.cost)}." if item.cost else ""
    return f"{tool_label(farm, tool)}: {blurb(farm, item)}{cost}"


def next_thing(farm: Farm) -> str:
    """One thing worth doing now. There always is one."""
    progress = farm.progress
    if progress.quest:
        return goal_line(farm, progress.quest)
    if is_destitute(farm):
        return "Collect free seeds in the Shop"
    if any(not farm.lacks(order.wants) for order in farm.orders):
        return "Deliver an order in the Shop"
    goals = [goal for goal in open_goals(farm) if _is_within_reach(farm, goal)]
    if goals:
        return goal_line(farm, goals[0])
    return f"Reach level {progress.level + 1} ({progress.xp}/{xp_to_leave(progress.level)} XP)"


def goal_line(farm: Farm, goal: Goal) -> str:
    return f"{goal.text} ({farm.progress.toward(goal):,}/{goal.count:,})"


def _is_within_reach(farm: Farm, goal: Goal) -> bool:
    kind, _, subject = goal.tally.partition(":")
    if kind == "got" and subject != "coins":
        return any(good.id == subject for good in producible(farm))
    if kind == "built":
        return farm.progress.has_unlocked(farm.content.items[subject])
    return kind != "goals"
