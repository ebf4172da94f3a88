"""What the importer may refuse or warn of, and its limits."""

from collections.abc import Mapping

MEGABYTE = 1_000_000

LIMITS = {
    "files": 20_000,
    "zipBytes": 256 * MEGABYTE,
    "unpackedBytes": 512 * MEGABYTE,
    "modelBytes": 64 * MEGABYTE,
    "triangles": 250_000,
    "nodes": 20_000,
    "nesting": 200,
    "textureSide": 4_096,
    "texturePixels": 4 * 4_096**2,
}

FORMATS = "GLB, glTF, OBJ or VOX"

REFUSALS = {
    "not-files": "files must be one or more File objects.",
    "no-model": f"There is no model in “{{file}}”. Choose a {FORMATS} file, or a zip of them.",
    "side-file": "“{file}” goes with a model. Choose it together with the model's own file.",
    "other-format": f"“{{file}}” is in a format that the game cannot read. Export it as {FORMATS}.",
    "no-such-model": "There is no model called “{file}” among these files.",
    "unreadable": "“{file}” could not be read from your device.",
    "too-many-files": "That is more than {files:,} files. Choose fewer.",
    "zip-too-large": "“{file}” is too large: it is {size}, and a zip may be {zipBytes}.",
    "unpacks-too-large": "“{file}” is too large: it unpacks to {size}, "
    "and the limit is {unpackedBytes}.",
    "locked": "“{file}” is locked with a password. Unzip it first.",
    "zip-damaged": "“{file}” is truncated or damaged, so it cannot be unzipped.",
    "too-large": "“{file}” is too large: unpacked, with its side files, it is at least {size}, "
    "and the limit is {modelBytes}.",
    "too-many-triangles": "“{file}” has too many triangles: at least {count:,}, "
    "and the limit is {triangles:,}.",
    "too-many-parts": "“{file}” has too many parts: the limit is {nodes:,}, "
    "nested {nesting} deep at most.",
    "too-many-voxels": "“{file}” is too large: its parts span more than {count:,} voxels.",
    "texture-too-large": "The texture “{image}” is too large: it is {width} \N{MULTIPLICATION SIGN}"
    " {height} pixels, and the limit is {textureSide} a side.",
    "too-many-textures": "“{file}” has too many large textures: "
    "together they may have {texturePixels:,} pixels.",
    "empty-file": "“{file}” is empty.",
    "truncated": "“{file}” is truncated: its end is missing. Download or export it again.",
    "damaged": "“{file}” is damaged: {cause}.",
    "malformed": "“{file}” is damaged: it is not laid out as its format requires ({cause}).",
    "not-format": "“{file}” is not a valid {format} file.",
    "version": "“{file}” is {format} version {version}, which the game cannot read.",
    "extension": "“{file}” requires the glTF extension {name}, which the game does not support.",
    "empty-scene": "“{file}” has an empty scene: there are no triangles to draw.",
    "needs-file": "“{file}” needs the file “{needed}”, which is missing. Add it too.",
    "bad-line": "“{file}” is truncated or damaged at line {line:,}: “{text}”.",
    "bundle-too-large": "With its models, the farm is too large for one file.",
    "bad-bundle": "The models in it are damaged.",
}

# Each completes the refusal "damaged".
FAULTS = {
    "out-of-bounds": "it points to data that is not there",
    "loop": "a part belongs to itself, or to two others",
    "not-numbers": "some of its points are not numbers",
}

WARNINGS = {
    "missing-texture": "The texture “{needed}” is missing. Add that file to get the real colours.",
    "missing-materials": "The file “{needed}” is missing. Add it to get the real colours.",
    "unknown-materials": "No colours were found for the material “{name}”.",
    "bad-texture": "The texture “{image}” could not be read. PNG, JPEG, WebP and KTX2 work.",
    "blank": "It has no colours of its own, so it was given some.",
    "not-triangles": "Its lines and loose points were left out.",
    "too-lively": "Its animation is too large to play, so it stands still.",
    "one-of-several": "There are {count:,} models here, and “{file}” was taken. Others: {others}.",
    "not-kept": "This browser could not store the model, so it lasts until the page closes. "
    "Export the farm to keep it.",
}


def megabytes(size: float) -> str:
    """Rounded up, so that a file just past a limit does not seem to be at it.

    >>> megabytes(64_000_000), megabytes(64_000_001)
    ('64 MB', '65 MB')
    """
    return f"{-int(-size // MEGABYTE):,} MB"


def worded(code: str, details: Mapping[str, object]) -> str:
    """
    >>> worded("loop", {"file": "cart.glb"})
    '“cart.glb” is damaged: a part belongs to itself, or to two others.'
    """
    if code in FAULTS:
        code, details = "damaged", {**details, "cause": FAULTS[code]}
    values = {
        name: megabytes(value)
        if isinstance(value, int | float) and name.endswith(("size", "Bytes"))
        else _shortened(value)
        for name, value in {**LIMITS, **details}.items()
    }
    return (REFUSALS | WARNINGS)[code].format_map(values)


def _shortened(value: object, longest: int = 160) -> object:
    if isinstance(value, str) and len(value) > longest:
        return f"{value[: longest - 1]}…"
    return value
