"""The calls that the farm page makes: the frame, the controls and the state API."""

import json
from importlib import import_module
from types import ModuleType
from typing import Any

from ...farm import api, checks, commands
from ...farm.grid import Tile
from ...farm.tuning import MAX_ADVANCE_SECONDS
from ..calls import entry_point
from . import farms
from .session import current, motion
from .stroke import Pointed, Stroke, pointed_tile

# Every start needs `farms`, so it belongs in the memory snapshot.
__all__ = ["farms", "motion"]

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def part(name: str) -> ModuleType:
    """A sibling module, imported at first use so that the start does not pay for it."""
    return import_module(f"{__package__}.{name}")


def frame(elapsed: float, wall_clock: float, is_live: bool) -> str:
    """The one call of each frame. It fills `motion`, and returns any other news as JSON."""
    session = current()
    if is_live:
        session.pass_time(elapsed, wall_clock)
    session.write_motion(smooth=is_live)
    news = session.news()
    return _encode(news) if news else ""


@entry_point
def get_state() -> dict[str, Any]:
    return api.snapshot(current().game)


@entry_point
def set_state(state: object) -> dict[str, Any]:
    api.patch(current().game, state)
    return api.snapshot(current().game)


@entry_point
def advance_time(seconds: object) -> dict[str, Any]:
    current().game.advance(checks.number(seconds, "seconds", 0, MAX_ADVANCE_SECONDS))
    return api.snapshot(current().game)


@entry_point
def run_command(command: object) -> dict[str, Any]:
    outcome = commands.run(current().game, command)
    return {"ok": outcome.ok, "message": outcome.message}


@entry_point
def check_place(x: object, z: object) -> None:
    checks.position(x, "x")
    checks.position(z, "z")


@entry_point
def steer(right: int, down: int) -> None:
    current().game.steer(right, down)


@entry_point
def hold_build(held: bool) -> None:
    current().game.hold_build(held)


@entry_point
def hover(point: Pointed | None) -> None:
    current().hovered = _tile_under(point)


@entry_point
def press(point: Pointed | None) -> None:
    """Begins a click or a drag. No point cancels it."""
    session, tile = current(), _tile_under(point)
    session.stroke = Stroke(session.game, tile) if tile else None


@entry_point
def drag(point: Pointed | None) -> None:
    stroke, tile = current().stroke, _tile_under(point)
    if stroke and tile:
        stroke.drag_to(tile)


@entry_point
def release() -> None:
    session = current()
    stroke, session.stroke = session.stroke, None
    if stroke:
        stroke.release()


def _tile_under(pointed: Pointed | None) -> Tile | None:
    return pointed_tile(current().game.farm, pointed) if pointed else None
