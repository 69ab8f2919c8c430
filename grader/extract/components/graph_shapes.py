"""Judges a graph's flow: whether it goes round, what ends that, and which of its branches a model decides."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.extract.components.membership import GraphShape
from grader.extract.components.wiring import has_cycle
from grader.extract.events import Act, Ask, Event
from grader.extract.generations import Generation, authors
from grader.extract.loops.facts import is_likely_cap
from grader.program.limits import pace_in
from grader.program.syntax import Site
from grader.program.values import FIXED, Origin
from grader.program.verdicts import FLAG, VERDICT

START, END = "__start__", "(end)"


class Fork(NamedTuple):
    """Where a router, or a node itself, sends the flow."""

    source: str
    at: Site
    targets: Set[str]
    decided_by: Origin
    only_counts: bool = False  # its one test is of a counter
    walks_a_list: bool = False  # its one test is of a position in a list, such as a plan
    may_read_a_flag: bool = False  # one of its tests is neither of an error nor of a size


@dataclass
class Flow:
    edges: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    forks: list[Fork] = field(default_factory=list)
    events: dict[str, list[Event]] = field(default_factory=dict)  # what happened in each node
    agents: set[str] = field(default_factory=set)  # the nodes that are a framework's own objects
    counting: dict[str, Origin] = field(default_factory=dict)  # the limits on which a node's result depends

    def add(self, fork: Fork) -> None:
        self.forks.append(fork)
        self.edges[fork.source] |= fork.targets

    def shape(self) -> GraphShape:
        self._note_requests()
        asking = {name for name in self.events if self._questions_in(name)}
        limits = defaultdict(lambda: FIXED, self.counting)
        for fork in self.forks:
            limits[fork.source] |= frozenset(source for source in fork.decided_by if source.kind == "limit")
        counted = {name for name, own in limits.items() if any(is_likely_cap(limit.event) for limit in own)}
        bounded = {name for name, own in limits.items() if any(pace_in(limit.event, None) != "streak" for limit in own)}
        walking = {fork.source for fork in self.forks if fork.walks_a_list}  # it ends with the list
        shape = GraphShape(
            [fork.at for fork in self.forks if self._is_models_choice(fork)], has_cycle(self.edges, walking)
        )
        shape.needs_person = shape.has_cycle and not has_cycle(self.edges, asking | walking)
        shape.limits = FIXED if has_cycle(self.edges, counted | asking | walking) else FIXED.union(*limits.values())
        shape.may_be_capped = bool(bounded) and not shape.limits and not has_cycle(self.edges, bounded | asking)
        if shape.has_cycle and not shape.branches and not shape.needs_person:
            # Something ends the cycle, and unless that is a count, it is likely to be a model.
            shape.branches, shape.guessed = [fork.at for fork in self.forks if not self._is_fixed_count(fork)], True
        return shape

    def _questions_in(self, node: str) -> list[Ask]:
        return [event for event in self.events.get(node, ()) if isinstance(event, Ask)]

    def _note_requests(self) -> None:
        """A question that no model call can come before only reads the task."""
        calling = self._calling_models(self.events)
        after_a_call = reached(self.edges, {target for node in calling for target in self.edges.get(node, ())})
        early = set(reached(self.edges, [START])).difference(after_a_call) if calling else ()
        for node in self.events.keys() & early:
            calls = (event.order for event in self.events[node] if isinstance(event, Generation))
            first_call = min(calls, default=None)
            for ask in self._questions_in(node):
                ask.is_request |= not ask.is_pause and (first_call is None or ask.order < first_call)

    def _before(self, node: str) -> set[str]:
        """The nodes that lead to it, and itself if it lies on a cycle."""
        backwards: dict[str, set[str]] = defaultdict(set)
        for source, targets in self.edges.items():
            for target in targets:
                backwards[target].add(source)
        return self.events.keys() & reached(backwards, backwards[node])

    def _calling_models(self, nodes: Iterable[str]) -> frozenset[str]:
        return frozenset(
            node
            for node in nodes
            if node in self.agents or any(isinstance(event, Generation) for event in self.events.get(node, ()))
        )

    def _is_fixed_count(self, fork: Fork) -> bool:
        """Rounds in which a model is told what its actions did are its own, however many there are."""
        return fork.only_counts and not any(isinstance(e, Act) for events in self.events.values() for e in events)

    def _is_models_choice(self, fork: Fork) -> bool:
        # All nodes share one state here, so a test may seem to read what is only written after it.
        before = self._before(fork.source)
        earlier = {fork.source, *before}
        later = (event for node, events in self.events.items() if node not in earlier for event in events)
        if fork.walks_a_list or self._is_fixed_count(fork) or not authors(fork.decided_by).difference(later):
            return False
        if fork.may_read_a_flag or fork.decided_by & (VERDICT | FLAG) or fork.source in before:
            return True
        # A test of whether there was an answer, or an error, mostly just gives up.
        ways = {self._calling_models(reached(self.edges, [target])) for target in fork.targets}
        return len(ways - {frozenset()}) > 1


def reached(edges: Mapping[str, Set[str]], starts: Iterable[str]) -> Sequence[str]:
    """The starts and all that they lead to, in the order of the flow."""
    order = sorted(starts)
    seen = set(order)
    for name in order:
        order += sorted(edges.get(name, set()) - seen)
        seen |= edges.get(name, set())
    return order
