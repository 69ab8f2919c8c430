"""The places in a file where a library is told to start the project's code."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import translate
from functools import cache
from typing import NamedTuple

from grader.frameworks.exposure import Entrance, load_exposure
from grader.index.files import Definition, File, Span, Use
from grader.sources.searching import starting_with

# The imports that give a file no name, and so are not among its `imports`.
NAMELESS = re.compile(
    rb"""\n(?:global )?(?:import|using|use) (?:static )?([\w.]+)|require\(["']([^"']+)|["'](use server)"""
)
NAMELESS_STARTS = (b"\nglobal ", b"\nimport ", b"\nusing ", b"\nuse ", b"require(", b'"use server', b"'use server")
PARTS = re.compile(r"[./:]")
# The path that a route is first given, perhaps after its method, as Go's own router takes it.
PATH = re.compile(rb"""\w+(?:<[^(]{0,80}>)?\(\s*(?:\w+ ?= ?)?["'`]((?:[A-Z]+ )?/[^"'`\n]{0,80})["'`]""")
# Where a route's path is that of its file, as in Next.js.
FILED_UNDER = re.compile(r"(?:^|/)(?:app/routes|app|pages|routes|server)(/.*?)(?:/route|/\+server)?\.\w+$")
METHODS = ("get", "post", "put", "patch", "delete")
LISTENING = ("route", "page", "chat")


class Opening(NamedTuple):
    """An entrance as one file uses it."""

    entrance: Entrance
    at: Use
    span: Span  # the handler with its decorators, or the call that is given it

    @property
    def listens(self) -> bool:
        return self.entrance.kind in LISTENING

    @property
    def path(self) -> str:
        if self.entrance.files and (folders := FILED_UNDER.search(self.at.file.path)):
            return re.sub(r"/\(\w+\)", "", folders[1])  # a folder in brackets only groups routes
        found = PATH.match(self.at.file.source, self.at.start)
        return found[1].decode(errors="replace") if found else ""

    @property
    def name(self) -> str:
        if self.entrance.kind != "route" or not self.path:
            return self.entrance.title
        method = next((each for each in METHODS if each in self.at.name.lower()), "")
        return f"{method.upper()} {self.path}" if method else f"the route {self.path}"


def _packages_of(file: File) -> frozenset[str]:
    """All that it imports, each also by the packages above it, so `a.b` is `a` too."""
    nameless = starting_with(NAMELESS, b"\n" + file.source, NAMELESS_STARTS)
    names = {name for imported in file.imports.values() for name in imported if name}
    names |= {b"".join(each.groups(b"")).decode(errors="replace") for each in nameless}
    return frozenset([*names, *(name[: end.start()] for name in names for end in PARTS.finditer(name))])


class Openings:
    def __init__(self) -> None:
        self.packages_of = cache(_packages_of)
        self.entrances_of = cache(self._entrances_of)
        self.in_file = cache(self._in_file)
        self._marks = cache(_marks_by_definition)

    def around(self, file: File, offset: int) -> Opening | None:
        """The innermost that holds the offset."""
        holding = (each for each in self.in_file(file) if each.span.holds(offset))
        return max(holding, key=lambda each: (each.span.start, -each.span.end), default=None)

    def serving(self, file: File) -> Opening | None:
        """What starts all that a file does at its top, as Streamlit does."""
        for entrance in (each for each in self.entrances_of(file) if each.serves_file):
            is_any = "*" in entrance.serves_file
            for use in (use for use in (file.uses if is_any else file.uses_of(entrance.serves_file)) if use.is_call):
                imported = file.imports.get(use.names[0]) if is_any else None
                if use.name in entrance.serves_file or (imported and imported.module in entrance.packages):
                    return Opening(entrance, use, file.top.span)
        return None

    def with_marks(self, definition: Definition) -> Span:
        """A definition from its first decorator on."""
        starts = (mark.start for mark in self._marks(definition.file).get(definition, ()))
        return Span(min([definition.span.start, *starts]), definition.span.end)

    def _entrances_of(self, file: File) -> list[Entrance]:
        return [
            entrance
            for entrance in load_exposure().entrances
            if (not entrance.packages or not self.packages_of(file).isdisjoint(entrance.packages))
            and (not entrance.files or _any_name(entrance.files).match(file.path))
        ]

    def _in_file(self, file: File) -> list[Opening]:
        found: dict[Span, Opening] = {}
        for entrance in self.entrances_of(file):
            for opening in (*self._of_definitions(entrance, file), *self._of_calls(entrance, file)):
                found.setdefault(opening.span, opening)
        return list(found.values())

    def _of_definitions(self, entrance: Entrance, file: File) -> Iterator[Opening]:
        for definition, marks in self._marks(file).items() if entrance.marks else ():
            if not definition.is_class and (mark := next((m for m in marks if m.name in entrance.marks), None)):
                yield Opening(entrance, mark, self.with_marks(definition))
        for definition in file.definitions if entrance.functions else ():
            if not definition.is_class and _any_name(entrance.functions).fullmatch(definition.name):
                at = Use(definition.name_start, definition.name, False, file)
                yield Opening(entrance, at, self.with_marks(definition))

    def _of_calls(self, entrance: Entrance, file: File) -> Iterator[Opening]:
        calls = [use for use in file.uses_of(entrance.calls) if use.is_call]
        if entrance.needs_path:
            calls = [use for use in calls if Opening(entrance, use, file.top.span).path]
        marked = {mark.start for mark in file.annotations} if calls else ()
        for use in (use for use in calls if use.start not in marked):
            yield Opening(entrance, use, Span(use.start, file.block_at(use.start).end))


@cache
def _any_name(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


def _marks_by_definition(file: File) -> dict[Definition, Sequence[Use]]:
    marks: dict[Definition, list[Use]] = {}
    for mark in file.annotations:
        if definition := file.definition_after(mark.start):
            marks.setdefault(definition, []).append(mark)
    return dict(marks)
