"""An agent's loop: a cycle, of any syntax, that reaches both a model and a tool."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from grader.extract.inferred.sites import Sites
from grader.facts import Place
from grader.frameworks.wording import any_of, words_among
from grader.index.files import Definition, File, Span, Use
from grader.index.graph import RESOLVED, Way, Ways, by_file

FURTHEST = 14  # the cost of the longest way that still counts
NO_WAY = 9  # what a cycle is charged for a way to its tools that leads through a registry, and so is lost
LIKELY = 2.5  # the doubt of a loop that is near a model, and is not named like a retry
HEADER_BYTES = 200


# step: a function that calls both a model and a runner, and that events or a queue may call again.
Kind = Literal["loop", "recursion", "step"]
KIND_DOUBTS: dict[Kind, float] = {"loop": 0, "recursion": 2, "step": 7}


class Cycle(NamedTuple):
    definition: Definition
    span: Span
    kind: Kind
    to_model: Way
    to_runner: Way | None
    handles_tool_calls: bool
    doubt: float

    @property
    def place(self) -> Place:
        return self.definition.file.place_of(self.span)

    @property
    def is_evident(self) -> bool:
        return self.handles_tool_calls and self.doubt < 0

    @property
    def acts(self) -> bool:
        return self.handles_tool_calls and self.to_runner is not None

    @property
    def is_likely(self) -> bool:
        return self.kind != "step" and self.doubt <= LIKELY

    @property
    def uses(self) -> list[Use]:
        return list(self.definition.file.uses_in(self.span))


class Cycles:
    def __init__(self, sites: Sites) -> None:
        self.sites, self.graph, self.wording = sites, sites.graph, sites.wording
        self.to_model = self.graph.ways_to(sites.models, FURTHEST)
        self._models, self._runners = by_file(sites.models), by_file(sites.runners)

    @cached_property
    def _to_runner(self) -> Ways:
        return self.graph.ways_to(self.sites.runners, FURTHEST)

    @cached_property
    def _results(self) -> Mapping[File, list[Use]]:
        return by_file(self.sites.words(self.wording.sends_tool_results))

    @cached_property
    def _to_results(self) -> Ways:
        return self.graph.ways_to(chain.from_iterable(self._results.values()), FURTHEST / 2)

    def likeliest_first(self) -> list[Cycle]:
        found = list(filter(None, (self._judge(*candidate) for candidate in self._candidates())))
        # Beside a loop that both handles tool calls and comes to a runner, the others are a provider's or a chat's.
        if any(cycle.acts and cycle.doubt <= LIKELY for cycle in found):
            found = [cycle if cycle.acts else cycle._replace(doubt=cycle.doubt + 2) for cycle in found]
        return sorted(found, key=lambda cycle: (cycle.doubt, cycle.span.end - cycle.span.start))

    def _candidates(self) -> Iterator[tuple[Definition, Span, Kind]]:
        for definition in self.to_model:
            file = definition.file
            loops = definition.span.among(file.loops)
            yield from ((definition, loop, "loop") for loop in loops if file.definition_at(loop.start) is definition)
            again = (use for use, _ in self.to_model.onward_from(file, definition.span) if use.name == definition.name)
            if any(self.graph.link(use) == (RESOLVED, [definition]) for use in again) and not definition.is_class:
                yield definition, definition.span, "recursion"
            elif not definition.is_class:
                yield definition, definition.span, "step"

    def _way(self, definition: Definition, span: Span, goals: Mapping[File, list[Use]], ways: Ways) -> Way | None:
        file = definition.file
        own = goals.get(file, ())
        if (first := bisect_left(own, (span.start,))) < len(own) and span.holds(own[first].start):
            return Way(0, own[first], None)
        onward = (way for use, way in ways.onward_from(file, span) if use.name != definition.name)
        return min(onward, key=lambda way: way.cost, default=None)

    def _judge(self, definition: Definition, span: Span, kind: Kind) -> Cycle | None:
        if (to_model := self._way(definition, span, self._models, self.to_model)) is None:
            return None
        to_runner = self._way(definition, span, self._runners, self._to_runner)
        to_results = self._way(definition, span, self._results, self._to_results)
        text = definition.file.text(span)
        # A provider reads tool calls too, but only to pass them on.
        reads_calls = (kind != "step" or to_model.cost > 0) and bool(any_of(self.wording.reads_tool_calls).search(text))
        handles_tool_calls = reads_calls or bool(to_results and to_results.through is not to_model.through)
        acting = [way.cost for way in (to_runner, to_results if handles_tool_calls else None) if way]
        doubt = to_model.cost / 2 + min([*acting, NO_WAY]) / 2 - 3 * reads_calls
        header = definition.name.encode().lower() + text[:HEADER_BYTES].lower()
        doubt += 6 * bool(any_of(self.wording.unlikely_loops).search(header.partition(b"\n")[0])) + KIND_DOUBTS[kind]
        if kind == "step" and not handles_tool_calls and (not to_runner or to_runner.through is to_model.through):
            doubt += NO_WAY
        doubt += NO_WAY * (kind == "step" and not definition.name)
        doubt += 3 * bool(words_among(definition.file.path, self.wording.side_files))
        doubt -= len(set(any_of(self.wording.likely_loops).findall(text.lower() + header))) * 0.75
        return Cycle(definition, span, kind, to_model, to_runner, handles_tool_calls, doubt)
