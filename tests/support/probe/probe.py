from meadowmaker.browser.calls import entry_point
from meadowmaker.errors import InputError


@entry_point
def echo(patch, extra="default"):
    return [list(patch) if isinstance(patch, bytes) else patch, extra]


@entry_point
def refuse():
    raise InputError("wood must be a whole number.")


@entry_point
def run(source):
    names = {}
    exec(source, names)
    return names.get("result")
