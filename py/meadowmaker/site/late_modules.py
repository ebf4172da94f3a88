"""Makes every `import("./part.js")` fail in our words. Each browser has cryptic ones of its own."""

from meadowmaker.site.js_tokens import Unsure, tokens_of

# See js/boot/early.js. A worker has no boot screen, and its failures pass through.
_EXPLAINED = ".catch(globalThis.bootScreen?.explainLateModule)"


def with_late_modules_explained(script: bytes) -> bytes:
    if b"import(" not in script:
        return script
    try:
        source = script.decode()
        tokens = tokens_of(source)
    except (Unsure, UnicodeDecodeError):
        return script
    calls = zip(tokens, tokens[1:], tokens[2:], tokens[3:], strict=False)
    ends = [
        closing.end
        for word, opening, path, closing in calls
        if (word.kind, word.text, opening.text, path.kind, closing.text)
        == ("name", "import", "(", "string", ")")
    ]
    for end in reversed(ends):
        source = source[:end] + _EXPLAINED + source[end:]
    return source.encode()
