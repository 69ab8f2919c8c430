"""Walks from an agent back through its callers, to the places where the project is started."""

import heapq
import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from grader.extract.triggers.entrances import Opening, Openings
from grader.frameworks.exposure import Entrance
from grader.index.files import Definition, File, Span, Use
from grader.index.graph import BY_NAME, Graph, is_constructor

FURTHEST = 14  # the cost of a way back, beyond which a link is more likely wrong than right
SCRIPT = Entrance(kind="command", title="the command line")
MAIN_FUNCTIONS = ("main", "Main")
# What comes before a call that a script makes when it is run, as opposed to when it is imported or called back.
RUNS_AT_ONCE = re.compile(rb"(?:[^=]|==)*+|.*\bawait ", re.S)
INDENTED = re.compile(rb"[ \t]*+(?=[^\s{])")
CALLBACK = re.compile(rb"=>|\bfunction\b|\blambda\b")


class Route(NamedTuple):
    """One way from where the project is started to the agent."""

    opening: Opening
    through: tuple[Use, ...]  # the uses on the way, the agent's own place last
    is_sure: bool  # no link was made by a name alone

    @property
    def functions(self) -> list[Definition]:
        """Those on the way, less the one that only registers the handler, and may register others too."""
        at = self.opening.at
        on_the_way = list(dict.fromkeys(use.function for use in self.through if use.function.parent))
        if self.opening.span == at.file.top.span:
            return on_the_way
        return [each for each in on_the_way if not (each.file is at.file and each.span.holds(at.start))]


class Callers:
    def __init__(self, graph: Graph, openings: Openings, commands: Collection[tuple[str, str]]) -> None:
        """`commands` has the path and name of each function that a manifest makes a command of."""
        self.graph, self.openings, self.commands = graph, openings, commands
        self._uses_of = cache(self._find_uses)

    def of_script(self, file: File) -> Route:
        """Of a file that runs the agent from its top."""
        start = Use(0, "", True, file)
        return Route(self.openings.serving(file) or Opening(SCRIPT, start, file.top.span), (start,), True)

    def routes_to(self, starts: Iterable[Use]) -> Iterator[Route]:
        """The nearest first, and each opening once."""
        order = count()
        pending: list[tuple[float, int, tuple[Use, ...], bool]] = [(0, next(order), (use,), True) for use in starts]
        seen: set[object] = set()
        while pending:
            cost, _, through, is_sure = heapq.heappop(pending)
            use, function = through[0], through[0].function
            opening = self._opening_at(use)
            if (key := opening or function) in seen:
                continue
            seen.add(key)
            if opening:
                yield Route(opening, through, is_sure)
                continue
            for step, user in self._uses_of(function):
                if cost + step <= FURTHEST:
                    heapq.heappush(pending, (cost + step, next(order), (user, *through), is_sure and step < BY_NAME))

    def _opening_at(self, use: Use) -> Opening | None:
        file, function = use.file, use.function
        if opening := self.openings.around(file, use.start):
            return opening
        is_top = function is file.top
        is_command = function.name in MAIN_FUNCTIONS or (file.path, function.name) in self.commands
        if (is_top or is_command or not self._uses_of(function)) and (serving := self.openings.serving(file)):
            return serving
        if is_top:
            return Opening(SCRIPT, Use(0, "", True, file), file.top.span) if _runs_at_once(use) else None
        if is_command and not self._uses_of(function):
            return Opening(SCRIPT, Use(function.name_start, function.name, False, file), function.span)
        return None

    def _find_uses(self, function: Definition) -> list[tuple[float, Use]]:
        """Those that may run it. A function that nothing names is run by the one that it is written in."""
        outer = function.parent
        if outer is None:
            return []
        named = outer if outer.is_class and (is_constructor(function) or function.name == "__call__") else function
        links = ((self.graph.link(use), use) for use in self.graph.uses.get(named.name, ()))
        found = [(link.cost, use) for link, use in links if named in link.targets and use.function is not function]
        if found or outer.is_class or not outer.parent:
            return found
        return [(BY_NAME, Use(function.span.start - 1, outer.name, False, function.file))]


def lines_over(file: File, offset: int, within: Span) -> Iterator[int]:
    """Where an offset's line starts, and then each line that it is indented under, as far as they lie within a span."""
    start, depth = offset + 1, float("inf")
    while start > within.start and depth:
        start = file.source.rfind(b"\n", 0, start - 1) + 1
        if (indent := INDENTED.match(file.source, start)) and len(indent[0]) < depth:
            depth = len(indent[0])
            yield start


def _runs_at_once(use: Use) -> bool:
    before = use.file.source[min(lines_over(use.file, use.start, use.file.top.span), default=0) : use.start]
    is_main_block = before.startswith((b"if __name__", b"(async"))
    return is_main_block or (use.is_call and bool(RUNS_AT_ONCE.fullmatch(before)) and not CALLBACK.search(before))
