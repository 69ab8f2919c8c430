"""Arithmetic, comparisons and the merging of containers, on abstract values."""

import operator
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from grader.program import syntax as s
from grader.program.context import Bound, is_number
from grader.program.values import (
    COUNTED,
    TOGGLED,
    Alternative,
    Choice,
    Const,
    Instance,
    Items,
    Mapping,
    Opaque,
    Origin,
    ScriptMap,
    Source,
    Step,
    Text,
    Value,
    alternative,
    concatenate,
    is_adjustable,
    is_steered,
    is_written,
    join,
    options_of,
    truth,
    unknown,
    unknown_from,
)

MAX_NUMBER = 1e15
ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "**": lambda base, power: int(float(base) ** power),
}
ORDERINGS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
NEGATED = {"!=": "==", "is not": "is", "not in": "in"}


def depending_on(value: Value, origin: Origin) -> Value:
    """The value, as the outcome of a test of that origin."""
    if not origin:
        return value
    if isinstance(value, Choice):
        return Choice(value.options, value.picked_by | origin)
    if isinstance(value, Const):
        return Const(value.value, value.trail, value.adjustable, value.origin | origin)
    return Choice([value], origin)


def as_list(value: Value) -> Value:
    return Items(map(Items, value.pairs()), exact=not value.others) if isinstance(value, ScriptMap) else value


def flattened(items: Items) -> Items:
    flat = Items(exact=False)
    for item in items.items:
        extend(flat, item)
    return flat


def extend(items: Items, more: Value) -> None:
    for option in more.options if isinstance(more, Choice) else [more]:
        optional = isinstance(option, Alternative)
        option = option.value if isinstance(option, Alternative) else option
        option = as_list(option)
        exact = items.exact and option is more and isinstance(option, Items) and option.exact
        if not (isinstance(option, Const) and option.value is None):
            for item in list(option.items) if isinstance(option, Items) else [option]:
                items.add(alternative(item) if optional else item)
        items.exact = exact


def merge(mapping: Mapping, more: Value) -> None:
    options = options_of(more)
    updates: dict[Any, list[Value]] = {}
    for option in options:
        if isinstance(option, (Mapping, Instance)):
            for key, value in (option.entries if isinstance(option, Mapping) else option.fields).items():
                updates.setdefault(key, []).append(value)
        others = option.others if isinstance(option, Mapping) else [option]
        for other in () if isinstance(option, (Const, Instance)) else list(others):
            mapping.add_other(other)
            if type(other) is Opaque and is_written(other.origin):
                mapping.fill_blanks(other)
    mapping.entries.update((key, join(values)) for key, values in updates.items())
    mapping.origin |= more.origin


def calculate(symbol: str, left: Value, right: Value) -> Value:
    in_place, symbol = symbol.endswith("="), symbol.rstrip("=")
    if in_place and symbol in "+-" and is_number(right):
        return unknown_from(COUNTED)
    left, right = settled(left), settled(right)
    if isinstance(left, Const) and isinstance(right, Const) and is_number(left) and is_number(right):
        try:
            result = ARITHMETIC[symbol](left.value, right.value)
        except (KeyError, ArithmeticError, TypeError, ValueError):
            return Opaque()
        named = max(left, right, key=lambda constant: len(constant.trail))
        adjustable = left.adjustable or right.adjustable
        return Const(min(result, MAX_NUMBER), named.trail, adjustable, left.origin | right.origin)
    sides = [*options_of(left), *options_of(right)]
    if symbol == "+" and any(isinstance(side, Items) for side in sides):
        items = left if in_place and isinstance(left, Items) else Items()
        for side in (right,) if items is left else (left, right):
            extend(items, side)
        return items
    if symbol == "|" and any(isinstance(side, Mapping) for side in sides):
        merge(mapping := Mapping(), left)
        merge(mapping, right)
        return mapping
    # A folder of which nothing is known, joined to a name that a model wrote, is still a path.
    is_path = symbol == "/" and type(left) is Opaque and not is_steered(left.origin) and is_written(right.origin)
    if is_path or (symbol in ("+", "/", "%") and any(is_text(side) for side in sides)):
        return concatenate([left, right], "/" if symbol == "/" else "")
    return unknown(left, right)


