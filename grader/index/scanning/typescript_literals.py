"""Where TypeScript has its comments, strings, templates and regular expressions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.index.reading import SPACES, Span
from grader.index.scanning.scanner import NEARBY

# In the text of markup, an apostrophe follows a letter and an address has two slashes. An attribute may span lines.
_COMMENT = rb"//(?<!\w://)[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_DOUBLE_QUOTED = rb'"(?:[^"\\\n]++|\\(?s:.))*+"|"(?<=\w=")[^"]{0,4000}+"'
_SINGLE_QUOTED = rb"'(?:(?<![A-Za-z]')|(?<=from')|(?<=case')|(?<=return'))(?:[^'\\\n]++|\\(?s:.))*+'"
# A quote that is never closed takes its escapes along, so that the line is not searched again from each of them.
_STRAY_QUOTE = rb""""(?:[^"\\\n]*+\\.)++|'(?:[^'\\\n]*+\\.)++"""
NOT_CODE = re.compile(b"|".join((_COMMENT, _DOUBLE_QUOTED, _SINGLE_QUOTED, _STRAY_QUOTE, b"`|/")))
NOT_CODE_OR_BRACE = re.compile(NOT_CODE.pattern + rb"|\{|\}")
TEMPLATE_PART = re.compile(rb"(?s:.)(?:[^`\\$]++|\\(?s:.)|\$(?!\{))*+(?:`|(\$\{))?")
REGEX = re.compile(rb"/(?!>)(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,400}+\]){1,2000}+/[a-z]*+")
BEFORE_A_REGEX = (*b"( , = : [ ! & | ? { ; + => return case".split(),)


class Blanked(NamedTuple):
    source: bytes  # comments are spaces
    code: bytes  # literals are quotes too, but a template keeps its first tick, and has its fields in `[]`
    templates: list[Span]


def blanked(source: bytes) -> Blanked:
    kept, code = bytearray(source), bytearray(source)
    templates: list[Span] = []
    for start, end, is_comment in _not_code(source, templates):
        if is_comment:
            kept[start:end] = code[start:end] = source[start:end].translate(SPACES)
        else:
            code[start:end] = b'"' * (end - start)
            if source[start] == ord("}"):
                code[start] = ord("]")
            if source.endswith(b"${", start, end):
                code[end - 1] = ord("[")
    for start, _ in templates:
        code[start] = ord("`")
    return Blanked(bytes(kept), bytes(code), templates)


def _not_code(source: bytes, templates: list[Span]) -> Iterator[tuple[int, int, bool]]:
    end = 0
    opened: list[int | None] = []  # the start of each template that is open, and None for a brace inside it
    while found := (NOT_CODE_OR_BRACE if opened else NOT_CODE).search(source, end):
        (start, end), text = found.span(), found[0]
        if len(text) > 1:
            yield start, end, text.startswith(b"/")
        elif text == b"/":
            is_a_value = source[max(start - NEARBY, 0) : start].rstrip().endswith(BEFORE_A_REGEX)
            if is_a_value and (regex := REGEX.match(source, start)):
                yield start, (end := regex.end()), False
        elif text == b"{":
            opened.append(None)
        elif (first := start if text == b"`" else opened.pop()) is not None:
            if part := TEMPLATE_PART.match(source, start):
                yield start, (end := part.end()), False
            if part and part[1]:
                opened.append(first)
            else:
                templates.append(Span(first, end))
