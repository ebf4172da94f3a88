"""Quests, journal goals and levels. Each pays once, and nothing takes that back."""

from .changes import gained
from .content import Content, Goal, Handtool, Item
from .state import Farm
from .trade import post_orders
from .tuning import FISHING_LEVEL, LEVEL_REWARD, XP_PER_LEVEL
from .words import listed

FREE_BUILD = "Free build: the meadow is yours!"
MOST_UNLOCKS_NAMED = 4


def xp_to_leave(level: int) -> int:
    return level * XP_PER_LEVEL


def settle(farm: Farm) -> list[str]:
    """Pay whatever is now due. One reward may earn the next.

    Returns the announcements, the least important first.
    """
    progress = farm.progress
    level = progress.level
    news = []
    while True:
        if announcement := _pay_quest(farm) or _pay_goal(farm):
            news.append(announcement)
        elif progress.xp >= xp_to_leave(progress.level):
            _pay_level(farm)
        else:
            break
    if progress.level > level:
        news.insert(0, f"Level up! You are level {progress.level}.")
    if progress.quest is None:
        post_orders(farm)
    return news


def unlocked_at(content: Content, level: int) -> list[str]:
    """The names of what reaching `level` opens. The paints count as one."""
    names = ["fishing"] if level == FISHING_LEVEL else []
    for item in content.tools.values():
        if item.level == level and not item.goal:
            is_paint = isinstance(item, Handtool) and item.action == "paint"
            names.append("paint" if is_paint else item.name)
    return list(dict.fromkeys(names))


def reward_text(farm: Farm, goal: Goal) -> str:
    return f"{farm.content.amounts(goal.reward)}, {goal.xp} XP"


def unlocked_by(farm: Farm, goal: Goal) -> list[Item]:
    return [item for item in farm.content.tools.values() if item.goal == goal.id]


def open_goals(farm: Farm) -> list[Goal]:
    return [goal for goal in farm.content.goals.values() if goal.id not in farm.progress.goals_met]


def _pay(farm: Farm, goal: Goal) -> None:
    farm.add_goods(goal.reward)
    farm.progress.tallies.update(gained({"coins": goal.reward.get("coins", 0)}))
    farm.progress.add_xp(goal.xp)


def _pay_quest(farm: Farm) -> str | None:
    quest = farm.progress.quest
    if quest is None or farm.progress.toward(quest) < quest.count:
        return None
    farm.progress.quests_done += 1
    _pay(farm, quest)
    farm.announce("quest", f"Quest complete: {quest.text}", f"+{reward_text(farm, quest)}")
    announcement = f"Quest complete: {quest.text}!"
    if farm.progress.quest is None:
        farm.announce("quest", "Free build!", "Orders and a journal are waiting in the Shop.")
        announcement += f" {FREE_BUILD}"
    return announcement


def _pay_goal(farm: Farm) -> str | None:
    if farm.progress.quest:
        return None
    for goal in open_goals(farm):
        if farm.progress.toward(goal) >= goal.count:
            farm.progress.goals_met.append(goal.id)
            farm.progress.tallies["goals"] += 1
            _pay(farm, goal)
            unlocks = _news_of([item.name for item in unlocked_by(farm, goal)])
            farm.announce("quest", f"Goal met: {goal.text}", f"+{reward_text(farm, goal)}{unlocks}")
            return f"Goal met: {goal.text}!"
    return None


def _pay_level(farm: Farm) -> None:
    progress = farm.progress
    progress.xp -= xp_to_leave(progress.level)
    progress.level += 1
    farm.add_goods(LEVEL_REWARD)
    unlocks = _news_of(unlocked_at(farm.content, progress.level))
    if progress.level == FISHING_LEVEL:
        unlocks += ". Face a pond and use Do"
    detail = f"+{farm.content.amounts(LEVEL_REWARD)}{unlocks}"
    farm.announce("level", f"Level {progress.level}!", detail)


def _news_of(names: list[str]) -> str:
    if len(names) > MOST_UNLOCKS_NAMED:
        names = [*names[: MOST_UNLOCKS_NAMED - 1], "more"]
    return f". New: {listed(names)}" if names else ""
