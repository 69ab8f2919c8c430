"""An agent's loop: a cycle, of any syntax, that reaches both a model and a tool."""

import posixpath
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from grader.extract.inferred.caps import limits_within
from grader.extract.inferred.sites import Sites
from grader.facts import Place
from grader.frameworks.wording import any_of, words_among
from grader.index.files import Definition, File, Span, Use
from grader.index.graph import BRIDGED, BY_NAME, RESOLVED, Way, Ways, by_file
from grader.program.scope import shared_folders

FURTHEST = 14  # the cost of the longest way that still counts
STEP = 3  # the cost within which a function is a part of the loop's step
NO_WAY = 9  # what a cycle is charged for a way to its tools that leads through a registry, and so is lost
LIKELY = 2.5  # the doubt of a loop that is near a model, and is not named like a retry
MOST_DOUBT_OF_A_LOOP = 5
MAX_FOLDERS_APART = 6
HEADER_BYTES = 200
MAX_STEPS_TRIED = 5  # for a way back to them

# What each sign adds to a cycle's doubt. One that speaks for the cycle is negative.
PER_COST = 0.5  # of its ways to the model and to a tool
READS_TOOL_CALLS = -3
PER_AGENT_WORD = -0.75
COUNTS_STEPS = -3.5
ALSO_COUNTS_STEPS = -1  # where it handles tool calls, which says much the same
PER_FOLDER_NEARER = -0.5  # to the project's main command
NAMED_LIKE_A_RETRY = 6
IN_A_SIDE_FILE = 5
READS_REQUESTS = 3
ANOTHER_ACTS = 2


# event: a function that sends an event, a job or a request whose receiver comes back to it.
# step: a function that calls both a model and a runner, and that was not seen to be called again.
Kind = Literal["loop", "recursion", "event", "step"]
KIND_DOUBTS: dict[Kind, float] = {"loop": 0, "recursion": 2, "event": 3, "step": 7}


