"""Follows the callbacks that decide whether a tool may run, to see whether they reach a person."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from grader.extract.components.model import component_of
from grader.extract.events import Tool, is_refusal, skippable_by
from grader.frameworks.libraries import load_libraries
from grader.program.base_evaluator import OutOfStepsError
from grader.program.context import Context
from grader.program.evaluator import Evaluator
from grader.program.syntax import Site
from grader.program.values import (
    Arguments,
    ClassValue,
    Closure,
    Const,
    Instance,
    Items,
    Opaque,
    Partial,
    Value,
    is_steered,
    options_of,
    texts_in,
    unknown_from,
    walk,
)

TRIAL = "(trial)"  # the entry point of what is called only to see what it does
Answer = Literal["yes", "sometimes", "perhaps", "no"]
STRONGEST_FIRST: tuple[Answer, ...] = ("yes", "sometimes", "perhaps", "no")
MAX_NESTING = 3


class Trial(NamedTuple):
    result: Value
    body: Tool  # what happened in it


class Approvers:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.questions: set[Site] = set()  # those that a framework's data accounts for
        self._try = cache(self._run)

    def asks(self, given: Value) -> Answer:
        answers = map(self._asks, self._callbacks(given))
        return min(answers, key=STRONGEST_FIRST.index, default="no")

    def allows(self, given: Value, tool_name: str) -> Answer:
        answers = (self._allows(callback, tool_name) for callback in self._callbacks(given))
        return min(answers, key=STRONGEST_FIRST.index, default="no")

    def returns(self, given: Value, texts: Sequence[str]) -> Answer:
        trials = [self._try(callback, None) for callback in self._callbacks(given)]
        if any(text in texts for trial in trials if trial for text in texts_in(trial.result)):
            return "yes"
        return "perhaps" if None in trials else "no"

    def fixed_result(self, callback: Value) -> Const | None:
        """What a function gives as the project ships, if that is always the same."""
        trial = self._try(callback, None) if isinstance(callback, Closure) else None
        results = options_of(trial.result) if trial else ()
        return results[0] if len(results) == 1 and isinstance(results[0], Const) and not results[0].origin else None

    def _asks(self, callback: Value) -> Answer:
        if (trial := self._try(callback, None)) is None:
            return "perhaps"
        if asks := [ask for ask in trial.body.asks if ask.context.presence != "off"]:
            self.questions.update(ask.at for ask in asks)
            return "sometimes" if all(skippable_by(ask, set()) for ask in asks) else "yes"
        reaches_out = any(act.effect.reach != "confined" for act in trial.body.acts)
        return "perhaps" if trial.body.lost or trial.body.waits or reaches_out else "no"

    def _allows(self, callback: Value, tool_name: str) -> Answer:
        if (trial := self._try(callback, tool_name)) is None:
            return "perhaps"
        refusals = list(map(is_refusal, options_of(trial.result)))
        if all(refusals):
            return "no"
        # Where both can happen and neither the model nor a person decides, a test of the name wasn't understood.
        is_decided = is_steered(trial.result.origin) or trial.body.asks
        return "perhaps" if any(refusals) and not is_decided else "yes"

    def _callbacks(self, given: Value, depth: int = 0) -> Iterator[Value]:
        for item in (item for item, optional in walk(given) if not optional):
            if isinstance(item, ClassValue):
                item = self.evaluator.objects.some_instance(item)
            if isinstance(item, Instance):
                called = self.evaluator.objects.method(item, "__call__")
                methods: list[Value] = [called] if called else list(self.evaluator.objects.methods(item))
                yield from methods or [item]
            elif (component := component_of(item)) and depth < MAX_NESTING:
                yield from self._callbacks(Items(component.holdings()), depth + 1)
            elif isinstance(item, (Closure, Partial, Opaque)):
                yield item

    def _run(self, callback: Value, tool_name: str | None) -> Trial | None:
        """None if the callback's code is not in the project."""
        evaluator = self.evaluator
        if isinstance(callback, Closure):
            # A copy has an allowance of its own, so that no earlier call's result stands in for this one.
            function = replace(callback.function)
            callback = Closure(function, callback.scope, callback.owner, callback.receiver, callback.bound)
        elif not (type(callback) is Opaque and load_libraries().use_of(callback.name) == "asks"):
            return None
        at = callback.function.at if isinstance(callback, Closure) else evaluator.context.at
        body = Tool(at, Context(None, "entry", at, TRIAL))
        named = [Const(tool_name)] if tool_name else []
        saved = evaluator.scope, evaluator.context, evaluator.activation
        evaluator.context = Context(body.context, "label", at, body)
        try:
            arguments = Arguments(at, named, rest=unknown_from(frozenset([body.source])))
            return Trial(evaluator.calls.trace(callback, arguments), body)
        except (OutOfStepsError, RecursionError):
            evaluator.calls.reset()
            return None
        finally:
            evaluator.scope, evaluator.context, evaluator.activation = saved
