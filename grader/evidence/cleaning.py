"""Takes out of a file what costs tokens and decides nothing: comments, docstrings and the bulk of prompts."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from pygments.token import Comment, String, _TokenType

from grader.common.lexers import lexer_for
from grader.index.files import File
from grader.program.prose import PYTHON_PROSE

_DOCSTRING_START = re.compile(rb"""(?:^|\n)[ \t]*[rRuU]?["']""")
_GOES_ON = tuple(bytes([sign]) for sign in b"([{,=+%\\")
_SENTENCE = re.compile(r"""(["'`](?:[^\s{}"'`\\]{1,30} ){7})(?:[^\s{}"'`\\]{1,30} ){2,}""")
_STYLING = re.compile(r"""[ \t]?\bclass(?:Name)?="[^"\n]{0,500}\"""")

Kind = Literal["code", "comment", "string"]
_KINDS: dict[_TokenType, Kind] = {
    Comment: "comment",
    Comment.Preproc: "code",  # `#define`, `<?php`
    Comment.PreprocFile: "code",
    String: "string",
    String.Doc: "comment",
}


class Cleaned(NamedTuple):
    text: str  # with as many lines as the file has
    in_string: frozenset[int] = frozenset()  # the rows that continue a string


def clean_python(source: bytes) -> Cleaned:
    """The evaluator's scanner is many times quicker than a grammar, and tells a docstring from other strings."""
    return _joined((kind, part.decode()) for kind, part in _python_parts(source))


def clean_indexed(file: File) -> Cleaned:
    """The index has blanked the comments already."""
    in_string, row, done = set[int](), 0, 0
    for start, end in file.texts:
        row, done = row + file.source.count(b"\n", done, start), start
        in_string.update(range(row + 1, row + file.source.count(b"\n", start, end) + 1))
    return Cleaned(file.source.decode(errors="replace"), frozenset(in_string))


def clean_any(path: str, text: str) -> Cleaned:
    """Pygments reads nearly any language, though slowly."""
    runs = groupby(lexer_for(path).get_tokens_unprocessed(text + "\n"), lambda token: _kind_of(token[1]))
    cleaned = _joined((kind, "".join(value for _, _, value in run)) for kind, run in runs)
    return cleaned._replace(text=cleaned.text.removesuffix("\n"))


def shortened(line: str) -> str:
    """Mask it first: a secret that was shortened, or parted from its name, would no longer be recognised."""
    return _SENTENCE.sub(lambda sentence: f"{sentence[1]}… ", _STYLING.sub("", line) if "class" in line else line)


def _joined(parts: Iterable[tuple[Kind, str]]) -> Cleaned:
    kept, in_string, row = [], set[int](), 0
    for kind, part in parts:
        breaks = part.count("\n")
        kept.append("\n" * breaks if kind == "comment" else part)
        if kind == "string":
            in_string.update(range(row + 1, row + part.count("\n", 0, -1) + 1))
        row += breaks
    return Cleaned("".join(kept), frozenset(in_string))


def _python_parts(source: bytes) -> Iterator[tuple[Kind, bytes]]:
    goes_on = False  # whether the code so far ends inside an expression
    for code, prose in PYTHON_PROSE.findall(source):
        is_string = prose[:1] not in b"#"
        last_line = max(code.rfind(b"\n"), 0)
        starts_its_line = is_string and _DOCSTRING_START.fullmatch(code, last_line)
        if before := (code[:last_line] if starts_its_line else code).rstrip():
            goes_on = before.endswith(_GOES_ON) or (before.endswith(b":") and before[-2:-1] in b"\"'")
        if starts_its_line and not goes_on:
            yield from (("code", code[:last_line]), ("comment", code[last_line:] + prose))
        else:
            yield from (("code", code), ("string" if is_string else "comment", prose))


@cache
def _kind_of(token: _TokenType) -> Kind:
    return next((_KINDS[parent] for parent in reversed(token.split()) if parent in _KINDS), "code")