class Cycle(NamedTuple):
    definition: Definition
    span: Span
    kind: Kind
    to_model: Way
    to_runner: Way | None
    handles_tool_calls: bool
    counts_steps: bool
    reads_requests: bool  # so it is a chat, or a server's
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

    def likeliest_first(self, command: str = "") -> list[Cycle]:
        """`command` is the path of the project's main command."""
        found = list(filter(None, (self._judge(*candidate) for candidate in self._candidates())))
        steps = sorted((cycle for cycle in found if cycle.kind == "step"), key=lambda cycle: cycle.doubt)
        found += filter(None, map(self._as_event_cycle, steps[:MAX_STEPS_TRIED]))
        found += filter(None, (self._around(step, found) for step in steps[:1] if step.handles_tool_calls))
        # Beside a loop that both handles tool calls and comes to a runner, the others are a provider's or a chat's.
        if any(cycle.acts and cycle.doubt <= LIKELY for cycle in found):
            found = [cycle if cycle.acts else cycle._replace(doubt=cycle.doubt + ANOTHER_ACTS) for cycle in found]
        return sorted(_with_inner_loops_first(found), key=lambda cycle: _rank(cycle, command))

    def _around(self, step: Cycle, cycles: list[Cycle]) -> Cycle | None:
        """A loop that calls the likeliest step is as likely as that step."""
        loops = (cycle for cycle in cycles if cycle.kind == "loop" and not cycle.reads_requests)
        for loop in sorted(loops, key=lambda cycle: cycle.doubt):
            # A step that comes to no runner only asks the model, and may lie deep below the loop that also acts.
            is_deep = loop.to_runner is not None and step.to_runner is None
            is_behind = step.doubt < loop.doubt <= (KIND_DOUBTS["step"] if is_deep else MOST_DOUBT_OF_A_LOOP)
            if is_behind and step.definition in self.graph.reached_from(loop.uses, FURTHEST if is_deep else STEP):
                return loop._replace(handles_tool_calls=True, doubt=step.doubt)
        return None

    def _as_event_cycle(self, step: Cycle) -> Cycle | None:
        graph, bridges = self.graph, self.graph.bridges
        near = {step.definition, *graph.reached_from(step.uses, BY_NAME, least_sure=BY_NAME)}
        # A request to a model's provider may have the same address as one of the project's own routes.
        near -= {step.to_model.goal.function} - {step.definition}
        senders = (use for use in bridges.receivers if use.function in near and use != step.to_model.goal)
        heard = [use for use in senders if not self.to_model.keys().isdisjoint(bridges.receivers[use])]
        if step.definition not in graph.reached_from(heard, FURTHEST / 2 + BRIDGED, least_sure=BRIDGED):
            return None
        return step._replace(kind="event", doubt=step.doubt - KIND_DOUBTS["step"] + KIND_DOUBTS["event"])

    def _candidates(self) -> Iterator[tuple[Definition, Span, Kind]]:
        for definition in self.to_model:
            file = definition.file
            loops = definition.span.among(file.loops)
            yield from ((definition, loop, "loop") for loop in loops if file.definition_at(loop.start) is definition)
            again = (use for use, _ in self.to_model.onward_from(file, definition.span) if use.name == definition.name)
            again = (use for use in again if use.receiver != ["super"])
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
        doubt = PER_COST * (to_model.cost + min([*acting, NO_WAY])) + READS_TOOL_CALLS * reads_calls + KIND_DOUBTS[kind]
        header = definition.name.encode().lower() + text[:HEADER_BYTES].lower()
        doubt += NAMED_LIKE_A_RETRY * bool(any_of(self.wording.unlikely_loops).search(header.partition(b"\n")[0]))
        if kind == "step" and not handles_tool_calls and (not to_runner or to_runner.through is to_model.through):
            doubt += NO_WAY
        doubt += NO_WAY * (kind == "step" and not definition.name)
        doubt += IN_A_SIDE_FILE * bool(words_among(definition.file.path, self.wording.side_files))
        doubt += PER_AGENT_WORD * len(set(any_of(self.wording.likely_loops).findall(text.lower() + header)))
        counts_steps = kind == "loop" and any(limits_within(definition.file, span))
        doubt += counts_steps * (ALSO_COUNTS_STEPS if handles_tool_calls else COUNTS_STEPS)
        reads_requests = kind == "loop" and not counts_steps and self._reads_requests(definition.file, span)
        doubt += READS_REQUESTS * reads_requests
        return Cycle(
            definition, span, kind, to_model, to_runner, handles_tool_calls, counts_steps, reads_requests, doubt
        )

    def _reads_requests(self, file: File, loop: Span) -> bool:
        """It waits for a person's or a client's next message before it comes to the model."""
        first = next((use.start for use, _ in self.to_model.onward_from(file, loop)), loop.start)
        before = (use for use in file.uses_in(loop) if use.start < first)
        return any(self.sites.purpose_of(use) in ("asks", "receives") for use in before)


def _with_inner_loops_first(cycles: list[Cycle]) -> list[Cycle]:
    """A recursion that comes to the model through a loop which acts only wraps that loop, and lends it its odds."""
    wrappers = {cycle.to_model.through: cycle.doubt for cycle in cycles if cycle.kind == "recursion"}
    return [
        cycle._replace(doubt=min(cycle.doubt, wrappers.get(cycle.definition, cycle.doubt)))
        if cycle.kind == "loop" and cycle.to_runner and cycle.doubt <= MOST_DOUBT_OF_A_LOOP
        else cycle
        for cycle in cycles
    ]


def _rank(cycle: Cycle, command: str) -> tuple[float, float, int]:
    """A product may have an evident loop for each way to run it. The main one lies nearest to its main command."""
    path = cycle.definition.file.path
    folders_apart = path.count("/") + command.count("/") - 2 * shared_folders(posixpath.dirname(path), command)
    nearness = max(MAX_FOLDERS_APART - folders_apart, 0) if command and cycle.is_evident else 0
    return cycle.doubt + PER_FOLDER_NEARER * nearness, KIND_DOUBTS[cycle.kind], cycle.span.end - cycle.span.start
