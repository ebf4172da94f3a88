"""An exception as the script's own line and a plain sentence."""

import builtins
import difflib
import re
import traceback
from collections.abc import Iterable
from types import FrameType
from typing import NamedTuple

from ..errors import InputError
from .guide import FUNCTIONS

FILENAME = "<script>"
LONGEST_MESSAGE = 400

PLAIN_WORDS: dict[type[BaseException], str] = {
    RecursionError: "Functions call each other too deeply. Does one call itself for ever?",
    MemoryError: "The script ran out of memory. Is a list growing for ever?",
    ZeroDivisionError: "A number was divided by zero.",
}
_WRONG_CALL = re.compile(rf"Farmhand\.({'|'.join(FUNCTIONS)})\(\) (.*)")


class Mistake(NamedTuple):
    line: int | None
    text: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}" if self.line else self.text


def running_line(frame: FrameType | None) -> int | None:
    """The script's innermost line, among a frame and its callers."""
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def explain(error: BaseException, names: Iterable[str]) -> Mistake:
    """`names` are the script's globals, among which to look for what a misspelling meant."""
    # A coroutine turns StopIteration into this, which the script as written would not have.
    if isinstance(error, RuntimeError) and isinstance(error.__cause__, StopIteration):
        error = error.__cause__
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    if isinstance(error, SyntaxError) and not lines:
        lines = [error.lineno or 1]
    text = _sentence(error, names)
    if len(text) > LONGEST_MESSAGE:
        text = text[:LONGEST_MESSAGE] + "…"
    if not isinstance(error, InputError):
        text = f"{text} ({type(error).__name__[:60]})".lstrip()
    return Mistake(lines[-1] if lines else None, text)


def _sentence(error: BaseException, names: Iterable[str]) -> str:
    if type(error) in PLAIN_WORDS:
        return PLAIN_WORDS[type(error)]
    if isinstance(error, SyntaxError):
        return f"Python can't read this line: {error.msg.rstrip('.')}."
    if type(error) is NameError and error.name:
        hint = suggestion(error.name, [*names, *vars(builtins)])
        return f"Nothing is called '{error.name}'.{hint}"
    try:
        text = str(error)
        if isinstance(error, TypeError) and (call := _WRONG_CALL.match(text)):
            return _how_to_call(*call.groups())
        if isinstance(error, KeyError):
            return f"The key {text} is not there."
        if isinstance(error, AttributeError) and error.name:
            return f"{text}.{suggestion(error.name, dir(error.obj))}"
    except Exception:
        # The script's own classes get a say in this, and may fail too.
        return ""
    return text


def _how_to_call(name: str, complaint: str) -> str:
    """Python's own count of the values would include one that the script never gave."""
    if complaint.startswith("takes"):
        complaint = "was given too many values"
    elif complaint.startswith("missing"):
        complaint = "needs a value between its brackets"
    return f"{name}() {complaint.rstrip('.?')}. For example: {FUNCTIONS[name][0]}"


def suggestion(word: str, names: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, [name for name in names if name[:1] != "_"], n=1)
    return f" Did you mean '{close[0]}'?" if close else ""
