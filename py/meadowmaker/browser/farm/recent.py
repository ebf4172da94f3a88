"""The catalogue's tools that keep a place on the toolbar, to spare a trip to the Shop."""

from ...farm.content import TOOLBAR
from ...farm.state import Farm

PLACES = 2


class RecentTools:
    """A new tool takes the place of the one that has been idle longest. The others stay put."""

    def __init__(self) -> None:
        self._shown: list[str] = []
        self._latest_first: list[str] = []

    def follow(self, farm: Farm) -> list[str]:
        """Notes the tool in hand, and returns those to show. A deleted model's tool goes."""
        used = dict.fromkeys((farm.tool, *self._latest_first))
        kept = [tool for tool in used if tool in farm.content.tools and tool not in TOOLBAR]
        self._latest_first = kept[:PLACES]
        places = dict.fromkeys((*self._shown, farm.tool))
        self._shown = [tool for tool in places if tool in self._latest_first]
        return self._shown
