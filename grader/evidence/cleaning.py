"""Takes out of a file what costs tokens and decides nothing: comments, docstrings and the bulk of prompts."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

import tree_sitter
import tree_sitter_python
import tree_sitter_typescript
from pygments.token import Comment, String, _TokenType

from grader.lexers import lexer_for
from grader.masking import mask
from grader.sources.selection import CODE_SUFFIXES, PYTHON_SUFFIXES

_WITHOUT_JSX = (".ts", ".mts", ".cts")
_PYTHON_QUERY = "(comment) @comment (expression_statement . (string) @comment .) (string) @string"
_SCRIPT_QUERY = "(comment) @comment [(string) (template_string)] @string"

_SENTENCE = re.compile(rb"(?<![^\s\"'`])((?:[^\s{}\"'`\\]{1,30} ){7})(?:[^\s{}\"'`\\]{1,30} ){2,}")
_STYLING = re.compile(r"""[ \t]?\bclass(?:Name)?="[^"\n]{0,500}\"""")


class Cleaned(NamedTuple):
    lines: list[str]  # as many as the file has
    in_string: set[int]  # indexes of the lines that continue a string


class Prose(NamedTuple):
    """A comment or a string, between two offsets in bytes."""

    start: int
    kind: str
    end: int


def clean(path: str, text: str) -> Cleaned:
    """Masks first: a secret that was shortened, or parted from its name, would no longer be recognised."""
    source = _STYLING.sub("", mask(text)).encode()
    parts, in_string, done, row = [], set[int](), 0, 0
    for start, kind, end in sorted(_parsed(path, source) if path.endswith(CODE_SUFFIXES) else _lexed(path, source)):
        if start < done:
            continue
        row += source.count(b"\n", done, start)
        breaks = source.count(b"\n", start, end)
        parts.append(source[done:start])
        if kind == "comment":
            parts.append(b"\n" * breaks)
        else:
            parts.append(_SENTENCE.sub(r"\1… ".encode(), source[start:end]))
            in_string.update(range(row + 1, row + source.count(b"\n", start, end - 1) + 1))
        done, row = end, row + breaks
    return Cleaned([line.rstrip() for line in b"".join([*parts, source[done:]]).decode().split("\n")], in_string)


@cache
def _grammar(name: str) -> tuple[tree_sitter.Language, tree_sitter.Query]:
    if name == "python":
        language = tree_sitter.Language(tree_sitter_python.language())
        return language, tree_sitter.Query(language, _PYTHON_QUERY)
    language = tree_sitter.Language(getattr(tree_sitter_typescript, f"language_{name}")())
    return language, tree_sitter.Query(language, _SCRIPT_QUERY)


def _parsed(path: str, source: bytes) -> Iterator[Prose]:
    language, query = _grammar(
        "python" if path.endswith(PYTHON_SUFFIXES) else "typescript" if path.endswith(_WITHOUT_JSX) else "tsx"
    )
    found = tree_sitter.QueryCursor(query).captures(tree_sitter.Parser(language).parse(source).root_node)
    return (Prose(node.start_byte, kind, node.end_byte) for kind, nodes in found.items() for node in nodes)


def _lexed(path: str, source: bytes) -> Iterator[Prose]:
    """Pygments reads nearly any language, though many times more slowly than a grammar does."""
    text, start = source.decode(), 0
    tokens = lexer_for(path).get_tokens_unprocessed(text + "\n")
    for kind, run in groupby(tokens, lambda token: _kind_of(token[1])):
        end = start + len("".join(value for _, _, value in run).encode())
        if kind:
            yield Prose(start, kind, min(end, len(source)))
        start = end


@cache
def _kind_of(token: _TokenType) -> str:
    if token in Comment.Preproc or token in Comment.PreprocFile:  # `#define` and `#[derive]` are code
        return ""
    return "comment" if token in Comment or token in String.Doc else "string" if token in String else ""
