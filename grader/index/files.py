"""One file's definitions, uses of names, loops and imports."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from operator import attrgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from grader.facts import Place
from grader.index.languages import Captures, Grammar, captures_in
from grader.sources.snapshot import Snapshot

MAX_RECEIVER = 160  # bytes
MAX_BLOCK = 400  # lines
# Both are matched on reversed text: the calls in a chain such as `a.b(c).d`, and then the chain.
ARGUMENTS = re.compile(rb"\)[^()]*\(|\][^\[\]]*\[")
CHAIN = re.compile(rb"(?:\s*\.[?!]?\s*[\w#$]*)+")
# A type, after what only wraps it or points to it.
TYPE_NAME = re.compile(rb"(?:Optional\[|(?:Promise|Arc|Box|Rc|Option|Mutex)<|dyn |impl |mut |[\"'*&])*([\w.]*)")
# The name by which a file knows what it imports by a path, which in Go may end in a version.
LAST_NAME = re.compile(r"(?:go-)?(\w+)(?:-sdk)?(?:-go)?(?:[/.]v\d+)?$")
MAY_END_A_RECEIVER = b".: \t\n\r\v\f"
INDENT = re.compile(rb"[ \t]*")
SPACES = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))

# It is given a file's text, a name for its grammar and the way to parse it, and may know the outcome already.
Keeper = Callable[[bytes, str, Callable[[], Captures]], Captures]

_start = attrgetter("start")


class Span(NamedTuple):
    start: int
    end: int

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def among(self, ordered: "Sequence[Span]") -> "Sequence[Span]":
        """Those that start inside this one."""
        return ordered[bisect_left(ordered, (self.start,)) : bisect_left(ordered, (self.end,))]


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


class Import(NamedTuple):
    module: str
    name: str | None  # None for the module itself


class File:
    def __init__(self, path: str, source: bytes, grammar: Grammar, keeper: Keeper | None = None) -> None:
        self.path = path
        self.grammar = grammar
        parse = partial(captures_in, source, grammar)
        self._captures = keeper(source, repr(grammar), parse) if keeper else parse()
        self.source = _without_ignored(source, self._captures)
        self._receivers: dict[int, list[str]] = {}
        self.top = Definition("", self, Span(0, len(source) + 1))
        self.definitions = self._definitions()
        self._starts = [definition.span.start for definition in self.definitions]
        self.uses = sorted([*self._uses("call"), *self._uses("mention")], key=_start)
        self.imports = dict(self._imports())
        for base in self._spans("base"):
            self.definition_at(base.start).bases.append(self._text(base))

    @cached_property
    def annotations(self) -> list[Use]:
        return sorted(self._uses("annotation"), key=_start)

    @cached_property
    def loops(self) -> list[Span]:
        return sorted(self._spans("loop"))

    @cached_property
    def comparisons(self) -> list[Span]:
        return sorted(self._spans("comparison"))

    @cached_property
    def texts(self) -> list[Span]:
        """The strings that may span lines."""
        return sorted(self._spans("text"))

    @cached_property
    def types(self) -> dict[str, str]:
        return dict(self._types())

    def text(self, span: Span) -> bytes:
        return self.source[span.start : span.end]

    def definition_at(self, offset: int) -> Definition:
        """The innermost."""
        position = bisect_right(self._starts, offset)
        found = self.definitions[position - 1] if position else self.top
        while not found.span.holds(offset) and found.parent:
            found = found.parent
        return found

    def definition_after(self, offset: int) -> Definition | None:
        """The one that is named next, to which an annotation at the offset belongs."""
        position = max(bisect_right(self._starts, offset) - 1, 0)
        return next((each for each in self.definitions[position : position + 3] if each.name_start > offset), None)

    def receiver_at(self, offset: int) -> list[str]:
        if self.source[offset - 1 : offset] not in MAY_END_A_RECEIVER:
            return []
        if offset not in self._receivers:
            self._receivers[offset] = _receiver_ending(self.source[max(offset - MAX_RECEIVER, 0) : offset])
        return self._receivers[offset]

    def words(self, pattern: re.Pattern[bytes]) -> Iterator[Use]:
        """Each match, as if it were the use of a name."""
        found = pattern.finditer(self.source)
        return (Use(match.start(), match[0].decode(errors="replace"), False, self) for match in found)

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

    def uses_in(self, span: Span) -> Sequence[Use]:
        return self.uses[bisect_left(self.uses, span.start, key=_start) : bisect_left(self.uses, span.end, key=_start)]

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
        return [0, *map(re.Match.end, re.finditer(b"\n", self.source))]

    def _ranges(self, kind: str) -> list[tuple[int, int]]:
        """Of the captures that are not in what is ignored."""
        source = self.source
        return [each for each in _pairs(self._captures, kind) if source[each[0] : each[0] + 1] != b" "]

    def _spans(self, kind: str) -> list[Span]:
        return list(map(Span._make, self._ranges(kind)))

    def _uses(self, kind: str) -> list[Use]:
        source, is_call = self.source, kind == "call"
        named = ((start, source[start:end].decode("utf-8", "replace")) for start, end in self._ranges(kind))
        return [Use(start, name, is_call, self) for start, name in named]

    def _text(self, span: Span) -> str:
        return self.source[span.start : span.end].decode("utf-8", "replace")

    def _definitions(self) -> list[Definition]:
        made = [
            self._definition(Span(*name), Span(*whole), kind == "class")
            for kind in ("function", "class")
            for name, whole in zip(_pairs(self._captures, kind), _pairs(self._captures, f"{kind}.whole"), strict=True)
            if self.source[name[0] : name[0] + 1] != b" "
        ]
        # Methods that are written apart from their type are in a class of their own, with the type's name.
        extensions = sorted(self._spans("extension"))
        for name in self._spans("extended"):
            made.append(self._definition(name, extensions[bisect_left(extensions, (name.start,)) - 1], True))
        definitions, outer = sorted(made, key=lambda each: (each.span.start, not each.is_class)), self.top
        for definition in definitions:
            while outer.parent and not outer.span.holds(definition.span.start):
                outer = outer.parent
            definition.parent, outer = outer, definition
        return definitions

    def _definition(self, name: Span, span: Span, is_class: bool) -> Definition:
        return Definition(self._text(name), self, span, name.start, is_class)

    def _imports(self) -> Iterator[tuple[str, Import]]:
        """Each local name with what it stands for."""
        kinds = ("module", "module.whole", "imported", "whole", "path", "alias")
        parts = sorted((span.start, kind, self._text(span)) for kind in kinds for span in self._spans(kind))
        for start, end in set(self._ranges("import")):
            own = parts[bisect_left(parts, (start,)) : bisect_left(parts, (end,))]
            module = next((text for _, kind, text in own if kind == "module"), "")
            aliases = [text for _, kind, text in own if kind == "alias"]
            for (_, kind, text), following in zip(own, [*own[1:], None], strict=False):
                alias = following[2] if following and following[1] == "alias" else None
                if kind == "module.whole":
                    root = text.partition(".")[0]
                    yield alias or root, Import(text if alias else root, None)
                elif kind == "path" and (last := LAST_NAME.search(text)):
                    yield aliases[0] if aliases else last[1], Import(text, None)
                elif kind in ("imported", "whole"):
                    yield alias or text, Import(module, text if kind == "imported" else None)

    def _types(self) -> Iterator[tuple[str, str]]:
        """Each variable or field with its declared type, or with what is called to make it."""
        variables = sorted(self._spans("variable"), key=_start)
        starts = [span.start for span in variables]
        for kind, step in (("type", -1), ("type.first", 0)):
            for span in sorted(self._spans(kind), key=_start):
                named = TYPE_NAME.match(self.source, *span)
                position = bisect_left(starts, span.start) + step
                if named and named[1] and 0 <= position < len(variables):
                    yield self._text(variables[position]), named[1].decode()


_indexed: "WeakKeyDictionary[Snapshot, dict[str, File]]" = WeakKeyDictionary()
_keepers: "WeakKeyDictionary[Snapshot, Keeper]" = WeakKeyDictionary()


@contextmanager
def keeping_captures(snapshot: Snapshot, keeper: Keeper) -> Iterator[None]:
    _keepers[snapshot] = keeper
    try:
        yield
    finally:
        del _keepers[snapshot]


def indexed(snapshot: Snapshot, path: str, source: bytes, grammar: Grammar) -> File:
    """A file is parsed once for as long as its snapshot lives, whichever stage asks first."""
    files = _indexed.setdefault(snapshot, {})
    if path not in files:
        files[path] = File(path, source, grammar, _keepers.get(snapshot))
    return files[path]


def _receiver_ending(text: bytes) -> list[str]:
    before = text.replace(b"::", b".")[::-1]
    if not before.lstrip().startswith(b".") or before.startswith(b"..."):
        return []
    chain = CHAIN.match(before)
    if chain and before[chain.end() :].lstrip().startswith((b")", b"]")):
        chain = CHAIN.match(ARGUMENTS.sub(b"", ARGUMENTS.sub(b"", before)))
    names = chain[0][::-1].translate(None, b" \t\n?!").decode().split(".") if chain else [""]
    return names[:-1]


def _without_ignored(source: bytes, captures: Captures) -> bytes:
    """Comments, and tests that stand in a shipped file, become spaces."""
    if "ignored" not in captures:
        return source
    kept = bytearray(source)
    for start, end in _pairs(captures, "ignored"):
        kept[start:end] = source[start:end].translate(SPACES)
    return bytes(kept)


def _pairs(captures: Captures, kind: str) -> Iterator[tuple[int, int]]:
    offsets = iter(captures.get(kind, ()))
    return zip(offsets, offsets, strict=True)
