"""One measured row, and the table that rows are printed in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import median, quantiles
from typing import Self, TypeVar

Side = TypeVar("Side")
Figure = TypeVar("Figure")

_RESAMPLES = 2000


def in_turns(
    measure: Callable[[Side], Figure], sides: Sequence[Side], repeats: int
) -> list[list[Figure]]:
    """Each turn begins with another side, so that no busy moment or order favours one."""
    turns = []
    for turn in range(repeats):
        order = [(turn + step) % len(sides) for step in range(len(sides))]
        figures = {index: measure(sides[index]) for index in order}
        turns.append([figures[index] for index in range(len(sides))])
    return turns


@dataclass(frozen=True)
class Row:
    """`must` and `aim` are upper limits: on the ratio or, with `absolute`, on `ours` itself."""

    what: str
    ours: float
    baseline: float
    unit: str = ""
    must: float | None = None
    aim: float | None = None
    absolute: bool = False
    # Ours and the baseline in each turn, where they were measured in turns.
    pairs: Sequence[tuple[float, float]] = ()
    is_worst_turn: bool = False

    @classmethod
    def of(
        cls,
        what: str,
        pairs: Iterable[tuple[float, float]],
        unit: str,
        must: float | None = None,
        aim: float | None = None,
    ) -> Self:
        """The medians of (ours, baseline) pairs."""
        pairs = list(pairs)
        ours, baseline = zip(*pairs, strict=True)
        return cls(what, median(ours), median(baseline), unit, must, aim, pairs=pairs)

    @property
    def ratio(self) -> float:
        """A busy spell on the host slows both sides of a turn, so each turn is divided first."""
        if self.is_worst_turn or not self.pairs:
            return self.ours / self.baseline
        return median(ours / baseline for ours, baseline in self.pairs)

    def within(self, limit: float | None) -> bool:
        return limit is None or (self.ours if self.absolute else self.ratio) <= limit

    def cells(self) -> list[str]:
        figures = [self._amount(self.ours), self._amount(self.baseline), f"{self.ratio:.2f}x"]
        return [self.what, *figures, *(self._spreads() if self.pairs else ("", ""))]

    def _spreads(self) -> list[str]:
        """Where the ratio falls in nine of ten resamplings of the turns, and in single turns."""
        single = [ours / baseline for ours, baseline in self.pairs]
        choices = Random(0).choices
        likely = quantiles(
            (median(choices(single, k=len(single))) for _ in range(_RESAMPLES)), n=20
        )
        interval, span = (f"{min(ratios):.2f} to {max(ratios):.2f}" for ratios in (likely, single))
        return ["" if self.is_worst_turn else interval, span]

    def verdict(self) -> str:
        return f"{self.what}: limit {self._limit(self.must)}; aim {self._limit(self.aim) or 'none'}"

    def _amount(self, value: float) -> str:
        number = f"{value:,.0f}" if value >= 100 or not self.unit else f"{value:.2f}"
        return f"{number} {self.unit}".strip()

    def _limit(self, limit: float | None) -> str:
        if limit is None:
            return ""
        amount = self._amount(limit) if self.absolute else f"{limit:g}x"
        return f"{amount}, {'met' if self.within(limit) else 'missed'}"


def table(rows: Iterable[Row]) -> str:
    """In Markdown, as docs/performance.md has it."""
    heading = ["What", "Ours", "Baseline", "Ratio", "90% interval", "Single turns"]
    lines = [heading, ["---"] * len(heading), *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
