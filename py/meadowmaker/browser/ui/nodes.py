"""What a component returns, and how it crosses to the renderer in js/ui."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypeAlias, TypedDict

EventName = Literal["click", "input", "submit"]
Value = str | float | bool
# It may be an `async def`.
Action = Callable[[], object]
Handler = Callable[[str], object]
# None and False draw nothing but hold their place, so that what follows them stays as it is.
Child: TypeAlias = "Node | str | Literal[False] | Iterable[Child] | None"


class Extras(TypedDict, total=False):
    """What any component also takes."""

    key: str  # Which thing it shows, where siblings come, go or change places
    id: str
    name: str  # For a screen reader, in place of what is seen
    title: str
    role: str
    testid: str
    takes_focus: bool  # As it appears, or as this becomes true
    attributes: Mapping[str, Value | None]


class Drawn(TypedDict):
    tag: str
    key: str
    attributes: dict[str, Value]
    children: "list[Drawn | str]"
    on: NotRequired[dict[str, str]]  # The id of each event's handler


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, Value]
    children: list[tuple[str, "Node | str"]]  # Each with its place
    key: str | None = None
    handlers: dict[EventName, Handler] = field(default_factory=dict)

    def on(self, event: EventName, handler: Handler) -> "Node":
        self.handlers[event] = handler
        return self

    @property
    def text(self) -> str:
        return "".join(each if isinstance(each, str) else each.text for _, each in self.children)


_ATTRIBUTE_OF = {
    "id": "id",
    "name": "aria-label",
    "title": "title",
    "role": "role",
    "testid": "data-testid",
    "takes_focus": "data-takes-focus",
}


def node(
    tag: str,
    look: str = "",
    children: Child = None,
    extras: Extras | None = None,
    own: Mapping[str, Value | None] | None = None,
) -> Node:
    """For components to build on. `look` is CSS classes, and a None attribute is left out.

    >>> node("p", "note", "Hello", {"name": "Greeting"}, {"aria-busy": False}).attributes
    {'class': 'note', 'aria-label': 'Greeting', 'aria-busy': 'false'}
    """
    look = look.strip()
    attributes: dict[str, Value] = {"class": look} if look else {}
    if not (extras or own):
        return Node(tag, attributes, _placed(children))
    extras = extras or {}
    named = {
        _ATTRIBUTE_OF[name]: value or None
        for name, value in extras.items()
        if name in _ATTRIBUTE_OF
    }
    for name, value in {**named, **(own or {}), **extras.get("attributes", {})}.items():
        if isinstance(value, bool) and "-" in name:
            attributes[name] = "true" if value else "false"
        elif isinstance(value, (str, int, float)):
            attributes[name] = value
    return Node(tag, attributes, _placed(children), extras.get("key"))


def draw(children: Child, path: str, handlers: dict[str, Handler]) -> list[Drawn | str]:
    """Notes each handler under the keys that lead to it, which a redraw leaves the same."""
    return _draw_each(_placed(children), path, handlers)


def _draw_each(
    children: Iterable[tuple[str, Node | str]], path: str, handlers: dict[str, Handler]
) -> list[Drawn | str]:
    drawn: list[Drawn | str] = []
    keys: set[str] = set()
    for place, child in children:
        if isinstance(child, str):
            drawn.append(child)
            continue
        key = child.key if child.key and child.key not in keys else place
        keys.add(key)
        inside = f"{path}/{key}"
        element: Drawn = {
            "tag": child.tag,
            "key": key,
            "attributes": child.attributes,
            "children": _draw_each(child.children, inside, handlers),
        }
        for event, handler in child.handlers.items():
            handlers[element.setdefault("on", {}).setdefault(event, f"{inside} {event}")] = handler
        drawn.append(element)
    return drawn


def _placed(children: Child) -> list[tuple[str, Node | str]]:
    placed: list[tuple[str, Node | str]] = []
    _place(children, "", placed)
    return placed


def _place(child: Child, place: str, placed: list[tuple[str, Node | str]]) -> None:
    if not child:
        return
    if isinstance(child, (Node, str)):
        placed.append((place or ".0", child))
    else:
        for index, each in enumerate(child):
            _place(each, f"{place}.{index}", placed)
