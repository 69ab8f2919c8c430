"""Graphs that an application wires itself: runs their nodes and routers, to see where the flow can go."""

import re
from collections.abc import Iterable, Iterator

from grader.extract.bodies import call_as_framework
from grader.extract.components.graph_shapes import END, START, Flow, Fork, reached
from grader.extract.components.membership import Member
from grader.extract.components.model import Component, component_of
from grader.extract.generations import Generation
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.program import syntax as s
from grader.program.counters import is_length, word_of
from grader.program.operators import ORDERINGS, depending_on, merge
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
    is_unknown,
    is_written,
    join,
    options_of,
    origin_of,
    unknown_from,
    walk,
)
from grader.program.verdicts import VERDICT, depended_on


def run_graph(recording: Recording, member: Member, generation: Generation, given: Value | None) -> Mapping:
    """Sets the member's shape, and gives the final state."""
    parts = member.component.attached
    nodes = dict(node for part in parts if part.symbol.shape == "node" for node in _named_actions(part))
    walker = _Walker(recording, generation, given, set(nodes))
    edges = walker.flow.edges
    for part in (part for part in parts if part.symbol.shape == "edge"):
        for source in _sources(part):
            edges[source] |= _names(_first(part, "target", "end_key"))
    walker.led_to = set().union(*edges.values())
    # In the order of the flow, so that a node sees what those before it put in the state.
    for name in (name for name in dict.fromkeys([*reached(edges, [START]), *nodes]) if name in nodes):
        walker.run_node(name, nodes[name], member.component.at)
    if member.component.instance:
        walker.run_steps(member.component.instance)
    for part in (part for part in parts if part.symbol.shape == "branch"):
        walker.run_router(part)
    member.shape = walker.flow.shape()
    answer = unknown_from(frozenset([generation.source]))
    return Mapping(walker.state.entries | {"messages": unknown_from(walker.steps)}, [answer])


