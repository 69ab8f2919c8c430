"""What stands between a caller and the agent: checks in the handler, in what wraps it, and before all routes."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from grader.common.words import words_of
from grader.extract.triggers.callers import Route
from grader.extract.triggers.checks import Check, checks_in
from grader.extract.triggers.entrances import PATH, Opening, Openings
from grader.frameworks.exposure import load_exposure
from grader.frameworks.wording import any_of
from grader.index.files import Definition, File, Span, Use
from grader.index.graph import BY_NAME, Graph
from grader.sources.searching import encoded, holds_any

# How many calls deep a check is looked for: from what wraps a handler, and from its body. Further down, a refusal is
# more likely that of a service which the program calls.
MAX_HELPERS, MAX_CALLED = 3, 2
MAX_HANDLERS = 3  # of the functions on the way to the agent
ALIASED_DEPENDENCY = re.compile(rb"(?m)^(\w+)(?:: \w+)? = Annotated\[")
TYPE_OF_A_PARAMETER = re.compile(rb": (\w+)")
BODY = re.compile(rb":\n|\{\n|=>")
IN_ORDER = ("use", "Use")
SIGNS_IN = "the application asks callers to sign in"
MAY_COVER = "the application checks callers, but whether that covers this way in is not known"


class Guards:
    def __init__(self, graph: Graph, openings: Openings) -> None:
        self.graph, self.openings, self.words = graph, openings, load_exposure().guards
        self._in_helper, self._checks_in = cache(self._checks_of_helper), cache(_listed_checks)
        self._in_handler = cache(self._checks_of_handler)

    def on(self, route: Route, has_senders: bool) -> list[Check]:
        """The sure ones first. With `has_senders`, a chat or mail service says who wrote each message."""
        opening, file = route.opening, route.opening.at.file
        handlers = route.functions[:MAX_HANDLERS]
        outer = (each.span for each in self.openings.in_file(file) if each.span.holds(opening.span.start))
        spans = [
            (file, opening.span),
            *((file, span) for span in outer),
            *((each.file, self.openings.with_marks(each)) for each in handlers),
        ]
        found = [check for each, span in spans for check in self._in_handler(each, span)]
        if owner := opening.at.function.owner:
            found += self._in_head(file, Span(self.openings.with_marks(owner).start, _head_end(file, owner.span)))
        if opening.entrance.kind in ("route", "page"):
            found += self._before_all(opening)
        fitting = (check for check in dict.fromkeys(found) if has_senders or not check.needs_sender)
        return sorted(fitting, key=lambda check: not check.is_sure)

    def _checks_of_handler(self, file: File, span: Span) -> list[Check]:
        head = Span(span.start, _head_end(file, span))
        calls = (use for use in file.uses_in(Span(head.end, span.end)) if use.is_call)
        called = (check for use in calls for check in self._behind(use, MAX_CALLED))
        return [*self._checks_in(file, span, False), *self._in_head(file, head), *called]

    def _in_head(self, file: File, head: Span) -> Iterator[Check]:
        """Decorators, middleware and parameters. One that is named like a check, and shows none, may still be one."""
        marks = [mark for mark in file.annotations if head.holds(mark.start)]
        aliased = (self._aliases.get(name, ()) for name in TYPE_OF_A_PARAMETER.findall(file.text(head)))
        bases = [Use(head.start, base, False, file) for base in file.definition_at(head.end - 1).bases]
        for use in (*marks, *file.uses_in(head), *bases, *(use for uses in aliased for use in uses)):
            found = list(self._behind(use, MAX_HELPERS))
            if not (found or use.name.isupper() or set(words_of(use.name)).isdisjoint(self.words.hints)):
                found = [Check(use, f"{use.name} may check the caller, but no check was seen in it", False)]
            yield from found

    def _behind(self, use: Use, depth: int) -> Sequence[Check]:
        cost, targets = self.graph.link(use)
        if not targets:
            is_listed = not self.words.enforcing.isdisjoint((use.name, ".".join(use.names[-2:])))
            return [Check(use, f"{use.name} checks the caller", True)] if is_listed else []
        helpers = targets if depth and cost <= BY_NAME else ()
        return [check for helper in helpers for check in self._in_helper(helper, depth - 1)]

    def _checks_of_helper(self, helper: Definition, depth: int) -> list[Check]:
        file = helper.file
        if own := self._checks_in(file, helper.span, True):
            return own
        return [check for use in file.uses_in(helper.span) for check in self._behind(use, depth)][:1]

    def _before_all(self, opening: Opening) -> Iterator[Check]:
        file = opening.at.file
        for installer, span, checks in self._installed:
            covers = _covers(installer, opening) if installer.file is file else self._covers_file(installer, span, file)
            if covers is not False:
                yield from (check if covers else check._replace(note=MAY_COVER, is_sure=False) for check in checks)
        for start in (file.source.find(text.encode()) for text in opening.entrance.closed_by):
            yield from [Check(Use(start, "", False, file), SIGNS_IN, True)] * (start >= 0)

    def _covers_file(self, installer: Use, span: Span, file: File) -> bool | None:
        """Whether what another file installs stands before this file's routes. None where that is not known."""
        other = installer.file
        if other.grammar.language != file.grammar.language:
            return False
        if installer.name not in (*self.words.installers, *self.words.mounts):
            return None
        stem = posixpath.splitext(posixpath.basename(file.path))[0]
        own = {
            local for local, each in other.imports.items() if stem in re.split(r"[./]", f"{each.module}.{each.name}")
        }
        is_mounted_here = any(use.names[0] in own for use in other.uses_in(span))
        if is_mounted_here or installer.name in self.words.mounts:
            return is_mounted_here
        if own and not PATH.match(other.source, installer.start):
            # Middleware stands only before what is mounted after it, and an application's dependencies before all.
            return not (
                installer.name in IN_ORDER and any(use.names[0] in own for use in other.uses_in(Span(0, span.start)))
            )
        return False if file.uses_of(self.words.applications) else None

    @cached_property
    def _installed(self) -> list[tuple[Use, Span, list[Check]]]:
        return [found for file in self.graph.files.values() for found in self._installed_in(file) if found[2]]

    def _installed_in(self, file: File) -> Iterator[tuple[Use, Span, list[Check]]]:
        marks = {mark.start: mark for mark in file.annotations if mark.name in self.words.installers}
        for mark in marks.values():
            if function := file.definition_after(mark.start):
                yield mark, function.span, self._in_helper(function, MAX_HELPERS)
        for use in file.uses_of(self.words.installers | self.words.mounts):
            if use.is_call and use.start not in marks:
                span = Span(use.start, file.block_at(use.start).end)
                yield use, span, [*checks_in(file, span, is_helper=True), *self._in_head(file, span)]
        if posixpath.basename(file.path) in self.words.installing_files and any_of(self.words.hints).search(
            file.lowered
        ):
            start = Use(0, "", False, file)
            yield start, Span(0, 0), [Check(start, "middleware runs before requests", False)]
        if holds_any(file.source, encoded(self.words.whole_application)):
            for use in file.words(any_of(self.words.whole_application)):
                yield use, Span(0, 0), [Check(use, SIGNS_IN, True)]

    @cached_property
    def _aliases(self) -> dict[bytes, Sequence[Use]]:
        """FastAPI's dependencies that are written as a type, as in `User = Annotated[dict, Depends(signed_in)]`."""
        files = (file for file in self.graph.files.values() if b"Annotated[" in file.source)
        found = ((file, alias) for file in files for alias in ALIASED_DEPENDENCY.finditer(file.source))
        return {alias[1]: file.uses_in(file.block_at(alias.start())) for file, alias in found}


def _covers(installer: Use, opening: Opening) -> bool:
    """Whether what a file installs stands before one of its own routes."""
    prefix = PATH.match(installer.file.source, installer.start) if installer.name in IN_ORDER else None
    is_elsewhere = prefix and not opening.path.startswith(prefix[1].decode(errors="replace").rstrip("*"))
    return not (is_elsewhere or (installer.name in IN_ORDER and installer.start > opening.at.start))


def _listed_checks(file: File, span: Span, is_helper: bool) -> list[Check]:
    return list(checks_in(file, span, is_helper))


def _head_end(file: File, span: Span) -> int:
    """Where the body starts, after the decorators, the parameters or a route's middleware."""
    if span == file.top.span:
        return span.start
    found = BODY.search(file.source, span.start, span.end)
    return found.start() if found else span.end
