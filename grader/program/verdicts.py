"""Tells a test of what a model said from a test of whether it answered at all, by the values and not by their names."""

import re
from collections.abc import Container

from grader.program import syntax as s
from grader.program.counters import is_length
from grader.program.values import (
    FIXED,
    Const,
    Opaque,
    Origin,
    Source,
    Value,
    indirect,
    is_steered,
    is_written,
    options_of,
)

VERDICT: Origin = frozenset([Source("verdict")])  # the answer was compared with something
FLAG: Origin = frozenset([Source("verdict")])  # a field of it was tested, which may be a verdict or may just be missing
FAILURE: Origin = frozenset([Source("verdict")])  # what it wrote was run, and raised an error
# A field of what was parsed from the answer, where `type` or `status` may be the model's own word.
PARSED = re.compile(r"(loads\(\)|parse\(\)|\.object|parsed|final_?[oO]utput)\.\w+$")
SEARCHES = ("startswith", "startsWith", "endswith", "endsWith", "includes", "test")


def _fields(value: Value) -> list[str]:
    fields = (
        option for option in options_of(value) if type(option) is Opaque and option.owner and not option.arguments
    )
    return [field.name.rpartition(".")[2] for field in fields if is_steered(field.origin)]


def depended_on(value: Value) -> Origin:
    """The tests that a text went through on its way say nothing of a test of that text."""
    return indirect(value.origin) - VERDICT - FLAG - FAILURE if is_written(value.origin) else indirect(value.origin)


def tested(value: Value, reply_keys: Container[str]) -> Origin:
    """The origin of a value's truth."""
    if not is_steered(value.origin):
        return indirect(value.origin)
    is_own_field = any(key.isidentifier() and key not in reply_keys for key in _fields(value))
    is_switch = any(type(option) is Const and isinstance(option.value, bool) for option in options_of(value))
    return depended_on(value) | (FLAG if is_own_field or is_switch else FIXED)


def compared(node: s.Comparison, left: Value, right: Value, status_keys: Container[str]) -> Origin:
    """The origin of a comparison's outcome."""
    origin = depended_on(left) | depended_on(right)
    if not is_steered(origin) or is_length(node.left) or is_length(node.right):
        return origin
    is_empty = any(type(side) is Const and not side.value and side.value is not False for side in (left, right))
    if is_empty:
        return origin
    if any(key in status_keys for key in _fields(left)):
        return origin | (FLAG if any(PARSED.search(getattr(each, "name", "")) for each in options_of(left)) else FIXED)
    # A number that was worked out from the answer may be a score, or a count of its parts.
    return origin | (FLAG if node.operator[0] in "<>" and not is_written(left.origin | right.origin) else VERDICT)