class _Walker:
    def __init__(self, recording: Recording, generation: Generation, given: Value | None, nodes: set[str]) -> None:
        self.recording = recording
        self.words = load_conventions().graphs
        self.nodes = nodes
        self.steps = frozenset([generation.source.as_kind("step")])
        self.state = Mapping(others=[Opaque()])
        self.flow = Flow()
        self._actions: dict[str, Value] = {}  # of the nodes that are functions
        self.led_to: set[str] = set()  # by a fixed edge
        self._update(given or Mapping())

    def _update(self, returned: Value) -> None:
        merge(update := Mapping(), returned)
        picked_by = returned.picked_by if isinstance(returned, Choice) else FIXED
        for key, value in update.entries.items():
            if all(isinstance(option, Const) and isinstance(option.value, str | bool) for option in options_of(value)):
                value = depending_on(value, picked_by)  # a label for a router to read
            # A constant may be only what the key starts with.
            earlier = self.state.entries.get(key) or (value if is_written(value.origin) else Opaque())
            self.state.entries[key] = value if earlier is value else join([earlier, value])
            self.state.origin |= value.origin
        for other in (other for other in update.others if is_steered(other.origin)):
            self.state.add_other(other)

    def _call(self, action: Value, state: Value | None = None) -> Value:
        return self.recording.evaluator.calls.trace(
            action, Arguments(self.recording.context.at, [state or self.state], rest=Opaque())
        )

    def _destinations(self, targets: Value, source: str, chooser: Value) -> set[str]:
        """Where no name is known, the nodes are meant that its code names or that no edge leads to, or else any."""
        items = [item for item, _ in walk(targets) if not isinstance(item, (Items, Mapping))]
        sent = (item.arguments.get(0, "node") for item in items if isinstance(item, Opaque) and item.arguments)
        names = _names(targets) | (_names(Items(filter(None, sent))) & self.nodes)
        ends = {END for item in items if isinstance(item, Opaque) and item.name.endswith(self.words.ends)}
        is_open = any(is_unknown(item) for item in items) or not ends
        if names or not is_open:
            return names | ends
        others, written = self.nodes - {source}, chooser.function.source if isinstance(chooser, Closure) else b""
        named = {node for node in others if re.search(rb"[\"']%b[\"']" % re.escape(node.encode()), written)}
        return (named | (others - self.led_to) or others) | ends

    def run_node(self, name: str, action: Value, at: s.Site) -> None:
        if any(component_of(option) for option in options_of(action)):
            self._update(Mapping({"messages": unknown_from(self.steps)}))
            self.flow.agents.add(name)
            self.flow.events[name] = []
            return
        before = self.recording.clock
        self._actions[name] = action
        result = self._call(action)
        self.flow.events[name] = self.recording.events[before:]
        if limits := frozenset(source for source in _deciding(result) if source.kind == "limit"):
            self.flow.counting[name] = limits
        commands = [
            option
            for option in options_of(result)
            if isinstance(option, Opaque) and option.name.endswith(self.words.commands)
        ]
        updates = join(option for option in options_of(result) if option not in commands)
        self._update(depending_on(updates, result.picked_by) if isinstance(result, Choice) else updates)
        targets = []
        for arguments in (command.arguments for command in commands if command.arguments):
            merge(settings := Mapping(dict(arguments.keywords)), arguments.get(0) or Mapping())
            self._update(settings.entries.get("update") or Mapping())
            targets += [settings.entries["goto"]] if "goto" in settings.entries else []
        if targets:
            ends = {END} if len(targets) < len(options_of(result)) else set()
            goto = join(targets)
            self.flow.add(
                Fork(name, at, self._destinations(goto, name, action) | ends, _deciding(result) | _routing(goto))
            )

    def run_steps(self, flow: Instance) -> None:
        """Runs a flow's marked methods. Each leads to those that name it, or the label or event that it gives."""
        steps = {m.function.name: m for m in self.recording.evaluator.objects.methods(flow) if is_marked(m)}
        triggers = {name: _triggers(method.function) for name, method in steps.items()}
        self.flow.edges[START] |= {name for name in steps if not triggers[name].isdisjoint(self.words.first_steps)}
        for name, method in steps.items():
            before = self.recording.clock
            result = call_as_framework(self.recording, method, self.steps)
            self.flow.events[name] = self.recording.events[before:]
            returned = {option.cls.definition.name for option in options_of(result) if isinstance(option, Instance)}
            labels = returned | _sent(method.function)
            is_router = not self.words.routers.isdisjoint(method.function.decorator_names)
            labels |= _names(result) if is_router else set()
            after = {other for other in steps if not triggers[other].isdisjoint({name, *labels})}
            outcomes = [each for each in options_of(result) if not (isinstance(each, Const) and each.value is None)]
            decided = _routing(result) if is_router else _deciding(result) if labels else FIXED
            ends = {END} if len(outcomes) != 1 or not returned else set()
            self.flow.add(Fork(name, method.function.at, after | ends, decided))

    def _run_handed_out(self, routes: Value) -> None:
        """A node that is sent a model's text gets that in the place of the graph's state."""
        sent = (item.arguments for item, _ in walk(routes) if isinstance(item, Opaque) and _is_hand_out(item))
        for arguments in filter(None, sent):
            state = arguments.get(1, "arg") or Opaque()
            for name in (
                sorted(_names(arguments.get(0, "node")) & self._actions.keys()) if is_written(state.origin) else ()
            ):
                self._call(self._actions[name], state)

    def run_router(self, branch: Component) -> None:
        router = _first(branch, "router", "path", "condition") or Opaque()
        is_own = any(isinstance(option, (Closure, Instance)) for option in options_of(router))
        result = self._call(router) if is_own else unknown_from(self.steps)
        self._run_handed_out(result)
        listed = _first(branch, "targets", "path_map", "conditional_edge_mapping")
        decided, handed_out = _routing(result), all(map(_is_hand_out, options_of(result)))
        tests = list(_tests_in(router.function.body)) if isinstance(router, Closure) else []
        only_counts = len(tests) == 1 and any(source.kind == "limit" for source in decided)
        walks_a_list = len(tests) == 1 and not only_counts and _is_of_a_position(tests[0])
        may_read_a_flag = not handed_out and not (tests and all(map(_is_of_error_or_size, tests)))
        for source in _sources(branch):
            targets = self._destinations(listed or result, source, router)
            self.flow.add(Fork(source, branch.at, targets, decided, only_counts, walks_a_list, may_read_a_flag))


