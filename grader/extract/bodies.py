"""Runs the project's tools and hooks as a framework would, with the model's text as their arguments."""

from grader.extract.events import Tool
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.program import syntax as s
from grader.program.context import Context
from grader.program.values import Arguments, Closure, Opaque, Origin, Value, join, unknown_from


def call_as_framework(recording: Recording, closure: Closure, origin: Origin) -> Value:
    """Calls a function with the model's text in every parameter that isn't plumbing or already bound."""
    function = closure.function
    untyped = (p for p in function.parameters if not (p.annotation and s.dotted(p.annotation) == "str"))
    names = [parameter.target.name for parameter in untyped if isinstance(parameter.target, s.Name)]
    context = Opaque()
    context.fields |= recording.shared
    bound = closure.bound.keywords if closure.bound else ()
    plumbing: dict[str, Value] = {
        n: context
        for n in names
        if load_conventions().runs.plumbing_parameters.fullmatch(n) and n not in bound and function.takes_self
    }
    return recording.evaluator.calls.trace(closure, Arguments(function.at, (), plumbing, unknown_from(origin)))


def follow_tool(recording: Recording, tool: Tool, body: Value, arguments: Arguments | None) -> Value:
    evaluator = recording.evaluator
    outer = evaluator.context
    evaluator.context = Context(outer, "label", tool.at, tool)
    evaluator.context.presence = "always" if arguments is None else outer.presence
    if arguments is None:
        assert isinstance(body, Closure)
        if tool.component and tool.component.instance and tool.component.symbol.fields_are_arguments:
            tool.component.instance.rest = unknown_from(frozenset([tool.source]))
        result = call_as_framework(recording, body, frozenset([tool.source]))
    else:
        result = evaluator.calls.trace(body, arguments)
    evaluator.context = outer
    return result_of(tool, result)


def result_of(tool: Tool, returned: Value) -> Value:
    return join([returned, unknown_from(frozenset([tool.source.as_kind("result")]))])
