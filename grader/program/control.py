"""Branches, loops and jumps."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import Any, Literal

from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.cases import found_in_lists, texts_matched
from grader.program.context import Activation, Bound, Context, Repetition
from grader.program.counters import lists_of_work, only_retries, paces, word_of
from grader.program.kinds import kinds_shown
from grader.program.members import element_of
from grader.program.operators import as_list, depending_on, with_bounds
from grader.program.parts import Flow
from grader.program.syntax import Block
from grader.program.values import (
    COUNTED,
    FIXED,
    NONE,
    TOGGLED,
    WRITTEN,
    Alternative,
    Const,
    Imported,
    Instance,
    Items,
    Mapping,
    Opaque,
    Origin,
    Scope,
    Source,
    Value,
    alternative,
    indirect,
    is_adjustable,
    is_steered,
    is_written,
    join,
    options_of,
    truth,
    unknown_from,
)
from grader.program.verdicts import FAILURE, VERDICT

Changes = dict[str, Value]
MAX_UNROLLED, MAX_UNROLLED_DEPTH = 40, 4
MAX_UNROLLED_STEPS = 600


class Control:
    def __init__(self, evaluator: BaseEvaluator) -> None:
        self.evaluator = evaluator
        self.blind_branches = 0  # on a test of which nothing is known, outside tools and hooks
        self.unsettled: tuple[s.Node, ...] = ()  # the open branches on a test of which nothing is known
        self.open_tests: set[s.Site] = set()  # every `if` so far of which both sides were run
        self._paces = cache(paces)
        self.producers: dict[Value, set[Repetition]] = {}  # the loops in which a generator yields
        self.endless: set[Value] = set()  # items that come round again and again
        self.statements: dict[type, Callable[[Any], Flow]] = {
            s.If: self._if,
            s.Loop: self._loop,
            s.Jump: self._jump,
            s.Try: self._try,
        }

    def _aside(self, block: Block, frame: Context, certain: bool = False) -> tuple[Flow, Changes]:
        """Runs a block, and gives its changes to variables instead of making them."""
        evaluator = self.evaluator
        scope, activation, outer = evaluator.scope, evaluator.activation, evaluator.context
        journal, guards = scope.journal, activation.guards
        old: dict[str, Value | None] = {}
        scope.journal, evaluator.context = old, frame
        activation.guards = guards | frame.origin if frame.origin else guards
        evaluator.uncertain += not certain
        flow = evaluator.run(block)
        evaluator.uncertain -= not certain
        scope.journal, evaluator.context, activation.guards = journal, outer, guards
        changes, variables = {}, scope.variables
        for name, value in old.items():
            changes[name] = variables[name]
            if value is None:
                del variables[name]
            else:
                variables[name] = value
        return flow, changes

    def _merge(self, outcomes: Sequence[tuple[Flow, Changes]], otherwise: Changes | None = None) -> Flow:
        scope = self.evaluator.scope
        going_on = [changes for flow, changes in outcomes if flow not in ("return", "raise")]
        for name in {name: None for changes in (*going_on, otherwise or {}) for name in changes}:
            values = [value for changes in going_on if (value := changes.get(name) or scope.variables.get(name))]
            if Imported in (kinds := list(map(type, values))):
                scope.set(name, values[kinds.index(Imported)])
            elif otherwise and name in otherwise and type(otherwise[name]) is not Imported:
                scope.set(name, join([*values, alternative(otherwise[name])] if values else [otherwise[name]]))
            elif values:
                scope.set(name, join(values))
        flows = [flow for flow, _ in outcomes]
        return None if None in flows else next((flow for flow in flows if flow in ("continue", "break")), flows[0])

    def _if(self, node: s.If) -> Flow:
        evaluator = self.evaluator
        if isinstance(node.test, s.Comparison) and s.dotted(node.test.left) in ("__name__", "require.main"):
            evaluator.scope.module.main_blocks.append(node.then)
            return None
        test = evaluator.evaluate(node.test)
        holds = truth(test)
        if holds is None or _is_unset_input(test, node):
            self.blind_branches += not test.origin and evaluator.context.label is None
            self.open_tests.add(node.at)
            evaluator.host.tested(test.origin)
            outer = self.unsettled
            self.unsettled = outer if test.origin else (*outer, node)
            flow = self._either(node, evaluator.tested(test))
            self.unsettled = outer
            return flow
        taken, other = (node.then, node.otherwise) if holds else (node.otherwise, node.then)
        if not is_adjustable(test):
            return evaluator.run(taken)
        if _gives_up(taken):  # a setting that the user has to give
            if isinstance(name := getattr(node.test, "operand", node.test), s.Name):
                evaluator.scope.set(name.name, Opaque())
            return evaluator.run(other)
        _, changes = self._aside(other, Context(evaluator.context, "branch", node.at, presence="off"))
        outcome = self._aside(taken, Context(evaluator.context, "branch", node.at, presence="on"), certain=True)
        flow = self._merge([outcome], changes)
        return "unless_set" if flow == "return" else flow

    def _either(self, node: s.If, origin: Origin) -> Flow:
        """Both sides of a branch that isn't settled. On each, a variable may be known to be of a narrower kind."""
        evaluator, outcomes = self.evaluator, []
        sides = [self._narrowed(node.test, holds) if is_steered(origin) else {} for holds in (True, False)]
        for holds, block, narrowed in zip((True, False), (node.then, node.otherwise), sides, strict=True):
            frame = Context(evaluator.context, "branch", node.at, node, origin) if origin else evaluator.context
            other = node.otherwise if holds else node.then
            frame.sole |= bool(origin) and (
                _jump_at_end(block) == "continue" or _jump_at_end(other) not in (None, "continue")
            )
            before = {name: evaluator.scope.variables[name] for name in narrowed}
            evaluator.scope.variables.update(narrowed)
            names = set(texts_matched(evaluator, node.test, holds)) if block and is_steered(origin) else ()
            with evaluator.host.branch(frame, names) if names else nullcontext():
                outcomes.append(self._aside(block, frame) if block else (None, {}))
            evaluator.scope.variables.update(before)
            frame.leaves |= bool(origin) and outcomes[-1][0] in ("break", "return")
        flow = self._merge(outcomes)
        for narrowed, (other_flow, _) in zip(sides, outcomes[::-1], strict=True):
            for name in narrowed if other_flow else ():
                evaluator.scope.set(name, narrowed[name])
        return flow

    def _narrowed(self, test: s.Node, holds: bool) -> Changes:
        narrowed: Changes = dict(found_in_lists(self.evaluator, test, holds))
        for name, kind in kinds_shown(test, holds):
            known = self.evaluator.scope.variables.get(name)
            if known and (origin := self.evaluator.host.narrow_to_kind(known.origin, kind)) != known.origin:
                narrowed[name] = unknown_from(origin)
        return narrowed

    def run_rest(self, block: Block) -> Flow:
        self._aside(block, Context(self.evaluator.context, "branch", self.evaluator.context.at, presence="off"))
        return "return"

    def _try(self, node: s.Try) -> Flow:
        evaluator = self.evaluator
        attempts = evaluator.activation.attempts
        attempts.append(node)
        outer_limit, since = evaluator.time_limit, evaluator.host.clock
        evaluator.time_limit = evaluator.evaluate(node.seconds) if node.seconds else outer_limit
        flow = evaluator.run(node.body)
        evaluator.time_limit = outer_limit
        attempts.pop()
        frame = Context(evaluator.context, "handler", evaluator.context.at)
        # Whether a model's code raises is up to the model, where any other error is only retried.
        # A handler around the call to the model too is for either, unless it is the only way to go on.
        ends_on_success = flow in ("break", "return")
        written_before = evaluator.host.clock if ends_on_success else since
        if node.handlers and (ran := evaluator.host.run_since(since, written_before)):
            frame = Context(evaluator.context, "branch", frame.at, node, indirect(ran) | FAILURE)
        handled = [self._aside(handler, frame) for handler in node.handlers]
        # What a handler assigns is a fallback: it counts only where the body left nothing, or nothing of a model's.
        for handler_flow, changes in handled:
            for name, fallback in changes.items():
                if (left := evaluator.scope.variables.get(name)) is None:
                    evaluator.scope.set(name, fallback)
                elif handler_flow is None and is_written(fallback.origin) and not is_written(left.origin):
                    evaluator.scope.set(name, join([left, fallback]))
        recovers = any(handler_flow is None for handler_flow, _ in handled)
        if frame.origin and ends_on_success:
            outer, evaluator.context = evaluator.context, frame
            self.leave("break" if flow == "break" else "return")
            evaluator.context = outer
        return evaluator.run(node.final) or (None if recovers else flow)

    def passes(self, iterable: Value) -> Iterator[Value]:
        """One value for each pass of a loop; once that has taken long, one for all the rest."""
        elements, start = self._elements(iterable), self.evaluator.steps
        if sum(1 for _ in self.evaluator.context.loops()) > MAX_UNROLLED_DEPTH:
            elements = [join(elements)]
        for position, element in enumerate(elements):
            self.evaluator.spend(1)
            if self.evaluator.steps - start > MAX_UNROLLED_STEPS:
                yield join(elements[position:])
                return
            yield element

    def _elements(self, iterable: Value) -> Sequence[Value]:
        """The items themselves where they are few and fixed, else one for them all."""
        options = options_of(iterable)
        only = as_list(options[0]) if len(options) == 1 else iterable
        if isinstance(only, Instance):
            only = self.evaluator.objects.iterated(only)
        if isinstance(only, Mapping):
            keys: list[Value] = [Const(key) for key in only.entries]
            only = Items([*keys, unknown_from(only.origin)] if only.others else keys)
        if isinstance(only, Opaque) and only.name == "itertools.count()":
            return [unknown_from(COUNTED)]
        fixed = all(source.kind == "object" for source in only.origin)
        if isinstance(only, Items) and fixed and 0 < len(only.items) <= MAX_UNROLLED:
            return list(only.items)
        return [element_of(only)]

    def _enter_loop(self, at: s.Site) -> tuple[Repetition, Context]:
        evaluator = self.evaluator
        repetition = Repetition(at, activation=evaluator.activation, depth=evaluator.uncertain + 1)
        repetition.time_limit = evaluator.time_limit
        return repetition, Context(evaluator.context, "loop", at, repetition)

    def run_timer(self, function: Value, at: s.Site) -> None:
        """A function that is called again and again, until it stops its timer."""
        evaluator, outer = self.evaluator, self.evaluator.context
        repetition, evaluator.context = self._enter_loop(at)
        repetition.continues = repetition.is_timer = True
        evaluator.uncertain += 1
        evaluator.calls.call_with(function)
        evaluator.uncertain -= 1
        evaluator.context = outer

    def note_yield(self, yields: Value) -> None:
        own = (loop for loop in self.evaluator.context.loops() if loop.activation is self.evaluator.activation)
        self.producers.setdefault(yields, set()).update(own)

    def take_at_most(self, items: Value, count: Value, at: s.Site) -> None:
        bound = Bound("islice", "islice", count, at, self.evaluator.context, "steady", exceeded=True)
        self._stop_producers(items, frozenset([Source("limit", bound)]))

    def _stop_producers(self, items: Value, exits: Origin) -> None:
        """A generator's loop goes on only for as long as its items are taken."""
        for producer in self.producers.get(items, ()):
            producer.exits |= frozenset(source for source in exits if source.kind == "limit")

    def _loop(self, node: s.Loop) -> Flow:
        evaluator = self.evaluator
        repetition, frame = self._enter_loop(node.at)
        repetition.only_retries = only_retries(node)
        repetition.paces, node = self._paces(node), _without_sentinel(node)
        for name in node.assigned:
            if type(known := evaluator.scope.variables.get(name)) is Const:
                evaluator.scope.set(
                    name, join([known, unknown_from(TOGGLED if isinstance(known.value, bool) else FIXED)])
                )
        if node.target is None:
            self._test(node, frame, repetition)
            lists = (work for work in map(evaluator.evaluate, lists_of_work(node)) if isinstance(work, Items))
            seeded = [(work, work.origin) for work in lists if work.items]
            self._pass(node, frame, repetition)
            for work, before in seeded:
                if is_written(added := work.origin - before):  # a model sets the tasks of the next passes
                    repetition.exits |= indirect(added) | VERDICT
            self._test(node, frame, repetition)
            return None
        over = repetition.over = evaluator.evaluate(node.subject)
        repetition.own_names = self._names_of_a_pass(node)
        size = len(over.items) if isinstance(over, Items) else None
        since, keeps_state = evaluator.host.clock, not node.assigned.isdisjoint(evaluator.scope.variables)
        for element in self.passes(repetition.over):
            optional = isinstance(element, Alternative)
            evaluator.bind(node.target, element.value if isinstance(element, Alternative) else element, node.at)
            self._pass(node, Context(frame, "branch", node.at, presence="off") if optional else frame, repetition)
        if keeps_state and evaluator.host.clock == since and is_written(over.origin) and size in (None, 1):
            self._run_body(node, frame, repetition)  # a parser finishes on one line what it gathered on those before
        self._stop_producers(over, repetition.exits)
        if over in self.endless or (isinstance(over, Items) and len(over.items) != size):  # a list of work that grows
            repetition.over = None
        return None

    def _names_of_a_pass(self, node: s.Loop) -> list[str]:
        """JavaScript gives each pass variables of its own, where Python's passes share theirs."""
        if self.evaluator.scope.module.is_python:
            return []
        declared = (each.target for each in s.bindings(node.body) if each.declares)
        return [name for target in (node.target, *declared) for name in _names_in(target)]

    def captured_scope(self) -> Scope:
        """What a function that is made here sees: in a loop, the values of this pass."""
        scope, frame = self.evaluator.scope, self.evaluator.context
        while frame.kind in ("branch", "handler") and frame.parent:
            frame = frame.parent
        if not (isinstance(frame.subject, Repetition) and frame.subject.own_names):
            return scope
        captured = Scope(scope.module, scope)
        own = (name for name in frame.subject.own_names if name in scope.variables)
        captured.variables = {name: scope.variables[name] for name in own}
        return captured

    def _test(self, node: s.Loop, frame: Context, repetition: Repetition) -> None:
        outer, self.evaluator.context = self.evaluator.context, frame
        test = self.evaluator.evaluate(node.subject)
        origin = self.evaluator.tested(test) | self.evaluator.limits.left_over(node.subject, test, node.at)
        repetition.exits |= origin
        repetition.tests += [node.subject] if is_steered(origin) else []
        self.evaluator.context = outer

    def _pass(self, node: s.Loop, frame: Context, repetition: Repetition) -> None:
        """A second pass follows if the first only left a model's answer for it to act on."""
        host, unwritten = self.evaluator.host, self._unwritten(node)
        since = host.clock
        self._run_body(node, frame, repetition)
        is_idle = repetition.continues and host.only_answered_since(since)
        if is_idle and any(self._is_read_first(name, node) for name in unwritten - self._unwritten(node)):
            self._run_body(node, frame, repetition)

    def _run_body(self, node: s.Loop, frame: Context, repetition: Repetition) -> None:
        held = self._held()
        flow, changes = self._aside(node.body, frame)
        kept = (value for name, value in changes.items() if _has_content(self.evaluator.scope.variables.get(name)))
        repetition.feeds_back |= held != self._held() or any(is_written(value.origin) for value in kept)
        repetition.continues |= flow in (None, "continue")
        for name, value in changes.items():  # a flag by which the model's answer decides what the next pass does
            before = self.evaluator.scope.variables.get(name)
            if before and (before.origin >= TOGGLED or _was_tested(before, repetition)):
                repetition.exits |= indirect(value.origin)
            if before and before.origin and is_written(value.origin):
                repetition.replaced |= before.origin - value.origin
        self._merge([(None, changes), (None, {})])

    def _unwritten(self, node: s.Loop) -> set[str]:
        """The variables that a loop assigns to, and the fields of `self`, while they hold no text of a model's."""
        variables = self.evaluator.scope.variables
        values = {name: variables[name] for name in node.assigned if name in variables}
        if type(own := variables.get("self") or variables.get("this")) is Instance:
            values |= {f".{key}": value for key, value in own.fields.items() if type(value) is not Items}
        return {name for name, value in values.items() if not is_written(value.origin)}

    def _is_read_first(self, name: str, node: s.Loop) -> bool:
        """Whether a loop's body reads a variable before it assigns to it."""
        body = b"\n".join(self.evaluator.scope.module.lines[node.at.line : node.at.end_line])
        first = re.search(
            rb"%b%b\b( *=(?!=))?" % (b"" if "." in name else rb"(?<![\w.])", re.escape(name.encode())), body
        )
        return bool(first and not first[1])

    def _held(self) -> list[Origin]:
        """The origins of the lists at hand, such as a conversation."""
        values = list(self.evaluator.scope.variables.values())
        values += [field for value in values if type(value) is Instance for field in value.fields.values()]
        return [value.origin for value in values if type(value) is Items]

    def _jump(self, node: s.Jump) -> Flow:
        evaluator = self.evaluator
        if node.kind == "return":
            value = evaluator.evaluate(node.value) if node.value else NONE
            activation = evaluator.activation
            off = evaluator.context.presence == "off" and self._is_switched_off_here()
            activation.returns.append(alternative(value) if off else depending_on(value, activation.guards))
        if evaluator.context.presence != "off" or node.kind == "return":
            self.leave(node.kind)
        return node.kind

    def _is_switched_off_here(self) -> bool:
        """By a branch of this function, as opposed to one of its callers'."""
        local = takewhile(lambda frame: frame.kind != "call", self.evaluator.context.frames())
        return any(frame.presence == "off" != (frame.parent or frame).presence for frame in local)

    def leave(self, kind: Literal["return", "break", "continue", "raise", "exit"]) -> None:
        """Tells the loops that a jump leaves what the jump depends on."""
        depends: Origin = FIXED
        tests = []
        needs_the_model: Origin = FIXED  # limits that are tested only if the model's answer says so
        for frame in self.evaluator.context.frames():
            subject = frame.subject
            if frame.kind == "handler":
                if kind != "continue":
                    return
            elif frame.kind == "branch" and frame.origin:
                if is_steered(frame.origin) and not frame.sole and not any(o.kind == "limit" for o in frame.origin):
                    needs_the_model = frozenset(o for o in depends if o.kind == "limit")
                depends |= frozenset(o for o in frame.origin if kind != "raise" or o.kind == "limit")
                tests += (
                    [subject.test] if isinstance(subject, s.If) and kind != "raise" and is_steered(frame.origin) else []
                )
            elif isinstance(subject, Repetition):
                weakened = with_bounds(needs_the_model, lambda bound: replace(bound, conditional=True))
                exits = depends - needs_the_model | weakened
                subject.exits |= frozenset(o for o in exits if kind != "continue" or o.kind != "limit")
                subject.tests += tests
                subject.continues |= kind == "continue"
                if kind == "continue" and is_steered(depends):
                    subject.skips_after = min(subject.skips_after, self.evaluator.host.clock)
                if kind in ("break", "continue"):
                    return
            elif isinstance(subject, Activation):
                subject.exits |= depends
                if kind == "return":
                    return


