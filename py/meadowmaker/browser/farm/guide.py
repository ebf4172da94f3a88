"""The Help pages. Every figure in them is read from the rules' own tables."""

from ...farm import tuning
from ...farm.content import TOOLBAR, ThingKind
from ...farm.descriptions import blurb, tool_label
from ...farm.state import Farm
from ...farm.words import capital, listed
from ..calls import entry_point
from .hud import View
from .session import current

Rows = list[tuple[str, str]]

KEYS = [
    ("W A S D, or arrows", "Walk"),
    ("E, or Space", "Build on the yellow tile. Hold it and walk to lay a row."),
    ("F", "Do: harvest, feed, sell or fish"),
    ("1 to 0, X", "Pick a tool"),
    ("T", "Next tool"),
    ("Q", "The last two things that you took from the catalogue"),
    ("Click, or drag", "Build on any tile, or on many"),
    ("Z and Y", "Undo and redo"),
    ("R", "Rotate what you are placing"),
    ("C", "Turn the camera"),
    ("+ and -, or wheel", "Zoom"),
    ("B and M", "Shop and Menu. Esc closes them."),
]
TOUCH = [
    ("Arrow pad", "Walk"),
    ("Build", "Build on the yellow tile. Hold it and walk to lay a row."),
    ("Do", "Harvest, feed, sell or fish"),
    ("Tool", "Next tool. The toolbar scrolls sideways."),
    ("Tap, or drag", "Build on any tile, or on many"),
    ("Pinch", "Zoom"),
]
GAMEPAD = [
    ("Left stick, or D-pad", "Walk"),
    ("A", "Build"),
    ("B, or X", "Do"),
    ("Y, or bumpers", "Change tool"),
    ("Triggers", "Zoom"),
    ("Right stick press", "Turn the camera"),
    ("Back", "Undo"),
    ("Left stick press", "Shop"),
    ("Start", "Menu. In it and the Shop: D-pad, A to choose, B to go back, bumpers for tabs."),
]


@entry_point
def view() -> View:
    farm = current().game.farm
    pages = {
        "basics": ("How to play", {"Farming": _farming(farm), "Good to know": _good_to_know(farm)}),
        "controls": ("Controls", {"Keyboard and mouse": KEYS, "Touch": TOUCH, "Gamepad": GAMEPAD}),
        "tables": ("Almanac", {"Tools": _tools(farm), "Harvests": _harvests(farm)}),
    }
    return {
        "title": "Help",
        "pages": [
            {"id": page, "label": label, "sections": list(sections.items())}
            for page, (label, sections) in pages.items()
        ],
    }


def _farming(farm: Farm) -> Rows:
    content = farm.content
    carrot = content.things[TOOLBAR["plant"]].yields
    assert carrot
    gifts = [
        f"{content.amounts(kind.gives)} from a {kind.name}"
        for kind in content.animals.values()
        if kind.eats == carrot.good and kind.id in TOOLBAR
    ]
    return [
        ("1. Till", "Pick the Hoe and Build on the yellow tile."),
        ("2. Plant", f"Pick Plant and Build on the soil. A carrot takes {carrot.seconds:g} s."),
        (
            "3. Harvest",
            f"Stand by a ripe crop and use Do. A carrot gives {carrot.xp} XP, "
            f"and a seed back {tuning.SEED_BACK_CHANCE:.0%} of the time.",
        ),
        (
            "4. Feed",
            f"Use Do by an animal. A carrot earns {tuning.FEED_XP} XP, and {listed(gifts, 'or')}.",
        ),
        ("5. Sell", "Use Do by the sell crate, beside the farmhouse, to sell all you carry."),
    ]


def _good_to_know(farm: Farm) -> Rows:
    return [
        (
            "Levels",
            f"Leaving a level takes {tuning.XP_PER_LEVEL} XP times its number. Each gives "
            f"{farm.content.amounts(tuning.LEVEL_REWARD)}, and opens more of the Shop.",
        ),
        ("Do", "It harvests first, then feeds, then sells. Its button says which is next."),
        (
            "Building",
            "A thing is paid for when you place it, and refunded when you remove it. "
            f"Undo goes back {tuning.UNDO_DEPTH} steps.",
        ),
        (
            "Animals",
            f"They roam about {tuning.ROAM_RADIUS:g} tiles from home, and fences and water pen "
            f"them in. A farm holds {tuning.MAX_ANIMALS}.",
        ),
        (
            "Fishing",
            f"From level {tuning.FISHING_LEVEL}, face a pond of {tuning.FISHING_POND_TILES} "
            "tiles or more and use Do. Use it again at the bite.",
        ),
        (
            "Orders",
            f"After the quests, orders pay {tuning.ORDER_PREMIUM:g} times the crate's price.",
        ),
        ("Hard times", f"With nothing left, the Shop gives you {tuning.GIFT_SEEDS} seeds."),
        ("Time away", "Crops grow while the game is closed. Nothing ever dies."),
        ("Saving", "The farm saves itself in this browser. Export it to keep a copy elsewhere."),
    ]


def _tools(farm: Farm) -> Rows:
    rows = []
    for tool in TOOLBAR:
        item = farm.content.tools[tool]
        cost = f" Costs {farm.content.amounts(item.cost)}." if item.cost else ""
        rows.append((tool_label(farm, tool), blurb(farm, item) + cost))
    return rows


def _harvests(farm: Farm) -> Rows:
    return [
        (capital(kind.name), _harvest(farm, kind))
        for kind in farm.content.things.values()
        if kind.yields
    ]


def _harvest(farm: Farm, kind: ThingKind) -> str:
    yields, content = kind.yields, farm.content
    assert yields
    price = content.amount("coins", content.value({yields.good: yields.count}))
    pace = "every" if yields.regrows else "after"
    level = f" From level {kind.level}." if kind.level > 1 else ""
    return f"{price} and {yields.xp} XP {pace} {yields.seconds:g} s.{level}"
