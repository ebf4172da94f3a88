"""Everything that a farm is. The rules read and change this; a save stores it."""

from collections import Counter, deque
from dataclasses import dataclass, field

from .content import QUESTS, Content, Goal, Goods, Item
from .farmer import Farmer, Hand
from .grid import Tile
from .herd import Herd
from .land import Land, Thing
from .tuning import MAX_COUNT, STARTING_GOODS
from .wardrobe import default_look

MOST_UNSEEN_EVENTS = 64


class Refusal(Exception):
    """The rules say no. The text tells the player why."""


class AnimalInTheWay(Refusal):
    """A refusal that passes by itself, once the animal wanders off."""


@dataclass(frozen=True, slots=True)
class Event:
    """Something worth a sound or a flourish. `subject` is the id of an item or a good."""

    name: str
    at: tuple[float, float]
    text: str = ""
    detail: str = ""
    subject: str = ""
    animal: int | None = None
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Order:
    number: int
    wants: Goods


@dataclass(frozen=True, slots=True)
class FishingLine:
    tile: Tile
    bites: int


@dataclass
class Progress:
    level: int = 1
    xp: int = 0
    # XP of undone work that had already gone into a level. New XP pays it off first.
    xp_owed: int = 0
    quests_done: int = 0
    goals_met: list[str] = field(default_factory=list)
    tallies: Counter[str] = field(default_factory=Counter)

    @property
    def quest(self) -> Goal | None:
        return QUESTS[self.quests_done] if self.quests_done < len(QUESTS) else None

    def toward(self, goal: Goal) -> int:
        return min(goal.count, self.tallies[goal.tally])

    def has_unlocked(self, item: Item) -> bool:
        return self.level >= item.level and (item.goal is None or item.goal in self.goals_met)

    def add_xp(self, amount: int) -> None:
        balance = self.xp - self.xp_owed + amount
        self.xp, self.xp_owed = max(0, balance), max(0, -balance)


class Farm:
    def __init__(self, seed: int, content: Content) -> None:
        self.seed = seed
        self.content = content
        self.tick = 0
        self.ticks_away = 0
        self.land = Land()
        self.herd = Herd(self.land, seed)
        self.farmer = Farmer()
        self.look = default_look()
        self.goods: Counter[str] = Counter(STARTING_GOODS)
        self.progress = Progress()
        self.orders: list[Order] = []
        self.tool = "hoe"
        self.placing_turn = 0
        self.view_turn = 0
        self.message = ""
        self.hand: Hand | None = None
        self.scripts: dict[str, str] = {}
        self.lessons_done: list[str] = []
        # Not saved: a reload puts the load back down and reels the line in.
        self.carrying: Thing | None = None
        self.line: FishingLine | None = None
        self.events: deque[Event] = deque(maxlen=MOST_UNSEEN_EVENTS)

    @property
    def growth_tick(self) -> int:
        """Crops also grow while the player is away."""
        return self.tick + self.ticks_away

    @property
    def item(self) -> Item:
        return self.content.tools[self.tool]

    @property
    def workers(self) -> list[Farmer]:
        return [self.farmer, self.hand] if self.hand else [self.farmer]

    def is_ripe(self, thing: Thing) -> bool:
        return thing.growth(self.growth_tick) >= 1

    def lacks(self, goods: Goods) -> dict[str, int]:
        """How much of each is missing."""
        missing = {good: count - self.goods[good] for good, count in goods.items()}
        return {good: count for good, count in missing.items() if count > 0}

    def add_goods(self, goods: Goods) -> None:
        for good, count in goods.items():
            self.goods[good] = min(MAX_COUNT, self.goods[good] + count)

    def announce(self, name: str, text: str = "", detail: str = "") -> None:
        """Add an event at the farmer's feet."""
        self.events.append(Event(name, (self.farmer.x, self.farmer.z), text, detail))
