"""What the scanners of all languages share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import ClassVar

from grader.index.reading import Kind, Named, Span, decoded, offsets_of
from grader.index.scanning.brackets import Brackets

LETTER = rb"[\w$#\x80-\xff]"
NAME = rb"[A-Za-z_$#\x80-\xff]%b*+" % LETTER
LETTERS = bytes(byte for byte in range(256) if re.match(LETTER, bytes([byte])))
ONLY_LETTERS = bytes(byte if byte in LETTERS else ord(" ") for byte in range(256))
NEARBY = 400  # bytes; what says how a name is used stands no further from it
DECORATOR = re.compile(rb"@(?:%b\.)*+(%b)" % (NAME, NAME))
# One side of a comparison. It reads the same backwards, once the brackets are turned round.
TERM = rb"""(?:[\w$#"]++|\??\.\??|\((?:[^()]++|\([^()]*+\))*+\)|\[[^\[\]]*+\])++"""
OPERAND = re.compile(rb"\s*+-?%b(?:\s*+[-+*/%%]++\s*+%b)*+" % (TERM, TERM))
TURNED = bytes.maketrans(b"()[]", b")(][")


def keyword(word: bytes) -> bytes:
    """A pattern that starts with a literal is searched for many times as quickly as one that starts with `\\b`."""
    return rb"%b(?<![\w$.]%b)(?![\w$])" % (word, word)


def matches_of(patterns: Iterable[re.Pattern[bytes]], code: bytes) -> list[re.Match[bytes]]:
    """One pattern for each keyword is quicker than one for them all."""
    return [found for pattern in patterns for found in pattern.finditer(code)]


def text_before(code: bytes, offset: int) -> bytes:
    """What stands nearby, up to the last character that is no space."""
    return code[offset - NEARBY if offset > NEARBY else 0 : offset].rstrip()


class Scanner(ABC):
    USE: ClassVar[re.Pattern[bytes]]  # a name that may be used; its first group is set if it may be called
    COMPARING: ClassVar[re.Pattern[bytes]]
    KEYWORDS: ClassVar[frozenset[bytes]]  # those that a bracket or a comma may follow

    def __init__(self, code: bytes) -> None:
        """In `code`, comments are spaces and strings are quotes, so that none holds a name or a bracket."""
        self.code = code
        self._before = partial(text_before, code)

    @cached_property
    def brackets(self) -> Brackets:
        return Brackets(self.code)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(decoded(self.code.translate(ONLY_LETTERS)).split())

    def uses_in(self, span: Span) -> Iterator[Named]:
        for found in self.USE.finditer(self.code, span.start, span.end + NEARBY):
            if found.start() >= span.end:
                break
            if self._is_a_use(found):
                yield found.start(), decoded(found[0]), found[1] is not None

    def uses_of(self, name: str) -> Iterator[Named]:
        code, spelled = self.code, name.encode()
        for start in offsets_of(spelled, code):
            if (found := self.USE.match(code, start)) and found[0] == spelled and self._is_a_use(found):
                yield start, name, found[1] is not None

    def spans(self, kind: Kind) -> Iterator[Span]:
        finders = {
            "annotation": self._decorators,
            "comparison": self._comparisons,
            "loop": self._loops,
            "text": self._texts,
        }
        return finders[kind]()

    def _is_a_use(self, found: re.Match[bytes]) -> bool:
        start = found.start()
        if found[0] in self.KEYWORDS and self.code[start - 1 : start] != b".":
            return False
        return self._is_handed_on(start, found.end()) if found[1] is None else not self._is_defined_at(start)

    def _before_the_chain(self, start: int) -> bytes:
        """What stands before `a.b.c`, where `c` starts at the offset. Before `a().c` that is a bracket."""
        before = self._before(start)
        return before.rstrip(LETTERS + b".?!").rstrip() if before.endswith(b".") else before

    def _is_after_a_value(self, bracket: int) -> bool:
        """As the bracket of a call or a subscript is, and not that of a list, a condition or a signature."""
        before = self._before(bracket)
        rest = before.rstrip(LETTERS)
        if word := before[len(rest) :]:
            start = max(bracket - NEARBY, 0) + len(rest)
            return rest.endswith(b".") or (word not in self.KEYWORDS and not self._is_defined_at(start))
        return before.endswith((b")", b"]", b'"'))

    def _decorators(self) -> Iterator[Span]:
        return (Span(*found.span(1)) for found in DECORATOR.finditer(self.code))

    def _comparisons(self) -> Iterator[Span]:
        code = self.code
        for found in self.COMPARING.finditer(code):
            start, end = found.span()
            left = OPERAND.match(code[max(start - NEARBY, 0) : start][::-1].translate(TURNED))
            if left and (right := OPERAND.match(code, end, end + NEARBY)):
                yield Span(start - left.end(), right.end())

    @abstractmethod
    def _is_defined_at(self, start: int) -> bool:
        """As opposed to called, of a name before a bracket."""

    @abstractmethod
    def _is_handed_on(self, start: int, end: int) -> bool:
        """As an argument, or in a list or a table."""

    @abstractmethod
    def _loops(self) -> Iterator[Span]: ...

    @abstractmethod
    def _texts(self) -> Iterator[Span]: ...