def _was_tested(answer: Value, loop: Repetition) -> bool:
    """Whether a way out depends on an answer from before the loop, and so on the one that takes its place."""
    return any(source.kind in WRITTEN and source.as_kind("choice") in loop.exits for source in answer.origin)


def _names_in(target: s.Node | None) -> list[str]:
    if isinstance(target, s.Name):
        return [target.name]
    parts = [part for _, part in target.pairs] if isinstance(target, s.DictOf) else getattr(target, "items", ())
    return [name for part in parts for name in _names_in(part)]


def _jump_at_end(block: Block) -> str | None:
    return block[-1].kind if block and isinstance(block[-1], s.Jump) else None


def _has_content(value: Value | None) -> bool:
    """As opposed to a placeholder for a result."""
    return value is not None and all(truth(option) is not False for option in options_of(value))


def _without_sentinel(loop: s.Loop) -> s.Loop:
    """`for x in iter(f, end)` is `while (x := f()) != end`."""
    call = loop.subject
    if not (loop.target and isinstance(call, s.Call) and word_of(call.callee) == "iter" and len(call.positional) == 2):
        return loop
    taken = s.Assign(loop.target, s.Call(call.positional[0], (), (), loop.at), loop.at)
    return s.Loop(None, s.Comparison("!=", taken, call.positional[1], loop.at), loop.body, loop.at, loop.assigned)


def _is_unset_input(test: Value, node: s.If) -> bool:
    """An option with no default is input that the user will give, unless the branch only fills in a fallback."""
    unset = isinstance(test, Const) and any(step.note.startswith("no default") for step in test.trail)
    return unset and not all(isinstance(statement, s.Assign) for statement in (*node.then, *node.otherwise))


def _gives_up(block: Block) -> bool:
    last = block[-1] if block else None
    return (isinstance(last, s.Jump) and last.kind == "raise") or (
        isinstance(last, s.Call) and s.dotted(last.callee).endswith(("exit", ".stop"))
    )
