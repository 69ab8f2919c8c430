"""Graphs that an application wires itself: runs their nodes, and finds their cycles and who picks their branches."""

from collections import defaultdict
from collections.abc import Iterator

from grader.extract.bodies import call_as_framework
from grader.extract.components.membership import GraphShape, Member
from grader.extract.components.model import Component, component_of
from grader.extract.components.wiring import has_cycle
from grader.extract.events import Ask
from grader.extract.generations import Generation
from grader.extract.loops.facts import is_likely_cap
from grader.extract.recording import Recording
from grader.program.limits import pace_in
from grader.program.operators import merge
from grader.program.syntax import Function, Site, dotted, words_in
from grader.program.values import (
    FIXED,
    Arguments,
    Choice,
    Closure,
    Const,
    Instance,
    Items,
    Mapping,
    Opaque,
    Origin,
    Value,
    indirect,
    is_steered,
    join,
    options_of,
    origin_of,
    unknown_from,
    walk,
)

START, END = "__start__", "(end)"


def run_graph(recording: Recording, member: Member, generation: Generation, given: Value | None) -> Mapping:
    """Sets the member's shape, and gives the final state."""
    walker = _Walker(recording, generation, given)
    parts = member.component.attached
    nodes = dict(node for part in parts if part.symbol.shape == "node" for node in _named_actions(part))
    edges: dict[str, set[str]] = defaultdict(set)
    for part in (part for part in parts if part.symbol.shape == "edge"):
        for source in _names(_first(part, "source", "start_key")) or [START]:
            edges[source] |= _names(_first(part, "target", "end_key"))
    order = [name for name in dict.fromkeys([*_reached(edges), *nodes]) if name in nodes]
    choices = [(name, member.component.at, walker.run_node(name, nodes[name])) for name in order]
    if member.component.instance:
        choices += walker.run_steps(member.component.instance)
    for part in (part for part in parts if part.symbol.shape == "branch"):
        routes = walker.run_router(part)
        choices += [(source, part.at, routes) for source in _names(_first(part, "source", "start_key"))]
    shape = member.shape = GraphShape()
    limits = defaultdict(lambda: FIXED, walker.counting)
    for source, at, targets in choices:
        if targets is None:
            continue
        edges[source] |= _names(targets) or set(nodes)
        shape.branches += [at] if is_steered(targets.origin) else []
        limits[source] |= frozenset(origin for origin in targets.origin if origin.kind == "limit")
    counted = {name for name, own in limits.items() if any(is_likely_cap(limit.event) for limit in own)}
    bounded = {name for name, own in limits.items() if any(pace_in(limit.event, None) != "streak" for limit in own)}
    shape.has_cycle = has_cycle(edges)
    shape.needs_person = shape.has_cycle and not has_cycle(edges, walker.asking)
    shape.limits = FIXED if has_cycle(edges, counted | walker.asking) else FIXED.union(*limits.values())
    shape.may_be_capped = bool(bounded) and not shape.limits and not has_cycle(edges, bounded | walker.asking)
    if shape.has_cycle and not shape.branches and not shape.needs_person:
        shape.branches, shape.guessed = [at for _, at, targets in choices if targets], True
    answer = unknown_from(frozenset([generation.source]))
    return Mapping(walker.state.entries | {"messages": unknown_from(walker.steps)}, [answer])


def _reached(edges: dict[str, set[str]]) -> list[str]:
    """In the order of the flow, so that a node sees what those before it put in the state."""
    order, seen = [START], {START}
    for name in order:
        order += sorted(edges.get(name, set()) - seen)
        seen |= edges.get(name, set())
    return order


