"""A view's log as sentences, and as a summary of each finished round."""

from ..content import BUILDINGS, EVENTS, MARKET, ROUNDS, SPACES, STARTING_GOODS, YARD
from ..economy import bonuses_at
from ..goods import NOTHING, Goods
from ..state import Json
from .cards import event_text
from .phrases import amounts, changes, listed, points, workers

_ROUND_END_KINDS = ("income", "accept", "decline", "feed")


def narrate(view: Json) -> list[Json]:
    """One `{round, kind, seat, subject, change, text}` for each entry of a view's whole log."""
    narrator = _Narrator(view)
    return [
        narrator.tell(kind, seat, subject, Goods(*change))
        for kind, seat, subject, *change in view["log"]
    ]


def summarize_rounds(view: Json, lines: list[Json]) -> list[Json]:
    """How each finished round went for each clan, from the lines that `narrate` gave."""
    finished = ROUNDS if view["phase"] == "over" else view["round"] - 1
    scores = [0] * len(view["players"])
    for line in lines:
        if line["kind"] == "start":
            scores[line["seat"]] += _points_in(line)

    summaries = []
    for number in range(1, finished + 1):
        in_round = [line for line in lines if line["round"] == number]
        players = []
        for seat in range(len(scores)):
            own = [line for line in in_round if line["seat"] == seat]
            gained = sum(map(_points_in, own))
            scores[seat] += gained
            players.append(
                {
                    "seat": seat,
                    "score": scores[seat],
                    "gained": gained,
                    "unfed": sum(line["subject"] for line in own if line["kind"] == "feed"),
                    "built": [line["subject"] for line in own if line["kind"] == "build"],
                    "lines": [line["text"] for line in own if line["kind"] in _ROUND_END_KINDS],
                }
            )
        events = [line["subject"] for line in in_round if line["kind"] == "event"]
        summaries.append({"round": number, "events": events, "players": players})
    return summaries


def result_text(view: Json) -> str:
    champions = [view["players"][seat] for seat in view["winners"]]
    names = listed([player["name"] for player in champions])
    verb = "wins" if len(champions) == 1 else "share the win"
    return f"{names} {verb} with {points(champions[0]['score'])}."


def _points_in(line: Json) -> int:
    built = BUILDINGS[line["subject"]].vp if line["kind"] == "build" else 0
    return built + int(line["change"].get("coins", 0) + line["change"].get("vp", 0))


def _because(reasons: list[str]) -> str:
    return f" ({'; '.join(reasons)})" if reasons else ""


class _Narrator:
    """Follows the log, remembering the events and buildings that explain each amount."""

    def __init__(self, view: Json) -> None:
        self._view = view
        self._names = [player["name"] for player in view["players"]]
        self._round = 0
        self._events: list[str] = []
        self._buildings: list[list[str]] = [[] for _ in self._names]
        self._visited: list[list[str]] = [[] for _ in self._names]

    def tell(self, kind: str, seat: int | None, subject: str | int | None, change: Goods) -> Json:
        text = getattr(self, f"_tell_{kind}")(seat, subject, change)
        return {
            "round": self._round,
            "kind": kind,
            "seat": seat,
            "subject": subject,
            "change": change.as_json(),
            "text": text,
        }

    def _tell_start(self, seat: int, _: None, change: Goods) -> str:
        extra = STARTING_GOODS.lacking(change)
        text = f"{self._names[seat]} starts with {amounts(STARTING_GOODS)}"
        if extra != NOTHING:
            text += f", plus {amounts(extra)} for going later"
        return f"{text}."

    def _tell_round(self, seat: int, number: int, _: Goods) -> str:
        self._round = number
        self._events = []
        self._visited = [[] for _ in self._names]
        return f"Round {number} of {ROUNDS} begins. {self._names[seat]} goes first."

    def _tell_event(self, seat: int | None, event_id: str, _: Goods) -> str:
        self._events.append(event_id)
        event = EVENTS[event_id]
        lead = "Event:" if seat is None else f"{self._names[seat]} draws"
        return f"{lead} {event.name}. {event_text(event)}"

    def _tell_place(self, seat: int, space_id: str, change: Goods) -> str:
        self._visited[seat].append(space_id)
        space = SPACES[space_id]
        outcomes = []
        if space.food_saving:
            outcomes.append(f"will need {space.food_saving} less Food")
        if space_id == MARKET:
            paid = change.lacking(NOTHING)
            outcomes.append(f"trades {amounts(paid)} for {amounts(change.positive())}")
        elif change != NOTHING or not outcomes:
            outcomes.append(f"gains {amounts(change)}")
        deeds = listed([f"visits {space.name}", *outcomes])
        return f"{self._names[seat]} {deeds}{self._bonuses(seat, space_id)}."

    def _tell_build(self, seat: int, building_id: str, change: Goods) -> str:
        building = BUILDINGS[building_id]
        text = f"{self._names[seat]} pays {amounts(building.cost)} to build the {building.name}"
        text += f", worth {points(building.vp)}"
        gain = change.plus(building.cost)
        if gain != NOTHING:
            text += f", and gains {amounts(gain)}{self._bonuses(seat, YARD)}"
        self._buildings[seat].append(building_id)
        return f"{text}."

    def _tell_income(self, seat: int, building_id: str, change: Goods) -> str:
        source = BUILDINGS[building_id].name
        return f"{self._names[seat]} gains {amounts(change)} from the {source}."

    def _tell_accept(self, seat: int, event_id: str, _: Goods) -> str:
        event = EVENTS[event_id]
        deal = f"{amounts(event.price)} for {amounts(event.reward)}"
        return f"{self._names[seat]} takes the {event.name} offer, paying {deal}."

    def _tell_decline(self, seat: int, event_id: str, _: Goods) -> str:
        return f"{self._names[seat]} passes on the {EVENTS[event_id].name} offer."

    def _tell_feed(self, seat: int, unfed: int, change: Goods) -> str:
        name = self._names[seat]
        eaten = Goods(food=-change.food, herbs=-change.herbs)
        reasons = self._savings(seat)
        if eaten.herbs:
            owned = [BUILDINGS[building] for building in self._buildings[seat]]
            reasons += [f"{house.name} serves Herbs" for house in owned if house.herbs_feed]
        if eaten == NOTHING and not unfed:
            return f"{name}’s clan needs no Food{_because(reasons)}."
        text = f"{name}’s clan eats {amounts(eaten)}{_because(reasons)}."
        if unfed:
            verb = "goes" if unfed == 1 else "go"
            text += f" {workers(unfed)} {verb} hungry: {points(change.vp)}."
        return text

    def _tell_over(self, *_: object) -> str:
        return f"Winter arrives. {result_text(self._view)}"

    def _bonuses(self, seat: int, space_id: str) -> str:
        bonuses = bonuses_at(space_id, self._events, self._buildings[seat])
        return _because([f"{source} {changes(gain)}" for source, gain in bonuses])

    def _savings(self, seat: int) -> list[str]:
        savings = [(SPACES[key].name, SPACES[key].food_saving) for key in self._visited[seat]]
        savings += [(EVENTS[key].name, EVENTS[key].food_saving) for key in self._events]
        savings += [
            (BUILDINGS[key].name, BUILDINGS[key].food_saving) for key in self._buildings[seat]
        ]
        return [f"{source} saves {saving}" for source, saving in savings if saving]
