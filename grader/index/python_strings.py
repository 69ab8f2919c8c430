"""Blanks Python's strings and comments, so that nothing in them is taken for a name or a bracket."""

import re

_LONG = rb'"""[^"\\]*+(?:(?:\\(?s:.)|"(?!""))[^"\\]*+)*+"{0,3}'
# A field of an f-string may hold the string's own quotes.
_FORMATTED = rb'"(?<=\b[fF]")(?:[^"\\\n{]++|\\(?s:.)|\{\{|\{[^{}\n]*+\}|\{)*+"?'
_SHORT = rb'"[^"\\\n]*+(?:\\(?s:.)[^"\\\n]*+)*+"?'
_STRING = b"|".join((_LONG, _FORMATTED, _SHORT))
NOT_CODE = re.compile(rb"#[^\n]*+|\\\r?\n|%b|%b" % (_STRING, _STRING.replace(b'"', b"'")))
FIELD = re.compile(rb"\{\{|\{((?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+)\}")


def only_code(source: bytes) -> bytes:
    """Comments become spaces and strings become quotes, apart from the calls in their fields. No offset moves."""
    return NOT_CODE.sub(_blanked, source)


def _blanked(found: re.Match[bytes]) -> bytes:
    text = found[0]
    if text[0] in b"#\\":
        return b" " * len(text)
    if b"(" not in text or not found.string.endswith((b"f", b"F", b"fr", b"Fr", b"fR", b"FR"), 0, found.start()):
        return b'"' * len(text)
    kept = bytearray(b'"' * len(text))
    for field in FIELD.finditer(text):
        if field[1] and b"(" in field[1]:
            kept[field.start(1) : field.end(1)] = only_code(field[1].replace(b"\n", b" "))
    return bytes(kept)
