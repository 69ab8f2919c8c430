"""Reads Python without parsing it, and only as far as it is asked.

The index needs little of the syntax: names, the brackets around them and the indentation. Most functions are never
looked into, and tree-sitter can't parse a file in part. In Python, once strings and comments are blanked, a name's
neighbours say how it is used, and finding that out takes less than half the time that parsing does.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from itertools import filterfalse
from keyword import kwlist

from grader.index.brackets import Brackets
from grader.index.python_strings import only_code
from grader.index.reading import Defined, Import, Kind, Named, Span, decoded

NEARBY = 400  # bytes; what says how a name is used stands no further from it
MAX_INDENT = 200  # a block is searched once for each block around it
KEYWORDS = frozenset(word.encode() for word in kwlist)
_LETTER = rb"[A-Za-z0-9_\x80-\xff]"
_NAME = rb"[A-Za-z_\x80-\xff](?<!%b.)%b*+" % (_LETTER, _LETTER)
LETTERS = bytes(byte for byte in range(256) if re.match(_LETTER, bytes([byte])))
ONLY_LETTERS = bytes(byte if byte in LETTERS else ord(" ") for byte in range(256))


def _after(keyword: bytes, rest: bytes) -> re.Pattern[bytes]:
    """A pattern that starts with a literal is searched for many times as quickly as one that starts with `\\b`."""
    return re.compile(rb"%b(?<!\w%b)\b%b" % (keyword, keyword, rest))


# A definition's name, and the bracket of its parameters or bases.
FUNCTION, CLASS = (_after(word, rb"[ \t]++(%b)(?:\[[^()\n]{0,200}\])? *+(\()?" % _NAME) for word in (b"def", b"class"))
BASE = re.compile(rb"[(,]\s*+(?:%b\.)*+(%b)(?=\s*+[,)\[])" % (_NAME, _NAME))
PARAMETER = re.compile(rb"[(,]\s*+(%b)\s*+:\s*+" % _NAME)
ASSIGNMENT = re.compile(rb"\n[ \t]*+(?:\w++\.)*+(%b) *+(?:(?::[^=\n]*+)?= *+(?=[\w.]++\()|: *+(?=\S))" % _NAME)
IMPORT = _after(b"import", rb"[ \t]*+(\([^()]*+\)|[^\n;]*+)")
FROM = re.compile(rb"\bfrom[ \t]*+([^\s;]++)$")
IMPORTED = re.compile(r"([\w.]+)(?:\s+as\s+(\w+))?")
# A name that ends an item, or that is followed by the bracket of a call.
USE = re.compile(rb"%b(?=\s*+[,)\]}]|[ \t]*+(\())" % _NAME)
DECORATOR = re.compile(rb"@(?:%b\.)*+(%b)" % (_NAME, _NAME))
LOOPS = (_after(b"while", b""), _after(b"for", rb"[^\n:]{1,200}? in \s*+[\w.]*?\b(?:t?range|count)\("))
COMPARING = re.compile(rb"<(?<!<<)(?!<)=?|>(?<![->]>)(?!>)=?")
# One side of a comparison. It reads the same backwards, once the brackets are turned round.
_TERM = rb"""(?:[\w."]++|\((?:[^()]++|\([^()]*+\))*+\)|\[[^\[\]]*+\])++"""
OPERAND = re.compile(rb"\s*+-?%b(?:\s*+[-+*/%%]++\s*+%b)*+" % (_TERM, _TERM))
TURNED = bytes.maketrans(b"()[]", b")(][")


class ScannedPython:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self._code = code = only_code(source)
        self._heads = [*FUNCTION.finditer(code), *CLASS.finditer(code)]
        self._defined = {head.start(1) for head in self._heads}

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(decoded(self._code.translate(ONLY_LETTERS)).split())

    def definitions(self) -> Iterator[Defined]:
        for head in self._heads:
            if block := self._block(head.start()):
                yield Defined(block, Span(*head.span(1)), head.re is CLASS)

    def bases(self) -> Iterator[Span]:
        return (Span(*base.span(1)) for base in self._in_heads(CLASS, BASE))

    def imports(self) -> Iterator[tuple[str, Import]]:
        for found in IMPORT.finditer(self._code):
            source = FROM.search(self._before(found.start()).rpartition(b"\n")[2])
            for name, alias in IMPORTED.findall(decoded(found[1])):
                if source:
                    yield alias or name, Import(decoded(source[1]), name)
                else:
                    root = name.partition(".")[0]
                    yield alias or root, Import(name if alias else root, None)

    def types(self) -> Iterator[tuple[str, int]]:
        statements = (each for each in ASSIGNMENT.finditer(self._code) if not self._is_in_brackets(each.start()))
        assigned = (each for each in statements if each[1] not in KEYWORDS)
        for found in sorted((*assigned, *self._in_heads(FUNCTION, PARAMETER)), key=re.Match.start):
            yield decoded(found[1]), found.end()

    def spans(self, kind: Kind) -> Iterator[Span]:
        if kind == "annotation":
            yield from (Span(*found.span(1)) for found in DECORATOR.finditer(self._code))
        elif kind == "loop":  # those that go through a collection are left out
            heads = (found.start() for pattern in LOOPS for found in pattern.finditer(self._code))
            yield from filter(None, map(self._block, heads))
        elif kind == "comparison":
            yield from filter(None, (self._comparison(*found.span()) for found in COMPARING.finditer(self._code)))

    def uses_in(self, span: Span) -> Iterator[Named]:
        for found in USE.finditer(self._code, span.start, span.end + NEARBY):
            if found.start() >= span.end:
                break
            if self._is_a_use(found):
                yield found.start(), decoded(found[0]), found[1] is not None

    def uses_of(self, names: Collection[str]) -> Iterator[Named]:
        for name in self.names.intersection(names):
            spelled, start = name.encode(), -1
            while (start := self._code.find(spelled, start + 1)) >= 0:
                if (found := USE.match(self._code, start)) and found[0] == spelled and self._is_a_use(found):
                    yield start, name, found[1] is not None

    def _is_a_use(self, found: re.Match[bytes]) -> bool:
        if found[0] in KEYWORDS or self._code.startswith((b"match (", b"case ("), found.start()):
            return False
        return self._is_handed_on(found.start()) if found[1] is None else found.start() not in self._defined

    def _is_handed_on(self, start: int) -> bool:
        """It is the whole of an argument, of a base, of a list's item or of a key's value."""
        opening, before = self._brackets.around(start), self._before(start)
        if before.endswith(b"."):  # before `a().b` that leaves a bracket
            before = before.rstrip(LETTERS + b".").rstrip()
        bracket = self._code[opening : opening + 1]
        if bracket == b"{":
            return before.endswith((b":", b")", b"]"))
        if not bracket or before.endswith((b"==", b"!=", b"<=", b">=")):
            return False
        is_an_item = before.endswith((bracket, b",", b"=", b")", b"]"))
        return is_an_item and self._follows_a_value(opening) == (bracket == b"(")

    def _follows_a_value(self, opening: int) -> bool:
        """As the bracket of a call or a subscript does, and not that of a list, a tuple or a signature."""
        before = self._before(opening)
        rest = before.rstrip(LETTERS)
        if rest == before:
            return before.endswith((b")", b"]", b'"'))
        return before[len(rest) :] not in KEYWORDS and not rest.endswith(b"def ")

    def _in_heads(self, kind: re.Pattern[bytes], item: re.Pattern[bytes]) -> Iterator[re.Match[bytes]]:
        """The items that stand right in the brackets after a definition's name."""
        heads = (head for head in self._heads if head.re is kind and head[2])
        for opening in (head.start(2) for head in heads if not self._is_in_brackets(head.start())):
            items = item.finditer(self._code, opening, self._brackets.end_of(opening))
            yield from (found for found in items if self._brackets.around(found.end()) == opening)

    def _block(self, keyword: int) -> Span | None:
        """The statement that starts with it, and the lines that are indented under that. None if it starts none."""
        code, first = self._code, max(keyword - MAX_INDENT, 0)
        line = code.rfind(b"\n", first, keyword) + 1
        before = code[line:keyword].lstrip() if line >= first else None
        if before not in (b"", b"async ") or self._is_in_brackets(keyword):
            return None
        start = keyword - len(before or b"")
        ends = (found.start() for found in _dedent(start - line).finditer(code, start))
        end = next(filterfalse(self._is_in_brackets, ends), len(code))
        return Span(start, start + len(code[start:end].rstrip()))

    def _comparison(self, start: int, end: int) -> Span | None:
        left = OPERAND.match(self._code[max(start - NEARBY, 0) : start][::-1].translate(TURNED))
        right = OPERAND.match(self._code, end, end + NEARBY)
        return Span(start - left.end(), right.end()) if left and right else None

    @cached_property
    def _brackets(self) -> Brackets:
        return Brackets(self._code)

    def _is_in_brackets(self, offset: int) -> bool:
        return self._brackets.end_of(self._brackets.around(offset)) > offset

    def _before(self, offset: int) -> bytes:
        """What stands nearby, up to the last character that is no space."""
        return self._code[offset - NEARBY if offset > NEARBY else 0 : offset].rstrip()


@cache
def _dedent(indent: int) -> re.Pattern[bytes]:
    return re.compile(rb"\n\f*+[ \t]{0,%d}[^\s)\]}]" % indent)
