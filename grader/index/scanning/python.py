"""Scans Python."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import filterfalse
from keyword import kwlist

from grader.index.reading import Defined, Import, Span, decoded
from grader.index.scanning.scanner import LETTER, NAME, Scanner, keyword

MAX_INDENT = 200  # what is deeper is taken as a part of the block around it

_LONG = rb'"""[^"\\]*+(?:(?:\\(?s:.)|"(?!""))[^"\\]*+)*+"{0,3}'
# A field of an f-string may hold the string's own quotes.
_FORMATTED = rb'"(?<=\b[fF]")(?:[^"\\\n{]++|\\(?s:.)|\{\{|\{[^{}\n]*+\}|\{)*+"?'
_SHORT = rb'"[^"\\\n]*+(?:\\(?s:.)[^"\\\n]*+)*+"?'
_STRING = b"|".join((_LONG, _FORMATTED, _SHORT))
NOT_CODE = re.compile(rb"#[^\n]*+|\\\r?\n|%b|%b" % (_STRING, _STRING.replace(b'"', b"'")))
FIELD = re.compile(rb"\{\{|\{((?:[^{}]++|\{[^{}]*+\})*+)\}")

HEADS = [re.compile(keyword(word) + rb"[ \t]++(%b)(?:\[[^()\n]*?\])? *+(\()?" % NAME) for word in (b"def", b"class")]
WHILE = re.compile(keyword(b"while"))
COUNTING = re.compile(keyword(b"for") + rb"[^\n:]{1,200}? in \s*+[\w.]*?\b(?:t?range|count)\(")
IMPORT = re.compile(keyword(b"import") + rb"[ \t]*+(\([^()]*+\)|[^\n;]*+)")
FROM = re.compile(rb"\bfrom[ \t]*+([^\s;]++)$")
IMPORTED = re.compile(r"([\w.]+)(?:\s+as\s+(\w+))?")
BASE = re.compile(rb"[(,]\s*+(?:%b\.)*+(%b)(?=\s*+[,)\[])" % (NAME, NAME))
PARAMETER = re.compile(rb"[(,]\s*+(%b)\s*+:\s*+" % NAME)
ASSIGNMENT = re.compile(rb"\n[ \t]*+(?:\w++\.)*+(%b) *+(?:(?::[^=\n]*+)?= *+(?=[\w.]++\()|: *+(?=\S))" % NAME)
COMPARISONS = (b"==", b"!=", b"<=", b">=")


class PythonScanner(Scanner):
    USE = re.compile(rb"(?<!%b)%b(?=\s*+[,)\]}]|[ \t]*+(\())" % (LETTER, NAME))
    COMPARING = re.compile(rb"<(?<!<<)(?!<)=?|>(?<![->]>)(?!>)=?")
    KEYWORDS = frozenset(word.encode() for word in (*kwlist, "case"))

    def __init__(self, source: bytes) -> None:
        self.source = source
        super().__init__(NOT_CODE.sub(_blanked, source))

    def definitions(self) -> Iterator[Defined]:
        for is_class, heads in enumerate(self._heads):
            for head in heads:
                yield Defined(self._block(head.start()), Span(*head.span(1)), bool(is_class))

    def bases(self) -> Iterator[Span]:
        return (Span(*base.span(1)) for base in self._in_heads(self._heads[1], BASE))

    def imports(self) -> Iterator[tuple[str, Import]]:
        for found in IMPORT.finditer(self.code):
            source = FROM.search(self._before(found.start()).rpartition(b"\n")[2])
            for name, alias in IMPORTED.findall(decoded(found[1])):
                if source:
                    yield alias or name, Import(decoded(source[1]), name)
                else:
                    root = name.partition(".")[0]
                    yield alias or root, Import(name if alias else root, None)

    def types(self) -> Iterator[tuple[str, int]]:
        statements = (each for each in ASSIGNMENT.finditer(self.code) if not self._is_in_brackets(each.start()))
        assigned = (each for each in statements if each[1] not in self.KEYWORDS)
        for found in sorted((*assigned, *self._in_heads(self._heads[0], PARAMETER)), key=re.Match.start):
            yield decoded(found[1]), found.end()

    def _in_heads(self, heads: list[re.Match[bytes]], item: re.Pattern[bytes]) -> Iterator[re.Match[bytes]]:
        """The items that stand right in the brackets after a definition's name."""
        code, brackets = self.code, self.brackets
        for opening in (found.end() - 1 for found in heads if found[2]):
            items = item.finditer(code, opening, brackets.end_of(opening))
            yield from (found for found in items if brackets.around(found.end()) == opening)

    def _is_in_brackets(self, offset: int) -> bool:
        return self.brackets.end_of(self.brackets.around(offset)) > offset

    def _block(self, start: int) -> Span:
        """The statement that starts there, with the lines that are indented under it."""
        code, first = self.code, max(start - MAX_INDENT, 0)
        line = max(code.rfind(b"\n", first, start) + 1, first)
        start -= len(code[line:start].lstrip())  # to take in `async`
        ends = (found.start() for found in _dedent(start - line).finditer(code, start))
        end = next(filterfalse(self._is_in_brackets, ends), len(code))
        return Span(start, start + len(code[start:end].rstrip()))

    def _is_defined_at(self, start: int) -> bool:
        return start in self._defined

    @cached_property
    def _defined(self) -> set[int]:
        return {head.start(1) for heads in self._heads for head in heads}

    @cached_property
    def _heads(self) -> list[list[re.Match[bytes]]]:
        return [list(pattern.finditer(self.code)) for pattern in HEADS]

    def _is_handed_on(self, start: int, end: int) -> bool:
        opening, before = self.brackets.around(start), self._before_the_chain(start)
        bracket = self.code[opening : opening + 1]
        if bracket == b"{":
            return before.endswith((b":", b")", b"]"))
        if not bracket or not before.endswith((b",", b"=", b")", b"]", bracket)) or before.endswith(COMPARISONS):
            return False
        return opening in self._base_lists or self._is_after_a_value(opening) == (bracket == b"(")

    @cached_property
    def _base_lists(self) -> set[int]:
        return {head.start(2) for head in self._heads[1]}

    def _loops(self) -> Iterator[Span]:
        heads = (found.start() for pattern in (WHILE, COUNTING) for found in pattern.finditer(self.code))
        return (self._block(start) for start in heads if not self._is_in_brackets(start))

    def _texts(self) -> Iterator[Span]:
        return iter(())


def _blanked(found: re.Match[bytes]) -> bytes:
    """A comment becomes spaces and a string quotes, apart from the code in its fields."""
    text, start = found[0], found.start()
    if text[0] in b"#\\":
        return b" " * len(text)
    if b"{" not in text or not found.string[max(start - 2, 0) : start].lower().endswith((b"f", b"fr")):
        return b'"' * len(text)
    kept = bytearray(b'"' * len(text))
    for field in FIELD.finditer(text):
        if field[1] and b"(" in field[1]:
            kept[field.start(1) : field.end(1)] = NOT_CODE.sub(_blanked, field[1].replace(b"\n", b" "))
    return bytes(kept)


@cache
def _dedent(indent: int) -> re.Pattern[bytes]:
    return re.compile(rb"\n\f*+[ \t]{0,%d}[^\s)\]}]" % indent)
