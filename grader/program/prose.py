"""Tells code from comments and docstrings, without parsing."""

import re

from grader.sources.selection import PYTHON_SUFFIXES

# The blank is white space that no program indents with, so a line inside a docstring never looks like a statement.
BLANKS = bytes(byte if byte == ord("\n") else ord("\v") for byte in range(256))
_SHORT_STRING = rb'"(?!"")[^"\\\n]*+(?:\\(?s:.)[^"\\\n]*+)*+"?'
_LONG_STRING_REST = rb'(?<=")""[^"\\]*+(?:(?:\\(?s:.)|"(?!""))[^"\\]*+)*+"{0,3}'


def _in_either_quotes(pattern: bytes) -> bytes:
    return pattern + b"|" + pattern.replace(b'"', b"'")


# Some code, then the prose that ends it. A long string's first quote counts as code, since it may start a statement.
PYTHON_PROSE = re.compile(
    rb"""((?:[^"'#]++|%b)*+["']?)(#[^\n]*+|%b|\Z)"""
    % (_in_either_quotes(_SHORT_STRING), _in_either_quotes(_LONG_STRING_REST))
)
SCRIPT_PROSE = re.compile(rb"//(?<!://)[^\n]*|/\*(?<![^\s{(]/\*)(?s:.*?)(?:\*/|\Z)")


def without_prose(source: bytes, path: str) -> bytes:
    """The text with its comments and long strings blanked. All else stays where it was."""
    if path.endswith(PYTHON_SUFFIXES):
        return b"".join([code + prose.translate(BLANKS) for code, prose in PYTHON_PROSE.findall(source)])
    return SCRIPT_PROSE.sub(lambda match: match[0].translate(BLANKS), source)
