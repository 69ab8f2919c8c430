"""Calls: binds arguments, follows the project's functions as far as is worth it, and passes the rest to the host."""

from collections.abc import Iterator
from dataclasses import replace

from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.binding import bind_arguments
from grader.program.builtins import call_builtin
from grader.program.callbacks import Callbacks
from grader.program.containers import call_container_method
from grader.program.context import Activation, Context, Repetition
from grader.program.effort import Summary
from grader.program.operators import depending_on
from grader.program.values import (
    FIXED,
    MAX_OPTIONS,
    NONE,
    Alternative,
    Arguments,
    Choice,
    ClassValue,
    Closure,
    Const,
    Instance,
    Items,
    Mapping,
    Opaque,
    Origin,
    ParentView,
    Partial,
    Scope,
    Text,
    Value,
    alternative,
    is_steered,
    is_unknown,
    is_written,
    join,
    options_of,
    unknown,
    unknown_from,
)

MAX_DEPTH = 40


class Calls:
    def __init__(self, evaluator: BaseEvaluator) -> None:
        self.evaluator = evaluator
        self.callbacks = Callbacks(evaluator)
        self.followed: set[s.Function] = set()
        self._active: list[Activation] = []

    def enclosing(self) -> Iterator[Closure]:
        return (activation.closure for activation in reversed(self._active) if activation.closure)

    def reset(self) -> None:
        self._active.clear()
        self.evaluator.effort.tracing = 0
        self.evaluator.control.unsettled = ()
        self.evaluator.time_limit = None

    def call_with(self, callee: Value, *positional: Value) -> Value:
        return self.call(callee, Arguments(self.evaluator.context.at, positional))

    def trace(self, callee: Value, arguments: Arguments) -> Value:
        """A call in which every further call matters."""
        self.evaluator.effort.tracing += 1
        result = self.call(callee, arguments)
        self.evaluator.effort.tracing -= 1
        return result

    def call(self, callee: Value, arguments: Arguments) -> Value:
        if type(callee) is Closure:
            return self.invoke(callee, arguments)
        if isinstance(callee, Opaque):
            return self._call_outside(callee, arguments)
        if type(callee) is ClassValue:
            if any(s.dotted(base).endswith("Enum") for base in callee.definition.bases):  # a member is its value
                return arguments.get(0) or Opaque()
            return self.evaluator.objects.construct(callee, arguments)
        if type(callee) is Choice:
            return self._for_each(callee, None, arguments)
        if type(callee) is Partial:
            return self.call(callee.callee, arguments.after(callee.bound))
        if type(callee) is Instance:
            return self.call(self.evaluator.objects.method(callee, "__call__") or callee.base or Opaque(), arguments)
        return unknown(*arguments.values())

    def call_method(self, owner: Value, name: str, arguments: Arguments) -> Value:
        evaluator = self.evaluator
        if type(owner) is Choice:
            return self._for_each(owner, name, arguments)
        if type(owner) is ParentView:
            return evaluator.objects.call_parent(owner, name, arguments)
        if (result := call_container_method(evaluator, owner, name, arguments)) is not None:
            return result
        if isinstance(owner, (Const, Text, Items)):
            owner = Opaque("text", owner.origin, arguments=Arguments(arguments.at, [owner]))
        callee = evaluator.members.attribute(owner, name)
        if isinstance(owner, Opaque) and isinstance(callee, (Const, Items, Mapping)):  # a setting of the same name
            callee = evaluator.members.child(owner, name)
        return self.call(callee, arguments)

    def _for_each(self, choice: Choice, method: str | None, arguments: Arguments) -> Value:
        evaluator, options = self.evaluator, _callable_options(choice)
        evaluator.spend(len(options))
        if len(choice.options) >= MAX_OPTIONS and is_steered(choice.picked_by):
            evaluator.program.mark_incomplete(arguments.at.path, f"only {MAX_OPTIONS} entries of a table were followed")
        picked_by = choice.picked_by if is_steered(choice.picked_by) else FIXED
        if len(options) > 2:  # a table of all a module's functions has the caller in it too
            running = {closure.function for closure in self.enclosing()}
            options = [option for option in options if not (isinstance(option, Closure) and option.function in running)]
        outer, results = evaluator.context, []
        evaluator.uncertain += len(options) > 1
        for option in options:
            if isinstance(option, Alternative):
                evaluator.context = Context(outer, "branch", arguments.at, presence="off")
                results.append(alternative(self._call_option(option.value, method, arguments, picked_by)))
                evaluator.context = outer
            else:
                results.append(self._call_option(option, method, arguments, picked_by))
        evaluator.uncertain -= len(options) > 1
        return depending_on(join(results), choice.picked_by)

    def _call_option(self, target: Value, method: str | None, arguments: Arguments, picked_by: Origin) -> Value:
        if picked_by and method and isinstance(member := self._own_function(target, method), Closure):
            return self.evaluator.host.picked(member, picked_by, arguments, target)
        if method:
            return self.call_method(target, method, arguments)
        if picked_by and isinstance(target, Closure):
            return self.evaluator.host.picked(target, picked_by, arguments, None)
        return self.call(target, arguments)

    def _own_function(self, owner: Value, name: str) -> Value | None:
        return self.evaluator.members.find(owner, name) if isinstance(owner, (Instance, Mapping)) else None

    def _call_outside(self, callee: Opaque, arguments: Arguments) -> Value:
        evaluator = self.evaluator
        if result := call_builtin(evaluator, callee, arguments) or evaluator.host.call(callee, arguments):
            return result
        method, origin = callee.name.rpartition(".")[2], arguments.origin
        is_lost = callee.is_unknown and not is_steered(callee.origin)
        may_guess = is_lost and not evaluator.idioms.common_methods.fullmatch(method)
        matters = may_guess and (is_steered(origin) or evaluator.effort.tracing > 0)
        if may_guess and (guesses := evaluator.objects.guess_methods(method, anywhere=matters)):
            return self.call(join(guesses), arguments)
        is_parsed = callee.owner and is_written(callee.origin) and not evaluator.idioms.common_methods.fullmatch(method)
        if is_parsed and (own := evaluator.objects.parsed_methods(unknown(callee), method, arguments.at)):
            return self.call(join(own), arguments)
        return self.callbacks.hand_over(Opaque(f"{callee.name}()", callee.origin | origin, callee, arguments))

    def partial(self, callee: Value, arguments: Arguments) -> Value:
        given = Arguments(arguments.at, arguments.positional[1:], arguments.keywords)
        if isinstance(callee, Closure):
            return Closure(callee.function, callee.scope, callee.owner, callee.receiver, given.after(callee.bound))
        return Partial(callee, given)

    def decorate(self, closure: Closure) -> Value:
        value: Value = closure
        for node, name in zip(closure.function.decorators[::-1], closure.function.decorator_names[::-1], strict=True):
            if not (self.evaluator.idioms.transparent_decorators.fullmatch(name) and self._is_from_outside(node)):
                result = self.call(self.evaluator.evaluate(node), Arguments(closure.function.at, [value]))
                if isinstance(result, Closure) and result.function is closure.function:
                    value = result
                elif isinstance(result, Closure):
                    value = guarded = Closure(closure.function, closure.scope)
                    guarded.wrapper = Closure(replace(result.function), result.scope)  # with an allowance of its own
                elif isinstance(value, Closure):
                    value = self.evaluator.host.decorated(value, result)
        return value

    def _is_from_outside(self, decorator: s.Node) -> bool:
        named = decorator.callee if isinstance(decorator, s.Call) else decorator
        return not any(isinstance(option, Closure) for option in options_of(self.evaluator.evaluate(named)))

    def invoke(self, closure: Closure, arguments: Arguments) -> Value:
        evaluator, function = self.evaluator, closure.function
        arguments = arguments.after(closure.bound)
        if closure.wrapper:
            result = self.invoke(closure.wrapper, arguments)
            if function in self.followed:
                return result
        origin = arguments.origin
        same = [a for a in self._active if a.closure and a.closure.function is function]
        is_again = bool(same and same[0].closure and same[0].closure.receiver is closure.receiver)
        # A flag such as `use_tools=False` may keep the second run from starting a third.
        if len(same) > 1 or (is_again and not any(map(_is_flag, arguments.values()))):
            self._recurse(same[-1])
            return unknown_from(origin)
        plan = evaluator.effort.plan(closure, origin, evaluator.activation, evaluator.steps)
        if isinstance(plan.step, Summary):
            return self._replay(plan.step, arguments)
        if plan.step == "skip" or len(self._active) > MAX_DEPTH:
            if evaluator.effort.tracing and is_written(origin):
                evaluator.program.mark_incomplete(
                    function.at.path, f"{function.name} is too far from the agent to be followed"
                )
            return unknown_from(origin)
        self.followed.add(function)
        steps, since = evaluator.steps, evaluator.host.clock
        result = self._follow(
            closure, arguments, Activation(closure, remoteness=plan.remoteness, depth=evaluator.uncertain)
        )
        result = evaluator.host.returned(closure, arguments, result, since)
        evaluator.effort.charge(plan, evaluator.steps - steps, Summary(result, since, evaluator.host.clock))
        return result

    def _replay(self, summary: Summary, arguments: Arguments) -> Value:
        origin = arguments.origin | (fresh := self.evaluator.host.replay(summary.since, summary.until, arguments))
        # A number or a text that it gave for other arguments says nothing of this call.
        is_for_others = arguments.values() and any(type(each) is Const for each in options_of(summary.result))
        if not (fresh or is_steered(origin) or is_for_others):
            return summary.result
        objects = (option for option in options_of(summary.result) if isinstance(option, (Instance, Closure)))
        return join([unknown_from(origin), *objects])

    def _recurse(self, activation: Activation) -> None:
        depends = FIXED
        tests: list[s.Node] = []
        for frame in self.evaluator.context.frames():
            if frame.kind in ("handler", "label"):  # a retry, or a tool that uses the same helper
                return
            if frame.subject is activation:
                activation.recursion = activation.recursion or Repetition(
                    frame.at, continues=True, activation=activation
                )
                activation.recursion.exits |= depends | activation.exits
                activation.recursion.tests += tests
                activation.recursion.is_unconditional |= self.evaluator.uncertain == activation.depth
                return
            depends |= frame.subject.exits if isinstance(frame.subject, Activation) else frame.depends_on
            tests += [frame.subject.test] if isinstance(frame.subject, s.If) and is_steered(frame.origin) else []

    def _follow(self, closure: Closure, arguments: Arguments, activation: Activation) -> Value:
        evaluator, function = self.evaluator, closure.function
        saved = evaluator.scope, evaluator.context, evaluator.activation
        evaluator.scope, evaluator.activation = Scope(closure.scope.module, closure.scope), activation
        evaluator.context = Context(evaluator.context, "call", function.at, activation)
        self._active.append(activation)
        bind_arguments(evaluator, closure, arguments)
        flow = evaluator.run(function.body)
        self._active.pop()
        evaluator.scope, evaluator.context, evaluator.activation = saved
        if activation.yields:
            as_context = any("contextmanager" in name for name in function.decorator_names)
            return join(activation.yields.items) if as_context else activation.yields
        return join(activation.returns) if activation.returns else NONE if flow is None and function.body else Opaque()


def _is_flag(value: Value) -> bool:
    return type(value) is Const and isinstance(value.value, bool) and len(value.trail) == 1


def _callable_options(choice: Choice) -> list[Value]:
    """Beside something known, None and a plain unknown are not worth calling."""
    options = [option for option in choice.options if not (type(option) is Const and option.value is None)]
    if all(map(is_unknown, options_of(Choice(options)))):
        return options
    return [option for option in options if option.origin or not is_unknown(option)]
