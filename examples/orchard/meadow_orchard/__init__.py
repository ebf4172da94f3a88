"""A content pack for Meadow Maker. Its models are in the folder beside this file."""

from meadowmaker.packs import Goal, Good, ThingKind, Yield, crop, decoration

ROWS = (
    Good(id="apples", one="apple", many="apples", model="apple", sells_for=4),
    ThingKind(
        id="apple-tree",
        name="apple tree",
        models=("apple-tree-bare", "apple-tree-blossom", "apple-tree-ripe"),
        cost={"seeds": 3, "wood": 4},
        yields=Yield(
            good="apples", count=3, seconds=60, xp=4, regrows=True, verb="Pick", past="Picked"
        ),
        natural=True,
        shelf="Orchard",
    ),
    Good(
        id="strawberries",
        one="strawberry",
        many="strawberries",
        model="strawberry-ripe",
        sells_for=4,
    ),
    crop("strawberry", "strawberries", seeds=1, seconds=18, xp=3, level=2),
    decoration("apple basket", "The pick of the crop.", coins=10, shelf="Orchard"),
    Goal(
        id="apple-picker",
        text="Pick 12 apples",
        tally="got:apples",
        count=12,
        reward={"coins": 30},
        xp=20,
    ),
    decoration(
        "cider press", "Smells of autumn.", coins=40, wood=6, goal="apple-picker", shelf="Orchard"
    ),
)
