"""The collection: stars for every product, hearts with every neighbour, and the fairs held."""

from functools import partial

from ....farm.guidance.collection import Entry, entries
from ....farm.tuning import HEART_POINTS, STAR_COUNTS
from ....farm.words import capital
from ....farm.world.farm import Farm
from ....farm.world.seasons import SEASONS
from ...ui import Child, Node, box, note, pressable, section, text, thumbnail
from .faces import face, hearts, marks
from .goods import show_good

MOST_STARS = len(STAR_COUNTS)


def collection(farm: Farm) -> Child:
    found = entries(farm)
    stars = f"{sum(entry.stars for entry in found)} of {MOST_STARS * len(found)} stars."
    how = "The first of anything earns one, and making plenty earns two more."
    known = [row for row in farm.content.residents.values() if row.id in farm.bonds]
    friends = (
        box(
            "card row friend",
            face(row),
            box("wide", row.name, tag="h4"),
            hearts(farm.progress.hearts(row.id), len(HEART_POINTS)),
        )
        for row in known
    )
    return (
        not farm.chapter and _fairs(farm),
        section(
            "Goods", note(f"{stars} {how}"), box("grid specimens", (_good(farm, e) for e in found))
        ),
        bool(known) and section("Neighbours", box("grid friends", friends)),
    )


def _good(farm: Farm, entry: Entry) -> Node:
    good = farm.content.goods[entry.good]
    figure = f"{entry.made:,}/{entry.aim}" if entry.aim else f"{entry.made:,}"
    return pressable(
        "plain good-button specimen" if entry.made else "plain good-button specimen unmade",
        partial(show_good, good.id),
        thumbnail(good.model),
        text("name", capital(good.many)),
        marks("star", entry.stars, MOST_STARS),
        text("note", figure),
    )


def _fairs(farm: Farm) -> Node:
    years, seasons_since = divmod(farm.progress.tallies["fairs"], len(SEASONS))

    def fair(index: int, season: str) -> Node:
        held = years + (index < seasons_since)
        count = note(f"Held {held:,} time{'s' * (held != 1)}" if held else "Not yet")
        return box(
            "card specimen", text("name", capital(season)), marks("star", min(held, 1), 1), count
        )

    how = note("The maypole puts each season’s fair on the order board, in turn.")
    return section(
        "Fairs", how, box("grid specimens", (fair(*each) for each in enumerate(SEASONS)))
    )
