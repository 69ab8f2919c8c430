"""One file's definitions, uses of names, loops and imports."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import accumulate
from typing import NamedTuple

from tree_sitter import Node

from grader.facts import Place
from grader.index.languages import PYTHON, Captures, Grammar, captures_in
from grader.index.parsed import Parsed
from grader.index.python import ScannedPython
from grader.index.reading import TYPE_NAME, Import, Kind, Named, Reading, decoded
from grader.index.reading import Span as Span
from grader.sources.searching import offsets_of
from grader.sources.snapshot import Snapshot

MAX_RECEIVER = 160  # bytes
MAX_MATCH = 120  # bytes on either side of a word that is searched near
MAX_BLOCK = 400  # lines
# Both are matched on reversed text: the calls in a chain such as `a.b(c).d`, and then the chain.
ARGUMENTS = re.compile(rb"\)[^()]*\(|\][^\[\]]*\[")
CHAIN = re.compile(rb"(?:\s*\.[?!]?\s*[\w#$]*)+")
INDENT = re.compile(rb"[ \t]*")

# It is given a file's text, a name for its grammar and the way to parse it, and may know the outcome already.
Keeper = Callable[[bytes, str, Callable[[], Captures]], Captures]


@dataclass(eq=False, slots=True)
class Definition:
    """A function or a class. The code outside them all is the definition with no name."""

    name: str
    file: "File"
    span: Span
    name_start: int = 0
    is_class: bool = False
    parent: "Definition | None" = None
    bases: list[str] = field(default_factory=list)

    @property
    def place(self) -> Place:
        return self.file.place_of(self.span)

    @property
    def owner(self) -> "Definition | None":
        """The class that it is in, however deeply."""
        outer = self.parent
        while outer and not outer.is_class:
            outer = outer.parent
        return outer


class Use(NamedTuple):
    """A name that is called, or handed on as a value."""

    start: int
    name: str
    is_call: bool
    file: "File"

    @property
    def place(self) -> Place:
        return self.file.place_of(Span(self.start, self.start))

    @property
    def function(self) -> Definition:
        """The innermost definition that it is in."""
        return self.file.definition_at(self.start)

    @property
    def names(self) -> list[str]:
        """Those of its receiver, and then its own."""
        return [*self.receiver, self.name]

    @property
    def receiver(self) -> list[str]:
        """The names before it: `self.client.chat` of `self.client.chat.create`. An empty one is an expression."""
        return self.file.receiver_at(self.start)


class File:
    """Each of its parts is worked out when it is first asked for."""

    def __init__(
        self, path: str, source: bytes, grammar: Grammar, keeper: Keeper | None = None, tree: Node | None = None
    ) -> None:
        self.path = path
        self.grammar = grammar
        self._reading = _reading_of(source, grammar, keeper, tree)
        self.source = self._reading.source
        self.top = Definition("", self, Span(0, len(source) + 1))
        self._receivers: dict[int, list[str]] = {}
        self._uses_by_span: dict[Span, list[Use]] = {}

    @cached_property
    def definitions(self) -> list[Definition]:
        """An outer one comes before those inside it."""
        written = sorted(self._reading.definitions(), key=lambda each: (each.span.start, not each.is_class))
        definitions, outer = [], self.top
        for span, name, is_class in written:
            while outer.parent and not outer.span.holds(span.start):
                outer = outer.parent
            outer = Definition(decoded(self.text(name)), self, span, name.start, is_class, outer)
            definitions.append(outer)
        starts = [span.start for span, _, _ in written]
        for base in self._reading.bases():
            self._innermost(definitions, starts, base.start).bases.append(decoded(self.text(base)))
        return definitions

    @cached_property
    def imports(self) -> dict[str, Import]:
        return dict(self._reading.imports())

    @property
    def names(self) -> Collection[str]:
        """They include every name that is used, and are much quicker to get than the uses."""
        return self._reading.names

    @property
    def uses(self) -> Sequence[Use]:
        return self.uses_in(self.top.span)

    def uses_in(self, span: Span) -> Sequence[Use]:
        if span not in self._uses_by_span:
            self._uses_by_span[span] = self._as_uses(self._reading.uses_in(span))
        return self._uses_by_span[span]

    def uses_of(self, names: Collection[str]) -> list[Use]:
        """In the order of the text. For a few names, this is much quicker than going through all the uses."""
        return self._as_uses(sorted(self._reading.uses_of(names)))

    def _as_uses(self, found: Iterable[Named]) -> list[Use]:
        return [Use(start, name, is_call, self) for start, name, is_call in found]

    @cached_property
    def annotations(self) -> list[Use]:
        return self._as_uses((span.start, decoded(self.text(span)), False) for span in self._spans("annotation"))

    @cached_property
    def loops(self) -> list[Span]:
        return self._spans("loop")

    @cached_property
    def comparisons(self) -> list[Span]:
        return self._spans("comparison")

    @cached_property
    def texts(self) -> list[Span]:
        """The strings that may span lines."""
        return self._spans("text")

    def _spans(self, kind: Kind) -> list[Span]:
        return sorted(self._reading.spans(kind))

    @cached_property
    def types(self) -> dict[str, str]:
        """Each variable or field with its declared type, or with what is called to make it."""
        written = ((name, TYPE_NAME.match(self.source, start)) for name, start in self._reading.types())
        return {name: found[1].decode() for name, found in written if found and found[1]}

    def text(self, span: Span) -> bytes:
        return self.source[span.start : span.end]

    def definition_at(self, offset: int) -> Definition:
        """The innermost."""
        return self._innermost(self.definitions, self._starts, offset)

    def _innermost(self, definitions: Sequence[Definition], starts: Sequence[int], offset: int) -> Definition:
        position = bisect_right(starts, offset)
        found = definitions[position - 1] if position else self.top
        while not found.span.holds(offset) and found.parent:
            found = found.parent
        return found

    def definition_after(self, offset: int) -> Definition | None:
        """The one that is named next, to which an annotation at the offset belongs."""
        position = max(bisect_right(self._starts, offset) - 1, 0)
        return next((each for each in self.definitions[position : position + 3] if each.name_start > offset), None)

    def receiver_at(self, offset: int) -> list[str]:
        if offset not in self._receivers:
            before = self.source[max(offset - MAX_RECEIVER, 0) : offset]
            if not before.rstrip().endswith((b".", b"::")):
                return []
            self._receivers[offset] = _receiver_ending(before)
        return self._receivers[offset]

    def words(self, pattern: re.Pattern[bytes], near: tuple[bytes, ...] = ()) -> Iterator[Use]:
        """Each match, as if it were the use of a name.

        If each match is short and holds one of some words, `near` can give them in lower case, to search only there.
        """
        stretches = self._around(near) if near else [self.top.span]
        found = (match for stretch in stretches for match in pattern.finditer(self.source, *stretch))
        return (Use(match.start(), decoded(match[0]), False, self) for match in found)

    def _around(self, words: tuple[bytes, ...]) -> list[Span]:
        stretches: list[Span] = []
        for start in offsets_of(self.lowered, words):
            first = stretches.pop().start if stretches and stretches[-1].end >= start - MAX_MATCH else start - MAX_MATCH
            stretches.append(Span(max(first, 0), start + MAX_MATCH))
        return stretches

    def block_at(self, offset: int) -> Span:
        """The line with those that continue it: a call's arguments, a literal's fields or a branch's body."""
        first = bisect_right(self._line_starts, offset) - 1
        depth, last = self._depth(first), first + 1
        while last < min(len(self._line_starts), first + MAX_BLOCK) and self._depth(last) > depth:
            last += 1
        return Span(self._line_starts[first], (self._line_starts[last : last + 1] or [len(self.source)])[0])

    def block_around(self, offset: int) -> Span:
        """The block that the offset's line continues, or its own if it continues none."""
        line = bisect_right(self._line_starts, offset) - 1
        depth = int(self._depth(line))
        opening = next(
            (each for each in range(line - 1, max(line - MAX_BLOCK, -1), -1) if self._depth(each) < depth), line
        )
        return self.block_at(self._line_starts[opening])

    def _depth(self, line: int) -> float:
        """A blank line continues anything, and a bracket or a dot continues a line as deep as its own."""
        start = self._line_starts[line]
        end = match.end() if (match := INDENT.match(self.source, start)) else start
        first = self.source[end : end + 2]
        if first[:1] in b"\n":
            return len(self.source)
        return end - start + 0.5 * (first == b"{\n" or first[:1] in b".)}]")

    def place_of(self, span: Span) -> Place:
        first, last = (bisect_right(self._line_starts, offset) for offset in span)
        return Place(path=self.path, line=first, end_line=last)

    def end_of_line(self, line: int) -> int:
        """The offset of a line's last character."""
        return (self._line_starts[line : line + 1] or [len(self.source) + 1])[0] - 2

    @cached_property
    def lowered(self) -> bytes:
        return self.source.lower()

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate([len(line) + 1 for line in self.source.split(b"\n")[:-1]], initial=0))

    @cached_property
    def _starts(self) -> list[int]:
        return [definition.span.start for definition in self.definitions]


