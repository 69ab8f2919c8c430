"""The project's functions that are handed to something outside: run at once by a thread, or later as handlers."""

from itertools import islice
from typing import NamedTuple

from grader.program.base_evaluator import BaseEvaluator
from grader.program.documents import Document
from grader.program.syntax import Function
from grader.program.values import (
    Arguments,
    Choice,
    Closure,
    Items,
    Mapping,
    Opaque,
    Partial,
    ScriptMap,
    Value,
    is_steered,
    join,
    options_of,
    text_of,
    unknown_from,
    walk,
)

MAY_HOLD_FUNCTIONS = {Closure, Choice, Mapping, ScriptMap, Document}


class Handler(NamedTuple):
    """A function handed to something outside, which will call it: a route, a button's action."""

    closure: Closure
    registrar: Opaque


class Callbacks:
    def __init__(self, evaluator: BaseEvaluator) -> None:
        self.evaluator = evaluator
        self.handlers: dict[Function, Handler] = {}
        self._listeners: dict[tuple[Opaque, str], Value] = {}

    def hand_over(self, made: Opaque) -> Value:
        """Follows the functions that were given to the call that made a value; gives the call's result."""
        callee, arguments = made.owner, made.arguments
        assert callee and arguments
        last = callee.name.rpartition(".")[2].rstrip("()")
        values, first, idioms = arguments.values(), arguments.get(0), self.evaluator.idioms
        if last in idioms.function_wrappers and arguments.positional:
            return arguments.positional[0]
        is_event = last in idioms.listening_methods or last in idioms.emitting_methods
        if is_event and callee.owner and callee.name.startswith(idioms.emitters) and first:
            self._relay(callee.owner, last, arguments)
        # A timer that never stops itself is a schedule, which starts new tasks.
        if last == "setInterval" and isinstance(first, Closure) and "clearInterval" in first.function.words:
            self.evaluator.control.run_timer(first, arguments.at)
            return made
        if last in idioms.thunk_makers and isinstance(thunk := arguments.get(1), Closure):
            self.handlers.setdefault(thunk.function, Handler(thunk, callee))
            return thunk
        if last == "sub" and isinstance(replacer := arguments.get(int(callee.name == "re.sub")), Closure):
            made.origin |= self.evaluator.calls.call_with(replacer, unknown_from(made.origin)).origin
            return made
        at_once = last in idioms.runs_at_once
        if not at_once and MAY_HOLD_FUNCTIONS.isdisjoint(map(type, values)):
            return made
        given: list[Value] = [item for value in values[:20] for item, _ in walk(value) if isinstance(item, Closure)]
        given += [value for value in values if at_once and isinstance(value, Partial)]
        if at_once and not given:
            given += islice(
                filter(_is_outside_method, (option for value in values[:2] for option in options_of(value))), 1
            )
        for function in given:
            if at_once or is_steered(callee.origin):
                result = self.evaluator.calls.call(function, self._forwarded(function, callee, arguments))
                made.origin |= result.origin
                if last in idioms.gives_result:
                    return result
            elif isinstance(function, Closure):
                self.handlers.setdefault(function.function, Handler(function, callee))
        return made

    def _relay(self, emitter: Opaque, method: str, arguments: Arguments) -> None:
        event, *given = arguments.positional
        if isinstance(event, Opaque) and event.arguments and event.arguments.positional:  # `new Event(name)`
            event, given = event.arguments.positional[0], [event]
        key = emitter, text_of(event)
        listeners = [self._listeners[key]] if key in self._listeners else []
        if method in self.evaluator.idioms.listening_methods:
            self._listeners[key] = join([*listeners, *given[:1]])
        elif listeners:
            self.evaluator.calls.call_with(listeners[0], *given)

    def _forwarded(self, function: Value, callee: Opaque, arguments: Arguments) -> Arguments:
        """What a thread, a pool or a promise passes on to its function."""
        if callee.name.lower().endswith(("dispatch", "dispatch()")):  # a store gives a thunk the means to start another
            return Arguments(arguments.at, [callee], rest=Opaque())
        listed, named = arguments.keywords.get("args"), arguments.keywords.get("kwargs")
        if isinstance(listed, Items):
            return Arguments(arguments.at, listed.items, named.entries if isinstance(named, Mapping) else None)
        position = next((i for i, value in enumerate(arguments.positional) if function in options_of(value)), None)
        after = arguments.positional[position + 1 :] if position is not None else ()
        keywords = arguments.keywords if position is not None else {}
        if arguments.rest:
            return Arguments(arguments.at, after, keywords, arguments.rest)
        is_complete = after and not callee.name.endswith("map")
        return Arguments(arguments.at, after, keywords, None if is_complete else unknown_from(callee.origin))


def _is_outside_method(value: Value) -> bool:
    """Such as `crew.kickoff`, or `input`."""
    if type(value) is not Opaque or value.arguments or is_steered(value.origin):
        return False
    return value.owner is not None or value.name in ("input", "exec", "eval")
