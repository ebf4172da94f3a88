"""View models for the order board and the journal."""

from ...farm.content import QUESTS, Goal
from ...farm.rewards import open_goals, unlocked_by
from ...farm.state import Farm, Order
from ...farm.trade import customer, payment
from ...farm.words import capital
from ..calls import entry_point
from .hud import View
from .session import current
from .shop import amounts


@entry_point
def orders() -> View:
    farm = current().game.farm
    return {
        "heading": "Order board",
        "note": "Orders pay better than the sell crate, and never run out.",
        "orders": [_order(farm, slot, order) for slot, order in enumerate(farm.orders)],
    }


@entry_point
def journal() -> list[View]:
    """Its chapters. The long goals stay out of sight until the quests are done."""
    farm = current().game.farm
    progress = farm.progress
    quests = [
        _goal(farm, quest, is_met=index < progress.quests_done)
        for index, quest in enumerate(QUESTS)
    ]
    if progress.quest:
        note = "Finish these in turn to open the order board and a journal of long goals."
        return [{"heading": "Quests", "note": note, "goals": quests}]

    to_do = [_goal(farm, goal, is_met=False) for goal in open_goals(farm)]
    met = [_goal(farm, farm.content.goals[goal], is_met=True) for goal in progress.goals_met]
    note = "Take them in any order. Each pays once." if to_do else "You have met every goal!"
    return [
        {"heading": "Goals", "note": note, "goals": to_do},
        {"heading": "Done", "note": "", "goals": [*reversed(met), *reversed(quests)]},
    ]


def _order(farm: Farm, slot: int, order: Order) -> View:
    coins, xp = payment(farm, order)
    name = customer(farm, order)
    return {
        "customer": name,
        "wants": [_want(farm, good, count) for good, count in order.wants.items()],
        "reward": [*amounts(farm, {"coins": coins}), _experience(xp)],
        "isReady": not farm.lacks(order.wants),
        "label": "Deliver",
        "text": f"Deliver {farm.content.amounts(order.wants)} to {name.lower()}",
        "command": {"type": "deliver", "order": slot},
    }


def _want(farm: Farm, good_id: str, count: int) -> View:
    good, have = farm.content.goods[good_id], farm.goods[good_id]
    return {
        "name": capital(good.many),
        "model": good.model,
        "tally": f"{min(have, count)}/{count}",
        "isMet": have >= count,
    }


def _goal(farm: Farm, goal: Goal, *, is_met: bool) -> View:
    done = farm.progress.toward(goal)
    return {
        "text": goal.text,
        "share": done / goal.count,
        "tally": "Done" if is_met else f"{done:,}/{goal.count:,}",
        "isMet": is_met,
        "reward": [*amounts(farm, goal.reward), _experience(goal.xp)],
        "unlocks": [
            {"text": f"Unlocks {item.name}", "model": item.model}
            for item in unlocked_by(farm, goal)
        ],
    }


def _experience(xp: int) -> View:
    return {"model": "star", "count": f"{xp} XP", "text": f"{xp} XP", "isShort": False}