def _reading_of(source: bytes, grammar: Grammar, keeper: Keeper | None, tree: Node | None) -> Reading:
    if grammar == PYTHON:
        return ScannedPython(source)
    parse = partial(captures_in, source, grammar, tree)
    return Parsed(source, keeper(source, repr(grammar), parse) if keeper else parse())


@dataclass
class _Indexed:
    """The files of one snapshot."""

    files: dict[str, File] = field(default_factory=dict)
    keeper: Keeper | None = None


@contextmanager
def keeping_captures(snapshot: Snapshot, keeper: Keeper) -> Iterator[None]:
    snapshot.kept(_Indexed).keeper = keeper
    try:
        yield
    finally:
        snapshot.kept(_Indexed).keeper = None


def indexed(snapshot: Snapshot, path: str, source: bytes, grammar: Grammar, tree: Node | None = None) -> File:
    """A file is parsed once for as long as its snapshot lives, whichever stage asks first."""
    known = snapshot.kept(_Indexed)
    if path not in known.files:
        known.files[path] = File(path, source, grammar, known.keeper, tree)
    return known.files[path]


def _receiver_ending(text: bytes) -> list[str]:
    before = text.replace(b"::", b".")[::-1]
    if before.startswith(b"..."):
        return []
    chain = CHAIN.match(before)
    if chain and before[chain.end() :].lstrip().startswith((b")", b"]")):
        chain = CHAIN.match(ARGUMENTS.sub(b"", ARGUMENTS.sub(b"", before)))
    names = chain[0][::-1].translate(None, b" \t\n?!").decode().split(".") if chain else [""]
    return names[:-1]