class _Walker:
    def __init__(self, recording: Recording, generation: Generation, given: Value | None) -> None:
        self.recording = recording
        self.steps = frozenset([generation.source.as_kind("step")])
        self.state = Mapping(others=[Opaque()])
        self.counting: dict[str, Origin] = {}
        self.asking: set[str] = set()
        self._update(given or Mapping())

    def _update(self, returned: Value) -> None:
        merge(update := Mapping(), returned)
        for key, value in update.entries.items():
            self.state.entries[key] = join([self.state.entries.get(key) or Opaque(), value])
            self.state.origin |= value.origin
        for other in (other for other in update.others if is_steered(other.origin)):
            self.state.add_other(other)

    def _call(self, action: Value) -> Value:
        return self.recording.evaluator.calls.trace(
            action, Arguments(self.recording.context.at, [self.state], rest=Opaque())
        )

    def run_node(self, name: str, action: Value) -> Value | None:
        """Gives where the node itself sends the flow, if it does."""
        if any(component_of(option) for option in options_of(action)):
            self._update(Mapping({"messages": unknown_from(self.steps)}))
            return None
        before = self.recording.clock
        result = self._call(action)
        if any(isinstance(event, Ask) for event in self.recording.events[before:]):
            self.asking.add(name)
        if limits := frozenset(source for source in _deciding(result) if source.kind == "limit"):
            self.counting[name] = limits
        commands = [
            option for option in options_of(result) if isinstance(option, Opaque) and option.name.endswith("Command()")
        ]
        self._update(join(option for option in options_of(result) if option not in commands))
        targets = []
        for arguments in (command.arguments for command in commands if command.arguments):
            merge(settings := Mapping(dict(arguments.keywords)), arguments.get(0) or Mapping())
            self._update(settings.entries.get("update") or Mapping())
            targets += [settings.entries["goto"]] if "goto" in settings.entries else []
        return _chosen(join(targets), _deciding(result)) if targets else None

    def run_steps(self, flow: Instance) -> Iterator[tuple[str, Site, Value | None]]:
        """Runs a flow's marked methods. Each leads to those that name it, or the label or event that it returns."""
        steps = {m.function.name: m for m in self.recording.evaluator.objects.methods(flow) if is_marked(m)}
        triggers = {name: _triggers(method.function) for name, method in steps.items()}
        for name, method in steps.items():
            before = self.recording.clock
            result = call_as_framework(self.recording, method, self.steps)
            if any(isinstance(event, Ask) for event in self.recording.events[before:]):
                self.asking.add(name)
            events = {option.cls.definition.name for option in options_of(result) if isinstance(option, Instance)}
            labels = events | (_names(result) if "router" in method.function.decorator_names else set())
            after = Items(Const(other) for other in steps if not triggers[other].isdisjoint({name, *labels}))
            decided = indirect(_deciding(result)) if len(options_of(result)) > 1 else FIXED
            yield name, method.function.at, _chosen(Items([*after.items, Const(END)]), decided)

    def run_router(self, branch: Component) -> Value:
        router = _first(branch, "router", "path", "condition") or Opaque()
        is_own = any(isinstance(option, (Closure, Instance)) for option in options_of(router))
        result = self._call(router) if is_own else unknown_from(self.steps)
        listed = _first(branch, "targets", "path_map", "conditional_edge_mapping")
        return _chosen(listed or result, result.origin)


def is_marked(method: Closure) -> bool:
    """Whether one of a framework's decorators is on a method."""
    return not method.scope.module.relevant_words.isdisjoint(method.function.decorator_names)


def _triggers(step: Function) -> frozenset[str]:
    """The names in its decorators and its parameters' types."""
    header = step.source[: step.source.find(b")", step.source.find(b"def "))]
    return words_in(header) - {step.name, *(dotted(parameter.target) for parameter in step.parameters)}


def _deciding(result: Value) -> Origin:
    labels = (option for option in options_of(result) if isinstance(option, Const))
    return origin_of(labels) | (result.picked_by if isinstance(result, Choice) else FIXED)


def _first(part: Component, *names: str) -> Value | None:
    return next((part.fields[name] for name in names if name in part.fields), None)


def _chosen(targets: Value, origin: Origin) -> Value:
    holder = Mapping(others=[targets])
    holder.origin = targets.origin | origin
    return holder


def _named_actions(node: Component) -> Iterator[tuple[str, Value]]:
    name, action = _first(node, "name", "node", "key"), node.fields.get("action")
    if isinstance(name, Closure):
        yield name.function.name, name
    elif name:
        yield next(iter(_names(name)), "tools" if action is None else str(node.at)), action or name


def _names(value: Value | None) -> set[str]:
    found = (item for item, _ in walk(value)) if value else ()
    return {str(item.value) for item in found if isinstance(item, Const)}