def settled(value: Value) -> Value:
    """A number that may also be something unknown is taken to be that number."""
    numbers = [option for option in options_of(value) if is_number(option)] if isinstance(value, Choice) else []
    return numbers[0] if len(numbers) == 1 and isinstance(numbers[0], Const) and numbers[0].value > 1 else value


def is_text(value: Value) -> bool:
    return isinstance(value, Text) or (isinstance(value, Const) and isinstance(value.value, str))


def negate(value: Value, origin: Origin) -> Value:
    """`origin` is that of the value's truth."""
    holds = truth(value)
    if holds is not None:
        return _verdict(not holds, value)
    return unknown_from(with_bounds(origin, lambda bound: replace(bound, exceeded=not bound.exceeded)))


def with_bounds(origin: Origin, change: Callable[[Bound], Bound]) -> Origin:
    return frozenset(Source("limit", change(source.event)) if source.kind == "limit" else source for source in origin)


def joined_with(symbol: str, test: Value, other: Value) -> Value:
    """One side of `and` or `or`. In `done and turns > 9`, the limit alone doesn't settle the whole."""
    has_limit = any(source.kind == "limit" for source in test.origin)
    may_change = is_steered(other.origin) or other.origin >= TOGGLED  # a flag, before the loop first sets it
    if not has_limit or not may_change or any(type(each) is not Opaque for each in options_of(test)):
        return test

    def weakened(bound: Bound) -> Bound:
        return replace(bound, conditional=True) if bound.exceeded == (symbol == "and") else bound

    return unknown_from(with_bounds(test.origin, weakened))


def _verdict(holds: bool, *operands: Value) -> Const:
    trails = (operand.trail for operand in operands if isinstance(operand, Const))
    return Const(holds, next(trails, ()), any(map(is_adjustable, operands)))


def falls_through(symbol: str, left: Value) -> bool | None:
    """Whether `left and ...`, `left or ...` or `left ?? ...` takes its right side."""
    if symbol == "??":
        return _for_all(left, _is_none)
    holds = truth(left)
    return None if holds is None else holds == (symbol == "and")


def _for_all(value: Value, test: Callable[[Value], bool | None]) -> bool | None:
    if type(value) not in (Choice, Alternative):
        return test(value)
    answers = set(map(test, options_of(value)))
    return answers.pop() if len(answers) == 1 else None


def _is_none(value: Value) -> bool | None:
    if isinstance(value, Const):
        return None if value.origin else value.value is None
    return None if type(value) is Opaque else False


def holds_constant(items: Items, wanted: Const) -> bool | None:
    """An empty list is one that gets filled somewhere."""
    known = [item.value for item in items.items if isinstance(item, Const)]
    return wanted.value in known or (False if items.exact and 0 < len(known) == len(items.items) else None)


def _decide(symbol: str, left: Value, right: Value) -> bool | None:
    if symbol in ("is", "==") and isinstance(right, Const) and right.value is None:
        return _is_none(left)
    if not isinstance(left, Const) or left.origin:
        return None
    if symbol == "in" and isinstance(right, Items):
        return holds_constant(right, left)
    if symbol == "in" and isinstance(right, Mapping):
        return True if left.value in right.entries else None
    if not isinstance(right, Const) or right.origin:
        return None
    if symbol in ("is", "=="):
        return bool(left.value == right.value)
    return (
        ORDERINGS[symbol](left.value, right.value)
        if symbol in ORDERINGS and is_number(left) and is_number(right)
        else None
    )


def compare(node: s.Comparison, left: Value, right: Value, origin: Origin, limit: Origin) -> Value:
    if (
        node.operator.endswith("in")
        and isinstance(left, Const)
        and isinstance(right, Opaque)
        and right.name == "sys.argv"
    ):
        return Const(node.operator == "not in", (Step(node.at, f"unless {left.value} is given"),), adjustable=True)
    symbol = NEGATED.get(node.operator, node.operator)
    holds = None if limit else _for_all(left, lambda one: _for_all(right, lambda other: _decide(symbol, one, other)))
    if holds is None or (isinstance(left, Choice) and left.picked_by):
        return unknown_from(origin | limit)
    return _verdict(holds == (symbol == node.operator), left, right)
