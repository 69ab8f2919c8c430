"""Matches a call's arguments to a function's parameters."""

from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.effort import is_relevant
from grader.program.glances import has_any
from grader.program.values import (
    FIXED,
    NONE,
    Arguments,
    Closure,
    Const,
    Items,
    Mapping,
    Opaque,
    Value,
    argument_names,
    argument_source,
    is_steered,
    is_unknown,
    unknown_from,
    via,
)

INJECTABLE = (b"@Injectable(", b"@injectable(")
MAX_INJECTION_DEPTH = 2  # in calls from the code that has to do with agents


def bind_arguments(evaluator: BaseEvaluator, closure: Closure, arguments: Arguments) -> None:
    """Sets the parameters in the evaluator's current scope."""
    function = closure.function
    positional, keywords = list(arguments.positional), dict(arguments.keywords)
    if closure.receiver and function.takes_self:
        positional.insert(0, closure.receiver)
    elif closure.receiver:
        evaluator.scope.variables["this"] = closure.receiver
    for parameter in function.parameters:
        name = parameter.target.name if isinstance(parameter.target, s.Name) else ""
        rest = [arguments.rest] if arguments.rest else []
        value: Value
        if parameter.gathers == "*":
            # In `(*args, **kwargs)` the unknown rest goes with the keywords, so that known arguments keep their places.
            rest = [] if positional and function.parameters[-1].gathers == "**" else rest
            value, positional = Items([*positional, *rest], exact=not rest), []
        elif parameter.gathers:
            value = Mapping(keywords, rest)
        elif positional or name in keywords:
            value = via(positional.pop(0) if positional else keywords.pop(name), arguments.at, f"passed as {name}")
            if is_unknown(value) and not value.origin and parameter.annotation:
                value = _typed(evaluator, parameter, closure) or value
        else:
            value = _missing(evaluator, parameter, name, closure, arguments.rest)
        if name:
            evaluator.scope.variables[name] = value
        else:
            evaluator.bind(parameter.target, value, parameter.at)


def _typed(evaluator: BaseEvaluator, parameter: s.Parameter, closure: Closure) -> Value | None:
    is_injected = _is_injected(evaluator, closure)
    if not (is_injected or is_relevant(closure.function, closure.scope)):
        return None
    own = evaluator.typed(parameter.annotation, closure.scope)
    return own or (_library_object(evaluator, parameter) if is_injected else None)


def _is_injected(evaluator: BaseEvaluator, closure: Closure) -> bool:
    """A container, such as NestJS's, gives a marked class's constructor an object of each type that it names."""
    module, is_near = closure.scope.module, evaluator.activation.remoteness <= MAX_INJECTION_DEPTH
    return closure.function.name == "__init__" and is_near and not module.is_python and has_any(module, *INJECTABLE)


def _library_object(evaluator: BaseEvaluator, parameter: s.Parameter) -> Value | None:
    named = evaluator.evaluate(parameter.annotation) if isinstance(parameter.annotation, s.Name) else None
    if type(named) is not Opaque or named.is_unknown or not named.owner:
        return None
    return Opaque(f"{named.name}()", FIXED, named, Arguments(parameter.at))


def _missing(
    evaluator: BaseEvaluator, parameter: s.Parameter, name: str, closure: Closure, rest: Value | None
) -> Value:
    if rest and is_steered(rest.origin):
        # A lone parameter, like TypeScript's first, may hold all the arguments, which its keys then tell apart.
        own = len(closure.function.parameters) - bool(closure.receiver)
        is_one = own > 1 and closure.scope.module.is_python and not argument_names(rest.origin)
        return unknown_from(rest.origin | argument_source(name) if is_one else rest.origin)
    if parameter.default is None:
        if rest is None and not closure.function.takes_self:
            return NONE
        return _typed(evaluator, parameter, closure) or unknown_from(rest.origin if rest else FIXED)
    default = evaluator.evaluate(parameter.default)
    if rest and isinstance(default, Const) and default.value is None:
        return via(default, parameter.at, f"no default for the parameter {name}", adjustable=True)
    return via(default, parameter.at, f"default of the parameter {name}", adjustable=rest is not None)
