"""Python's half of a call from JavaScript. The other half is js/boot/calls.js."""

import functools
import json
from collections.abc import Callable
from typing import Any

from meadowmaker.errors import InputError

# Starts an argument that JavaScript could not write as JSON. What follows says where and why.
_NOT_JSON = "!"


def entry_point(function: Callable[..., object]) -> Callable[..., str]:
    """Make a function callable through `callPython`.

    Its arguments arrive as plain JSON values (or `bytes`), and its result leaves as JSON. An
    `InputError` becomes a JavaScript `Error` with the same text. Anything else is a crash.

    >>> @entry_point
    ... def double(number):
    ...     return 2 * number
    >>> double("21")
    '{"value":42}'
    >>> double()
    '{"error":"number is missing.","kind":"InputError"}'
    """

    @functools.wraps(function)
    def call(*arguments: Any) -> str:
        try:
            reply = {"value": function(*_decode_all(function, arguments))}
        except InputError as error:
            reply = {"error": str(error), "kind": type(error).__name__}
        return json.dumps(reply, separators=(",", ":"), allow_nan=False)

    return call


def _decode_all(function: Callable[..., object], arguments: tuple[Any, ...]) -> list[object]:
    code = function.__code__
    bound_to_an_object = hasattr(function, "__self__")
    names = code.co_varnames[bound_to_an_object : code.co_argcount]
    if len(arguments) < len(names) - len(function.__defaults__ or ()):
        raise InputError(f"{names[len(arguments)]} is missing.")
    return [
        _decode(argument, names[index] if index < len(names) else f"argument {index + 1}")
        for index, argument in enumerate(arguments)
    ]


def _decode(argument: Any, name: str) -> object:
    if not isinstance(argument, str):
        return argument if isinstance(argument, bytes) else argument.to_bytes()
    if argument.startswith(_NOT_JSON):
        path, problem = json.loads(argument.removeprefix(_NOT_JSON))
        field = path.removeprefix(".") if path.startswith(".") else name + path
        raise InputError(f"{field} {problem}.")
    return json.loads(argument)
