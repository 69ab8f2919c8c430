"""Which fixed texts a test compares something with, as the arms of a switch do."""

from collections.abc import Iterator

from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.values import texts_in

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


def _is_plain(node: s.Node) -> bool:
    """Whether it can be evaluated a second time, with nothing happening."""
    if isinstance(node, s.ListOf):
        return all(map(_is_plain, node.items))
    return _is_plain(node.owner) if isinstance(node, s.Attribute) else isinstance(node, (s.Constant, s.Name))
