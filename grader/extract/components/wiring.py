"""Finds cycles among the edges that an application adds to a workflow."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import TypeVar

from grader.extract.components.membership import Member
from grader.extract.components.model import Component
from grader.program.values import Closure, Const, Instance, Items, Value, walk

Node = TypeVar("Node", bound=Hashable)


def has_cycle(edges: Mapping[Node, Set[Node]], without: Set[Node] = frozenset()) -> bool:
    try:
        TopologicalSorter({node: after for node, after in edges.items() if node not in without}).prepare()
    except CycleError:
        return True
    return False


def is_wired_in_a_cycle(parts: Iterable[Member]) -> bool:
    edges: dict[Hashable, set[Hashable]] = defaultdict(set)
    for edge in (part.component for part in parts if part.component.symbol.shape == "edge"):
        ends = [edge.fields.get(name) for name in edge.symbol.params[:2]]
        stops = ends[0].items if len(ends) == 1 and isinstance(ends[0], Items) else ends
        # An unlisted `add_node` gives back the builder, which is no node.
        for sources, targets in pairwise(set(_nodes(stop)) - {edge.receiver} for stop in stops):
            for source in sources:
                # Edges that a loop adds may be known only as one edge between several nodes.
                edges[source] |= targets - sources if len(sources) > 1 else targets
    return has_cycle(edges)


def _nodes(value: Value | None) -> Iterator[Hashable]:
    for item, _ in walk(value) if value else ():
        if isinstance(item, Component) and "target" in item.fields:  # a case of a switch
            yield from _nodes(item.fields["target"])
        elif isinstance(item, Const) and isinstance(item.value, str):
            yield item.value.partition(".")[0]  # "node.socket"
        elif isinstance(item, (Component, Instance, Closure)):
            yield item
