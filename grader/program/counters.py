"""Which names a loop counts with, going by what its body does to them and not by what they are called."""

from collections.abc import Iterator
from typing import Literal

from grader.program import syntax as s

# steady: by one, in every pass. occasional: in some passes, or by more. streak: only while something keeps failing.
Pace = Literal["steady", "occasional", "streak"]
Path = tuple[tuple[s.Node, int], ...]  # the statements around an assignment, each with which of its blocks it is in


def paces(body: s.Block) -> dict[str, Pace]:
    counted: dict[str, list[tuple[Path, float]]] = {}
    reset: dict[str, list[Path]] = {}
    for assignment, path in _assignments(body, ()):
        if (amount := amount_counted(assignment)) is not None:
            counted.setdefault(s.dotted(assignment.target), []).append((path, amount))
        elif isinstance(assignment.value, s.Constant):
            reset.setdefault(s.dotted(assignment.target), []).append(path)
    return {name: _pace(counts, reset.get(name, [])) for name, counts in counted.items()}


def amount_counted(assignment: s.Assign) -> float | None:
    """Of `n += 1` and `n = n - 1`."""
    change = assignment.value
    if not (isinstance(change, s.Arithmetic) and change.operator[0] in "+-" and isinstance(change.right, s.Constant)):
        return None
    amount = change.right.value
    return amount if type(amount) in (int, float) and s.dotted(change.left) == s.dotted(assignment.target) else None


def _pace(counts: list[tuple[Path, float]], resets: list[Path]) -> Pace:
    if not resets and any(amount == 1 and all(map(_is_attempt, path)) for path, amount in counts):
        return "steady"
    only_on_failure = all(any(isinstance(node, s.Try) and block for node, block in path) for path, _ in counts)
    # A count that only some passes add to, and that others clear, says how many there were in a row.
    only_sometimes = not any(all(map(_is_attempt, path)) for path, _ in counts)
    cleared_instead = any(not reset or reset[0][0] is path[0][0] for path, _ in counts if path for reset in resets)
    return "streak" if only_on_failure or (only_sometimes and cleared_instead) else "occasional"


def _is_attempt(step: tuple[s.Node, int]) -> bool:
    return isinstance(step[0], s.Try) and step[1] == 0


def _assignments(block: s.Block, path: Path) -> Iterator[tuple[s.Assign, Path]]:
    for node in block:
        if isinstance(node, s.Assign):
            yield node, path
        elif isinstance(node, s.If):
            for position, inner in enumerate((node.then, node.otherwise)):
                yield from _assignments(inner, (*path, (node, position)))
        elif isinstance(node, s.Try):
            for position, inner in enumerate((node.body, *node.handlers)):
                yield from _assignments(inner, (*path, (node, position)))
            yield from _assignments(node.final, path)
