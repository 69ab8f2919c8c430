"""Settings that pass through a zod schema, which fills in its defaults."""

from grader.program.base_evaluator import BaseEvaluator
from grader.program.operators import falls_through, merge
from grader.program.values import NONE, Arguments, Const, Mapping, Opaque, Value, is_steered, join, options_of, via

PARSING = ("parse", "parseAsync", "safeParse", "safeParseAsync")
MAX_DEPTH = 4


def parse_by_schema(evaluator: BaseEvaluator, callee: Opaque, arguments: Arguments) -> Value | None:
    method, data = callee.name.rpartition(".")[2], arguments.get(0) or NONE
    is_parsing = method in PARSING and callee.name.startswith(evaluator.idioms.schema_packages)
    if not is_parsing or not callee.owner or is_steered(data.origin):
        return None
    parsed = _parsed(evaluator, callee.owner, data, 0)
    return Mapping({"data": parsed}, [Opaque()]) if method.startswith("safe") else parsed


def _calls(schema: Value) -> list[tuple[str, Arguments]]:
    """Of `z.number().default(3)`, in the order written."""
    calls = []
    link = schema if isinstance(schema, Opaque) else None
    while link:
        if link.arguments:
            calls.append((link.name.removesuffix("()").rpartition(".")[2], link.arguments))
        link = link.owner
    return calls[::-1]


def _parsed(evaluator: BaseEvaluator, schema: Value, data: Value, depth: int) -> Value:
    evaluator.spend(1)
    calls, shape = _calls(schema), Mapping()
    for method, arguments in calls:
        given = arguments.get(0) or NONE
        if method in ("object", "strictObject", "looseObject", "extend"):
            merge(shape, given)
        elif method in ("default", "prefault") and (is_missing := falls_through("??", data)) is not False:
            default = via(given, arguments.at, "default of the schema", adjustable=True)
            data = default if is_missing else join([default, data])
        elif method == "transform" and not shape.entries:
            data = evaluator.calls.call_with(given, data)
    if shape.entries and depth < MAX_DEPTH:
        fields = {key: (inner, evaluator.members.attribute(data, key)) for key, inner in shape.entries.items()}
        return Mapping({key: _parsed(evaluator, *field, depth + 1) for key, field in fields.items()})
    methods = {method for method, _ in calls}
    if "preprocess" in methods:
        return Opaque()
    if "number" in methods and any(isinstance(option, Const) for option in options_of(data)):
        return evaluator.calls.call_with(evaluator.external("Number"), data)
    return data
