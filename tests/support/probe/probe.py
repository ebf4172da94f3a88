from meadowmaker.browser.calls import entry_point
from meadowmaker.errors import InputError
from meadowmaker.savefile import read_save


@entry_point
def echo(patch, extra="default"):
    return [list(patch) if isinstance(patch, bytes) else patch, extra]


@entry_point
def refuse():
    raise InputError("wood must be a whole number.")


@entry_point
def load(text):
    return read_save(text, kind="probe", version=1, migrations={}, max_bytes=1000)


@entry_point
def run(source):
    names = {}
    exec(source, names)
    return names.get("result")
