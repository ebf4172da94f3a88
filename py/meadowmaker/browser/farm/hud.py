"""View models for the HUD: its lines, the toolbar, and the marker on the ground."""

from math import hypot
from typing import Any

from ...farm import building, chores
from ...farm.content import TOOLBAR, AnimalKind, GroundKind, Item, ThingKind
from ...farm.descriptions import next_thing, tool_label, tool_message
from ...farm.edits import GroundEdit, ThingEdit
from ...farm.game import Game
from ...farm.grid import Point, Tile
from ...farm.land import Thing
from ...farm.rewards import xp_to_leave
from ...farm.state import Event, Farm, Refusal
from ...farm.wardrobe import default_look
from ...farm.words import capital
from .scene import standing_height, thing_piece

View = dict[str, Any]

ICONS = {"soil": "icon-hoe"}
FLOAT_PLAY = 0.35


def hud(game: Game, hovered: Tile | None, recent_tools: list[str], goods: tuple[str, ...]) -> View:
    farm, progress = game.farm, game.farm.progress
    counts = [f"{capital(good)} {farm.goods[good]}" for good in goods]
    goal = next_thing(farm)
    shown_tools = (*recent_tools, *TOOLBAR)
    return {
        "inventory": [f"Coins {farm.goods['coins']}", f"Lv {progress.level}", *counts],
        "xp": {
            "share": progress.xp / xp_to_leave(progress.level),
            "text": f"{progress.xp}/{xp_to_leave(progress.level)} XP",
        },
        "quest": f"Quest: {goal}" if progress.quest else f"Free build! Next: {goal}",
        "message": farm.message,
        "tool": farm.tool,
        "recent": [tool_button(farm, tool) for tool in recent_tools],
        "tooDear": [tool for tool in shown_tools if farm.lacks(farm.content.tools[tool].cost)],
        "heldModel": "held-rod" if farm.line else _held_model(farm.item),
        "chore": _chore_label(farm),
        "canUndo": bool(game.history.done),
        "canRedo": bool(game.history.undone),
        "canRotate": _can_rotate(farm),
        "ordersReady": sum(not farm.lacks(order.wants) for order in farm.orders),
        "target": marker(game, building.aim(farm)),
        "hover": marker(game, hovered) if hovered else None,
        "line": farm.line and {"at": _float_spot(farm), "bite": farm.tick >= farm.line.bites},
        "look": None if farm.look == default_look() else farm.look,
    }


def toolbar(farm: Farm) -> list[View]:
    return [tool_button(farm, tool) for tool in TOOLBAR]


def tool_button(farm: Farm, tool: str) -> View:
    item = farm.content.tools[tool]
    return {
        "tool": tool,
        "label": tool_label(farm, tool),
        "model": ICONS.get(item.id, item.model),
        "cost": farm.content.amounts(item.cost),
        "hint": tool_message(farm, tool),
    }


def marker(game: Game, tile: Tile) -> View:
    """The highlighted area, whether Build would work there, and a preview of the result."""
    farm = game.farm
    kind = farm.carrying.kind if farm.carrying else farm.item
    area = Thing(kind, *tile, farm.placing_turn) if isinstance(kind, ThingKind) else None
    preview = None
    try:
        change = game.plan_build(tile)
    except Refusal:
        allowed = False
    else:
        allowed = True
        edit = change.edit if change else None
        if isinstance(edit, ThingEdit) and edit.after and isinstance(kind, ThingKind):
            preview = thing_piece(farm, edit.after)
        elif isinstance(edit, GroundEdit) and isinstance(kind, GroundKind):
            preview = {"model": kind.model, "joins": 0, "y": max(0.0, -kind.height)}
        elif isinstance(kind, AnimalKind):
            preview = {"model": kind.model}
    return {
        "tile": tile,
        "centre": area.centre if area else tile,
        "size": area.size if area else (1, 1),
        "y": max(0.0, standing_height(farm, tile)),
        "allowed": allowed,
        "preview": preview,
    }


def event_view(farm: Farm, event: Event) -> View:
    good = farm.content.goods.get(event.subject) if event.name == "harvest" else None
    return {
        "name": event.name,
        "at": event.at,
        "text": event.text,
        "detail": event.detail,
        "subject": event.subject,
        "animal": event.animal,
        "model": good.model if good else None,
    }


def _chore_label(farm: Farm) -> str | None:
    try:
        return chores.plan_do(farm, farm.farmer).label
    except Refusal:
        return None


def _float_spot(farm: Farm) -> Point:
    """Where the rod's line comes down, as nearly as the water of the target tile allows."""
    farmer = farm.farmer
    length = hypot(*farmer.facing)
    x, z = (
        min(max(start + step / length, middle - FLOAT_PLAY), middle + FLOAT_PLAY)
        for start, step, middle in zip(
            (farmer.x, farmer.z), farmer.facing, farmer.target, strict=True
        )
    )
    return x, z


def _can_rotate(farm: Farm) -> bool:
    """Only catalogue things offer it, which keeps a new player's screen as plain as can be."""
    item = farm.item
    is_turnable = isinstance(item, ThingKind) and not item.is_crop and farm.tool not in TOOLBAR
    return is_turnable or farm.carrying is not None


def _held_model(item: Item) -> str:
    if item.id == "water":
        return "held-can"
    if isinstance(item, GroundKind):
        return "held-hoe"
    if isinstance(item, AnimalKind) or (isinstance(item, ThingKind) and item.is_crop):
        return "held-seeds"
    return "held-hammer"
