"""Tells code from comments and docstrings, without parsing."""

import re
from typing import NamedTuple

from grader.sources.selection import PYTHON_SUFFIXES, typed_path

# The blank is white space that no program indents with, so a line inside a docstring never looks like a statement.
BLANKS = bytes(byte if byte == ord("\n") else ord("\v") for byte in range(256))
_SHORT_STRING = rb'"(?!"")[^"\\\n]*+(?:\\(?s:.)[^"\\\n]*+)*+"?'
_LONG_STRING_REST = rb'(?<=")""[^"\\]*+(?:(?:\\(?s:.)|"(?!""))[^"\\]*+)*+"{0,3}'


def _in_either_quotes(pattern: bytes) -> bytes:
    return pattern + b"|" + pattern.replace(b'"', b"'")


SHORT_STRING = re.compile(_in_either_quotes(_SHORT_STRING))
# Some code, then the prose that ends it. A long string's first quote counts as code, since it may start a statement.
PYTHON_PROSE = re.compile(
    rb"""((?:[^"'#]++|%b)*+["']?)(#[^\n]*+|%b|\Z)""" % (SHORT_STRING.pattern, _in_either_quotes(_LONG_STRING_REST))
)
SCRIPT_PROSE = re.compile(rb"//(?<!://)[^\n]*|/\*(?<![^\s{(]/\*)(?s:.*?)(?:\*/|\Z)")


class Texts(NamedTuple):
    """Two forms of a file, in which each line has its old number and each character the same offset."""

    parsable: bytes
    code: bytes  # with comments and long strings blanked


def split_prose(source: bytes, path: str) -> Texts:
    if not typed_path(path, source).endswith(PYTHON_SUFFIXES):
        return Texts(source, SCRIPT_PROSE.sub(lambda match: match[0].translate(BLANKS), source))
    parsable: list[bytes] = []
    code: list[bytes] = []
    for before, prose in PYTHON_PROSE.findall(source):
        # The grammar misreads a line of comment after a decorator, and takes quadratic time over many in a row.
        kept = b"" if prose.startswith(b"#") and before.rstrip(b" \t")[-1:] in b"\n" else prose
        parsable += before, kept
        code += before, kept.translate(BLANKS)
    return Texts(b"".join(parsable), b"".join(code))


def without_prose(source: bytes, path: str) -> bytes:
    return split_prose(source, path).code