def _routing(routes: Value) -> Origin:
    """What decides where the flow goes. Work that is handed to one node for each of a model's items goes one way."""
    named = origin_of(option for option in options_of(routes) if not _is_hand_out(option))
    return _deciding(routes) | (depended_on(unknown_from(named)) | VERDICT if is_written(named) else indirect(named))


def _is_hand_out(route: Value) -> bool:
    items = (item for item, _ in walk(route) if not isinstance(item, Items))
    return any(isinstance(item, Opaque) and item.name.endswith(load_conventions().graphs.hand_outs) for item in items)


def _tests_in(nodes: Iterable[s.Node | None]) -> Iterator[s.Node]:
    for node in nodes:
        if isinstance(node, s.If):
            yield from (*_parts_of(node.test), *_tests_in([*node.then, *node.otherwise]))
        elif isinstance(node, s.Conditional):
            yield from (*_parts_of(node.test), *_tests_in([node.then, node.otherwise]))
        elif isinstance(node, (s.Jump, s.Assign)):
            yield from _tests_in([node.value])


def _parts_of(test: s.Node) -> list[s.Node]:
    if isinstance(test, s.Logic):
        return [*_parts_of(test.left), *_parts_of(test.right)]
    return _parts_of(test.operand) if isinstance(test, s.Not) else [test]


def _is_of_a_position(test: s.Node) -> bool:
    if not isinstance(test, s.Comparison) or test.operator not in ORDERINGS:
        return False
    return not isinstance(test.left, s.Constant) and is_length(getattr(test.right, "left", test.right))


def _is_of_error_or_size(test: s.Node) -> bool:
    tested = test.left if isinstance(test, s.Comparison) else test
    return is_length(tested) or word_of(tested).lower().startswith("error")


def _sources(part: Component) -> set[str]:
    return _names(_first(part, "source", "start_key")) or {START}


def _sent(step: s.Function) -> set[str]:
    """The events that a step sends on its way, without returning them."""
    return set(load_conventions().graphs.sent_events.findall(step.source.decode(errors="replace")))


def is_marked(method: Closure) -> bool:
    """Whether one of a framework's decorators is on a method."""
    return not method.scope.module.relevant_words.isdisjoint(method.function.decorator_names)


def _triggers(step: s.Function) -> frozenset[str]:
    """The names in its decorators and its parameters' types."""
    header = step.source[: step.source.find(b")", step.source.find(b"def "))]
    return s.words_in(header) - {step.name, *(s.dotted(parameter.target) for parameter in step.parameters)}


def _deciding(result: Value) -> Origin:
    labels = (option for option in options_of(result) if isinstance(option, Const))
    return origin_of(labels) | (result.picked_by if isinstance(result, Choice) else FIXED)


def _first(part: Component, *names: str) -> Value | None:
    return next((part.fields[name] for name in names if name in part.fields), None)


def _named_actions(node: Component) -> Iterator[tuple[str, Value]]:
    name, action = _first(node, "name", "node", "key"), node.fields.get("action")
    if isinstance(name, Closure):
        yield name.function.name, name
    elif name:
        yield next(iter(_names(name)), "tools" if action is None else str(node.at)), action or name


def _names(value: Value | None) -> set[str]:
    found = (item for item, _ in walk(value)) if value else ()
    return {str(item.value) for item in found if isinstance(item, Const)}
