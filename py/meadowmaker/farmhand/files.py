"""The files that `meadow-maker run` reads and writes: scripts, farms and content packs."""

import json
import sys
from importlib.metadata import distributions
from importlib.util import decode_source
from pathlib import Path

from ..errors import InputError
from ..farm.content import STANDARD, Content
from ..farm.saves import SavedFarm, load_farm, save_farm
from ..farm.saves.format import FORMAT, MAX_FILE_BYTES, MAX_SCRIPT_LENGTH, MIGRATIONS, VERSION
from ..packs.loading import PackError, with_pack
from ..savefile import SaveData, read_save
from ..site.packs import model_names, pack_name, with_packs
from ..site.reading import read_limited
from ..site.sources import read_sources

MOST_SOURCE_BYTES = 4 * MAX_SCRIPT_LENGTH + 4
# The Menu's export adds imported models to the save, under this key.
MODEL_FILES = "modelFiles"


def read_farm(path: Path, content: Content) -> tuple[SavedFarm, SaveData]:
    """The farm, and what else its file holds, to hand back to `write_farm`."""
    data = read_limited(path, MAX_FILE_BYTES)
    save = read_save(
        data, kind=FORMAT, version=VERSION, migrations=MIGRATIONS, max_bytes=MAX_FILE_BYTES
    )
    extras = {MODEL_FILES: save.pop(MODEL_FILES)} if MODEL_FILES in save else {}
    return load_farm(json.dumps(save, separators=(",", ":")), content), extras


def write_farm(path: Path, saved: SavedFarm, extras: SaveData) -> None:
    save = json.loads(save_farm(saved.farm, name=saved.name))
    try:
        path.write_text(json.dumps(save | extras, separators=(",", ":")), encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def read_script(path: Path) -> str:
    data = read_limited(path, MOST_SOURCE_BYTES)
    try:
        is_wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
        source = decode_source(data.decode("utf-16").encode() if is_wide else data)
    except (SyntaxError, UnicodeError) as error:
        raise InputError(f"{path} is not text in UTF-8 or UTF-16.") from error
    if len(source) > MAX_SCRIPT_LENGTH:
        raise InputError(f"{path} is too long: the limit is {MAX_SCRIPT_LENGTH:,} characters.")
    return source


def content_with_packs(wheels: list[Path]) -> Content:
    content = STANDARD
    models = model_names(with_packs(read_sources(), wheels)) if wheels else set()
    for wheel in wheels:
        name = pack_name(wheel.name)
        sys.path.append(str(wheel))
        found = next(iter(distributions(path=[str(wheel)])), None)
        if found is None:
            raise PackError(name, "Its wheel has no metadata.")
        content = with_pack(content, name, found, models)
    return content
