"""The calls that the farm page makes: the frame, the controls and the state API."""

from importlib import import_module
from types import ModuleType
from typing import Literal, NotRequired, TypedDict, cast

from ...farm import api, checks, commands
from ...farm.api_types import Events, Result, State
from ...farm.tuning import MAX_ADVANCE_SECONDS
from ..calls import entry_point
from . import farms, hud_parts, interface
from .pointer import Pointed
from .session import MOTION_FIELDS, Motion, News, current, motion, refuse_if_shared, shown

# Every start needs these, so they belong in the memory snapshot.
__all__ = ["farms", "hud_parts", "interface", "motion"]


class BugReport(TypedDict):
    label: str
    fileName: str


class Control(TypedDict):
    """What a key or a button of the HUD asks for."""

    type: Literal[
        "build", "do", "pet", "select", "next-tool", "rotate", "turn-camera", "undo", "redo"
    ]
    tool: NotRequired[str]
    step: NotRequired[int]


def part(name: str) -> ModuleType:
    """A sibling module, imported at first use so that the start does not pay for it."""
    return import_module(f"{__package__}.{name}")


@entry_point
def motion_layout() -> Motion:
    """Where in `motion` each of its numbers is."""
    return cast(Motion, {name: index for index, name in enumerate(MOTION_FIELDS)})


@entry_point
def frame(elapsed: float, wall_clock: float, is_live: bool) -> News | None:
    """The one call of each frame. It fills `motion`, and returns any other news."""
    session = shown()
    is_live = is_live or current().is_shared
    if is_live:
        if (left_at := session.take_absence()) is not None:
            interface.welcome_back(session.game.farm, left_at)
        session.pass_time(elapsed, wall_clock)
    session.write_motion(smooth=is_live)
    return session.news() or None


@entry_point
def get_state() -> State:
    return _state()


@entry_point
def set_state(state: object) -> State:
    refuse_if_shared("setGameState")
    api.patch(current().game, state, current().player.id)
    return _state()


@entry_point
def advance_time(seconds: object) -> None:
    refuse_if_shared("advanceTime")
    current().game.advance(checks.number(seconds, "seconds", 0, MAX_ADVANCE_SECONDS))


@entry_point
def run_command(command: object) -> Result:
    return api.result(current().run(command))


@entry_point
def get_events(since: object = 0) -> Events:
    """The count runs on from one farm to the next, so that an earlier `next` stays good."""
    farm, before = current().game.farm, current().events_before
    count = before + farm.news.events.count
    first = checks.whole(since, "since", 0, count)
    events = farm.news.events.since(max(0, first - before))
    described = [api.event(farm, event) for event in events]
    return {"events": described, "next": count, "missed": count - first - len(events)}


@entry_point
def bug_report() -> BugReport:
    return {"label": "Save a bug report", "fileName": "bug-report.json"}


@entry_point
def control(command: Control) -> None:
    shown().run(command)


@entry_point
def gather(x: int, z: int) -> None:
    """A tap on the bubble over it."""
    current().run(commands.Harvest(x, z))


@entry_point
def check_place(x: object, z: object, height: object) -> None:
    checks.number(height, "height", -100, 100)
    checks.position(x, "x")
    checks.position(z, "z")


@entry_point
def steer(right: int, down: int) -> None:
    shown().run(commands.Steer(right, down))


@entry_point
def hold_build(held: bool) -> None:
    shown().run(commands.HoldBuild(held))


@entry_point
def hover(point: Pointed | None) -> None:
    current().pointer.hover(point)


@entry_point
def press(point: Pointed, walks: bool, fills: bool) -> bool:
    """Begins a click or a drag. Gives False if a drag from here should move the camera."""
    return current().pointer.press(point, walks=walks, fills=fills)


@entry_point
def drag(point: Pointed) -> None:
    current().pointer.drag(point)


@entry_point
def release() -> None:
    current().pointer.release()


@entry_point
def cancel_press() -> None:
    current().pointer.cancel()


@entry_point
def switch_walking() -> None:
    current().pointer.switch_walking()


@entry_point
def next_shape() -> None:
    current().pointer.next_shape()


@entry_point
def escape() -> None:
    """Gives up a drag, a walk, and whatever Move has picked up."""
    session = current()
    session.pointer.cancel()
    if session.player.load or session.player.errand or session.player.patch:
        session.run(commands.PutDown())


def _state() -> State:
    return api.snapshot(current().game, current().player.id, current().names())
