"""Cuts the insides out of Python's functions and classes, so that only those that are used get parsed."""

import re
from bisect import bisect_right
from functools import cache

from grader.program.prose import SHORT_STRING

# A class keeps its bases; one with calls or type parameters there is not cut.
HEAD = re.compile(rb"\n( *+)(?:(?:async +)?def +\w+(?=[ (\[])|class +\w+(?:\([^()]*+\))?(?=:))")
BRACKETS = bytes.maketrans(b"[{", b"(("), bytes(set(range(256)) - set(b"()[]{}"))


@cache
def _dedent(indent: int) -> re.Pattern[bytes]:
    return re.compile(rb"\n(?<!\\\n)\f*+ {0,%d}[^\s)\]}]" % indent)


def _leaves_open(code: bytes) -> bool:
    brackets = code.translate(*BRACKETS)
    return brackets.count(b"(") * 2 > len(brackets)


class Skeleton:
    """A text in which each outermost definition is an empty one on the same lines."""

    def __init__(self, source: bytes, code: bytes) -> None:
        """`code` is `source` without its prose. A definition on the first line stays whole."""
        self._ends, self._shifts = [0], [0]
        parts, done, position = [], 0, 0
        while head := HEAD.search(code, position):
            dedent = _dedent(len(head[1])).search(code, head.end())
            inside = code[head.end() : dedent.start() if dedent else None].rstrip(b" \t\f\n")
            position = head.end() + len(inside)
            if _leaves_open(inside) and _leaves_open(SHORT_STRING.sub(b"", inside)):
                continue  # with a bracket left open, only the parser can tell where it ends
            stub = (b":(%b)" if inside.startswith(b":") else b"():(%b)") % (b"\n" * inside.count(b"\n"))
            parts += [source[done : head.end()], stub]
            done = position
            self._shifts.append(self._shifts[-1] + len(inside) - len(stub))
            self._ends.append(done - self._shifts[-1])
        self.text = b"".join([*parts, source[done:]])

    def span(self, start: int, end: int) -> slice:
        """Where a stretch of `text` is in the source."""
        ends, shifts = self._ends, self._shifts
        return slice(start + shifts[bisect_right(ends, start) - 1], end + shifts[bisect_right(ends, end) - 1])
