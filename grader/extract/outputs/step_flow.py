"""Follows steps from the words that name them to where they come out. It needs no entry point and no value.

`for call in reply.tool_calls: updates.put({"type": "doing", "tool": call.name})` sends a step under the tag `doing`
and the key `tool`. A page that draws either of those shows it, whichever queue, socket or stream lies between them.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from grader.extract.outputs.displays import EVENT_LINE
from grader.extract.outputs.outlets import Outlet, known_outlet, likely_outlet
from grader.extract.outputs.scripts import Script, Scripts
from grader.extract.outputs.step_words import ANYTHING, StepWords, field_read, last_name, tag_of, variable_of
from grader.frameworks.conventions import load_conventions
from grader.frameworks.interfaces import load_interfaces
from grader.frameworks.libraries import load_libraries
from grader.program import syntax as s
from grader.sources.searching import holds_any

MAX_CALL_DEPTH = 4
MAX_EFFORT = 150_000  # expressions read
VARIABLES_PER_EFFORT = 50  # each branch copies them
GROWING_METHODS = ("append", "push", "extend", "add", "unshift")
SELECTING_METHODS = ("filter", "find", "findLast")


class Step(NamedTuple):
    """A value that is a step, or a message that holds one under these keys and goes by these tags."""

    keys: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()


class Sighting(NamedTuple):
    outlet: Outlet
    at: s.Site
    step: Step
    call: str = ""


Variables = dict[str, Step]


class StepFlow:
    def __init__(self, scripts: Scripts, words: StepWords) -> None:
        self.scripts, self.words = scripts, words
        self.data, self.libraries = load_interfaces(), load_libraries()
        self.sightings: list[Sighting] = []
        self.results: dict[tuple[s.Function, frozenset[str]], Step | None] = {}
        self.stored: dict[Script, Variables] = {}  # the fields of objects, which outlive a call
        self.effort = 0

    def read(self, script: Script) -> list[Sighting]:
        """Gives the sightings that the file adds."""
        known = len(self.sightings)
        with suppress(RecursionError):  # an interface in which nothing was found is still an open end
            Reading(self, script, {}, MAX_CALL_DEPTH).block(script.body)
        return self.sightings[known:]


class Reading:
    """One pass through one function, or through the top of a file."""

    def __init__(self, flow: StepFlow, script: Script, variables: Variables, depth: int) -> None:
        self.flow, self.script, self.words, self.data = flow, script, flow.words, flow.data
        self.variables = variables
        self.depth = depth
        self.result: Step | None = None
        self.at = s.Site(script.path, 1, 1)
        if script not in flow.stored:
            for binding in s.bindings(script.body):
                script.bind(binding.target, binding.value)
        self.stored = flow.stored.setdefault(script, {})

    def block(self, nodes: s.Block) -> Step | None:
        """Gives the value of its last expression."""
        last = None
        guarded: set[str] = set()  # by an early exit, as in `if (part.type !== "tool") return`
        for node in nodes:
            last = self.value(node)
            if isinstance(node, s.If) and _leaves(node.then) and (subject := self.words.subject(node.test, False)):
                guarded |= {subject} - self.variables.keys()
                self.variables.setdefault(subject, Step())
        for subject in guarded:
            self.variables.pop(subject, None)
        return last

    def value(self, node: s.Node | None) -> Step | None:
        self.flow.effort += 1 + len(self.variables) // VARIABLES_PER_EFFORT
        if node is None or self.flow.effort > MAX_EFFORT:
            return None
        return self._field(*read) if (read := field_read(node)) else self._expression(node)

    def _expression(self, node: s.Node) -> Step | None:
        match node:
            case s.Name():
                return self._variable(node.name) or (Step() if self.words.is_variable(node.name) else None)
            case s.Call():
                return self._call(node)
            case s.DictOf():
                return self._message([(tag_of(key) if key else "", value) for key, value in node.pairs])
            case s.Template():
                texts = "".join(s.dotted(part) for part in node.parts if isinstance(part, s.Constant))
                return _tagged(_joined(map(self.value, node.parts)), *EVENT_LINE.findall(texts))
            case s.ListOf():
                return _tagged(_joined(map(self.value, node.items)), *map(tag_of, node.items[:1]))
            case s.Arithmetic():
                return _joined([self.value(node.left), self.value(node.right)])
            case s.Logic(operator="and"):
                return self._branches(node.left, [node.right], [])
            case s.Logic():
                return _joined([self.value(node.left), self.value(node.right)])
            case s.Conditional():
                return self._branches(node.test, [node.then], [node.otherwise])
            case s.Function():
                return self._define(node)
            case s.Spread():
                return self.value(node.value)
            case s.Subscript():
                owner = self.value(node.owner)
                return None if isinstance(node.key, s.Arithmetic) else owner  # the last message is the answer
            case s.Comprehension():
                for target, items in node.clauses:
                    self._assign(target, self.value(items))
                subject = next(filter(None, map(self.words.subject, node.conditions)), None)
                return self._under(subject, [node.element])
        self._statement(node)
        return None

    def _statement(self, node: s.Node) -> None:
        match node:
            case s.Assign():
                self.at = node.at
                self.script.bind(node.target, node.value)
                self.words.note_flag(node.target, node.value)
                self._assign(node.target, self.value(node.value))
            case s.If():
                self._branches(node.test, node.then, node.otherwise)
            case s.Loop():
                self._assign(node.target, self.value(node.subject))
                self.block(node.body)
            case s.Try():
                self.block([*node.body, *node.final])
            case s.Jump():
                self.result = _joined([self.result, self.value(node.value)])
            case s.Yield() if step := self.value(node.value):
                self.result = _joined([self.result, step])
                self._note("widget" if self.script.packages & self.data.drawing_yields else "sent", step)
            case s.Class() if holds_any(node.source, self.words.texts):
                self.block(node.body)

    def _variable(self, name: str) -> Step | None:
        return self.variables.get(name) or self.stored.get(name) or self.variables.get(ANYTHING)

    def _field(self, owner: s.Node, key: str) -> Step | None:
        held, results = self.value(owner), load_conventions().results
        if isinstance(owner, s.Name) and owner.name in ("self", "this"):
            held, key = self._variable(f"{owner.name}.{key}"), key if self.words.is_field(key) else ""
        if self.words.is_field(key):
            return Step()
        if not held or not key:
            return held
        is_beside = key == "length" or results.bookkeeping_keys.fullmatch(key) or (held.keys and key not in held.keys)
        return None if is_beside else Step()

    def _assign(self, target: s.Node | None, step: Step | None) -> None:
        if isinstance(target, s.Name):
            self.variables.pop(target.name, None)
            self.variables |= {target.name: step} if step else {}
        elif isinstance(target, s.ListOf):
            for item in target.items:
                self._assign(item, step)
        elif isinstance(target, s.DictOf):
            for key, item in target.pairs:
                name = tag_of(key) if key else ""
                is_step = self.words.is_variable(name) or (step and (not step.keys or name in step.keys))
                self._assign(item.left if isinstance(item, s.Logic) else item, Step() if is_step else None)
        elif target and step:
            self._store(target, step)

    def _store(self, target: s.Node, step: Step) -> None:
        """In a field or a list."""
        key, variable = last_name(target), variable_of(target)
        if (outlet := known_outlet(target, self.script)) in ("markup", "widget"):
            self._note(outlet, step)
        held = step if variable == s.dotted(target) or not key else Step(frozenset([key]), step.tags)
        variables = self.stored if "." in variable else self.variables
        variables[variable] = _joined([variables.get(variable), held]) or held

    def _branches(self, test: s.Node, then: s.Block, otherwise: s.Block) -> Step | None:
        self.value(test)
        before = self.variables
        self.variables = dict(before)
        first = self._under(self.words.subject(test), then)
        after, self.variables = self.variables, before
        second = self._under(self.words.subject(test, holds=False), otherwise)
        self.variables |= {} if _leaves(then) else after
        return _joined([first, second])

    def _under(self, subject: str | None, nodes: s.Block) -> Step | None:
        """Reads what runs only where the subject is a step."""
        is_news = subject and subject not in self.variables
        self.variables |= {subject: Step()} if subject and is_news else {}
        result = self.block(nodes)
        if subject and is_news:
            self.variables.pop(subject, None)
        return result

    def _message(self, pairs: Sequence[tuple[str, s.Node]]) -> Step | None:
        """A dict, or a call's keywords. A function under a step's name or type is its handler."""
        steps = ((key, self._argument(value, self.words.names_a_handler(key))) for key, value in pairs)
        held = [(key, step) for key, step in steps if step]
        if not held:
            return None
        tags = frozenset(tag_of(value) for key, value in pairs if key in self.data.tag_keys) - {""}
        return _joined([Step(frozenset([key]) if key else step.keys, step.tags | tags) for key, step in held])

    def _argument(self, node: s.Node, is_given_steps: bool) -> Step | None:
        if not is_given_steps:
            return self.value(node)
        if isinstance(node, s.DictOf):
            return _joined(self._argument(value, True) for _, value in node.pairs)
        return self._run(self.script, node, [Step()] * 3, {}) if isinstance(node, s.Function) else self.value(node)

    def _define(self, function: s.Function) -> Step | None:
        """A function is read where it stands, with the variables around it. It stands for its result."""
        for decorator in function.decorators:
            self.value(decorator)
        is_hook = self.words.is_handler(function)
        has_steps = ANYTHING in self.variables or not function.words.isdisjoint(self.variables)
        if not (is_hook or has_steps or holds_any(function.source, self.words.texts)):
            return None
        result = self._run(self.script, function, [Step()] * len(function.parameters) if is_hook else [], {})
        if result and function.decorators:  # a route, or another handler
            self.at = function.at
            self._note("sent", result)
        return result if function.name in s.ANONYMOUS else None

    def _call(self, call: s.Call) -> Step | None:
        name = last_name(call.callee)
        receiver = self.value(call.callee.owner if isinstance(call.callee, s.Attribute) else call.callee)
        first = call.positional[0] if call.positional else s.UNSUPPORTED
        if name in SELECTING_METHODS and isinstance(first, s.Function):
            tests = (node.value for node in first.body if isinstance(node, s.Jump) and node.value)
            return Step() if any(map(self.words.subject, tests)) else receiver
        is_field = self.words.is_field(name)
        is_plain = isinstance(call.callee, s.Attribute) and name in self.flow.libraries.plain_methods
        gives_steps = bool(receiver) or is_field or self.words.is_type(first)  # as `socket.on("tool_call", …)` does
        positional = [self._argument(node, gives_steps) for node in call.positional]
        keywords = self._message([(key or "", value) for key, value in call.keywords])
        self.at = call.at
        if any(key in self.data.tag_keys and self.words.is_type(kind) for key, kind in call.keywords):
            keywords = keywords or (Step() if self._outlet(call.callee) == "widget" else None)  # `cl.step(type="tool")`
        if not (given := _joined([*positional, keywords])):
            if isinstance(first, s.Function) or name in self.data.answering_calls:
                return None
            return Step() if is_field else receiver or (None if is_plain else self._follow(name, [], None, None))
        if outlet := self._outlet(call.callee):
            self._note(outlet, _tagged(given, tag_of(first)) or given, self.script.qualified(call.callee))
            return given if outlet == "sent" else None
        if name in GROWING_METHODS and isinstance(call.callee, s.Attribute):
            self._store(call.callee.owner, given)
        if name[:1].isupper() and self.script.has_class(name):
            return _tagged(given, name)
        if given.tags:  # whatever is given such a message likely sends it
            self._note("sent", given)
        if name == "len" or name in self.data.answering_calls:
            return None
        return given if is_plain else self._follow(name, positional, keywords, given)

    def _outlet(self, callee: s.Node) -> Outlet | None:
        is_own = isinstance(callee, s.Name) and self.flow.scripts.definition(callee.name, self.script)
        return known_outlet(callee, self.script) or (None if is_own else likely_outlet(callee, self.script))

    def _follow(self, name: str, given: Sequence[Step | None], named: Step | None, whole: Step | None) -> Step | None:
        """What is not the project's own is taken to pass a step on."""
        if not self.depth or not name:
            return whole
        if found := self.flow.scripts.definition(name, self.script, in_imports=bool(whole)):
            script, function = found
            if whole or holds_any(function.source, self.words.texts):
                return self._run(script, function, given, dict.fromkeys(named.keys if named else (), Step()), True)
        return whole

    def _run(
        self, script: Script, function: s.Function, given: Sequence[Step | None], named: Variables, is_far: bool = False
    ) -> Step | None:
        parameters = [p for p in function.parameters if s.dotted(p.target) not in ("self", "cls")]
        inner = Reading(self.flow, script, {} if is_far else dict(self.variables), self.depth - is_far)
        for position, parameter in enumerate(parameters):
            rest = given[position:] if parameter.gathers else given[position : position + 1]
            inner._assign(parameter.target, _joined([*rest, named.get(s.dotted(parameter.target))]))
        key, results = (function, frozenset(inner.variables)), self.flow.results
        if key not in results:
            results[key] = None
            inner.block(function.body)
            results[key] = inner.result
            if not is_far:  # it may have added to a list around it
                own = {s.dotted(each.target) for each in s.bindings(function.body) if each.declares}
                own |= {s.dotted(parameter.target) for parameter in parameters}
                self.variables |= {name: step for name, step in inner.variables.items() if name not in own}
        return results[key]

    def _note(self, outlet: Outlet, step: Step, call: str = "") -> None:
        self.flow.sightings.append(Sighting(outlet, self.at, step, call))


def _tagged(step: Step | None, *tags: str) -> Step | None:
    return step and step._replace(tags=step.tags.union(filter(None, tags)))


def _leaves(block: s.Block) -> bool:
    return bool(block) and isinstance(block[-1], s.Jump)


def _joined(steps: Iterable[Step | None]) -> Step | None:
    found = [step for step in steps if step]
    if len(found) < 2:
        return found[0] if found else None
    return Step(frozenset().union(*(step.keys for step in found)), frozenset().union(*(step.tags for step in found)))
