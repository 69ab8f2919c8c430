"""What the outcome of a test shows about the kind of a variable's value."""

from collections.abc import Iterator

from grader.program import syntax as s


def kinds_shown(test: s.Node, holds: bool) -> Iterator[tuple[str, str]]:
    """Each variable with a word for its kind: a class, the text of its type field, or a method that vouches for it."""
    if isinstance(test, s.Not):
        yield from kinds_shown(test.operand, not holds)
    elif isinstance(test, s.Logic) and test.operator == ("and" if holds else "or"):
        yield from kinds_shown(test.left, holds)
        yield from kinds_shown(test.right, holds)
    elif isinstance(test, s.Comparison) and test.operator == ("==" if holds else "!="):
        yield _variable(test.left), s.dotted(test.right)
    elif isinstance(test, s.Call) and holds and test.positional:  # `isinstance(event, Result)`, `isFinal(event)`
        yield _variable(test.positional[0]), _last_word(test.positional[-1] if test.positional[1:] else test.callee)
    elif isinstance(test, s.Call) and holds:
        yield _variable(test.callee), _last_word(test.callee)


def _variable(node: s.Node) -> str:
    return s.dotted(node).partition(".")[0]


def _last_word(node: s.Node) -> str:
    return s.dotted(node).rpartition(".")[2]
