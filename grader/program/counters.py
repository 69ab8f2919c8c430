"""Which names a loop counts with, going by what is done to them and not by what they are called."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from grader.program import syntax as s

# steady: by one, in every pass. amount: by a cost or a size, in every pass. clock: with time.
# occasional: in some passes. streak: only while something keeps failing. unknown: it wasn't seen to change.
Pace = Literal["steady", "amount", "clock", "occasional", "streak", "unknown"]
Path = tuple[tuple[s.Node, int], ...]  # the statements around an assignment, each with which of its blocks it is in
# Read backwards, which lets a search start at the rare operator: `n += 2`, `n++`, `n - 1`, `state.get("n", 0) + 1`.
STEPPED = re.compile(rb"""(?:=|\b1 ?|[-+])([-+])[ )\]"']{0,9}(?:0 ?(?:,|\|\||\?\?|ro)[ )\]"']{0,9})?(\w+)""")
COUNTED_DOWN_FIRST = re.compile(rb"\(-(-\w+)")  # `while (--left > 0)`


def word_of(node: s.Node) -> str:
    """The variable, field or key that an expression reads: `n` for `self.n + 1` and for `state.get("n", 0)`."""
    if isinstance(node, (s.Name, s.Attribute)):
        return node.name
    if isinstance(node, (s.Arithmetic, s.Logic)):
        return word_of(node.left)
    if isinstance(node, s.Assign):
        return word_of(node.target)
    key = node.key if isinstance(node, s.Subscript) else None
    if isinstance(node, s.Call) and node.positional and word_of(node.callee) == "get":
        key = node.positional[0]
    return s.dotted(key) if isinstance(key, s.Constant) else ""


def is_length(node: s.Node) -> bool:
    return word_of(node) == "length" or (isinstance(node, s.Call) and word_of(node.callee) == "len")


@lru_cache(maxsize=256)
def stepped_in(source: bytes) -> frozenset[str]:
    """The words that a text adds to or takes from, each after its sign."""
    after = (sign + word[::-1] for sign, word in STEPPED.findall(source[::-1]))
    return frozenset(word.decode() for word in (*after, *COUNTED_DOWN_FIRST.findall(source)))


def is_count(assignment: s.Assign) -> bool:
    """As `n += 1` and `n = n - cost` are."""
    change, word = assignment.value, word_of(assignment.target)
    return isinstance(change, s.Arithmetic) and change.operator[0] in "+-" and word_of(change) == word != ""


def adds_a_number(change: s.Node) -> bool:
    return isinstance(change, s.Arithmetic) and type(getattr(change.right, "value", None)) in (int, float)


def adds_steps(change: s.Node) -> bool:
    """As opposed to a cost or a size."""
    return adds_a_number(change) or (isinstance(change, s.Arithmetic) and is_length(change.right))


def paces(loop: s.Loop) -> dict[str, Pace]:
    counted: dict[str, dict[s.Assign, Path]] = {}
    reset: dict[str, list[Path]] = {}
    for assignment, path in _assignments(loop.body, ()):
        if is_count(assignment):
            counted.setdefault(word_of(assignment), {})[assignment] = path
        elif isinstance(assignment.value, s.Constant):
            reset.setdefault(word_of(assignment), []).append(path)
    found = {word: _pace(loop.body, counts, reset.get(word, [])) for word, counts in counted.items()}
    over = word_of(loop.subject.callee) if isinstance(loop.subject, s.Call) else ""
    if loop.target and over in ("range", "count", "enumerate"):
        found[word_of(next(iter(getattr(loop.target, "items", ())), loop.target))] = "steady"
    return found


def lists_of_work(loop: s.Loop) -> list[s.Node]:
    """The lists from which a loop takes its next task."""
    calls = (each.value.callee for each, _ in _assignments(loop.body, ()) if isinstance(each.value, s.Call))
    taken = (call.owner for call in calls if isinstance(call, s.Attribute) and call.name in ("pop", "popleft", "shift"))
    return [owner for owner in taken if isinstance(owner, (s.Name, s.Attribute))]


def only_retries(loop: s.Loop) -> bool:
    """Every pass that raises nothing leaves the loop."""
    return any(isinstance(node, s.Try) for node in loop.body) and not _ways_past(loop.body, {})


def _pace(body: s.Block, counts: dict[s.Assign, Path], resets: list[Path]) -> Pace:
    paths = counts.values()
    is_outermost = any(all(map(_is_attempt, path)) for path in paths)
    if not resets and (is_outermost or not _ways_past(body, counts)):
        return "steady" if all(adds_steps(count.value) for count in counts) else "amount"
    only_on_failure = all(any(isinstance(node, s.Try) and block for node, block in path) for path in paths)
    # A count that only some passes add to, and that others clear, says how many there were in a row.
    cleared_instead = any(not reset or reset[0][0] is path[0][0] for path in paths if path for reset in resets)
    return "streak" if only_on_failure or (cleared_instead and not is_outermost) else "occasional"


def _ways_past(block: s.Block, counts: dict[s.Assign, Path]) -> set[str]:
    """How a pass can get through a block uncounted: to its `end`, or to a `continue`."""
    ways: set[str] = set()
    for node in block:
        inner = {"end"}
        if node in counts or isinstance(node, s.Jump):
            inner = {"continue"} & {getattr(node, "kind", "")}
        elif isinstance(node, s.If):
            inner = _ways_past(node.then, counts) | _ways_past(node.otherwise, counts)
        elif isinstance(node, s.Try):
            inner = _ways_past(node.body, counts)
        ways |= inner - {"end"}
        if "end" not in inner:
            return ways
    return ways | {"end"}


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
