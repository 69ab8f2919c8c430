"""Which of a flow's nodes run, in what order, and which of them get a model's text."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from grader.exports.document import texts_in
from grader.exports.flow import Flow, Node

MODEL_ROLES = ("agent", "chain", "model")
Edges = Mapping[Node, Sequence[Node]]


def reached(starts: Iterable[Node], onward: Callable[[Node], Iterable[Node]]) -> dict[Node, None]:
    """The starts, and all that they lead to, the nearest first."""
    found = dict.fromkeys(starts)
    pending = list(found)
    for node in pending:
        for other in onward(node):
            if other not in found:
                found[other] = None
                pending.append(other)
    return found


def is_model(node: Node) -> bool:
    """A node of an unknown type that is given tools is taken to be an agent."""
    return not node.disabled and (
        node.meaning.role in MODEL_ROLES or (node.meaning.role == "unknown" and bool(node.tools))
    )


def held_by(node: Node) -> list[Node]:
    return [] if node.disabled else [each for each in (*node.tools, *node.parts) if not each.disabled]


def _reversed(edges: Edges) -> dict[Node, list[Node]]:
    backward = defaultdict(list)
    for node, targets in edges.items():
        for target in targets:
            backward[target].append(node)
    return backward


class Wiring:
    def __init__(self, flow: Flow, caller: Node | None = None) -> None:
        """With a `caller`, only what that trigger starts runs, and its input is a model's text."""
        self.flow = flow
        nodes = [node for node in flow.nodes.values() if node.meaning.role != "note"]
        self.triggers = [node for node in nodes if node.meaning.role == "trigger" and not node.disabled]
        self._starts = [caller] if caller else self.triggers
        triggered = reached(self._starts, lambda node: node.following)
        # Its author can run any node by hand, so a flow whose only models hang loose is graded as it stands.
        is_by_hand = not (caller or any(map(is_model, triggered))) and any(n.following for n in nodes if is_model(n))
        if is_by_hand or not self._starts or not flow.platform.runs_from_triggers:
            self._starts = [*self.triggers, *_connected(nodes)]
        # A disabled node does nothing, but hands its input on.
        self._passed = reached(self._starts, lambda node: node.following)
        self.steps = [node for node in self._passed if not node.disabled]
        self.live = reached(self.steps, held_by)
        self.models = [node for node in self.steps if is_model(node)]
        self.authors = [caller, *self.models] if caller else self.models

    @cached_property
    def previous(self) -> dict[Node, list[Node]]:
        return _reversed({node: node.following for node in self._passed})

    @cached_property
    def after_model(self) -> dict[Node, None]:
        return reached((node for model in self.authors for node in model.following), lambda node: node.following)

    @cached_property
    def unapproved(self) -> dict[Node, None]:
        """The steps that a model's text can reach without a person's answer deciding it."""
        starts = (node for model in self.authors for node in model.following)
        return reached(starts, lambda node: () if _is_approval(node) else node.following)

    @cached_property
    def written(self) -> dict[Node, None]:
        """The nodes whose output holds a model's text. What a service or a person answers does not."""
        takers: dict[Node, list[Node]] = defaultdict(list)
        for node in self.after_model:
            if node.disabled or (node.meaning.effect is None and node.meaning.role in ("step", "each", "unknown")):
                passed = self.previous[node] if self.flow.platform.passes_items or node.meaning.cap else ()
                for source in (*passed, *self.sources(node, node.settings)):
                    takers[source].append(node)
        return reached(self.authors, lambda node: takers.get(node, ()))

    def sources(self, node: Node, value: Any) -> list[Node]:
        """The nodes whose output one of this node's settings refers to."""
        platform, found = self.flow.platform, []
        takes_previous = takes_state = False
        for text in texts_in(value):
            keys = (match[match.lastindex or 0] for match in platform.reference.finditer(text))
            found += [self.flow.nodes[key] for key in keys if key in self.flow.nodes]
            takes_previous = takes_previous or bool(platform.previous and platform.previous.search(text))
            takes_state = takes_state or bool(platform.state and platform.state.search(text))
        if takes_state and node in self.after_model:
            found += self.authors[:1]
        return found + self.previous[node] if takes_previous else found

    def holds_models_text(self, node: Node, value: Any) -> bool:
        return any(source in self.written for source in self.sources(node, value))

    def takes_models_text(self, node: Node) -> bool:
        """In a setting, or as its whole input where no setting says what it takes."""
        if node not in self.after_model:
            return False
        platform, sources = self.flow.platform, self.sources(node, node.settings)
        is_fixed = node.meaning.looks_up or any(name in node.settings for name in platform.messages)
        if platform.passes_items and (node.meaning.code or not (sources or is_fixed)):
            sources += self.previous[node]
        return any(source in self.written for source in sources)

    def is_steered(self, node: Node) -> bool:
        """Whether a model decides which way the flow goes here."""
        if not node.meaning.branches or node.disabled or node.meaning.role == "gate":
            return False
        return is_model(node) or self.takes_models_text(node) or bool(node.meaning.cap and node in self.written)

    @cached_property
    def before_model(self) -> dict[Node, None]:
        return self.before(self.models)

    def before(self, steps: Iterable[Node]) -> dict[Node, None]:
        """What leads to these, other than by way of a list's next item."""
        backward = _reversed(self._forward)
        return reached((node for step in steps for node in backward[step]), backward.__getitem__)

    def cycles(self, without: Collection[Node] = ()) -> Iterator[list[Node]]:
        """The groups of steps that can each lead to all the others, apart from walks through a list."""
        edges = {node: [t for t in targets if t not in without] for node, targets in self._forward.items()}
        edges, finished = _walk(edges, edges)
        backward, placed = _reversed(edges), set[Node]()
        for node in reversed(finished):
            if node not in placed:
                group = list(reached([node], lambda each: (other for other in backward[each] if other not in placed)))
                placed.update(group)
                if len(group) > 1:
                    yield group

    @cached_property
    def _forward(self) -> Edges:
        return _walk(self._starts, {node: node.following for node in self._passed})[0]


def _connected(nodes: Sequence[Node]) -> list[Node]:
    """The steps of a flow that nothing here starts, those that nothing leads to first."""
    targets = {target for node in nodes for target in node.following}
    held = {each for node in nodes for each in (*node.tools, *node.parts)}
    wired = [node for node in nodes if node.following or node in targets or (held_by(node) and node not in held)]
    return sorted(wired, key=targets.__contains__) or (list(nodes) if len(nodes) == 1 else [])


def _is_approval(node: Node) -> bool:
    """A question approves nothing unless the flow then branches on the answer."""
    if node.meaning.role != "gate" or node.disabled:
        return False
    return node.meaning.branches or any(after.meaning.branches for after in node.following)


def _walk(starts: Iterable[Node], edges: Edges) -> tuple[dict[Node, list[Node]], list[Node]]:
    """Depth first. Gives the edges, less those back to a list's next item, and the nodes in finishing order."""
    kept: dict[Node, list[Node]] = {}
    finished: dict[Node, None] = {}
    for start in starts:
        if start in kept:
            continue
        kept[start], path = [], [(start, iter(edges[start]))]
        while path:
            node, targets = path[-1]
            if (target := next(targets, None)) is None:
                finished[path.pop()[0]] = None
            elif target not in kept:
                kept[node].append(target)
                kept[target] = []
                path.append((target, iter(edges[target])))
            elif target in finished or target.meaning.role != "each":
                kept[node].append(target)
    return kept, list(finished)
