"""Splits lines of code into styled pieces."""

import re
from collections.abc import Container, Iterator
from functools import cache
from itertools import pairwise

from pygments import token

from grader.common.lexers import lexer_for

NAME = "identifier"  # the style of a name that can be looked up
# What opens a string or a comment that may span lines, and what closes it.
_SPANS = {'"""': '"""', "'''": "'''", "`": "`", "/*": "*/"}
_STYLES = {
    token.Comment: "comment",
    token.String: "string",
    token.Number: "number",
    token.Keyword.Constant: "number",
    token.Keyword: "keyword",
    token.Keyword.Type: NAME,  # in TypeScript, whatever follows a colon
    token.Operator.Word: "keyword",
    token.Name: NAME,
    token.Name.Builtin.Pseudo: "",
    token.Name.Function: "name",
    token.Name.Class: "name",
    token.Name.Decorator: "name",
    token.Name.Tag: "name",
    token.Error: "error",
}

Pieces = list[tuple[str, str]]  # a style and its text


def coloured(path: str, lines: list[str], statements: Container[int] = (), *, from_top: bool = False) -> list[Pieces]:
    """`statements` are the indexes of lines that are known to be code.

    An excerpt can start inside a string, whose closing quotes would then turn the colours inside out. So it is also
    read as if each kind of string were open, and the reading that makes most sense as code is taken.
    """
    text = "\n".join(lines)
    openers = ["", *(opener for opener, closer in _SPANS.items() if closer in text and not from_top)]
    readings = [_read(path, opener, lines) for opener in openers]
    best = min(readings, key=lambda reading: _oddities(reading, statements)) if len(readings) > 1 else readings[0]
    return [[single for piece in pieces for single in _single_names(*piece)] for pieces in best]


def _single_names(style: str, text: str) -> Pieces:
    """A lexer may take `options.tools` for one name."""
    parts = re.split(r"(\W+)", text) if style in (NAME, "name") else [text]
    return [(style, part) for part in parts if part]


def _read(path: str, opener: str, lines: list[str]) -> list[Pieces]:
    rows: list[Pieces] = [[]]
    for _, kind, text in lexer_for(path).get_tokens_unprocessed("\n".join([opener, *lines, ""])):
        style = _style(kind)
        for index, part in enumerate(text.split("\n")):
            if index:
                rows.append([])
            if rows[-1] and rows[-1][-1][0] == style:
                rows[-1][-1] = (style, rows[-1][-1][1] + part)
            elif part:
                rows[-1].append((style, part))
    rows += [[]] * len(lines)
    # What a reviewer reads must be the code, even where a lexer drops some of a fragment.
    return [
        pieces if "".join(text for _, text in pieces) == line else [("", line)]
        for line, pieces in zip(lines, rows[1:], strict=False)
    ]


def _oddities(reading: list[Pieces], statements: Container[int]) -> int:
    return sum(count for index, pieces in enumerate(reading) for count in _oddities_in(pieces, index in statements))


def _oddities_in(pieces: Pieces, is_statement: bool) -> Iterator[int]:
    """Prose that is read as code has names side by side. Code that is read as a string has calls and assignments."""
    words = [(style, text) for style, text in pieces if text.strip()]
    yield sum(one == other == NAME for (one, _), (other, _) in pairwise(words))
    yield sum(style == "error" for style, _ in words)
    if len(words) == 1 and words[0][0] == "string":
        text = words[0][1].rstrip()
        yield 5 * is_statement + (" = " in text or text.endswith((")", "(", ";", "{", "):")))


@cache
def _style(kind: token._TokenType) -> str:
    return next((_STYLES[parent] for parent in reversed(kind.split()) if parent in _STYLES), "")
