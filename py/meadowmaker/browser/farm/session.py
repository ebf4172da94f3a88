"""One open farm: it follows the page's clock and says what has changed since the last frame."""

from array import array
from typing import Any

from ...errors import InputError
from ...farm import seasons
from ...farm.content import STANDARD
from ...farm.farmer import Hand
from ...farm.game import Game
from ...farm.grid import Tile
from ...farm.tuning import TICKS_PER_SECOND
from .hud import View, event_view, hud, toolbar
from .recent import CountedGoods, RecentTools
from .scene import SceneFeed, standing_height
from .stroke import Stroke

# A longer frame than this counts as time away, so a stall never marches the farmer off.
LONGEST_FRAME_SECONDS = 0.5
# The page's timer stops while a device sleeps. A wall clock this far ahead of it gives that away.
SLEEP_SECONDS = 2.0
# Animals wander into reach without any action, so the HUD is also rebuilt this often.
HUD_REFRESH_TICKS = 12

# x, z, height, facing x, facing z, walking, seconds, growth seconds, hour, season, camera turn
motion = array("d", [0.0] * 11)
# What farms are made of. Installing a pack replaces it.
content = STANDARD


class Session:
    def __init__(self, game: Game, name: str) -> None:
        self.game = game
        self.name = name
        self.hovered: Tile | None = None
        self.stroke: Stroke | None = None
        self._feed = SceneFeed(game.farm)
        self._recent_tools = RecentTools()
        self._counted_goods = CountedGoods(game.farm)
        self._is_new = True
        self._hud: View = {}
        self._hud_key: tuple[object, ...] = ()
        self._hand: View | None = None
        self._wall_clock: float | None = None

    def pass_time(self, elapsed: float, wall_clock: float) -> None:
        played = min(elapsed, LONGEST_FRAME_SECONDS)
        if self._wall_clock is not None and wall_clock - self._wall_clock > elapsed + SLEEP_SECONDS:
            elapsed = wall_clock - self._wall_clock
        self._wall_clock = max(wall_clock, self._wall_clock or wall_clock)
        if elapsed > played:
            self.game.pass_time_away(elapsed - played)
        self.game.advance(played)

    def write_motion(self, *, smooth: bool) -> None:
        """With `smooth`, the farmer is placed between two ticks, to suit any display's rate."""
        game, farm = self.game, self.game.farm
        farmer = farm.farmer
        last_x, last_z = game.last_position
        behind = 1 - game.part_tick if smooth else 0
        motion[0] = farmer.x + (last_x - farmer.x) * behind
        motion[1] = farmer.z + (last_z - farmer.z) * behind
        motion[2] = standing_height(farm, farmer.tile)
        motion[3], motion[4] = farmer.facing
        motion[5] = (last_x, last_z) != (farmer.x, farmer.z)
        motion[6] = (farm.tick - self._feed.first_tick + game.part_tick) / TICKS_PER_SECOND
        motion[7] = (farm.growth_tick - self._feed.first_growth_tick) / TICKS_PER_SECOND
        motion[8] = seasons.hour(farm.tick)
        motion[9] = seasons.season(farm.tick)
        motion[10] = farm.view_turn

    def news(self) -> dict[str, Any]:
        farm = self.game.farm
        news: dict[str, Any] = {}
        if self._is_new:
            self._is_new = False
            news["opened"] = {"toolbar": toolbar(farm)}
        if self._feed.has_tile_news():
            news["tiles"] = self._feed.tiles()
        if farm.herd.changed:
            news["animals"] = self._feed.animals()
        if farm.hand and (hand := self._hand_view(farm.hand)) != self._hand:
            news["hand"] = self._hand = hand
        while farm.events:
            event = farm.events.popleft()
            topic = "handEvents" if event.by_hand else "events"
            news.setdefault(topic, []).append(event_view(farm, event))

        beat = farm.tick // HUD_REFRESH_TICKS
        key = (self.game.revision, farm.farmer.tile, farm.farmer.facing, self.hovered, beat)
        if key != self._hud_key or "tiles" in news:
            self._hud_key = key
            tools, goods = self._recent_tools.follow(farm), self._counted_goods.follow(farm)
            view = hud(self.game, self.hovered, tools, goods)
            if view != self._hud:
                news["hud"] = self._hud = view
        return news

    def _hand_view(self, hand: Hand) -> View:
        return {
            "x": hand.x,
            "z": hand.z,
            "y": standing_height(self.game.farm, hand.tile),
            "facing": hand.facing,
            "until": (hand.busy_until - self._feed.first_tick) / TICKS_PER_SECOND,
        }


_open: Session | None = None


def current() -> Session:
    if _open is None:
        raise InputError("No farm is open yet.")
    return _open


def open_farm(game: Game, name: str) -> None:
    global _open
    _open = Session(game, name)
