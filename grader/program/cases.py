"""Which fixed texts a test compares something with, as the arms of a switch do."""

from collections.abc import Iterator
from copy import copy

from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.values import Const, Items, Opaque, Source, Value, argument_names, is_written, texts_in

HOLDS_IF_EQUAL = {"==": True, "is": True, "in": True, "!=": False, "is not": False, "not in": False}


def texts_matched(evaluator: BaseEvaluator, test: s.Node, holds: bool) -> Iterator[str]:
    """Those that may have been matched, when the test comes out this way."""
    if isinstance(test, s.Not):
        yield from texts_matched(evaluator, test.operand, not holds)
    elif isinstance(test, s.Logic):
        yield from texts_matched(evaluator, test.left, holds)
        yield from texts_matched(evaluator, test.right, holds)
    elif isinstance(test, s.Comparison) and HOLDS_IF_EQUAL.get(test.operator) is holds:
        sides = (evaluator.evaluate(side) for side in (test.left, test.right) if _is_plain(side))
        yield from (text for side in sides if not side.origin for text in texts_in(side))


def found_in_lists(evaluator: BaseEvaluator, test: s.Node, holds: bool) -> Iterator[tuple[str, Value]]:
    """The variables whose text is one of a fixed list when the test comes out this way, each marked as such."""
    if isinstance(test, s.Not):
        yield from found_in_lists(evaluator, test.operand, not holds)
    elif isinstance(test, s.Logic) and test.operator == ("and" if holds else "or"):
        yield from found_in_lists(evaluator, test.left, holds)
        yield from found_in_lists(evaluator, test.right, holds)
    elif isinstance(test, s.Comparison) and test.operator == ("in" if holds else "not in"):
        yield from _marked_if_listed(evaluator, test.left, test.right)
    elif holds and isinstance(test, s.Call) and isinstance(test.callee, s.Attribute):
        for sought in test.positional[:1] if test.callee.name in ("includes", "has") else ():
            yield from _marked_if_listed(evaluator, sought, test.callee.owner)


def _marked_if_listed(evaluator: BaseEvaluator, sought: s.Node, among: s.Node) -> Iterator[tuple[str, Value]]:
    variable = sought.owner if isinstance(sought, s.Attribute) else sought
    if not (isinstance(variable, s.Name) and _is_plain(among)):
        return
    held = evaluator.scope.variables.get(variable.name)
    if not (type(held) is Opaque and is_written(held.origin)):
        return
    listed, text = evaluator.evaluate(among), evaluator.evaluate(sought)
    is_fixed = isinstance(listed, Items) and not listed.origin and set(map(type, listed.items)) == {Const}
    if is_fixed and type(text) is Opaque:
        marked = copy(text)
        marked.origin |= {Source("listed", name) for name in argument_names(text.origin) or [""]}
        marked.children = {}
        if isinstance(sought, s.Attribute):
            field, marked = marked, copy(held)
            marked.fields = held.fields | {sought.name: field}
        yield variable.name, marked


def _is_plain(node: s.Node) -> bool:
    """Whether it can be evaluated a second time, with nothing happening."""
    if isinstance(node, s.ListOf):
        return all(map(_is_plain, node.items))
    return _is_plain(node.owner) if isinstance(node, s.Attribute) else isinstance(node, (s.Constant, s.Name))
